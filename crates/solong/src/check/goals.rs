//! Reports the pieces and doors that the hero cannot get to.

use masmorra_core::{Grid, Pos};

use super::options::Options;
use super::problem::Code;
use super::reach::Reach;
use super::report::Report;
use super::rows::rows;
use super::sketch::Sketch;
use crate::Tile;

const CURE: &str = "open a way to it, or move it; the hero takes no diagonal steps";

pub(super) fn check(text: &str, tiles: &Grid<Tile>, starts: &[Pos], options: &Options, report: &mut Report) {
    let reach = Reach::new(tiles, starts, options.walkable_exit);
    let mut unreachable = reach.unreachable_goals().peekable();
    let Some(&(first, _)) = unreachable.peek() else { return };
    report.set_sketch(Sketch::new(text, tiles, &reach, first));
    let walkable_exit_helps =
        !options.walkable_exit && Reach::new(tiles, starts, true).unreachable_goals().next().is_none();

    for (y, row) in (0..).zip(rows(text)) {
        while let Some((pos, tile)) = unreachable.next_if(|(pos, _)| pos.y == y) {
            let (code, cause) = if tile == Tile::Door {
                (Code::UnreachableExit, "the hero cannot reach this door")
            } else if walkable_exit_helps {
                (Code::UnreachableCollectible, "the closed door blocks the way to this piece")
            } else {
                (Code::UnreachableCollectible, "the hero cannot reach this piece")
            };
            let listed = report.add_error(code, Some(row.place(pos.x as usize, 1)), || (cause, CURE));
            if walkable_exit_helps && let Some(problem) = listed {
                problem.option = Some("--walkable-exit".to_owned());
            }
        }
    }
}
