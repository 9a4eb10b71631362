//! The evaluation: a network of one small hidden layer, always from the side of the player to act.
//!
//! A position has about 25 active features, so summing their rows afresh is about as quick as keeping an
//! accumulator up to date would be.

use std::sync::{Arc, LazyLock};

use super::features::{ActiveFeatures, FEATURES, OUTPUT_BUCKETS, output_bucket, push_active_features};
use super::score::{FORCED, SCALE};
use crate::{Position, Variant};

pub(super) const HIDDEN: usize = 48;
/// A row of weights for each feature, and then one for each output bucket.
pub(super) const ROWS: usize = FEATURES + OUTPUT_BUCKETS;
/// Weights are stored as multiples of one over this.
pub(super) const QUANTISATION: f32 = 256.0;
/// No evaluation comes near the score of a forced win.
const MAX_EVAL: i32 = FORCED / 4;

pub(super) struct Network {
    rows: Vec<[i16; HIDDEN]>,
}

impl Network {
    pub(super) fn trained() -> Arc<Self> {
        static TRAINED: LazyLock<Arc<Network>> =
            LazyLock::new(|| Arc::new(Network::from_bytes(include_bytes!("network.bin"))));
        Arc::clone(&TRAINED)
    }

    /// Reads the [`ROWS`], as little-endian 16-bit numbers.
    pub(super) fn from_bytes(bytes: &[u8]) -> Self {
        let weights: Vec<i16> = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
        assert_eq!(weights.len(), ROWS * HIDDEN, "the weights fit the network");
        Self { rows: weights.as_chunks().0.to_vec() }
    }

    /// The score of an unfinished game for the player to act.
    #[inline]
    pub(super) fn evaluate(&self, position: &Position, variant: Variant) -> i32 {
        let mut active = ActiveFeatures::new();
        push_active_features(position, variant, &mut active);
        let hidden = self.accumulate(&active);
        let output = relu_dot(&hidden, &self.rows[FEATURES + output_bucket(position, variant)]);
        let points = output / (QUANTISATION * QUANTISATION / SCALE) as i32;
        points.clamp(-MAX_EVAL, MAX_EVAL)
    }

    // When this is inlined it is not vectorised, and takes five times as long.
    #[inline(never)]
    fn accumulate(&self, active: &[usize]) -> [i16; HIDDEN] {
        let mut hidden = [0i16; HIDDEN];
        for &feature in active {
            let row = &self.rows[feature];
            hidden = std::array::from_fn(|unit| hidden[unit].wrapping_add(row[unit]));
        }
        hidden
    }
}

// When this is inlined it is not vectorised.
#[inline(never)]
fn relu_dot(hidden: &[i16; HIDDEN], weights: &[i16; HIDDEN]) -> i32 {
    hidden.iter().zip(weights).map(|(&sum, &weight)| i32::from(sum.max(0)) * i32::from(weight)).sum()
}
