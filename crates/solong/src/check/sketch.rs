//! A small picture of where the hero can walk, for a map on which that is not far enough.

use masmorra_core::{Grid, Pos, Size};

use super::reach::Reach;
use super::rows::MapRow;
use crate::Tile;

/// With its line numbers, this fits a terminal of 80x24.
const MAX_SIZE: Size = Size::new(64, 20);

/// A part of a map, with the hero's reach marked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sketch {
    /// Each tile, and whether the hero can get to it.
    pub cells: Grid<(Tile, bool)>,
    /// The line in the file of each row.
    pub lines: Vec<usize>,
    /// The place in the map of the first cell.
    pub corner: Pos,
    /// The whole map's size.
    pub whole: Size,
}

impl Sketch {
    /// Shows where the hero comes closest to `goal`, since that is where a wall must go, and `goal` if it fits.
    pub(super) fn new<'a>(
        rows: impl Iterator<Item = MapRow<'a>>,
        tiles: &Grid<Tile>,
        reach: &Reach,
        goal: Pos,
    ) -> Self {
        let whole = tiles.size();
        let size = Size::new(whole.width.min(MAX_SIZE.width), whole.height.min(MAX_SIZE.height));
        let reached = whole.cells().filter(|&pos| reach.contains(pos));
        let closest = reached.min_by_key(|pos| pos.distance(goal)).unwrap_or(goal);
        let corner = Pos::new(
            crop_start(closest.x, goal.x, size.width, whole.width),
            crop_start(closest.y, goal.y, size.height, whole.height),
        );
        let cells = size.cells().map(|offset| {
            let pos = Pos::new(corner.x + offset.x, corner.y + offset.y);
            (tiles[pos], reach.can_step_on(pos, tiles[pos]))
        });
        let lines = rows.skip(corner.y as usize).take(size.height as usize).map(|row| row.line);
        Self { cells: Grid::from_cells(size, cells.collect()), lines: lines.collect(), corner, whole }
    }
}

/// Where a crop of `length` cells begins on one axis. It is centred between `closest` and `goal`, as far as
/// that keeps `closest` and its neighbours in view.
fn crop_start(closest: i32, goal: i32, length: i32, whole_length: i32) -> i32 {
    let max_shift = (length - 3).max(0) / 2;
    let shift = ((goal - closest) / 2).clamp(-max_shift, max_shift);
    let middle = closest + shift;
    (middle - length / 2).clamp(0, whole_length - length)
}
