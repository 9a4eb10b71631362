//! What the students' code must not learn.

use std::path::{Path, PathBuf};

use masmorra_core::text;

use crate::failure::{Failure, Result};
use crate::files;
use crate::output::printable_path;

/// Holds `run_autograder`, the teacher's files, and the results of the student's earlier uploads.
const GRADESCOPE_FOLDER: &str = "/autograder";

/// The seed in a `--seed-file`. An error does not quote the file, since the student may see it.
pub(super) fn read_seed(file: &Path) -> Result<u64> {
    let bytes = files::read(file).map_err(|error| Failure::unreadable(file, &error))?;
    let seed = text::decode(&bytes).trim().parse();
    seed.map_err(|_| {
        Failure::Usage(format!("{} must hold a seed, which is one whole number", printable_path(file)))
    })
}

/// The secrets of a run that writes these `results` for Gradescope.
pub(super) fn of_gradescope(results: &Path) -> Vec<PathBuf> {
    let folder = Path::new(GRADESCOPE_FOLDER);
    let mut secrets = vec![results.to_owned()];
    if folder.exists() {
        secrets.insert(0, folder.to_owned());
    }
    secrets
}
