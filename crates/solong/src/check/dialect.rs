//! One project's reading of the format.

use super::letters::Letters;
use crate::Tile;

/// How to read and judge a map, where projects and graders differ. The default is the lenient check.
///
/// ```
/// # use masmorra_solong::{Dialect, check};
/// let dialect = Dialect { letters: "#=1, =0".parse()?, ..Dialect::default() };
/// assert!(check(None, "######\n#P CE#\n######", &dialect).is_valid());
/// # Ok::<(), String>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dialect {
    /// Refuse blank lines, spaces around a row and the wrong letter case, as graders do.
    pub strict: bool,
    /// Let the hero cross the door while it is closed.
    pub walkable_exit: bool,
    /// Refuse a map with no floor.
    pub require_floor: bool,
    /// Characters with a meaning of their own.
    pub letters: Letters,
}

impl Dialect {
    /// The tile that a character means, exactly as written.
    pub fn tile(&self, letter: char) -> Option<Tile> {
        self.meanings().find(|&(known, _)| known == letter).map(|(_, tile)| tile)
    }

    /// The characters that mean something: the dialect's own as they were given, and then ours.
    pub fn letters(&self) -> impl Iterator<Item = char> {
        self.meanings().map(|(letter, _)| letter)
    }

    /// Where a character comes twice, the first counts.
    fn meanings(&self) -> impl Iterator<Item = (char, Tile)> {
        let ours = Tile::ALL.map(|tile| (tile.letter(), tile));
        self.letters.meanings().chain(ours)
    }
}
