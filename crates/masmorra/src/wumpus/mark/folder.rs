//! The files of `--out`.

use std::collections::BTreeSet;
use std::path::Path;

use masmorra_classroom::{CSV_FILE, INDEX_FILE, Pages, Ranking, write_csv};
use masmorra_core::text::printable;

use crate::failure::Result;
use crate::files::Target;
use crate::output::warn;

pub(super) fn write(folder: &Path, ranking: &Ranking, pages: &Pages) -> Result {
    for (name, page) in pages.students() {
        Target::in_batch(&folder.join(name)).write(page)?;
    }
    Target::new(&folder.join(CSV_FILE)).fill(|out| write_csv(ranking, out))?;
    Target::new(&folder.join(INDEX_FILE)).write(pages.index())?;
    warn_of_other_pages(folder, pages);
    Ok(())
}

/// A page from an earlier run could be handed back by mistake. It is not ours to delete.
fn warn_of_other_pages(folder: &Path, pages: &Pages) {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let names = entries.map(|entry| entry.file_name().to_string_lossy().into_owned());
    let others: BTreeSet<String> = names.filter(|name| name.ends_with(".html") && !pages.has(name)).collect();
    if !others.is_empty() {
        let others = Vec::from_iter(others).join(", ");
        warn(&printable(&format!("these pages are not from this run: {others}")));
    }
}
