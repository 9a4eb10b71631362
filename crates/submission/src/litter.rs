//! What tools leave among somebody's work. It is neither searched, unpacked, copied nor counted.

use std::ffi::OsStr;
use std::path::Path;

/// The folder for the adapter and what is compiled. It counts as litter, so the name is free.
pub(crate) const OWN_FOLDER: &str = ".masmorra";

const FOLDERS: [&str; 6] = ["__MACOSX", "__pycache__", "node_modules", "site-packages", "venv", "CMakeFiles"];
const FILES: [&str; 4] = [".DS_Store", "Thumbs.db", "desktop.ini", OWN_FOLDER];
/// These are Cargo's when they lie in `debug` or `release`.
const CARGO_FOLDERS: [&str; 3] = ["deps", "incremental", "build"];

/// Whether the last part of `path` was left by a tool. Of hidden names, only folders are: an agent may keep its data
/// in a hidden file.
pub fn is_litter(path: &Path, is_folder: bool) -> bool {
    let Some(name) = path.file_name() else { return false };
    if !is_folder {
        return name.as_encoded_bytes().starts_with(b"._") || is_among(name, &FILES);
    }
    let parent = path.parent().and_then(Path::file_name).unwrap_or_default();
    let is_cargos = is_among(parent, &["debug", "release"]) && is_among(name, &CARGO_FOLDERS);
    is_hidden(path) || is_among(name, &FOLDERS) || is_cargos
}

/// Whether the last part of `path` begins with a dot.
pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

fn is_among(name: &OsStr, names: &[&str]) -> bool {
    names.iter().any(|known| name == *known)
}
