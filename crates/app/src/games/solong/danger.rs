//! Where and when the hero would be hit.

use masmorra_core::Pos;
use masmorra_solong::{Level, Patrol};

/// Whether a hero who goes from one cell to another, or stays, is hit between `tick` and the next.
pub(super) fn is_hit(level: &Level, from: Pos, to: Pos, tick: u64) -> bool {
    Patrol::near(level, to, to).any(|patrol| patrol.hits(from, to, tick).is_some())
}

/// Whether a hero can stand at `pos` for `ticks` ticks, from `tick` on.
pub(super) fn is_safe_for(level: &Level, pos: Pos, tick: u64, ticks: u64) -> bool {
    Patrol::near(level, pos, pos)
        .all(|patrol| (tick..tick + ticks).all(|tick| patrol.hits(pos, pos, tick).is_none()))
}

/// Whether no Octorok or rock ever comes to this cell.
pub(super) fn is_shelter(level: &Level, pos: Pos) -> bool {
    is_safe_for(level, pos, 0, Patrol::PERIOD)
}
