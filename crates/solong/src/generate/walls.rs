//! The walls around a cell that is not on the map's border.

use masmorra_core::{Grid, Pos};

use crate::Tile;

/// How many of the cell's four neighbours are walls.
pub(super) fn count_around(tiles: &Grid<Tile>, pos: Pos) -> i32 {
    around(tiles, pos).into_iter().map(i32::from).sum()
}

/// Whether the cell has walls on two opposite sides, and no others.
pub(super) fn is_corridor(tiles: &Grid<Tile>, pos: Pos) -> bool {
    matches!(around(tiles, pos), [true, false, true, false] | [false, true, false, true])
}

fn around(tiles: &Grid<Tile>, pos: Pos) -> [bool; 4] {
    pos.neighbours().map(|neighbour| tiles[neighbour] == Tile::Wall)
}
