//! Requests too crowded for rooms. Octoroks that would leave no way to win go into a pen at the far end,
//! behind a wall that neither they nor their rocks can cross.

use std::sync::Arc;

use masmorra_core::{Grid, Pos, Rng, Size};

use super::{Recipe, inside};
use crate::{Level, Tile};

/// What is left for Octoroks after the start, the pieces, and a fence with the door in it.
pub(super) fn most_octoroks(size: Size, pieces: usize) -> usize {
    inside(size).area().saturating_sub(1 + pieces + breadth(size))
}

/// The size of the map that is left beside a pen for so many, if any is.
pub(super) fn beside_pen(size: Size, penned: usize) -> Option<Size> {
    let depth = if penned == 0 { 0 } else { penned.div_ceil(breadth(size)) as i32 + 1 };
    let left = if size.width >= size.height {
        Size::new(size.width - depth, size.height)
    } else {
        Size::new(size.width, size.height - depth)
    };
    (left.width >= 3 && left.height >= 3).then_some(left)
}

/// Extends a level that was made [`beside_pen`] to the recipe's size and number of Octoroks.
pub(super) fn add_pen(level: Level, recipe: Recipe) -> Level {
    if level.size() == recipe.size {
        return level;
    }
    let mut tiles = Grid::filled(recipe.size, Tile::Wall);
    level.tiles.iter().for_each(|(pos, tile)| tiles[pos] = tile);
    for rank in (0..inside(recipe.size).area()).rev().take(recipe.octoroks - level.octoroks) {
        tiles[cell(recipe.size, rank)] = Tile::Octorok;
    }
    Level { tiles: Arc::new(tiles), octoroks: recipe.octoroks, ..level }
}

/// One hall with the start at one end and the door at the other, then the fence and the pen.
pub(super) fn pack(Recipe { size, pieces, octoroks }: Recipe, rng: &mut Rng) -> Level {
    let fence = if octoroks == 0 { 1 } else { breadth(size) };
    let hall = inside(size).area() - octoroks - fence;
    let mut contents = vec![Tile::Floor; hall];
    contents[1..=pieces].fill(Tile::Piece);
    rng.shuffle(&mut contents[1..]);
    contents[0] = Tile::Start;
    contents.push(Tile::Door);
    contents.resize(hall + fence, Tile::Wall);
    contents.resize(hall + fence + octoroks, Tile::Octorok);

    let mut tiles = Grid::filled(size, Tile::Wall);
    contents.into_iter().enumerate().for_each(|(rank, tile)| tiles[cell(size, rank)] = tile);
    let (start, door) = (cell(size, 0), cell(size, hall));
    Level { tiles: Arc::new(tiles), start, door, pieces, octoroks, walkable_exit: false }
}

/// The shorter side, within the border.
fn breadth(size: Size) -> usize {
    size.width.min(size.height) as usize - 2
}

/// Inner cells are ranked across the map first, so that any [`breadth`] of them in a row cut it in two.
fn cell(size: Size, rank: usize) -> Pos {
    let (along, across) = ((rank / breadth(size)) as i32 + 1, (rank % breadth(size)) as i32 + 1);
    if size.width >= size.height { Pos::new(along, across) } else { Pos::new(across, along) }
}
