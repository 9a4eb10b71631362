//! The time that counts against an agent.

use std::ops::{Add, AddAssign};
use std::time::Duration;

use crate::fault::GiveUp;

/// An agent that sleeps uses no budget, so its elapsed time is limited to this many budgets.
const MAX_ELAPSED_BUDGETS: u32 = 10;
/// However small the budget, an agent is not given up for less elapsed time than this.
const MIN_ELAPSED_LIMIT: Duration = Duration::from_secs(60);

/// An agent's time, of which neither measure grows because the machine is busy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Time {
    /// The time for which it had a processor, over all its threads and processes.
    pub processor: Duration,
    /// The time that it kept the referee waiting, less that in which it waited for a processor itself.
    pub elapsed: Duration,
}

impl Time {
    /// The time that has been added to `earlier`.
    pub(crate) fn since(self, earlier: Self) -> Self {
        Self {
            processor: self.processor.saturating_sub(earlier.processor),
            elapsed: self.elapsed.saturating_sub(earlier.elapsed),
        }
    }

    /// Why an agent with this time plays no more, under a budget of processor time.
    pub(crate) fn give_up(self, budget: Duration) -> Option<GiveUp> {
        if self.processor >= budget {
            return Some(GiveUp::Budget(budget));
        }
        let limit = (budget * MAX_ELAPSED_BUDGETS).max(MIN_ELAPSED_LIMIT);
        (self.elapsed >= limit).then_some(GiveUp::Elapsed(limit))
    }
}

impl Add for Time {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { processor: self.processor + other.processor, elapsed: self.elapsed + other.elapsed }
    }
}

impl AddAssign for Time {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}
