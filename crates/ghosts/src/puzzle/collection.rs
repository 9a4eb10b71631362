//! The puzzles that come with the game. `cargo xtask puzzles` mines them.

use super::Puzzle;

/// A list of puzzles. An index means the same puzzle in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Collection {
    /// From one turn to four, and within each grade from the easiest.
    Graded,
    /// One for each day. Each takes two turns or three.
    Daily,
}

impl Collection {
    /// How many puzzles it has.
    pub fn count(self) -> usize {
        self.text().lines().count()
    }

    /// The puzzle at this index, from 0.
    pub fn get(self, index: usize) -> Option<Puzzle> {
        self.text().lines().nth(index).map(read)
    }

    /// The collection's puzzles, in order.
    pub fn puzzles(self) -> impl Iterator<Item = Puzzle> {
        self.text().lines().map(read)
    }

    fn text(self) -> &'static str {
        match self {
            Self::Graded => include_str!("graded.txt"),
            Self::Daily => include_str!("daily.txt"),
        }
    }
}

fn read(line: &str) -> Puzzle {
    line.parse().expect("the tests read every puzzle")
}
