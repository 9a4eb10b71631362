//! Replacing a file whole or not at all.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use tempfile::{NamedTempFile, TempPath};

const PREFIX: &str = ".masmorra-";
const SUFFIX: &str = ".draft";
/// A temporary file that is untouched for this long is not another running copy's.
const STALE_AGE: Duration = Duration::from_secs(60 * 60);
const REPLACE_TIMEOUT: Duration = Duration::from_secs(1);
const REPLACE_PAUSE: Duration = Duration::from_millis(10);
/// As many as Linux follows.
const MAX_SYMLINKS: usize = 40;

/// A file's next contents, kept beside it until they are complete. Dropping it leaves the file as it was.
#[derive(Debug)]
pub struct AtomicFile {
    file: NamedTempFile,
    destination: PathBuf,
}

impl AtomicFile {
    /// An empty temporary file for the path; `None` for a pipe or a device, which cannot be replaced.
    pub fn beside(path: &Path) -> io::Result<Option<Self>> {
        let existing = fs::metadata(path).ok();
        match &existing {
            Some(metadata) if metadata.is_dir() => return Err(io::Error::other("it is a folder")),
            Some(metadata) if !metadata.is_file() => return Ok(None),
            Some(metadata) if metadata.permissions().readonly() => {
                return Err(io::Error::other("it is read-only"));
            }
            _ => {}
        }
        let destination = Self::destination(path)?;
        // Opened by hand, because tempfile's own files are private to their owner.
        let file = tempfile::Builder::new()
            .prefix(PREFIX)
            .suffix(SUFFIX)
            .make_in(folder_of(&destination), |path| File::create_new(path))?;
        if let Some(metadata) = existing {
            file.as_file().set_permissions(metadata.permissions())?;
        }
        Ok(Some(Self { file, destination }))
    }

    /// What is replaced. Through a symbolic link that is the file behind it, even one that does not exist yet.
    pub fn destination(path: &Path) -> io::Result<PathBuf> {
        let mut path = std::path::absolute(path)?;
        for _ in 0..=MAX_SYMLINKS {
            let Ok(target) = fs::read_link(&path) else { return Ok(path) };
            path = folder_of(&path).join(target);
        }
        Err(io::Error::other("its symbolic links go round in a circle"))
    }

    /// Where the contents go.
    pub fn file(&self) -> &File {
        self.file.as_file()
    }

    /// Gives the temporary file the file's name. If `durable`, it waits for the disk, to outlast a power cut too.
    pub fn commit(self, durable: bool) -> io::Result<()> {
        if durable {
            self.file().sync_all()?;
        }
        replace(self.file.into_temp_path(), &self.destination)?;
        if durable {
            sync_parent(&self.destination);
        }
        Ok(())
    }

    pub(crate) fn folder(&self) -> &Path {
        folder_of(&self.destination)
    }

    /// Removes the temporary files that killed programs left in this one's folder.
    pub(crate) fn remove_stale_siblings(&self) {
        let modified = |metadata: io::Result<fs::Metadata>| metadata.ok()?.modified().ok();
        // The time by the disk's own clock, which on a network need not agree with this machine's.
        let Some(now) = modified(self.file().metadata()) else { return };
        let Ok(entries) = fs::read_dir(self.folder()) else { return };
        for entry in entries.flatten() {
            if !entry.file_name().to_str().is_some_and(is_temporary) {
                continue;
            }
            let age = modified(entry.metadata()).and_then(|time| now.duration_since(time).ok());
            if age.is_some_and(|age| age > STALE_AGE) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}

/// Windows does not replace a file while a virus scanner or another copy of the program has it open.
fn replace(mut temporary: TempPath, destination: &Path) -> io::Result<()> {
    let deadline = Instant::now() + REPLACE_TIMEOUT;
    while let Err(failed) = temporary.persist(destination) {
        let is_busy = cfg!(windows) && failed.error.kind() == io::ErrorKind::PermissionDenied;
        if !is_busy || Instant::now() > deadline {
            return Err(failed.error);
        }
        temporary = failed.path;
        std::thread::sleep(REPLACE_PAUSE);
    }
    Ok(())
}

pub(crate) fn is_temporary(name: &str) -> bool {
    name.starts_with(PREFIX) && name.ends_with(SUFFIX)
}

/// Waits for a new name to reach the disk, on the systems that can sync a folder.
pub(crate) fn sync_parent(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new("."))
}
