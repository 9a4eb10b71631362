//! The transposition table. An entry is one word, so threads share it without locks or torn entries.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::{Action, Position, Variant};

const SMALLEST: usize = 1 << 12;
const CHECK_BITS: u32 = 26;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost = 1,
    AtLeast = 2,
    Exact = 3,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) score: i32,
    pub(super) depth: i32,
    pub(super) bound: Bound,
    /// The best action's [`code`].
    pub(super) action: usize,
}

pub(super) struct Table {
    /// From the top: the check, the age (4 bits), the depth (6), the bound (2), the action (10), the score (16).
    words: Vec<AtomicU64>,
    age: u64,
}

impl Table {
    pub(super) fn new(bytes: usize) -> Self {
        Self { words: (0..(bytes / 8).max(SMALLEST)).map(|_| AtomicU64::new(0)).collect(), age: 0 }
    }

    pub(super) fn clear(&mut self) {
        self.words.iter_mut().for_each(|word| *word.get_mut() = 0);
        self.age = 0;
    }

    /// Begins a search, whose entries may replace those of earlier ones.
    pub(super) fn age(&mut self) {
        self.age = (self.age + 1) % 16;
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        let word = Some(self.slot(key).load(Relaxed)).filter(|word| word >> 38 == check(key))?;
        let bound =
            [None, Some(Bound::AtMost), Some(Bound::AtLeast), Some(Bound::Exact)][(word >> 26 & 3) as usize]?;
        Some(Entry {
            score: (word as i16).into(),
            depth: (word >> 28 & 63) as i32,
            bound,
            action: (word >> 16 & 1023) as usize,
        })
    }

    #[inline]
    pub(super) fn put(&self, key: u64, entry: Entry) {
        let old = self.slot(key).load(Relaxed);
        if old >> 34 & 15 != self.age || (old >> 28 & 63) as i32 <= entry.depth + 2 {
            let about =
                (entry.depth.min(63) as u64) << 28 | (entry.bound as u64) << 26 | (entry.action as u64) << 16;
            self.slot(key)
                .store(check(key) << 38 | self.age << 34 | about | u64::from(entry.score as u16), Relaxed);
        }
    }

    #[inline]
    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.words[((u128::from(key) * self.words.len() as u128) >> 64) as usize]
    }
}

fn check(key: u64) -> u64 {
    key & ((1 << CHECK_BITS) - 1)
}

/// A hash of the position. It is a few words, so hashing them afresh is as quick as Zobrist's updates.
#[inline]
pub(super) fn key(position: &Position, variant: Variant) -> u64 {
    let pair = |low: u32, high: u32| u64::from(low) | u64::from(high) << 32;
    let turns = position.turns.iter().fold(variant as u32, |bits, &turns| bits << 2 | u32::from(turns));
    let flags =
        (turns << 1 | position.mover as u32) << 2 | position.released.map_or(3, |colour| colour as u32);
    let words = [
        pair(position.owners[0].0, position.owners[1].0),
        pair(position.colours[0].0, position.colours[1].0),
        pair(u32::from(position.dungeon.0) << 16 | u32::from(position.escaped.0), flags),
    ];
    words.into_iter().fold(0x243f_6a88_85a3_08d3, mix)
}

#[inline]
pub(super) fn mix(hash: u64, word: u64) -> u64 {
    let product = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}

/// A number below 1024 for each action.
#[inline]
pub(super) fn code(action: Action) -> usize {
    match action {
        Action::Move { from, to } => usize::from(from.0) << 5 | usize::from(to.0),
        Action::Place(room) => 30 << 5 | usize::from(room.0),
        Action::Release(colour) => 31 << 5 | colour as usize,
        Action::Pass => 1023,
    }
}
