//! Long calls that Ctrl-C can interrupt.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

const SIGNAL_POLL: Duration = Duration::from_millis(30);

/// Does the work on another thread, with the GIL released. It is given a function that says when nobody
/// waits for it any more; work that never asks is left to finish unheard.
pub(crate) fn interruptibly<T: Send + 'static>(
    py: Python,
    work: impl FnOnce(&(dyn Fn() -> bool + Sync)) -> T + Send + 'static,
) -> PyResult<T> {
    let abandoned = Arc::new(AtomicBool::new(false));
    let ((sender, receiver), flag) = (mpsc::channel(), Arc::clone(&abandoned));
    std::thread::Builder::new().spawn(move || sender.send(work(&|| flag.load(Relaxed))).ok())?;
    let receiver = Mutex::new(receiver);
    loop {
        match py.detach(|| receiver.lock().expect("only this thread locks it").recv_timeout(SIGNAL_POLL)) {
            Ok(result) => return Ok(result),
            Err(RecvTimeoutError::Timeout) => {
                py.check_signals().inspect_err(|_| abandoned.store(true, Relaxed))?
            }
            Err(RecvTimeoutError::Disconnected) => return Err(PyRuntimeError::new_err("the search failed")),
        }
    }
}
