//! Emptying and resizing the engine's table on a thread of its own. A large table takes seconds, which a search
//! with a time limit does not have.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, Scope};
use std::time::Duration;

use masmorra_ghosts::Engine;

/// An engine whose table is to be emptied.
struct ResetJob {
    engine: Engine,
    /// The table's new size, if it gets one.
    mebibytes: Option<usize>,
}

pub(super) struct TableResizer {
    /// `None` while the thread has the engine.
    engine: Option<Engine>,
    /// A size that was asked for meanwhile.
    next_size: Option<usize>,
    jobs: Sender<ResetJob>,
    finished: Receiver<Engine>,
}

impl TableResizer {
    pub(super) fn spawn<'scope>(scope: &'scope Scope<'scope, '_>, engine: Engine) -> io::Result<Self> {
        let (jobs, queue) = mpsc::channel();
        let (sender, finished) = mpsc::channel();
        let work = move || queue.into_iter().try_for_each(|job| sender.send(reset(job)).ok());
        thread::Builder::new().spawn_scoped(scope, work)?;
        Ok(Self { engine: Some(engine), next_size: None, jobs, finished })
    }

    /// An engine that is being worked on comes back empty anyway.
    pub(super) fn clear(&mut self) {
        self.start_reset(None);
    }

    pub(super) fn resize(&mut self, mebibytes: usize) {
        self.next_size = Some(mebibytes);
        self.engine_within(Duration::ZERO);
    }

    /// The engine, if it is ready now or within about this time.
    pub(super) fn engine_within(&mut self, timeout: Duration) -> Option<&mut Engine> {
        loop {
            if self.engine.is_none() {
                self.engine = Some(self.finished.recv_timeout(timeout).ok()?);
            }
            match self.next_size.take() {
                Some(mebibytes) => self.start_reset(Some(mebibytes)),
                None => return self.engine.as_mut(),
            }
        }
    }

    fn start_reset(&mut self, mebibytes: Option<usize>) {
        if let Some(engine) = self.engine.take() {
            self.jobs.send(ResetJob { engine, mebibytes }).ok();
        }
    }
}

fn reset(ResetJob { mut engine, mebibytes }: ResetJob) -> Engine {
    if let Some(mebibytes) = mebibytes {
        // The old table goes first, so that the two never add up.
        drop(engine);
        engine = Engine::new(mebibytes);
    }
    // This makes the system hand over a new table's memory too, which would otherwise slow the first search.
    engine.clear();
    engine
}
