//! Where the hero can walk before the door opens.

use masmorra_core::{Grid, Pos};

use super::flood::FloodFill;
use crate::Tile;

pub(super) struct Reach<'a> {
    tiles: &'a Grid<Tile>,
    flood: FloodFill,
    walkable_exit: bool,
}

impl<'a> Reach<'a> {
    pub(super) fn new(tiles: &'a Grid<Tile>, starts: &[Pos], walkable_exit: bool) -> Self {
        let mut flood = FloodFill::new(tiles);
        if walkable_exit {
            for (y, row) in (0..).zip(tiles.rows()) {
                for (door, _) in goals_in_row(y, row).filter(|&(_, tile)| tile == Tile::Door) {
                    flood.open(door);
                }
            }
        }
        for &start in starts {
            flood.fill_from(start);
        }
        Self { tiles, flood, walkable_exit }
    }

    pub(super) fn contains(&self, pos: Pos) -> bool {
        match self.tiles.get(pos) {
            None | Some(Tile::Wall) => false,
            Some(Tile::Door) if !self.walkable_exit => false,
            Some(_) => !self.flood.is_unfilled(pos),
        }
    }

    /// Whether the hero can step on this tile, which for the door means once it has opened.
    pub(super) fn can_step_on(&self, pos: Pos, tile: Tile) -> bool {
        match tile {
            Tile::Door => pos.neighbours().into_iter().any(|neighbour| self.contains(neighbour)),
            _ => self.contains(pos),
        }
    }

    /// The pieces and doors out of reach, in reading order.
    pub(super) fn unreachable_goals(&self) -> impl Iterator<Item = (Pos, Tile)> {
        // A row that is all filled and has no door can be skipped, however many pieces it holds.
        (0..)
            .zip(self.tiles.rows())
            .filter(|&(y, row)| self.flood.may_have_unfilled_cell(y) || has_door(row))
            .flat_map(|(y, row)| goals_in_row(y, row))
            .filter(|&(pos, tile)| !self.can_step_on(pos, tile))
    }
}

/// A row's pieces and doors.
fn goals_in_row(y: i32, row: &[Tile]) -> impl Iterator<Item = (Pos, Tile)> {
    let goals = (0..).zip(row).filter(|(_, tile)| matches!(tile, Tile::Piece | Tile::Door));
    goals.map(move |(x, &tile)| (Pos::new(x, y), tile))
}

/// Has no early exit, so that it vectorises.
fn has_door(row: &[Tile]) -> bool {
    let mut found = false;
    for &tile in row {
        found |= tile == Tile::Door;
    }
    found
}
