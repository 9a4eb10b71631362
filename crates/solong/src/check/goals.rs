//! Reports the pieces and doors that the hero cannot get to.

use masmorra_core::{Grid, Pos};

use super::problem::Code;
use super::reach::Reach;
use super::report::Report;
use super::rows::MapRow;
use super::sketch::Sketch;
use crate::Tile;

const CURE: &str = "open a way to it, or move it; the hero takes no diagonal steps";

pub(super) fn check<'a>(
    rows: impl Iterator<Item = MapRow<'a>> + Clone,
    tiles: &Grid<Tile>,
    starts: &[Pos],
    walkable_exit: bool,
    report: &mut Report,
) {
    let reach = Reach::new(tiles, starts, walkable_exit);
    let mut unreachable = reach.unreachable_goals().peekable();
    let Some(&(first, _)) = unreachable.peek() else { return };
    report.set_sketch(Sketch::new(rows.clone(), tiles, &reach, first));
    let is_blocked_by_door =
        !walkable_exit && Reach::new(tiles, starts, true).unreachable_goals().next().is_none();

    for (y, row) in (0..).zip(rows) {
        while let Some((pos, tile)) = unreachable.next_if(|(pos, _)| pos.y == y) {
            let (code, cause) = if tile == Tile::Door {
                (Code::UnreachableExit, "the hero cannot reach this door")
            } else if is_blocked_by_door {
                (Code::UnreachableCollectible, "the closed door blocks the way to this piece")
            } else {
                (Code::UnreachableCollectible, "the hero cannot reach this piece")
            };
            report.add_error(code, Some(row.place(pos.x as usize, 1)), || (cause, CURE));
        }
    }
}
