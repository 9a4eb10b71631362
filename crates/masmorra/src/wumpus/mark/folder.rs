//! The files of `--out`.

use std::collections::BTreeSet;
use std::path::Path;

use masmorra_classroom::{CSV_FILE, GRADEBOOK_FILES, Gradebook, INDEX_FILE, Pages, Ranking, write_csv};
use masmorra_core::text::printable;

use crate::failure::Result;
use crate::files::Target;
use crate::output::{printable_path, warn};

pub(in crate::wumpus) fn write(folder: &Path, ranking: &Ranking, pages: &Pages) -> Result {
    for (name, page) in pages.students() {
        Target::in_batch(&folder.join(name)).write(page)?;
    }
    Target::new(&folder.join(CSV_FILE)).fill(|out| write_csv(ranking, out))?;
    Target::new(&folder.join(INDEX_FILE)).write(pages.index())?;
    warn_of_other_pages(folder, pages);
    Ok(())
}

/// Writes the grades for each service that students came from, and says who is not in those files.
pub(super) fn write_gradebooks(folder: &Path, ranking: &Ranking, assignment: &str) -> Result {
    let gradebooks = Gradebook::all(ranking);
    for gradebook in &gradebooks {
        let path = folder.join(gradebook.file_name());
        Target::new(&path).fill(|out| gradebook.write(assignment, out))?;
        remark!("wrote the grades to import to {}", printable_path(&path));
    }
    for name in GRADEBOOK_FILES {
        if folder.join(name).exists() && gradebooks.iter().all(|gradebook| gradebook.file_name() != name) {
            warn(&format!("{name} is not from this run"));
        }
    }
    let without_id = ranking.students().filter(|mark| mark.work.gradebook.is_none());
    let names: Vec<&str> = without_id.map(|mark| mark.report.name.as_str()).collect();
    if ranking.grading.is_some() && gradebooks.is_empty() {
        remark!("no student has an id that a gradebook takes, so the grades are only in {CSV_FILE}");
    } else if !gradebooks.is_empty() && !names.is_empty() {
        let names = printable(&names.join(", "));
        warn(&format!(
            "these have no id that a gradebook takes, so their grades are only in {CSV_FILE}: {names}"
        ));
    }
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
