//! Where a project expects a library that it does not hold.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::library;
use super::sources::{Sources, is_vacant, normalized};

/// The vacant folders in `copy` that should hold the library. `dry_run` is what `make -n` printed.
pub(super) fn find(sources: &Sources, copy: &Path, dry_run: &str) -> BTreeSet<PathBuf> {
    let mut places: Vec<_> = sources.empty_folders().map(Path::to_owned).collect();
    places.extend(sources.outward_links.iter().cloned());
    places.retain(|place| place.file_name().is_some_and(library::is_mentioned));
    // A Makefile that downloads the library may build it in the same step, and would skip that if it were there.
    if !dry_run.lines().any(is_download) {
        places.extend(in_commands(dry_run, copy));
        for (file, header) in library::included_headers(sources) {
            places.extend(of_header(&header).map(|place| file.with_file_name(place)));
        }
    }
    let places = places.iter().map(|place| normalized(&copy.join(place)));
    places.filter(|place| is_vacant(place) && is_really_within(place, copy)).collect()
}

fn is_download(line: &str) -> bool {
    library::is_mentioned(line) && ["git clone", "wget ", "curl "].iter().any(|tool| line.contains(tool))
}

pub(super) fn in_commands(commands: &str, copy: &Path) -> Vec<PathBuf> {
    let is_separator = |letter: char| letter.is_whitespace() || "'\"`;&,()".contains(letter);
    let words: Vec<_> = commands.split(is_separator).filter(|word| !word.is_empty()).collect();
    let within_copy = |word: &str| Path::new(word).strip_prefix(copy).unwrap_or(Path::new(word)).to_owned();
    let mut places = Vec::new();
    for (before, word) in words.iter().zip(words.iter().skip(1)) {
        let is_make_folder = before.starts_with('-') && before.ends_with('C');
        if library::is_archive(Path::new(word)) {
            places.extend(of_archive(Path::new(word)));
        } else if is_make_folder || ["-L", "-S", "cd", "cmake"].contains(before) {
            places.extend(up_to_library(&within_copy(word)));
        } else if let Some(folder) = word.strip_prefix("-L").or(word.strip_prefix("-C")) {
            places.extend(up_to_library(&within_copy(folder)));
        }
    }
    places
}

fn of_archive(archive: &Path) -> Option<PathBuf> {
    let folder = archive.parent()?;
    Some(if folder.ends_with("build") { folder.parent()? } else { folder }.to_owned())
}

fn of_header(header: &Path) -> Option<&Path> {
    let depth = if header.ends_with("include/MLX42/MLX42.h") { 3 } else { 1 };
    // This one is found through `-I`, and says nothing of the library's folder.
    if header == Path::new("MLX42/MLX42.h") { None } else { header.ancestors().nth(depth) }
}

/// The start of a path, up to the first folder that is named after the library.
fn up_to_library(path: &Path) -> Option<PathBuf> {
    let length = path.iter().position(library::is_mentioned)? + 1;
    Some(path.iter().take(length).collect())
}

/// Even a dry run can make a link, through which we must not write.
fn is_really_within(place: &Path, copy: &Path) -> bool {
    let nearest = place.ancestors().find(|path| fs::symlink_metadata(path).is_ok());
    nearest.and_then(|path| fs::canonicalize(path).ok()).is_some_and(|real| real.starts_with(copy))
}
