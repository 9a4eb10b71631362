//! What each character of a map means, in one dialect.

use std::collections::BTreeMap;

use super::dialect::Dialect;
use crate::Tile;

pub(super) struct Alphabet {
    /// By byte, so that a row in ASCII needs no decoding. The upper half is empty.
    ascii: [Option<Tile>; 256],
    others: BTreeMap<char, Tile>,
}

impl Alphabet {
    pub(super) fn new(dialect: &Dialect) -> Self {
        let mut alphabet = Self { ascii: [None; 256], others: BTreeMap::new() };
        for letter in dialect.letters() {
            let Some(tile) = dialect.tile(letter) else { continue };
            if letter.is_ascii() {
                alphabet.ascii[letter as usize] = Some(tile);
            } else {
                alphabet.others.insert(letter, tile);
            }
        }
        alphabet
    }

    /// The tile that a byte means by itself, exactly as written.
    #[inline]
    pub(super) fn ascii_tile(&self, byte: u8) -> Option<Tile> {
        self.ascii[usize::from(byte)]
    }

    /// The tile that a character means, exactly as written.
    pub(super) fn tile(&self, letter: char) -> Option<Tile> {
        if letter.is_ascii() { self.ascii[letter as usize] } else { self.others.get(&letter).copied() }
    }

    /// Whether it is a space or a tab that means no tile.
    pub(super) fn is_padding(&self, letter: char) -> bool {
        matches!(letter, ' ' | '\t') && self.tile(letter).is_none()
    }
}
