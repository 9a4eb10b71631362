//! The shapes of rooms. In each, all the floor is joined.

use masmorra_core::{Grid, Pos, Rng, Size};

use super::between;
use crate::Tile;

/// A rectangle of cells.
#[derive(Clone, Copy)]
pub(super) struct Plot {
    pub(super) corner: Pos,
    pub(super) size: Size,
}

impl Plot {
    pub(super) fn cells(self) -> impl Iterator<Item = Pos> {
        self.size.cells().map(move |offset| self.at(offset))
    }

    pub(super) fn at(self, offset: Pos) -> Pos {
        Pos::new(self.corner.x + offset.x, self.corner.y + offset.y)
    }

    pub(super) fn centre(self) -> Pos {
        self.at(Pos::new(self.size.width / 2, self.size.height / 2))
    }

    pub(super) fn contains(self, pos: Pos) -> bool {
        self.size.contains(Pos::new(pos.x - self.corner.x, pos.y - self.corner.y))
    }

    /// A part of the plot, which leaves rock for corridors to cross. Odd sides give a room a middle.
    pub(super) fn shrunk(self, rng: &mut Rng) -> Self {
        let mut shrink = |side: i32| {
            let spare =
                if side > 7 && rng.chance(1, 3) { 2 } else { 0 } + i32::from(side > 5 && side % 2 == 0);
            (between(rng, 0, spare), side - spare)
        };
        let ((x, width), (y, height)) = (shrink(self.size.width), shrink(self.size.height));
        Self { corner: self.at(Pos::new(x, y)), size: Size::new(width, height) }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    Plain,
    Round,
    Cross,
    /// A walk around a solid block.
    Cloister,
    /// A row of pillars along each long wall.
    Colonnade,
    FourPillars,
    /// Niches along each long wall.
    Gallery,
    /// A cell within the room, open at both ends.
    Shrine,
    /// Stubs of wall from each side in turn.
    Zigzag,
    /// Two opposite corners are missing.
    Stepped,
}

impl Shape {
    /// Each shape, with the least that its shorter and its longer side may be.
    const NEEDS: [(Self, i32, i32); 9] = [
        (Self::Round, 5, 5),
        (Self::Cross, 5, 6),
        (Self::Cloister, 5, 7),
        (Self::Colonnade, 3, 5),
        (Self::FourPillars, 5, 5),
        (Self::Gallery, 4, 5),
        (Self::Shrine, 5, 7),
        (Self::Zigzag, 2, 7),
        (Self::Stepped, 3, 4),
    ];

    /// A shape that fits, and is not the one next door.
    pub(super) fn choose(size: Size, previous: Self, rng: &mut Rng) -> Self {
        let (short, long) = (size.width.min(size.height), size.width.max(size.height));
        let fits =
            Self::NEEDS.into_iter().filter(|need| need.0 != previous && short >= need.1 && long >= need.2);
        rng.pick(&fits.map(|need| need.0).collect::<Vec<_>>()).unwrap_or(Self::Plain)
    }

    pub(super) fn carve(self, room: Plot, tiles: &mut Grid<Tile>, rng: &mut Rng) {
        let (Size { width, height }, mirrored) = (room.size, rng.chance(1, 2));
        for offset in room.size.cells() {
            let x = if mirrored { width - 1 - offset.x } else { offset.x };
            let wall = if width >= height {
                self.is_wall(x, offset.y, width, height)
            } else {
                self.is_wall(offset.y, x, height, width)
            };
            if !wall {
                tiles[room.at(offset)] = Tile::Floor;
            }
        }
    }

    /// `x` runs along the longer side.
    fn is_wall(self, x: i32, y: i32, long: i32, short: i32) -> bool {
        // Measured from the nearer wall, which makes a shape symmetrical.
        let (end, side) = (x.min(long - 1 - x), y.min(short - 1 - y));
        match self {
            Self::Plain => false,
            Self::Round => end + side < (short - 1) / 2,
            Self::Cross => end < (long + 1) / 4 && side < (short + 1) / 4,
            Self::Cloister => end >= 2 + long / 11 && side >= 2,
            Self::Colonnade => side == 1 && end % 2 == 1,
            Self::FourPillars => {
                let thick = 1 + i32::from(short >= 9);
                (0..thick).contains(&(end - (long - 1) / 4)) && (1..=thick).contains(&side)
            }
            Self::Gallery => side == 0 && end % 2 == 1,
            Self::Shrine => end.min(side) == 1 && side != (short - 1) / 2,
            Self::Zigzag => {
                let from_wall = if x / 3 % 2 == 0 { y } else { short - 1 - y };
                x % 3 == 2 && end > 0 && from_wall < (short + 1) / 2
            }
            Self::Stepped => end < long / 3 && side < short / 3 && (x == end) == (y == side),
        }
    }
}
