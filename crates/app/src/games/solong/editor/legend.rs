//! The letters of the map that is being drawn, which may be another project's.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use masmorra_solong::{Dialect, Tile};

/// The tiles that can be painted, in the order of their brushes.
pub(super) const TILES: [Tile; 6] =
    [Tile::Wall, Tile::Floor, Tile::Piece, Tile::Octorok, Tile::Start, Tile::Door];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Legend {
    pub(super) dialect: Dialect,
    /// The letter that each of `TILES` is painted with.
    brushes: [char; TILES.len()],
}

impl Default for Legend {
    fn default() -> Self {
        Self::new(Dialect::default(), "")
    }
}

impl Legend {
    /// A tile with several letters is painted with the one that `text` uses most, so that the map stays valid
    /// in the project that it came from.
    pub(super) fn new(dialect: Dialect, text: &str) -> Self {
        let brushes = TILES.map(|tile| {
            let letters = dialect.letters().filter(|&letter| dialect.tile(letter) == Some(tile));
            let commonest = letters.min_by_key(|&letter| Reverse(text.matches(letter).count()));
            commonest.unwrap_or(tile.letter())
        });
        Self { dialect, brushes }
    }

    /// What a letter means, in either case.
    pub(super) fn tile(&self, letter: char) -> Option<Tile> {
        self.dialect.tile(letter).or_else(|| self.dialect.tile(letter.to_ascii_uppercase()))
    }

    pub(super) fn letter(&self, tile: Tile) -> char {
        self.brushes[TILES.iter().position(|&each| each == tile).unwrap_or_default()]
    }

    /// False if our letter for the tile has another meaning, and no other letter has this one.
    pub(super) fn has_letter_for(&self, tile: Tile) -> bool {
        self.tile(self.letter(tile)) == Some(tile)
    }

    /// Our letter for each of this legend's that is not ours.
    pub(super) fn foreign_letters(&self) -> BTreeMap<char, char> {
        let ours =
            self.dialect.letters().filter_map(|letter| Some((letter, self.dialect.tile(letter)?.letter())));
        ours.filter(|(letter, ours)| letter != ours).collect()
    }

    /// A text in this legend's letters, written in another's.
    pub(super) fn translate(&self, text: &str, other: &Self) -> String {
        text.chars()
            .map(|letter| self.dialect.tile(letter).map_or(letter, |tile| other.letter(tile)))
            .collect()
    }
}
