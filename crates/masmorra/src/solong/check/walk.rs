//! Finding the maps that the arguments name.

use std::io;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::solong::maps::has_map_name;

/// A file to check, or a part of a folder that could not be searched.
pub(super) struct FoundPath {
    pub(super) path: PathBuf,
    pub(super) error: Option<io::Error>,
}

/// The path itself, or the maps in it if it is a folder.
pub(super) fn find_maps(root: &Path) -> Vec<FoundPath> {
    if !root.is_dir() {
        return vec![FoundPath { path: root.to_owned(), error: None }];
    }
    let mut found = Vec::new();
    // Links to folders are not followed, so there are no loops.
    for entry in WalkDir::new(root).sort_by_file_name() {
        match entry {
            Ok(entry) => {
                let path = entry.into_path();
                // A link that leads nowhere stays in, to be reported. A pipe might never end.
                if has_map_name(&path) && (path.is_file() || !path.exists()) {
                    found.push(FoundPath { path, error: None });
                }
            }
            Err(error) => {
                let path = error.path().unwrap_or(root).to_owned();
                found.push(FoundPath { path, error: error.into_io_error() });
            }
        }
    }
    if found.is_empty() {
        let error = io::Error::other("this folder holds no .ber file");
        found.push(FoundPath { path: root.to_owned(), error: Some(error) });
    }
    found
}
