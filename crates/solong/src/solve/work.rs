//! The solver's measure of its own work, which takes the place of a clock.
//!
//! Each method counts its inner steps, at a rough weight. So one thread makes the same choices
//! however fast or busy the machine is.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::monitor::Monitor;

/// A unit is about a nanosecond of one core.
pub(super) type Work = u64;

pub(super) const MILLISECOND: Work = 1_000_000;
pub(super) const SECOND: Work = 1000 * MILLISECOND;

/// The work that is allowed after a stop, for turning what was found into a route.
const GRACE: Work = 200 * MILLISECOND;

/// Adds up the work of all threads, and asks the monitor whether to stop.
pub(super) struct Meter<'a> {
    pub(super) monitor: &'a dyn Monitor,
    work: AtomicU64,
    /// The work when a stop was first seen.
    stopped_at: AtomicU64,
}

impl<'a> Meter<'a> {
    pub(super) fn new(monitor: &'a dyn Monitor) -> Self {
        Self { monitor, work: AtomicU64::new(0), stopped_at: AtomicU64::new(Work::MAX) }
    }

    pub(super) fn spend(&self, work: Work) {
        self.work.fetch_add(work, Relaxed);
        self.monitor.count_work(work);
    }

    pub(super) fn work(&self) -> Work {
        self.work.load(Relaxed)
    }

    /// Whether to give up work that only improves a result.
    pub(super) fn should_stop(&self) -> bool {
        let should_stop = self.monitor.should_stop();
        if should_stop {
            self.stopped_at.fetch_min(self.work(), Relaxed);
        }
        should_stop
    }

    /// For work that a result needs: records it, and returns `None` once even that must be given up.
    pub(super) fn spend_unless_overdue(&self, work: Work) -> Option<()> {
        let should_stop = self.should_stop();
        self.spend(work);
        let is_overdue = should_stop && self.work() - self.stopped_at.load(Relaxed) > GRACE;
        if is_overdue { None } else { Some(()) }
    }
}
