//! Agents' results on the same worlds.

use std::cmp::Reverse;

use masmorra_wumpus::Outcome;

use super::running::RunningStats;
use crate::agent::{FAULT_PENALTY, FaultCause, GameResult, GiveUp};

/// One agent's results on one set of worlds. Each game is in just one of the five counts.
#[derive(Clone, Debug)]
pub struct AgentTally {
    /// Its scores. That of a world is the mean of its tries.
    pub scores: RunningStats,
    /// Its score less each agent's, world by world. Which of them is the best is known only at the end.
    pub differences: Vec<RunningStats>,
    /// The games that it won.
    pub won: u64,
    /// The games that it left without winning.
    pub left: u64,
    /// The games in which it died.
    pub dead: u64,
    /// The games in which it ran out of actions.
    pub timeout: u64,
    /// The games that it lost by a fault.
    pub failed: u64,
    /// Why some worlds were not played.
    pub give_up: Option<GiveUp>,
}

impl AgentTally {
    /// For so many tries at each world, and a comparison with so many agents.
    pub fn new(tries: u32, agents: usize) -> Self {
        let scores = RunningStats::of_sums(tries);
        let differences = vec![scores; agents];
        Self { scores, differences, won: 0, left: 0, dead: 0, timeout: 0, failed: 0, give_up: None }
    }

    /// Adds this agent's tries at a world. `all` has those of each agent that it is compared with, in turn.
    pub fn add(&mut self, own: &[GameResult], all: &[GameResult]) {
        let own_total = total(own);
        self.scores.add(own_total);
        for (difference, other) in self.differences.iter_mut().zip(all.chunks(own.len())) {
            difference.add(own_total - total(other));
        }
        for game in own {
            self.count(game);
        }
    }

    /// Adds so many worlds in which every try failed before its first action.
    pub fn forfeit(&mut self, worlds: u64) {
        let tries = self.scores.terms;
        for _ in 0..worlds {
            self.scores.add(-FAULT_PENALTY * i64::from(tries));
        }
        self.failed += worlds * u64::from(tries);
    }

    /// The number of games.
    pub fn games(&self) -> u64 {
        self.won + self.left + self.dead + self.timeout + self.failed
    }

    fn count(&mut self, game: &GameResult) {
        if let Some(fault) = &game.fault {
            self.failed += 1;
            if let FaultCause::GivenUp(reason) = fault.cause {
                self.give_up.get_or_insert(reason);
            }
            return;
        }
        match game.outcome {
            Outcome::Won => self.won += 1,
            Outcome::Left => self.left += 1,
            Outcome::Dead => self.dead += 1,
            Outcome::Timeout => self.timeout += 1,
        }
    }
}

fn total(games: &[GameResult]) -> i64 {
    games.iter().map(|game| game.score).sum()
}

/// The index of the first agent with the highest mean.
pub fn best_agent(tallies: &[AgentTally]) -> usize {
    // Of equals `max_by_key` would give the last.
    (0..tallies.len()).min_by_key(|&agent| Reverse(tallies[agent].scores.sum)).unwrap_or(0)
}
