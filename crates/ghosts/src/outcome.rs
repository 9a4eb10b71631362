//! The ways in which a game ends.

use masmorra_core::Seat;

/// The number of actions in a row without an escape that draws the game.
pub(crate) const MAX_ACTIONS_WITHOUT_ESCAPE: usize = 200;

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
