//! What results say about strength: means and intervals for agents, Elo and the SPRT for engines.

mod match_score;
mod running;
mod sprt;
mod tally;

pub use self::match_score::{EloEstimate, MatchScore};
pub use self::running::RunningStats;
pub use self::sprt::{Hypothesis, Sprt};
pub use self::tally::{AgentTally, best_agent};
