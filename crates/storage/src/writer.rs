//! Writing files on a thread, so that play never waits for a disk.

use std::collections::{HashSet, VecDeque};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{fs, thread};

use crate::atomic_file::{self, AtomicFile};

#[derive(Clone, Debug)]
pub(crate) struct PendingWrite {
    pub(crate) path: PathBuf,
    pub(crate) text: Arc<str>,
}

/// Writes in the order asked. Its thread lives only while there is work, and is waited for on drop.
#[derive(Debug, Default)]
pub(crate) struct Writer {
    queue: Arc<Mutex<Queue>>,
    thread: Option<thread::JoinHandle<()>>,
}

#[derive(Debug, Default)]
struct Queue {
    /// The first is being written, and stays here until it is on disk. So a thread runs unless this is empty.
    writes: VecDeque<PendingWrite>,
    /// The first that has not been reported.
    failure: Option<io::Error>,
    /// Folders already cleared of old temporary files.
    cleaned_folders: HashSet<PathBuf>,
}

impl Writer {
    /// Queues the write, even if it returns an earlier one's failure.
    pub(crate) fn push(&mut self, write: PendingWrite) -> io::Result<()> {
        let mut queue = lock(&self.queue);
        if queue.writes.is_empty() {
            let shared = Arc::clone(&self.queue);
            self.thread = Some(thread::Builder::new().name("storage".into()).spawn(move || work(&shared))?);
        }
        // A newer text replaces one that is still waiting, but not the one that is being written.
        if let Some(waiting) = queue.writes.iter().skip(1).position(|earlier| earlier.path == write.path) {
            queue.writes.remove(1 + waiting);
        }
        queue.writes.push_back(write);
        queue.failure.take().map_or(Ok(()), Err)
    }

    /// What may not be on disk yet, oldest first.
    pub(crate) fn pending(&self) -> VecDeque<PendingWrite> {
        lock(&self.queue).writes.clone()
    }

    /// Waits for every write, and keeps any failure for later.
    pub(crate) fn wait(&mut self) {
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        self.wait();
        lock(&self.queue).failure.take().map_or(Ok(()), Err)
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.wait();
    }
}

fn work(shared: &Mutex<Queue>) {
    let mut queue = lock(shared);
    while let Some(write) = queue.writes.front().cloned() {
        drop(queue);
        let outcome = write_file(&write, |folder| lock(shared).cleaned_folders.insert(folder.to_owned()));
        queue = lock(shared);
        queue.writes.pop_front();
        if queue.failure.is_none() {
            queue.failure = outcome.err();
        }
    }
}

fn write_file(write: &PendingWrite, is_first_visit: impl FnOnce(&Path) -> bool) -> io::Result<()> {
    fs::create_dir_all(atomic_file::folder_of(&write.path))?;
    let next =
        AtomicFile::beside(&write.path)?.ok_or_else(|| io::Error::other("it is not an ordinary file"))?;
    if is_first_visit(next.folder()) {
        next.remove_stale_siblings();
    }
    next.file().write_all(write.text.as_bytes())?;
    next.commit(true)
}

fn lock(queue: &Mutex<Queue>) -> MutexGuard<'_, Queue> {
    queue.lock().unwrap_or_else(PoisonError::into_inner)
}
