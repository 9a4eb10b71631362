//! Writing files on a thread, so that play never waits for a disk.

use std::collections::{HashSet, VecDeque};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{fs, thread};

use crate::atomic_file::{self, AtomicFile};

#[derive(Clone, Debug)]
pub(crate) struct Job {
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
    jobs: VecDeque<Job>,
    /// The first that has not been reported.
    failure: Option<io::Error>,
    /// Folders already cleared of old temporary files.
    swept: HashSet<PathBuf>,
}

impl Writer {
    /// Queues the job, even if it returns an earlier one's failure.
    pub(crate) fn push(&mut self, job: Job) -> io::Result<()> {
        let mut queue = lock(&self.queue);
        if queue.jobs.is_empty() {
            let shared = Arc::clone(&self.queue);
            self.thread = Some(thread::Builder::new().name("storage".into()).spawn(move || work(&shared))?);
        }
        if let Some(waiting) = queue.jobs.iter().skip(1).position(|earlier| earlier.path == job.path) {
            queue.jobs.remove(1 + waiting);
        }
        queue.jobs.push_back(job);
        queue.failure.take().map_or(Ok(()), Err)
    }

    /// What may not be on disk yet, oldest first.
    pub(crate) fn pending(&self) -> VecDeque<Job> {
        lock(&self.queue).jobs.clone()
    }

    /// Waits for every job, and keeps any failure for later.
    pub(crate) fn settle(&mut self) {
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        self.settle();
        lock(&self.queue).failure.take().map_or(Ok(()), Err)
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.settle();
    }
}

fn work(shared: &Mutex<Queue>) {
    let mut queue = lock(shared);
    while let Some(job) = queue.jobs.front().cloned() {
        drop(queue);
        let outcome = write(&job, |folder| lock(shared).swept.insert(folder.to_owned()));
        queue = lock(shared);
        queue.jobs.pop_front();
        queue.failure = queue.failure.take().or(outcome.err());
    }
}

fn write(job: &Job, is_first_visit: impl FnOnce(&Path) -> bool) -> io::Result<()> {
    fs::create_dir_all(atomic_file::folder_of(&job.path))?;
    let next =
        AtomicFile::beside(&job.path)?.ok_or_else(|| io::Error::other("it is not an ordinary file"))?;
    if is_first_visit(next.folder()) {
        next.sweep_around();
    }
    next.file().write_all(job.text.as_bytes())?;
    next.commit(true)
}

fn lock(queue: &Mutex<Queue>) -> MutexGuard<'_, Queue> {
    queue.lock().unwrap_or_else(PoisonError::into_inner)
}
