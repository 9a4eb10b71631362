//! The campaign's map: an island, and a road from the wood to the temple with a waypoint for each level.

use masmorra_core::Dir::{Down, Left, Right, Up};
use masmorra_core::{Dir, Pos, Size};
use masmorra_scene::{Board, BoardKind, Light, Pose, Spot, Sprite};

use super::progress::Progress;

const SIZE: Size = Size::new(15, 11);
const FIRST_WAYPOINT: Pos = Pos::new(2, 4);
/// The steps from each level to the next, along the road in the picture.
const LEGS: [&[Dir]; 11] = [
    &[Down, Down, Right, Down],
    &[Right, Down, Right],
    &[Right, Down, Right],
    &[Right, Right, Right],
    &[Right, Right, Up],
    &[Up, Up],
    &[Right, Up, Up],
    &[Up, Left, Left],
    &[Down, Down, Left, Left],
    &[Left, Left, Up],
    &[Up, Up],
];

/// The cell of the level at this index.
pub(super) fn waypoint(index: usize) -> Pos {
    LEGS[..index].iter().copied().flatten().fold(FIRST_WAYPOINT, |pos, &dir| pos.step(dir))
}

/// The map, with the hero at the level that has this index. Daylight spreads from each level that is won.
pub(super) fn board(progress: &Progress, hero: usize) -> Board {
    let mut board = Board::new(SIZE, BoardKind::Field, waypoint(hero).into());
    board.tiles.extend(SIZE.cells().map(|pos| (pos, Sprite::Island(pos.x as u8, pos.y as u8))));
    if progress.first_unwon().is_some() {
        board.ambient = Light::Dim;
    }
    for index in 0..=LEGS.len() {
        let medal = progress.medal(index);
        if medal.is_some() {
            board.light(waypoint(index), 3.2, Light::Plain);
        }
        put_road_from(&mut board, index, if medal.is_some() { Sprite::TravelledRoad } else { Sprite::Road });
        board.put(waypoint(index), medal.map_or(Sprite::Waypoint, Sprite::Medal));
    }
    board.light(waypoint(hero), 2.2, Light::Warm);
    let spot = Spot::from(waypoint(hero)).shifted(0.0, -0.35);
    board.put(spot, Sprite::Hero(Pose::Facing(Down, 0)));
    board
}

fn put_road_from(board: &mut Board, index: usize, sprite: Sprite) {
    let Some([steps @ .., _onto_next_waypoint]) = LEGS.get(index).copied() else { return };
    let mut pos = waypoint(index);
    for &dir in steps {
        pos = pos.step(dir);
        board.put(pos, sprite);
    }
}
