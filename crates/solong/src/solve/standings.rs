//! The best order and the best lower bound so far, shared between the parts of a search and its threads.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use super::Monitor;

pub(super) struct Standings<'a> {
    monitor: &'a dyn Monitor,
    order: Mutex<Vec<u32>>,
    length: AtomicU64,
    bound: AtomicU64,
}

impl<'a> Standings<'a> {
    /// `beeline` is the distance from the start to the door with nothing in the way.
    pub(super) fn new(monitor: &'a dyn Monitor, beeline: u64) -> Self {
        Self {
            monitor,
            order: Mutex::default(),
            length: AtomicU64::new(u64::MAX),
            bound: AtomicU64::new(beeline),
        }
    }

    pub(super) fn order(&self) -> Vec<u32> {
        self.order.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// The best order's length, or more than any length if there is no order yet.
    pub(super) fn length(&self) -> u64 {
        self.length.load(Relaxed)
    }

    pub(super) fn bound(&self) -> u64 {
        self.bound.load(Relaxed)
    }

    /// Keeps the order if it is the shortest yet.
    pub(super) fn offer(&self, order: &[u32], length: u64) {
        let mut best = self.order.lock().unwrap_or_else(PoisonError::into_inner);
        if length < self.length() {
            order.clone_into(&mut best);
            self.length.store(length, Relaxed);
            self.report();
        }
    }

    /// Notes that no route is shorter than this.
    ///
    /// Each step changes the colour of the hero's cell on a chequered floor, so all routes are as even or
    /// odd as the beeline, and a bound between two possible lengths rounds up.
    pub(super) fn raise(&self, bound: u64) {
        let bound = bound + (bound + self.bound()) % 2;
        if self.bound.fetch_max(bound, Relaxed) < bound {
            self.report();
        }
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.monitor.should_stop()
    }

    /// Whether there is nothing left to find, or no time to find it.
    pub(super) fn is_done(&self) -> bool {
        self.bound() >= self.length() || self.is_stopped()
    }

    fn report(&self) {
        self.monitor.report(Some(self.length()).filter(|&length| length < u64::MAX), self.bound());
    }
}
