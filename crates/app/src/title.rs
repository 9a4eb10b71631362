//! The picture on the title screen.

use masmorra_core::{Dir, Pos, Seat, Size};

use crate::{Board, BoardKind, Effect, Hue, Light, Mood, Pose, Spot, Sprite};

const SIZE: Size = Size::new(15, 11);
/// Places in the hall are in its picture's pixels, of which a cell has so many.
const CELL: f32 = 16.0;
const TORCHES: [(i32, i32); 4] = [(6, 84), (82, 84), (158, 84), (234, 84)];

/// One of the three games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Title {
    SoLong,
    Ghosts,
    Wumpus,
}

impl Title {
    /// How far across the middle of its bay is.
    const fn bay(self) -> i32 {
        44 + 76 * self as i32
    }

    /// Its figures from the back to the front: how far each is from the middle of the bay, and how far down.
    const fn cast(self) -> [(i32, i32, Sprite); 3] {
        match self {
            Self::SoLong => [
                (0, 98, Sprite::Triforce(2)),
                (17, 120, Sprite::Octorok(Dir::Left, 0)),
                (-16, 122, Sprite::Hero(Pose::Facing(Dir::Right, 1))),
            ],
            Self::Ghosts => [
                (0, 102, Sprite::MoodyGhost(Seat::A, Hue::Yellow, Mood::Cheering)),
                (-17, 122, Sprite::Ghost(Seat::B, Hue::Red)),
                (17, 122, Sprite::Ghost(Seat::A, Hue::Blue)),
            ],
            Self::Wumpus => [
                (0, 94, Sprite::Wumpus),
                (18, 116, Sprite::Gold),
                (-16, 122, Sprite::Explorer(Pose::Facing(Dir::Right, 1))),
            ],
        }
    }
}

/// A hall with the three games' casts, and the light on one of them.
pub(crate) fn board(lit: Option<Title>) -> Board {
    let mut board = Board::new(SIZE, BoardKind::Field, Pos::new(SIZE.width / 2, SIZE.height / 2).into());
    board.tiles.extend(SIZE.cells().map(|pos| (pos, Sprite::Hall(pos.x as u8, pos.y as u8))));
    board.ambient = if lit.is_some() { Light::Dark } else { Light::Dim };
    for title in [Title::SoLong, Title::Ghosts, Title::Wumpus] {
        let is_lit = lit.is_none_or(|lit| lit == title);
        if is_lit {
            board.light(centred_on(title.bay(), 96), 4.6, Light::Warm);
        }
        for (across, down, sprite) in title.cast() {
            let effect = if is_lit { Effect::None } else { Effect::Shaded };
            board.put_with(centred_on(title.bay() + across, down), sprite, effect);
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
