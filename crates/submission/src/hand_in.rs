//! All that one student handed in.

use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::FindError;

pub(crate) const MAX_ENTRIES: usize = 20_000;

/// A file or a folder of a student's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct HandedIn {
    pub(crate) path: PathBuf,
    /// The relative path that the student gave it.
    pub(crate) name: PathBuf,
}

/// What lies in `folder`, down to `depth`, without litter. A link that leads out of the folder is left out, since
/// it could name a classmate's work or the teacher's files.
pub(crate) fn list(folder: &Path, depth: usize) -> Result<Vec<HandedIn>, FindError> {
    let folder = folder.canonicalize()?;
    let stays_inside = |entry: &DirEntry| {
        !entry.path_is_symlink()
            || entry.path().canonicalize().is_ok_and(|target| target.starts_with(&folder))
    };
    let walk = WalkDir::new(&folder).min_depth(1).max_depth(depth).follow_links(true).sort_by_file_name();
    let mut entries = Vec::new();
    for entry in walk.into_iter().filter_entry(|entry| !is_litter(entry.file_name()) && stays_inside(entry)) {
        let path = match entry {
            Ok(entry) => entry.into_path(),
            Err(error) if error.path().is_some_and(Path::is_symlink) => continue,
            Err(error) => return Err(io::Error::from(error).into()),
        };
        if entries.len() == MAX_ENTRIES {
            return Err(FindError::TooManyEntries);
        }
        // A pipe would be waited on for ever.
        if path.is_file() || path.is_dir() {
            let name = path.strip_prefix(&folder).map_err(io::Error::other)?.to_owned();
            entries.push(HandedIn { path, name });
        }
    }
    Ok(entries)
}

/// Whether a file or folder was left by a tool, and is no part of anybody's work.
pub fn is_litter(name: &OsStr) -> bool {
    let is_hidden = name.as_encoded_bytes().starts_with(b".");
    is_hidden
        || ["__MACOSX", "__pycache__", "node_modules", "site-packages"].iter().any(|litter| name == *litter)
}
