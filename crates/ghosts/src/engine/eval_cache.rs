//! The latest static evaluations. Deepening and re-searches come back to the same leaves many times.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Small enough to stay in the processor's cache.
const MAX_ENTRIES: usize = 1 << 15;
/// An entry is a key, with the score in place of these bits.
const SCORE_BITS: u64 = 0xffff;

pub(super) struct EvalCache {
    slots: Vec<AtomicU64>,
}

impl EvalCache {
    /// A cache to go with a transposition table of `table_entries` entries.
    pub(super) fn new(table_entries: usize) -> Self {
        let entries = table_entries.min(MAX_ENTRIES).next_power_of_two();
        Self { slots: (0..entries).map(|_| AtomicU64::new(0)).collect() }
    }

    #[inline]
    pub(super) fn get_or_insert_with(&self, key: u64, evaluate: impl FnOnce() -> i32) -> i32 {
        let slot = &self.slots[key as usize & (self.slots.len() - 1)];
        let entry = slot.load(Relaxed);
        if entry & !SCORE_BITS == key & !SCORE_BITS {
            return i32::from(entry as i16);
        }
        let score = evaluate();
        slot.store(key & !SCORE_BITS | score as u64 & SCORE_BITS, Relaxed);
        score
    }
}
