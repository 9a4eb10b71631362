//! Random numbers in a range. Every draw, and the order of the draws, is part of what a seed gives.

use masmorra_core::Rng;

/// A number from `low` to `high`, both included.
pub(super) fn between(rng: &mut Rng, low: i32, high: i32) -> i32 {
    low + rng.below((high - low + 1) as u64) as i32
}
