//! Reads a map's rows into a level, through each stage of the check.

use std::sync::Arc;

use masmorra_core::Grid;

use super::alphabet::Alphabet;
use super::dialect::Dialect;
use super::problem::Code;
use super::report::Report;
use super::{dimensions, goals, rows, scan};
use crate::{Level, Tile};

/// Adds the problems of the rows to `report`, and finishes it.
pub(super) fn check_rows(text: &str, dialect: &Dialect, mut report: Report) -> Report {
    let level = read_level(text, dialect, &mut report);
    report.finish(level)
}

/// Reports every problem in the rows. Returns a level if they have the parts of one, even with errors.
fn read_level(text: &str, dialect: &Dialect, report: &mut Report) -> Option<Level> {
    let alphabet = Alphabet::new(dialect);
    let walkable_exit = dialect.walkable_exit;
    let dimensions = dimensions::measure(rows::rows(text, &alphabet), report)?;
    let scanned = scan::scan(text, dimensions, &alphabet, report);
    if dialect.require_floor && !scanned.tiles.contains(&Tile::Floor) {
        report.add_error(Code::NoFloor, None, || {
            ("the map has no floor", "put at least one `0` inside the walls")
        });
    }
    if !dimensions.is_rectangle {
        return None;
    }
    let start = *scanned.starts.first()?;
    let tiles = Grid::from_cells(dimensions.size, scanned.tiles);
    goals::check(rows::rows(text, &alphabet), &tiles, &scanned.starts, walkable_exit, report);
    Some(Level {
        tiles: Arc::new(tiles),
        start,
        door: scanned.door?,
        pieces: scanned.pieces,
        octoroks: scanned.octoroks,
        walkable_exit,
    })
}
