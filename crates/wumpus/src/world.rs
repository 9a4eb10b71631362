//! What a mine holds.

use std::fmt;

use masmorra_core::{Grid, Pos, Size};

use crate::Rules;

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

impl Contents {
    pub(crate) const LETTERS: [(char, Self); 3] = [('P', Self::PIT), ('W', Self::WUMPUS), ('G', Self::GOLD)];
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
        let (_, world) = crate::read_world("E . P .\n. . . .\nW G P .\n. . . P").expect("a valid world");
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

    /// The cells' words in a native world file, in rows from the top of the drawing.
    pub fn drawn_rows(&self, rules: Rules) -> impl Iterator<Item = Vec<&'static str>> {
        const WORDS: [&str; 8] = [".", "P", "W", "PW", "G", "PG", "WG", "PWG"];
        let Size { width, height } = self.size();
        (0..height).map(move |row| {
            let y = if rules.is_drawn_upwards() { height - 1 - row } else { row };
            let word = |pos| if pos == ENTRANCE { "E" } else { WORDS[usize::from(self.at(pos).bits() & 7)] };
            (0..width).map(|x| word(Pos::new(x, y))).collect()
        })
    }

    /// The text of a native world file, with its columns lined up.
    pub fn to_text(&self, rules: Rules) -> String {
        let width = self.drawn_rows(rules).flatten().map(str::len).max().unwrap_or(1);
        let line = |row: Vec<&str>| {
            let padded: String = row.iter().map(|word| format!("{word:width$} ")).collect();
            format!("{}\n", padded.trim_end())
        };
        self.drawn_rows(rules).map(line).collect()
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
