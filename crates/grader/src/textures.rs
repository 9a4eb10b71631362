//! Running the program without some of its image files, and with no change to its own folder.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;

use crate::error::{GradeError, Result};
use crate::harness::Harness;
use crate::own_files;

const EXTENSIONS: [&str; 7] = ["xpm", "xpm42", "png", "bmp", "jpg", "jpeg", "gif"];
/// The most images that are taken away one by one.
const MAX_SAMPLED: usize = 24;

/// The image files in the program's folder.
pub(crate) fn all(harness: &Harness) -> Vec<PathBuf> {
    own_files::find(&harness.program.folder, &EXTENSIONS)
}

/// The images that the program is likely to load: those that it names, and one from each other folder that it
/// names, where it may number an animation's frames.
pub(crate) fn sample(harness: &Harness, images: &[PathBuf]) -> Vec<PathBuf> {
    let is_named =
        |path: &Path| path.file_name().is_some_and(|name| harness.program_contains(&name.to_string_lossy()));

    let mut sampled: Vec<_> = images.iter().filter(|image| is_named(image)).collect();
    let mut folders: BTreeSet<_> = sampled.iter().map(|image| image.parent()).collect();
    sampled.extend(
        images.iter().filter(|image| image.parent().is_some_and(is_named) && folders.insert(image.parent())),
    );
    let stride = sampled.len().div_ceil(MAX_SAMPLED).max(1);
    sampled.into_iter().step_by(stride).cloned().collect()
}

/// A folder of links to all that is in the program's own, but for the `hidden` files.
pub(crate) fn folder_without(harness: &Harness, hidden: &[PathBuf]) -> Result<TempDir> {
    let mirror = TempDir::with_prefix_in("textures-", harness.scratch()).map_err(GradeError::Scratch)?;
    let hidden: Vec<_> = hidden.iter().map(PathBuf::as_path).collect();
    link_entries(&harness.program.folder, mirror.path(), &hidden).map_err(GradeError::Scratch)?;
    Ok(mirror)
}

fn link_entries(folder: &Path, mirror: &Path, hidden: &[&Path]) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name();
        let hidden_within: Vec<_> = hidden.iter().filter_map(|path| path.strip_prefix(&name).ok()).collect();
        if hidden_within.is_empty() {
            #[cfg(unix)]
            std::os::unix::fs::symlink(folder.join(&name), mirror.join(&name))?;
        } else if !hidden_within.contains(&Path::new("")) {
            fs::create_dir(mirror.join(&name))?;
            link_entries(&folder.join(&name), &mirror.join(&name), &hidden_within)?;
        }
    }
    Ok(())
}
