//! The maps and images in the folder where the program runs.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

const MAX_DEPTH: usize = 6;
/// A built program may be run in any folder, even the user's home.
const MAX_ENTRIES: usize = 20_000;

/// The files with one of these extensions, in any letter case, as paths from `folder`.
pub(crate) fn find(folder: &Path, extensions: &[&str]) -> Vec<PathBuf> {
    let is_visible = |entry: &walkdir::DirEntry| entry.depth() == 0 || entry.file_name() != ".git";
    let entries =
        WalkDir::new(folder).max_depth(MAX_DEPTH).sort_by_file_name().into_iter().filter_entry(is_visible);
    let is_wanted = |path: &&Path| {
        path.extension()
            .is_some_and(|own| extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension)))
    };
    let files = entries.take(MAX_ENTRIES).flatten().filter(|entry| entry.file_type().is_file());
    files
        .filter_map(|entry| entry.path().strip_prefix(folder).ok().filter(is_wanted).map(Path::to_owned))
        .collect()
}
