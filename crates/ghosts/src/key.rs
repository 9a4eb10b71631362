//! Positions as numbers, for the search's tables and for the rule on repetition.

use crate::{Position, Variant};

/// What a hash begins from.
pub(crate) const HASH_SEED: u64 = 0x243f_6a88_85a3_08d3;

/// A hash of the position. It is a few words, so hashing them afresh is as quick as Zobrist's updates.
#[inline]
pub(crate) fn position_key(position: &Position, variant: Variant) -> u64 {
    let mut flags = variant as u32;
    for turns in position.turns {
        flags = flags << 2 | u32::from(turns);
    }
    flags = flags << 1 | position.mover as u32;
    flags = flags << 2 | position.released.map_or(3, |colour| colour as u32);
    let tallies = u32::from(position.dungeon.0) << 16 | u32::from(position.escaped.0);

    // The yellow ghosts and the hand follow from the rest.
    let pair = |low: u32, high: u32| u64::from(low) | u64::from(high) << 32;
    let words = [
        pair(position.owners[0].0, position.owners[1].0),
        pair(position.colours[0].0, position.colours[1].0),
        pair(tallies, flags),
    ];
    words.into_iter().fold(HASH_SEED, mix)
}

/// Adds a word to a hash, by a folded multiplication.
#[inline]
pub(crate) fn mix(hash: u64, word: u64) -> u64 {
    let product = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}
