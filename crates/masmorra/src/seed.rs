//! The program's only source of entropy.

use std::hash::{BuildHasher, RandomState};

/// A seed for someone who gave none. It is short, so that it can be read off the screen and typed again.
pub(crate) fn fresh() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}
