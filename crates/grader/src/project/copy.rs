//! Copying sources, so that no build writes to the user's folder.

use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

use super::sources::{Sources, unreadable};
use crate::error::{GradeError, Result};
use crate::supervisor::Supervisor;

/// Copies the sources into `folder`, which is made if need be.
pub(super) fn copy(sources: &Sources, folder: &Path, supervisor: &dyn Supervisor) -> Result<()> {
    fs::create_dir_all(folder).map_err(GradeError::Scratch)?;
    for path in &sources.folders {
        fs::create_dir_all(folder.join(path)).map_err(GradeError::Scratch)?;
    }
    for path in &sources.files {
        if supervisor.should_stop() {
            return Err(GradeError::Stopped);
        }
        let original = sources.folder.join(path);
        copy_file(&original, &folder.join(path)).map_err(|error| unreadable(&original, &error))?;
    }
    for (path, target) in &sources.links {
        let to_top: PathBuf = path.iter().skip(1).map(|_| "..").collect();
        link(&to_top.join(".").join(target), &folder.join(path)).map_err(GradeError::Scratch)?;
    }
    Ok(())
}

fn copy_file(from: &Path, to: &Path) -> io::Result<()> {
    let mut original = File::open(from)?;
    let mut start = [0; 2];
    // A download may have lost a script's permission.
    let is_script = original.read_exact(&mut start).is_ok() && start == *b"#!";
    original.rewind()?;
    io::copy(&mut original, &mut File::create(to)?)?;
    if is_script || is_executable(&original)? { make_executable(to) } else { Ok(()) }
}

#[cfg(unix)]
fn is_executable(file: &File) -> io::Result<bool> {
    Ok(std::os::unix::fs::PermissionsExt::mode(&file.metadata()?.permissions()) & 0o100 != 0)
}

#[cfg(unix)]
pub(super) fn make_executable(file: &Path) -> io::Result<()> {
    fs::set_permissions(file, std::os::unix::fs::PermissionsExt::from_mode(0o755))
}

#[cfg(unix)]
fn link(target: &Path, path: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(target, path)
}

#[cfg(not(unix))]
fn is_executable(_file: &File) -> io::Result<bool> {
    Ok(false)
}

#[cfg(not(unix))]
pub(super) fn make_executable(_file: &Path) -> io::Result<()> {
    Ok(())
}

#[cfg(not(unix))]
fn link(_target: &Path, _path: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
