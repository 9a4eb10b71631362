//! How good a position is.

use masmorra_core::Seat;

use crate::Outcome;

/// A score of this much is odds of e to 1.
pub(super) const SCALE: f32 = 200.0;
/// The score of having won. A win scores one less for each action that it is away.
pub(super) const WIN: i32 = 30_000;
/// Scores from here up are forced wins.
pub(super) const FORCED: i32 = WIN - 1000;
/// No line is searched to more actions than this.
pub(super) const MAX_PLY: usize = 100;

/// How good a position is for one player; 0 is even.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub(super) i32);

impl Score {
    pub(super) fn of_outcome(outcome: Outcome, seat: Seat) -> Self {
        match outcome {
            Outcome::Won(winner) => Self(if winner == seat { WIN } else { -WIN }),
            Outcome::Drawn(_) => Self(0),
        }
    }

    /// In the engine's own units, in which 200 is about a 73% chance.
    pub fn points(self) -> i32 {
        self.0
    }

    /// The number of actions, of both players, to a forced win; negative to a forced loss.
    pub fn forced(self) -> Option<i32> {
        if !is_forced(self.0) {
            return None;
        }
        let actions = WIN - self.0.abs();
        Some(actions * self.0.signum())
    }

    /// The share of a point that the player can expect, from 0 to 1.
    pub fn chance(self) -> f32 {
        1.0 / (1.0 + (-self.0 as f32 / SCALE).exp())
    }
}

/// Whether the score is a forced win or a forced loss.
pub(super) fn is_forced(score: i32) -> bool {
    score.abs() >= FORCED
}
