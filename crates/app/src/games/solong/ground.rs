//! The floor and the walls of a map, in play and in the editor.

use masmorra_core::Pos;
use masmorra_scene::{Board, Joins, Light, Spot, Sprite};
use masmorra_solong::Tile;

use crate::shell::motion::variant;

/// Torches hang at most once in so many cells along a wall.
const TORCH_GAP: i32 = 5;

/// Lays the ground of one cell. `tile` is asked only about cells of the board.
pub(super) fn lay_ground(board: &mut Board, tile: impl Fn(Pos) -> Tile, pos: Pos) {
    let size = board.size;
    let is_wall = |pos| size.contains(pos) && tile(pos) == Tile::Wall;
    if tile(pos) == Tile::Wall {
        lay_wall(board, pos, Joins::around(pos, is_wall));
        return;
    }
    board.tiles.push((pos, if tile(pos) == Tile::Start { Sprite::Start } else { floor(pos) }));
    if is_wall(Pos::new(pos.x, pos.y - 1)) {
        board.tiles.push((pos, Sprite::Shadow));
    }
}

fn lay_wall(board: &mut Board, pos: Pos, joins: Joins) {
    board.tiles.push((pos, Sprite::Wall(joins)));
    let faces_floor = pos.y + 1 < board.size.height && !joins.has(0, 1);
    let is_mid_wall = joins.has(-1, 0) && joins.has(1, 0);
    if faces_floor && is_mid_wall && (pos.x + 2 * pos.y) % TORCH_GAP == 3 {
        board.tiles.push((pos, Sprite::Torch));
        board.light(Spot::from(pos).shifted(0.0, 0.5), 2.0, Light::Bright);
    }
}

fn floor(pos: Pos) -> Sprite {
    match variant(pos, 48) {
        worn @ 1..=7 => Sprite::Floor(worn),
        // Cracks and small flagstones are more common than moss, puddles and drains.
        worn @ 8..=15 => Sprite::Floor([1, 2, 4, 5][usize::from(worn % 4)]),
        _ => Sprite::Floor(0),
    }
}
