//! One network with two heads. The value head scores a position, and the policy head says which actions deserve
//! the search's time.
//!
//! The first layer is summed afresh each time. A fight or an escape changes many of the inputs, so keeping
//! an accumulator up to date would save few rows, and its sums would not fit in bytes.

#[cfg(all(target_arch = "x86_64", not(target_feature = "avx2")))]
mod avx2;
pub(super) mod features;
pub(super) mod layers;
pub(super) mod policy;
pub(super) mod value;

use std::sync::LazyLock;

use self::features::FEATURES;
use self::layers::{SUMS, WeightRow, read_rows};
use self::policy::PolicyHead;
use self::value::ValueHead;

/// The value head takes all these halves of the first layer, and the policy head only the first.
pub(super) const HALVES: usize = 2;

pub(super) struct Network {
    /// For each half, a row for each feature.
    first: [Vec<WeightRow<i8, SUMS>>; HALVES],
    value: ValueHead,
    policy: PolicyHead,
}

impl Network {
    pub(super) fn trained() -> &'static Self {
        static TRAINED: LazyLock<Network> =
            LazyLock::new(|| Network::from_bytes(include_bytes!("weights.bin")));
        &TRAINED
    }

    pub(super) fn from_bytes(mut bytes: &[u8]) -> Self {
        Self {
            first: std::array::from_fn(|_| read_rows(&mut bytes, FEATURES)),
            value: ValueHead::read(&mut bytes),
            policy: PolicyHead::read(&mut bytes),
        }
    }
}
