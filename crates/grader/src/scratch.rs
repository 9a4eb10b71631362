//! The temporary folder of one grade.

use std::path::PathBuf;
use std::{env, fs};

use masmorra_process::PrivateFolder;

use crate::error::{GradeError, Result};

/// A folder that other users cannot read. Its path has no dot, which many programs take for the start of a map's
/// extension, and nothing that would trip a Makefile.
pub(crate) fn private_folder() -> Result<PrivateFolder> {
    PrivateFolder::new(&plain_temp_dir()).map_err(GradeError::Scratch)
}

fn plain_temp_dir() -> PathBuf {
    if !cfg!(unix) {
        return env::temp_dir();
    }
    let is_plain = |folder: &PathBuf| {
        folder
            .to_string_lossy()
            .chars()
            .all(|letter| letter.is_ascii_alphanumeric() || "/_-".contains(letter))
    };
    let mut real_folders = [env::temp_dir(), "/tmp".into()].into_iter().flat_map(fs::canonicalize);
    real_folders.find(is_plain).unwrap_or_else(env::temp_dir)
}
