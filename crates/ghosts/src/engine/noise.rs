//! The noise in the evaluation, which weakens the lower levels and varies every level's play.

use super::limits::Limits;
use crate::Variant;
use crate::key::mix;

/// Gives the same position and seed the same noise.
#[derive(Clone, Copy)]
pub(super) struct Noise {
    /// The most points that are added or taken away.
    pub(super) amplitude: i32,
    seed: u64,
}

impl Noise {
    pub(super) fn new(limits: &Limits, variant: Variant) -> Self {
        Self { amplitude: limits.level.eval_noise(variant, limits.seed), seed: limits.seed }
    }

    /// The points to add to the evaluation of the position with this key.
    #[inline]
    pub(super) fn at(self, key: u64) -> i32 {
        if self.amplitude == 0 {
            return 0;
        }
        (mix(key, self.seed) % (2 * self.amplitude as u64 + 1)) as i32 - self.amplitude
    }
}
