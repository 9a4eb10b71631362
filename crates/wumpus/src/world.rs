//! What a mine holds.

use std::fmt;

use masmorra_core::{Grid, Pos, Size};

/// Where every game starts, and the only way out.
pub const ENTRANCE: Pos = Pos::new(0, 0);

bitflags::bitflags! {
    /// What one cell holds. Things of different kinds may share a cell.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Contents: u8 {
        /// A pit, which kills.
        const PIT = 1;
        /// A living Wumpus, which kills.
        const WUMPUS = 1 << 1;
        /// Gold that has not been taken.
        const GOLD = 1 << 2;
        /// A Wumpus that was shot.
        const CARCASS = 1 << 3;
    }
}

/// How many of each thing a mine holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Counts {
    pub pits: usize,
    pub wumpuses: usize,
    pub gold: usize,
}

/// A mine with all its secrets. The entrance holds nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct World {
    pub(crate) cells: Grid<Contents>,
}

impl World {
    /// The 4x4 mine that everyone can try first.
    pub fn fixed() -> Self {
        let mut world = Self::empty(Size::new(4, 4));
        for pit in [Pos::new(2, 0), Pos::new(2, 2), Pos::new(3, 3)] {
            world.cells[pit] = Contents::PIT;
        }
        world.cells[Pos::new(0, 2)] = Contents::WUMPUS;
        world.cells[Pos::new(1, 2)] = Contents::GOLD;
        world
    }

    pub(crate) fn empty(size: Size) -> Self {
        Self { cells: Grid::filled(size, Contents::empty()) }
    }

    /// The mine's extent.
    pub fn size(&self) -> Size {
        self.cells.size()
    }

    /// What this cell holds; nothing, outside the mine.
    #[inline]
    pub fn at(&self, pos: Pos) -> Contents {
        self.cells.get(pos).unwrap_or_default()
    }

    /// How many pits, living Wumpuses and heaps of gold there are.
    pub fn counts(&self) -> Counts {
        let count = |kind| self.cells.cells().iter().filter(|cell| cell.contains(kind)).count();
        Counts { pits: count(Contents::PIT), wumpuses: count(Contents::WUMPUS), gold: count(Contents::GOLD) }
    }
}

/// Shows a cell as people name it: the entrance is `a1`, and columns after `z` are `aa`, `ab` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellName(pub Pos);

impl fmt::Display for CellName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.0.column_name(), self.0.y + 1)
    }
}
