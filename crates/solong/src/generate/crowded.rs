//! Requests too crowded for rooms. Octoroks that would leave no way to win go into a pen at the far end,
//! behind a wall that neither they nor their rocks can cross.

use std::sync::Arc;

use masmorra_core::{Grid, Pos, Rng, Size};

use super::region::interior;
use crate::{Level, Tile};

/// The cells that are left for Octoroks after the start, the pieces, and a dividing wall with the door in it.
pub(super) fn most_octoroks(size: Size, pieces: usize) -> usize {
    interior(size).area().saturating_sub(1 + pieces + breadth(size))
}

/// The size of the map that is left beside a pen for `penned` Octoroks, if any is.
pub(super) fn size_beside_pen(size: Size, penned: usize) -> Option<Size> {
    let depth = if penned == 0 { 0 } else { penned.div_ceil(breadth(size)) as i32 + 1 };
    let rest = if size.width >= size.height {
        Size::new(size.width - depth, size.height)
    } else {
        Size::new(size.width, size.height - depth)
    };
    if rest.width >= 3 && rest.height >= 3 { Some(rest) } else { None }
}

/// Extends a level of [`size_beside_pen`] to the full `size`, with `penned` Octoroks in the pen.
pub(super) fn add_pen(level: Level, size: Size, penned: usize) -> Level {
    if penned == 0 {
        return level;
    }
    let mut tiles = Grid::filled(size, Tile::Wall);
    for (pos, tile) in level.tiles.iter() {
        tiles[pos] = tile;
    }
    let cells = interior(size).area();
    for rank in cells - penned..cells {
        tiles[cell_at_rank(size, rank)] = Tile::Octorok;
    }
    Level { tiles: Arc::new(tiles), octoroks: level.octoroks + penned, ..level }
}

/// One hall with the start at one end and the door at the other, then the dividing wall and the pen.
pub(super) fn single_hall(size: Size, pieces: usize, octoroks: usize, rng: &mut Rng) -> Level {
    // The door is the first cell of the dividing wall, and with no Octoroks the only one.
    let wall_cells = if octoroks == 0 { 1 } else { breadth(size) };
    let hall_cells = interior(size).area() - octoroks - wall_cells;
    let mut by_rank = vec![Tile::Floor; hall_cells];
    by_rank[0] = Tile::Start;
    by_rank[1..=pieces].fill(Tile::Piece);
    rng.shuffle(&mut by_rank[1..]);
    by_rank.push(Tile::Door);
    by_rank.resize(hall_cells + wall_cells, Tile::Wall);
    by_rank.resize(hall_cells + wall_cells + octoroks, Tile::Octorok);

    let mut tiles = Grid::filled(size, Tile::Wall);
    for (rank, tile) in by_rank.into_iter().enumerate() {
        tiles[cell_at_rank(size, rank)] = tile;
    }
    let start = cell_at_rank(size, 0);
    let door = cell_at_rank(size, hall_cells);
    Level { tiles: Arc::new(tiles), start, door, pieces, octoroks, walkable_exit: false }
}

/// The shorter side of the interior.
fn breadth(size: Size) -> usize {
    size.width.min(size.height) as usize - 2
}

/// The interior is ranked across the map first, so that any [`breadth`] consecutive cells cut it in two.
fn cell_at_rank(size: Size, rank: usize) -> Pos {
    let along = (rank / breadth(size)) as i32 + 1;
    let across = (rank % breadth(size)) as i32 + 1;
    if size.width >= size.height { Pos::new(along, across) } else { Pos::new(across, along) }
}
