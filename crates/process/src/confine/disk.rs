//! How much confined children have written.

use std::fs::{self, Metadata};
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::confine_options::Bound;

const MAX_ADDED_MEBIBYTES: u64 = 256;
const MAX_ADDED_FILES: u64 = 10_000;
/// Where any user can write.
const SHARED_FOLDERS: [&str; 4] = ["/tmp", "/var/tmp", "/dev/shm", "/run/lock"];

/// The files of one confinement. Dropping it removes those that lie outside its folder.
#[derive(Debug)]
pub(super) struct Disk {
    folder: PathBuf,
    /// The children's own user, if nothing keeps them out of the shared folders.
    stray_owner: Option<u32>,
    max_bytes: u64,
    max_files: u64,
}

impl Disk {
    /// What the folder holds already does not count against the bounds.
    pub(super) fn new(folder: &Path, stray_owner: Option<u32>) -> Self {
        let entries = WalkDir::new(folder).into_iter().flatten();
        let sizes: Vec<u64> =
            entries.filter_map(|entry| entry.metadata().ok()).map(|file| size(&file)).collect();
        Self {
            folder: folder.to_owned(),
            stray_owner,
            max_bytes: sizes.iter().sum::<u64>() + (MAX_ADDED_MEBIBYTES << 20),
            max_files: sizes.len() as u64 + MAX_ADDED_FILES,
        }
    }

    /// A limit for one file, which no file can meet without passing the bound on all.
    pub(super) fn max_file_size(&self) -> u64 {
        self.max_bytes + (1 << 20)
    }

    /// `unlinked_bytes` are those of files that are open, but in no folder.
    pub(super) fn passed_bound(&self, unlinked_bytes: u64) -> Option<Bound> {
        let mut bytes = unlinked_bytes;
        let tops = self.strays().into_iter().chain([self.folder.clone()]);
        let entries = tops.flat_map(|top| WalkDir::new(top).follow_root_links(false));
        for (files, entry) in (1..).zip(entries) {
            match entry.and_then(|entry| entry.metadata()) {
                Ok(file) => bytes += size(&file),
                // What lies too deep to be measured could hide any amount.
                Err(error) if error.io_error().is_some_and(hides_files) => {
                    return Some(Bound::FileBytes(MAX_ADDED_MEBIBYTES));
                }
                Err(_) => {}
            }
            if files > self.max_files {
                return Some(Bound::FileCount(MAX_ADDED_FILES));
            }
        }
        (bytes > self.max_bytes).then_some(Bound::FileBytes(MAX_ADDED_MEBIBYTES))
    }

    /// The children's files and folders in the shared folders.
    fn strays(&self) -> Vec<PathBuf> {
        let Some(owner) = self.stray_owner else { return Vec::new() };
        let entries = SHARED_FOLDERS.iter().flat_map(fs::read_dir).flatten().flatten();
        let owned = entries.filter(|entry| entry.metadata().is_ok_and(|file| file.uid() == owner));
        owned.map(|entry| entry.path()).collect()
    }
}

impl Drop for Disk {
    fn drop(&mut self) {
        for stray in self.strays() {
            fs::remove_file(&stray).or_else(|_| fs::remove_dir_all(&stray)).ok();
        }
    }
}

fn hides_files(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::PermissionDenied | io::ErrorKind::InvalidFilename)
}

/// A file with holes counts in full, since it can be filled through a mapping at any time.
fn size(file: &Metadata) -> u64 {
    file.len().max(file.blocks() * 512)
}
