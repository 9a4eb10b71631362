//! A thread for work that restricts its thread for good.

use std::path::Path;
use std::{io, thread};

/// Returns only when the thread is gone. Until then a child that it started could signal it, and with it all of us.
pub(super) fn in_own_thread<T: Send>(work: impl FnOnce() -> io::Result<T> + Send) -> io::Result<T> {
    let (id, result) = thread::scope(|scope| {
        let worker = thread::Builder::new().spawn_scoped(scope, || (rustix::thread::gettid(), work()))?;
        worker.join().map_err(|_| io::Error::other("a thread panicked"))
    })?;
    while Path::new(&format!("/proc/self/task/{}", id.as_raw_pid())).exists() {
        thread::yield_now();
    }
    result
}
