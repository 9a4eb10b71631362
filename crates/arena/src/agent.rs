//! Whoever chooses the actions.

use std::task::Poll;

use masmorra_wumpus::{Action, Outcome, View};

use crate::fault::Fault;
use crate::labels::Labels;
use crate::time::Time;

/// An explorer that plays one game after another, and may take its time over an action.
pub trait Agent {
    /// Says that a game begins. The last one may have been left unfinished.
    fn begin(&mut self, attempt: Attempt);

    /// The next action, which is one of the view's rules, or the fault that loses the game. While it is pending, it
    /// is asked again with the same view.
    fn poll(&mut self, view: View) -> Poll<Result<Action, Fault>>;

    /// Waits a moment for the answer that is pending.
    fn wait(&mut self) {}

    /// The labels that it had given to cells when it chose its last action. An adapter sends them only if it is live.
    fn labels(&self) -> Labels {
        Labels::default()
    }

    /// Says how a game ended that had no fault.
    fn end(&mut self, _outcome: Outcome, _score: i64) {}

    /// The time of all its games so far that counts against a budget. It may lag by a moment.
    fn time_used(&mut self) -> Time {
        Time::default()
    }

    /// What a student's code first returned in the last game that its shell takes for no action, and lets cost a point.
    fn ignored_answer(&mut self) -> Option<String> {
        None
    }

    /// Says that there are no more games, and returns the last lines that the agent printed.
    fn finish(&mut self) -> Vec<String> {
        Vec::new()
    }
}

/// One of an agent's tries at a world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// The world's number in its set, from 0.
    pub world: u64,
    /// The try's number, from 1.
    pub number: u32,
    /// How many tries the agent has at this world.
    pub tries: u32,
    /// The seed of the agent's own choices, which is the same in every world.
    pub seed: u64,
}

impl Default for Attempt {
    fn default() -> Self {
        Self { world: 0, number: 1, tries: 1, seed: 0 }
    }
}
