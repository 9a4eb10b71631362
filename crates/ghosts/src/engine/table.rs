//! The transposition table. An entry is one word, so threads share it without locks or torn entries.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use prefetch_index::prefetch_index;

use super::score::is_forced;

const MIN_ENTRIES: usize = 1 << 12;
/// How much shallower a new entry may be, and still replace one of the present search.
const REPLACEMENT_MARGIN: i32 = 2;

const SCORE: BitField = BitField { shift: 0, bits: 16 };
const ACTION: BitField = BitField { shift: 16, bits: 10 };
const BOUND: BitField = BitField { shift: 26, bits: 2 };
const DEPTH: BitField = BitField { shift: 28, bits: 6 };
const GENERATION: BitField = BitField { shift: 34, bits: 4 };
/// The key's low bits. Its high bits choose the slot.
const KEY: BitField = BitField { shift: 38, bits: 26 };

/// What a stored score is to the true one. An empty slot has 0 here.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    Upper = 1,
    Lower = 2,
    Exact = 3,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) score: i32,
    pub(super) depth: i32,
    pub(super) bound: Bound,
    /// The best action's [code](super::action_code::action_code).
    pub(super) action: usize,
}

impl Entry {
    /// The stored score, if it is deep enough and outside the window.
    #[inline]
    pub(super) fn cutoff(self, depth: i32, ply: usize, alpha: i32, beta: i32) -> Option<i32> {
        if self.depth < depth {
            return None;
        }
        let score = score_from_table(self.score, ply);
        let fails_high = score >= beta && self.bound != Bound::Upper;
        let fails_low = score <= alpha && self.bound != Bound::Lower;
        (fails_high || fails_low).then_some(score)
    }
}

/// The search counts the actions to a forced end from the root, and the table from the entry's own position.
pub(super) fn score_to_table(score: i32, ply: usize) -> i32 {
    if is_forced(score) { score + score.signum() * ply as i32 } else { score }
}

/// The inverse of [`score_to_table`].
fn score_from_table(score: i32, ply: usize) -> i32 {
    if is_forced(score) { score - score.signum() * ply as i32 } else { score }
}

pub(super) struct Table {
    slots: Vec<AtomicU64>,
    /// Counts the searches, and wraps round.
    generation: u64,
}

impl Table {
    pub(super) fn new(bytes: usize) -> Self {
        let entries = (bytes / size_of::<AtomicU64>()).max(MIN_ENTRIES);
        Self { slots: (0..entries).map(|_| AtomicU64::new(0)).collect(), generation: 0 }
    }

    pub(super) fn entries(&self) -> usize {
        self.slots.len()
    }

    pub(super) fn clear(&mut self) {
        self.slots.fill_with(|| AtomicU64::new(0));
        self.generation = 0;
    }

    /// Begins a search, whose entries may replace those of earlier ones.
    pub(super) fn new_search(&mut self) {
        self.generation = (self.generation + 1) & GENERATION.max();
    }

    /// Begins to fetch a slot from memory, for a probe that is soon to come.
    #[inline]
    pub(super) fn prefetch(&self, key: u64) {
        prefetch_index(&self.slots, self.index(key));
    }

    #[inline]
    pub(super) fn probe(&self, key: u64) -> Option<Entry> {
        let word = self.slots[self.index(key)].load(Relaxed);
        if KEY.unpack(word) != key & KEY.max() {
            return None;
        }
        let bound = match BOUND.unpack(word) {
            1 => Bound::Upper,
            2 => Bound::Lower,
            3 => Bound::Exact,
            _ => return None,
        };
        Some(Entry {
            score: i32::from(SCORE.unpack(word) as i16),
            depth: DEPTH.unpack(word) as i32,
            bound,
            action: ACTION.unpack(word) as usize,
        })
    }

    #[inline]
    pub(super) fn store(&self, key: u64, entry: Entry) {
        let slot = &self.slots[self.index(key)];
        let old = slot.load(Relaxed);
        let is_old_current = GENERATION.unpack(old) == self.generation;
        if is_old_current && DEPTH.unpack(old) as i32 > entry.depth + REPLACEMENT_MARGIN {
            return;
        }
        let word = KEY.pack(key)
            | GENERATION.pack(self.generation)
            | DEPTH.pack((entry.depth as u64).min(DEPTH.max()))
            | BOUND.pack(entry.bound as u64)
            | ACTION.pack(entry.action as u64)
            | SCORE.pack(entry.score as u64);
        slot.store(word, Relaxed);
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        // Scales the key to the table's length, which is quicker than a remainder.
        ((u128::from(key) * self.slots.len() as u128) >> 64) as usize
    }
}

/// A run of bits in an entry's word.
#[derive(Clone, Copy)]
struct BitField {
    shift: u32,
    bits: u32,
}

impl BitField {
    const fn max(self) -> u64 {
        (1 << self.bits) - 1
    }

    /// Drops the value's bits that do not fit.
    const fn pack(self, value: u64) -> u64 {
        (value & self.max()) << self.shift
    }

    const fn unpack(self, word: u64) -> u64 {
        (word >> self.shift) & self.max()
    }
}
