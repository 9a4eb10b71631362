//! Means and intervals.

mod running;
mod tally;

pub use self::running::RunningStats;
pub use self::tally::{AgentTally, best_agent};
