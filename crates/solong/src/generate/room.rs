//! The shapes of rooms. In each, all the floor is connected.

use masmorra_core::{Grid, Pos, Rng, Size};

use super::random::between;
use super::region::Region;
use crate::Tile;

/// A part of the region, which leaves solid wall for corridors to cross.
pub(super) fn shrink(region: Region, rng: &mut Rng) -> Region {
    let (x, width) = shrink_side(region.size.width, rng);
    let (y, height) = shrink_side(region.size.height, rng);
    Region { corner: region.at(Pos::new(x, y)), size: Size::new(width, height) }
}

/// The offset and the length of a part of one side.
fn shrink_side(side: i32, rng: &mut Rng) -> (i32, i32) {
    let mut spare = 0;
    if side > 7 && rng.chance(1, 3) {
        spare += 2;
    }
    // An odd side gives the room a middle.
    if side > 5 && side % 2 == 0 {
        spare += 1;
    }
    (between(rng, 0, spare), side - spare)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RoomShape {
    Plain,
    Round,
    Cross,
    /// A corridor around a solid block.
    Cloister,
    /// A row of pillars along each long wall.
    Colonnade,
    FourPillars,
    /// Niches along each long wall.
    Gallery,
    /// An inner chamber, open at both ends.
    Shrine,
    /// Stubs of wall from each side in turn.
    Zigzag,
    /// Two opposite corners are missing.
    Stepped,
}

impl RoomShape {
    /// Each shape, with the least that its shorter and its longer side may be.
    const MIN_SIDES: [(Self, i32, i32); 9] = [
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

    /// A shape that fits, and differs from the previous room's.
    pub(super) fn choose(size: Size, previous: Self, rng: &mut Rng) -> Self {
        let short = size.width.min(size.height);
        let long = size.width.max(size.height);
        let mut fitting = Vec::new();
        for (shape, least_short, least_long) in Self::MIN_SIDES {
            if shape != previous && short >= least_short && long >= least_long {
                fitting.push(shape);
            }
        }
        rng.pick(&fitting).unwrap_or(Self::Plain)
    }

    pub(super) fn carve(self, room: Region, tiles: &mut Grid<Tile>, rng: &mut Rng) {
        let Size { width, height } = room.size;
        let mirrored = rng.chance(1, 2);
        for offset in room.size.cells() {
            let x = if mirrored { width - 1 - offset.x } else { offset.x };
            let is_wall = if width >= height {
                self.is_wall(x, offset.y, width, height)
            } else {
                self.is_wall(offset.y, x, height, width)
            };
            if !is_wall {
                tiles[room.at(offset)] = Tile::Floor;
            }
        }
    }

    /// `x` runs along the longer side.
    fn is_wall(self, x: i32, y: i32, long: i32, short: i32) -> bool {
        // Distances from the nearer wall make a shape symmetrical.
        let from_end = x.min(long - 1 - x);
        let from_side = y.min(short - 1 - y);
        match self {
            Self::Plain => false,
            Self::Round => from_end + from_side < (short - 1) / 2,
            Self::Cross => from_end < (long + 1) / 4 && from_side < (short + 1) / 4,
            Self::Cloister => from_end >= 2 + long / 11 && from_side >= 2,
            Self::Colonnade => from_side == 1 && from_end % 2 == 1,
            Self::FourPillars => {
                let thickness = if short >= 9 { 2 } else { 1 };
                (0..thickness).contains(&(from_end - (long - 1) / 4)) && (1..=thickness).contains(&from_side)
            }
            Self::Gallery => from_side == 0 && from_end % 2 == 1,
            Self::Shrine => from_end.min(from_side) == 1 && from_side != (short - 1) / 2,
            Self::Zigzag => {
                let from_wall = if x / 3 % 2 == 0 { y } else { short - 1 - y };
                x % 3 == 2 && from_end > 0 && from_wall < (short + 1) / 2
            }
            Self::Stepped => {
                let is_in_corner = from_end < long / 3 && from_side < short / 3;
                let is_left = x == from_end;
                let is_top = y == from_side;
                is_in_corner && is_left == is_top
            }
        }
    }
}
