//! The picture on the title screen: a hall with a bay for each game.

use masmorra_core::{Pos, Size};
use masmorra_scene::{Board, BoardKind, Effect, Light, Spot, Sprite};

const SIZE: Size = Size::new(15, 11);
/// The side of a cell in the picture's pixels, which is what places in the hall are given in.
const CELL: f32 = 16.0;
const TORCHES: [(i32, i32); 4] = [(6, 84), (82, 84), (158, 84), (234, 84)];
/// How far across the middle of the first bay is, and how far apart the bays are.
const FIRST_BAY: i32 = 44;
const BAY_WIDTH: i32 = 76;

/// One of a game's figures in its bay.
pub(crate) struct Figure {
    pub(crate) sprite: Sprite,
    /// From the middle of the bay.
    pub(crate) across: i32,
    /// From the top of the hall.
    pub(crate) down: i32,
}

/// The hall with a cast in each bay, and the light on the bay at the index `lit`, or else on all.
pub(super) fn board(casts: impl Iterator<Item = &'static [Figure]>, lit: Option<usize>) -> Board {
    let mut board = Board::new(SIZE, BoardKind::Field, Pos::new(SIZE.width / 2, SIZE.height / 2).into());
    board.tiles.extend(SIZE.cells().map(|pos| (pos, Sprite::Hall(pos.x as u8, pos.y as u8))));
    board.ambient = if lit.is_some() { Light::Dark } else { Light::Dim };
    for (index, cast) in casts.enumerate() {
        let bay = FIRST_BAY + BAY_WIDTH * index as i32;
        let is_lit = lit.is_none_or(|lit| lit == index);
        if is_lit {
            board.light(centred_on(bay, 96), 4.6, Light::Warm);
        }
        for figure in cast {
            let effect = if is_lit { Effect::None } else { Effect::Shaded };
            board.put(centred_on(bay + figure.across, figure.down), figure.sprite).effect = effect;
        }
    }
    for (across, down) in TORCHES {
        board.light(centred_on(across, down), 1.7, Light::Bright);
    }
    board
}

/// The spot whose middle is on this pixel, in the cell that holds it.
fn centred_on(across: i32, down: i32) -> Spot {
    let [across, down] = [across, down].map(|pixel| pixel as f32 / CELL);
    Spot { cell: Pos::new(across as i32, down as i32), offset: [across.fract() - 0.5, down.fract() - 0.5] }
}

/// The index of the bay that is nearest to `cell`, in a hall with `bays` bays.
pub(super) fn bay_at(cell: Pos, bays: usize) -> usize {
    let across = ((cell.x as f32 + 0.5) * CELL) as i32;
    let from_first_bays_edge = across - FIRST_BAY + BAY_WIDTH / 2;
    ((from_first_bays_edge / BAY_WIDTH).max(0) as usize).min(bays - 1)
}
