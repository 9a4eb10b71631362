//! The program's only source of entropy.

use std::hash::{BuildHasher, RandomState};

use crate::failure::{Failure, Result};

/// A seed for someone who gave none. It is short, so that it can be read off the screen and typed again.
pub(crate) fn fresh() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}

/// A seed that nobody can guess, or find by trying them all.
pub(crate) fn secret() -> Result<u64> {
    getrandom::u64().map_err(|error| Failure::Usage(format!("cannot draw a secret seed: {error}")))
}

/// The seed that was given, or else a fresh one, which is printed so that the run can be repeated.
pub(crate) fn or_announced(given: Option<u64>) -> u64 {
    if let Some(seed) = given {
        return seed;
    }
    let seed = fresh();
    remark!("using --seed {seed}");
    seed
}
