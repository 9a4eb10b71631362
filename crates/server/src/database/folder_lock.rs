//! Keeps a second server out of a data folder, whose streams would miss the first one's changes.

use std::fs::File;
use std::path::Path;

use fs4::{FileExt, TryLockError};

use super::OpenError;

const FILE_NAME: &str = "server.lock";

/// The system releases it when the process ends in any way, so a file that is left behind means nothing.
pub(super) struct FolderLock(File);

impl FolderLock {
    pub(super) fn take(folder: &Path) -> Result<Self, OpenError> {
        let file = File::options().create(true).write(true).truncate(false).open(folder.join(FILE_NAME))?;
        match FileExt::try_lock(&file) {
            Ok(()) => Ok(Self(file)),
            Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }
}

impl Drop for FolderLock {
    /// Closing is not enough while a child that is being started shares the descriptor.
    fn drop(&mut self) {
        FileExt::unlock(&self.0).ok();
    }
}
