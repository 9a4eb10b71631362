//! Long thinking, which leaves the app so that the picture never freezes.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use crate::motion::millis;

/// How often a screen looks for the result of a job.
pub(crate) const POLL: Duration = millis(30);

/// Work for the program around the app to run, on another thread if it can.
pub struct Job(Box<dyn FnOnce() + Send>);

impl Job {
    /// Does the work, and hands its result to the screen that asked. It ends early if that screen has gone.
    pub fn run(self) {
        (self.0)();
    }
}

/// The result of a job, once it is there. Dropping this tells the job to stop.
pub(crate) struct Pending<T>(Arc<OnceLock<T>>);

impl<T: Send + Sync + 'static> Pending<T> {
    /// `work` is given a function that says whether its result is no longer wanted.
    pub(crate) fn start(
        jobs: &mut Vec<Job>,
        work: impl FnOnce(&(dyn Fn() -> bool + Sync)) -> T + Send + 'static,
    ) -> Self {
        let pending = Self(Arc::default());
        let slot = Arc::downgrade(&pending.0);
        jobs.push(Job(Box::new(move || {
            let result = work(&|| slot.strong_count() == 0);
            slot.upgrade().map(|slot| slot.set(result));
        })));
        pending
    }

    pub(crate) fn get(&self) -> Option<&T> {
        self.0.get()
    }
}
