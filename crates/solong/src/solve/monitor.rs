//! The caller's hold on a running search.

/// Lets a caller watch a search, and end it. The solver has no clock of its own.
pub trait Monitor: Sync {
    /// Polled often. Once it returns true, the solver returns the best that it has.
    fn should_stop(&self) -> bool;

    /// Called with each better route or lower bound.
    fn report(&self, _moves: Option<u64>, _lower_bound: u64) {}

    /// Called with work as it is done, in units of about a nanosecond of one core. The count does not depend on
    /// the machine's speed, so its sum gives a budget that needs no clock.
    fn count_work(&self, _work: u64) {}
}

impl<F: Fn() -> bool + Sync> Monitor for F {
    fn should_stop(&self) -> bool {
        self()
    }
}
