//! The ways in which a game ends.

use masmorra_core::Seat;

/// So many actions in a row without an escape draw the game.
pub(crate) const STALL_LIMIT: usize = 200;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This player got enough ghosts out.
    Won(Seat),
    /// Nobody won.
    Drawn(Draw),
}

/// Why nobody won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Draw {
    /// One action finished both players.
    BothFinished,
    /// A position occurred for the third time.
    Repetition,
    /// 200 actions in a row passed without an escape.
    Stalled,
}
