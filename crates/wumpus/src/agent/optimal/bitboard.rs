//! Cells and poses on a 4x4 board. A smaller mine uses the corner at the entrance.

use masmorra_core::{Dir, Pos, Size};

use crate::ENTRANCE;

pub(super) const BOARD: Size = Size::new(4, 4);
pub(super) const POSES: usize = 4 * BOARD.area();

/// A set of cells, a bit each in reading order.
pub(super) type Cells = u16;

pub(super) const ENTRANCE_CELL: Cells = 1 << BOARD.index(ENTRANCE);

/// The cells of a mine of this size that pass the test.
pub(super) fn cells_where(size: Size, test: impl Fn(Pos) -> bool) -> Cells {
    size.cells().filter(|&pos| test(pos)).fold(0, |cells, pos| cells | 1 << BOARD.index(pos))
}

/// The cells that are next to any of these.
pub(super) fn neighbours(cells: Cells) -> Cells {
    const LEFT_EDGE: Cells = 0x1111;
    let right = (cells << 1) & !LEFT_EDGE;
    let left = (cells & !LEFT_EDGE) >> 1;
    left | right | cells << 4 | cells >> 4
}

/// The cells that are next to every one of these.
pub(super) fn beside_all(mut cells: Cells) -> Cells {
    let mut beside = Cells::MAX;
    while cells != 0 {
        beside &= neighbours(lowest(cells));
        cells ^= lowest(cells);
    }
    beside
}

/// The set of just the first of these cells, if there is any.
pub(super) fn lowest(cells: Cells) -> Cells {
    cells & cells.wrapping_neg()
}

/// The cell of a set that has exactly one.
pub(super) fn only_cell(cells: Cells) -> Option<Pos> {
    cells.is_power_of_two().then(|| BOARD.pos(cells.trailing_zeros() as usize))
}

/// Swaps rows and columns in each of the four sets of cells that a word holds.
pub(super) fn transposed(sets: u64) -> u64 {
    // First within each 2x2 block, and then the two blocks that are off the diagonal.
    let sets = swap_bits(sets, 0x0a0a_0a0a_0a0a_0a0a, 3);
    swap_bits(sets, 0x00cc_00cc_00cc_00cc, 6)
}

/// Swaps each bit in `mask` with the one `distance` above it.
fn swap_bits(bits: u64, mask: u64, distance: u32) -> u64 {
    let differing = (bits ^ (bits >> distance)) & mask;
    bits ^ differing ^ (differing << distance)
}

/// A cell and a facing, as the cell's index times four plus the facing's.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Pose(u8);

impl Pose {
    pub(super) const fn new(at: Pos, facing: Dir) -> Self {
        Self((4 * BOARD.index(at) + facing as usize) as u8)
    }

    pub(super) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    /// A number below [`POSES`].
    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) const fn pos(self) -> Pos {
        BOARD.pos(self.index() / 4)
    }

    pub(super) const fn facing(self) -> Dir {
        Dir::ALL[self.index() % 4]
    }

    /// The set of just this pose's cell.
    pub(super) const fn cell(self) -> Cells {
        1 << (self.0 / 4)
    }

    /// The pose after a step, unless that leaves the board.
    pub(super) fn forward(self) -> Option<Self> {
        RAYS[self.index()].forward
    }

    /// The cells that an arrow from here flies through.
    pub(super) fn line_of_fire(self) -> Cells {
        RAYS[self.index()].cells
    }

    /// The mirror image in the board's diagonal, which swaps up with left and right with down.
    pub(super) fn transposed(self) -> Self {
        let Pos { x, y } = self.pos();
        Self::new(Pos::new(y, x), Dir::ALL[3 - self.facing() as usize])
    }

    /// The pose after so many quarter turns clockwise.
    pub(super) fn turned(self, quarters: u8) -> Self {
        Self(self.0 / 4 * 4 + (self.0 + quarters) % 4)
    }

    pub(super) fn turned_to(self, facing: Dir) -> Self {
        Self(self.0 / 4 * 4 + facing as u8)
    }
}

/// What lies ahead of a pose.
#[derive(Clone, Copy)]
struct Ray {
    forward: Option<Pose>,
    cells: Cells,
}

const RAYS: [Ray; POSES] = {
    let mut rays = [Ray { forward: None, cells: 0 }; POSES];
    let mut index = 0;
    while index < POSES {
        let pose = Pose::from_index(index);
        let mut ahead = pose.pos().step(pose.facing());
        if BOARD.contains(ahead) {
            rays[index].forward = Some(Pose::new(ahead, pose.facing()));
        }
        while BOARD.contains(ahead) {
            rays[index].cells |= 1 << BOARD.index(ahead);
            ahead = ahead.step(pose.facing());
        }
        index += 1;
    }
    rays
};
