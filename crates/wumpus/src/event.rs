//! What the rules report, for animation and sound to follow.

use masmorra_core::{Dir, Pos};

/// Something that an action brought about. Events tell the explorer nothing that percepts don't, short of
/// the cause of death.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Event {
    Walked { from: Pos, to: Pos },
    Bumped(Dir),
    Turned(Dir),
    Shot(Dir),
    Screamed,
    NoArrow,
    TookGold,
    NoGold,
    Climbed,
    NoWayOut,
    Fell,
    Eaten,
    TimedOut,
}
