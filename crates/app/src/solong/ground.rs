//! The floor and the walls of a map, in play and in the editor.

use masmorra_core::Pos;
use masmorra_solong::Tile;

use crate::scene::variant;
use crate::{Board, Joins, Sprite};

/// Lays the ground of one cell. `tile` is asked only about cells of the board.
pub(super) fn lay_ground(board: &mut Board, tile: impl Fn(Pos) -> Tile, pos: Pos) {
    let size = board.size;
    let is_wall = |pos| size.contains(pos) && tile(pos) == Tile::Wall;
    let ground = match (tile(pos), variant(pos, 16)) {
        (Tile::Wall, _) => return board.tiles.push((pos, Sprite::Wall(Joins::around(pos, is_wall)))),
        (Tile::Start, _) => Sprite::Start,
        (_, worn @ 1..=3) => Sprite::Floor(worn),
        _ => Sprite::Floor(0),
    };
    board.tiles.push((pos, ground));
    if is_wall(Pos::new(pos.x, pos.y - 1)) {
        board.tiles.push((pos, Sprite::Shadow));
    }
}
