//! The floor and the walls of a map, as its region has them, in play and in the editor.

use masmorra_core::{Pos, Size};
use masmorra_scene::{Board, Joins, Light, Region, Spot, Sprite};
use masmorra_solong::Tile;

use super::life::Pulse;
use crate::shell::motion::variant;

/// The least distance between two glimmers along a wall, in cells.
const GLIMMER_GAP: i32 = 5;
/// Each cell draws a lot below this number, which fixes its variants.
const LOTS: u32 = 60;
const BANNER: u8 = 3;

/// A wall cell, and how it stands to the floor around it.
#[derive(Clone, Copy)]
struct Wall {
    pos: Pos,
    joins: Joins,
    lot: u8,
}

/// Lays the ground of the cells within reach. `tile` is asked only about cells of the board, and a cell for
/// which it gives none stays empty.
pub(super) fn lay_ground(
    board: &mut Board,
    reach: Size,
    region: Region,
    pulse: Pulse,
    tile: impl Fn(Pos) -> Option<Tile>,
) {
    let size = board.size;
    let is_wall = |pos| !size.contains(pos) || tile(pos) == Some(Tile::Wall);
    let mut walls = Vec::new();
    for pos in board.visible_cells(reach) {
        let lot = variant(pos, LOTS);
        match tile(pos) {
            None => {}
            Some(Tile::Wall) => {
                let joins = Joins::around(pos, is_wall);
                if !joins.is_enclosed() {
                    board.tiles.push((pos, floor(region, pos)));
                }
                board.tiles.push((pos, Sprite::Wall(region, joins, lot % 3)));
                walls.push(Wall { pos, joins, lot });
            }
            Some(tile) => {
                lay_floor(board, region, pos, tile, lot);
                if is_wall(Pos::new(pos.x, pos.y - 1)) {
                    board.tiles.push((pos, Sprite::Shadow(region)));
                }
            }
        }
    }
    // Scenery overhangs its cell, so it comes after all the ground.
    for wall in walls {
        wall.decorate(board, region, pulse);
    }
    if region == Region::Cave {
        board.ambient = Light::Dim;
    }
}

fn floor(region: Region, pos: Pos) -> Sprite {
    Sprite::Floor(region, ((pos.x + pos.y) % 2) as u8)
}

fn lay_floor(board: &mut Board, region: Region, pos: Pos, tile: Tile, lot: u8) {
    board.tiles.push((pos, floor(region, pos)));
    if tile == Tile::Start {
        board.tiles.push((pos, Sprite::Start(region)));
    } else if lot < 12 {
        board.tiles.push((pos, Sprite::Litter(region, lot % 6)));
    }
    let is_in_sunbeam = region == Region::Wood && lot == 59;
    if is_in_sunbeam {
        board.light(pos, 1.7, Light::Warm);
    }
}

impl Wall {
    fn decorate(self, board: &mut Board, region: Region, pulse: Pulse) {
        let scenery = self.scenery(region);
        if let Some(variant) = scenery {
            board.tiles.push((self.pos, Sprite::Scenery(region, variant)));
        }
        if self.has_glimmer(region) {
            let frame = pulse.flicker(region, self.pos);
            board.tiles.push((self.pos, Sprite::Glimmer(region, frame)));
            let foot = Spot::from(self.pos).shifted(0.0, 0.5);
            match region {
                Region::Wood | Region::Shore => {}
                Region::Cave => board.light(foot, 2.2, Light::Plain),
                Region::Temple => board.light(foot, 2.0 + 0.06 * f32::from(frame), Light::Bright),
            }
        } else if self.faces_floor() && self.lot % 13 == 9 && (scenery.is_none() || region == Region::Wood) {
            pulse.put_critter(board, region, self.pos);
        }
    }

    fn scenery(self, region: Region) -> Option<u8> {
        let lot = self.lot;
        if self.joins.is_enclosed() {
            let lots_with_scenery = match region {
                Region::Wood => LOTS,
                Region::Shore => 5,
                Region::Cave => 18,
                Region::Temple => 9,
            };
            return (u32::from(lot) < lots_with_scenery).then_some(4 + lot % 3);
        }
        match region {
            Region::Wood => Some(lot % 4),
            // A thin wall has no room for sea between its two rows of stones.
            Region::Shore if self.is_thin() || lot < 8 => Some(lot % 4),
            Region::Cave if self.stands_alone() => Some(lot % 4),
            Region::Temple if self.stands_alone() => Some(lot % 3),
            Region::Temple if self.is_mid_wall() && self.place_along_face() == Some(0) && lot < 40 => {
                Some(BANNER)
            }
            _ => None,
        }
    }

    fn has_glimmer(self, region: Region) -> bool {
        match region {
            Region::Shore => self.joins.is_enclosed() && self.lot >= 38,
            Region::Wood => self.is_mid_wall() && self.place_along_face() == Some(3),
            Region::Cave | Region::Temple => !self.is_free_along(1, 0) && self.place_along_face() == Some(3),
        }
    }

    /// On a wall that looks down on the floor, a count that goes round along it.
    fn place_along_face(self) -> Option<i32> {
        self.faces_floor().then_some((self.pos.x + 2 * self.pos.y) % GLIMMER_GAP)
    }

    fn is_mid_wall(self) -> bool {
        self.joins.has(-1, 0) && self.joins.has(1, 0)
    }

    fn faces_floor(self) -> bool {
        !self.joins.has(0, 1)
    }

    fn is_thin(self) -> bool {
        self.is_free_along(1, 0) || self.is_free_along(0, 1)
    }

    fn stands_alone(self) -> bool {
        self.is_free_along(1, 0) && self.is_free_along(0, 1)
    }

    /// Whether there is floor on this side and on the opposite one.
    fn is_free_along(self, across: i32, down: i32) -> bool {
        !self.joins.has(across, down) && !self.joins.has(-across, -down)
    }
}
