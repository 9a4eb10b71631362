//! The characters of a map that have no meaning, and a guess at one for each.

use std::collections::BTreeMap;

use super::letters::{Letters, Meaning};
use crate::Tile;

/// A file with more kinds of unknown character is no map.
const MAX_UNKNOWN_LETTERS: usize = 16;

/// A map's unknown characters, and whether each is found on the border.
#[derive(Clone, Debug, Default)]
pub(super) struct UnknownLetters(BTreeMap<char, bool>);

impl UnknownLetters {
    pub(super) fn add(&mut self, letter: char, is_on_border: bool) {
        if !self.are_too_many() {
            *self.0.entry(letter).or_default() |= is_on_border;
        }
    }

    pub(super) fn are_too_many(&self) -> bool {
        self.0.len() > MAX_UNKNOWN_LETTERS
    }

    /// A meaning for each: a wall if it is on the border, else `inner` for a letter or a digit, and floor for
    /// a sign.
    pub(super) fn guess(&self, inner: Tile) -> Letters {
        let meanings = self.0.iter().map(|(&letter, &is_on_border)| {
            if is_on_border {
                Meaning::Pair(letter, Tile::Wall)
            } else if letter.is_ascii_alphanumeric() && inner == Tile::Octorok {
                Meaning::Enemy(letter)
            } else {
                Meaning::Pair(letter, Tile::Floor)
            }
        });
        Letters(meanings.collect())
    }
}
