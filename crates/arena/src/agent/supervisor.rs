//! Giving up on an agent that would otherwise stall a run.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::fault::FaultCause;

const MAX_FAULTS_IN_A_ROW: u64 = 10;
/// Fewer than of other faults, since each of these takes the whole timeout.
const MAX_TIMEOUTS_IN_A_ROW: u64 = 3;

/// Why an agent plays no more worlds. Displays as a clause about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GiveUp {
    /// It failed in so many worlds in a row.
    Faults(u64),
    /// It gave no answer in so many worlds in a row.
    Timeouts(u64),
    /// It has used all this time.
    Budget(Duration),
}

/// The time and the faults of one agent, over all the threads that play it.
///
/// A row is counted by the worlds' numbers, so that it does not depend on which thread finished first.
#[derive(Debug)]
pub struct Supervisor {
    budget: Option<Duration>,
    state: Mutex<State>,
}

#[derive(Debug, Default)]
struct State {
    time_used: Duration,
    /// The worlds that were lost by a fault, each with whether that was a timeout.
    faults: BTreeMap<u64, bool>,
    /// The last world that counts, and why no later one does.
    cutoff: Option<(u64, GiveUp)>,
}

impl Supervisor {
    /// `budget` limits the time of all the agent's worlds together.
    pub fn new(budget: Option<Duration>) -> Self {
        Self { budget, state: Mutex::default() }
    }

    /// Forgets the faults, for another set of worlds. The time stays used.
    pub fn begin_set(&self) {
        let mut state = self.state();
        state.faults.clear();
        state.cutoff = None;
    }

    /// The time of its worlds so far, added up over the threads.
    pub fn time_used(&self) -> Duration {
        self.state().time_used
    }

    /// Why this world counts as failed whatever the agent would do in it, by the faults before it.
    pub fn cutoff_before(&self, world: u64) -> Option<GiveUp> {
        let (last_world, reason) = self.state().cutoff?;
        (world > last_world).then_some(reason)
    }

    /// Whether the budget is used up, with a world that has taken `elapsed` so far.
    pub(super) fn spent_budget(&self, elapsed: Duration) -> Option<GiveUp> {
        let budget = self.budget?;
        (self.time_used() + elapsed >= budget).then_some(GiveUp::Budget(budget))
    }

    pub(super) fn add_time(&self, elapsed: Duration) {
        self.state().time_used += elapsed;
    }

    pub(super) fn add_fault(&self, world: u64, cause: &FaultCause) {
        let mut state = self.state();
        state.faults.insert(world, matches!(cause, FaultCause::TimedOut(_) | FaultCause::NeverReturned(_)));
        // Other threads may be ahead, so this world can complete a row that ends later.
        for last_world in world..world + MAX_FAULTS_IN_A_ROW {
            if let Some(reason) = state.row_ending_at(last_world)
                && state.cutoff.is_none_or(|(cutoff, _)| last_world < cutoff)
            {
                state.cutoff = Some((last_world, reason));
            }
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn row_ending_at(&self, last_world: u64) -> Option<GiveUp> {
        let faults_among_last =
            |count: u64| self.faults.range((last_world + 1).saturating_sub(count)..=last_world);
        let timeouts = faults_among_last(MAX_TIMEOUTS_IN_A_ROW).filter(|&(_, &is_timeout)| is_timeout);
        if timeouts.count() as u64 == MAX_TIMEOUTS_IN_A_ROW {
            return Some(GiveUp::Timeouts(MAX_TIMEOUTS_IN_A_ROW));
        }
        let faults = faults_among_last(MAX_FAULTS_IN_A_ROW).count() as u64;
        (faults == MAX_FAULTS_IN_A_ROW).then_some(GiveUp::Faults(MAX_FAULTS_IN_A_ROW))
    }
}

impl fmt::Display for GiveUp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Faults(count) => write!(f, "failed in {count} worlds in a row"),
            Self::Timeouts(count) => write!(f, "gave no answer in {count} worlds in a row"),
            Self::Budget(budget) => write!(f, "used up its budget of {} s", budget.as_secs_f64()),
        }
    }
}

#[cfg(test)]
mod tests {
    use masmorra_core::Rng;

    use super::*;

    #[test]
    fn the_cutoff_is_the_end_of_the_first_row_in_whatever_order_the_faults_come() {
        // Nine in a row are forgiven.
        let mut worlds: Vec<u64> = (0..9).chain(20..45).collect();
        for seed in 0..50 {
            Rng::new(seed).shuffle(&mut worlds);
            let supervisor = Supervisor::new(None);
            for &world in &worlds {
                supervisor.add_fault(world, &FaultCause::PipeClosed);
            }
            assert_eq!(supervisor.cutoff_before(29), None);
            assert_eq!(supervisor.cutoff_before(30), Some(GiveUp::Faults(10)));
            supervisor.begin_set();
            assert_eq!(supervisor.cutoff_before(30), None);
        }
    }
}
