//! Agents' results on the same worlds.

use std::cmp::Reverse;

use masmorra_wumpus::Outcome;

use super::running::RunningStats;
use crate::agent::WorldResult;

/// One agent's results on one set of worlds.
#[derive(Clone, Debug, Default)]
pub struct AgentTally {
    /// Its scores.
    pub scores: RunningStats,
    /// Its score less each agent's, world by world. Which of them is the best is known only at the end.
    pub differences: Vec<RunningStats>,
    /// The worlds that it won.
    pub won: u64,
    /// The worlds that it left without winning.
    pub left: u64,
    /// The worlds in which it died.
    pub dead: u64,
    /// The worlds in which it ran out of actions.
    pub timeout: u64,
    /// The worlds that it lost by a fault, which count as `dead` too.
    pub failed: u64,
}

impl AgentTally {
    /// Adds this agent's result in a world, given every agent's.
    pub fn add(&mut self, own: &WorldResult, all: &[WorldResult]) {
        self.scores.add(own.score);
        self.differences.resize(all.len(), RunningStats::default());
        for (difference, other) in self.differences.iter_mut().zip(all) {
            difference.add(own.score - other.score);
        }
        match own.outcome {
            Outcome::Won => self.won += 1,
            Outcome::Left => self.left += 1,
            Outcome::Dead => self.dead += 1,
            Outcome::Timeout => self.timeout += 1,
        }
        if own.fault.is_some() {
            self.failed += 1;
        }
    }
}

/// The index of the first agent with the highest mean.
pub fn best_agent(tallies: &[AgentTally]) -> usize {
    // Of equals `max_by_key` would give the last.
    (0..tallies.len()).min_by_key(|&agent| Reverse(tallies[agent].scores.sum)).unwrap_or(0)
}
