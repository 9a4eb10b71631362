//! The files of `--out`.

use std::collections::BTreeSet;
use std::path::Path;

use masmorra_core::text::{is_unprintable, printable};

use super::ranking::Ranking;
use super::words::Words;
use super::{index_page, student_page};
use crate::failure::Result;
use crate::files::Target;
use crate::output::warn;

pub(super) const INDEX: &str = "index.html";
pub(super) const CSV: &str = "marks.csv";
/// Leaves room for a number and the extension within the 255 bytes that file systems allow.
const MAX_STEM_BYTES: usize = 200;

pub(super) fn write(folder: &Path, ranking: &Ranking, words: &Words, site: &str) -> Result {
    let pages = page_names(ranking);
    for (mark, page) in ranking.students().zip(&pages) {
        Target::in_batch(&folder.join(page)).write(student_page::render(mark, ranking, words, site))?;
    }
    Target::new(&folder.join(CSV)).fill(|out| ranking.write_csv(out))?;
    Target::new(&folder.join(INDEX)).write(index_page::render(ranking, &pages, words))?;
    warn_of_other_pages(folder, &pages);
    Ok(())
}

/// A page from an earlier run could be handed back by mistake. It is not ours to delete.
fn warn_of_other_pages(folder: &Path, pages: &[String]) {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let names = entries.map(|entry| entry.file_name().to_string_lossy().into_owned());
    let others: BTreeSet<String> =
        names.filter(|name| name.ends_with(".html") && name != INDEX && !pages.contains(name)).collect();
    if !others.is_empty() {
        warn(&printable(&format!(
            "these pages are not from this run: {}",
            Vec::from_iter(others).join(", ")
        )));
    }
}

/// A file name for each student. It gets a number if it is taken, in any letter case.
fn page_names(ranking: &Ranking) -> Vec<String> {
    let mut taken = BTreeSet::from([INDEX.to_owned()]);
    let mut pages = Vec::new();
    for mark in ranking.students() {
        let mut stem = mark.name.replace(is_unprintable, "_");
        while stem.len() > MAX_STEM_BYTES {
            stem.pop();
        }
        let mut page = format!("{stem}.html");
        let mut number = 1;
        while !taken.insert(page.to_lowercase()) {
            number += 1;
            page = format!("{stem}-{number}.html");
        }
        pages.push(page);
    }
    pages
}
