//! The network's first layer as it learns. It goes forward in the engine's own bytes, so that the heads learn
//! with its rounding and saturation, and backward in floating point as if there were none.

use masmorra_core::Rng;

use super::layer::{Layer, round};
use crate::engine::network::features::{ActiveFeatures, FEATURES};
use crate::engine::network::layers::{
    FIRST_QUANTISATION, HALF, SUMS, UNIT_QUANTISATION, WeightRow, gate, sum_rows,
};

/// The gradients are summed for so many columns at a time, which then stay in the processor's cache.
const STRIP: usize = 64;
/// They are summed as 16-bit multiples of one over this, which is twice as fast as in floats.
const GRADIENT_QUANTISATION: f32 = 32768.0;
/// One example's gradient is clipped to so many of those.
const MAX_GRADIENT: f32 = 4096.0;

/// One half of the first layer.
pub(super) struct Half {
    strips: [Strip; SUMS / STRIP],
    quantised: Vec<WeightRow<i8, SUMS>>,
    /// Of each example of the present batch.
    active: Vec<ActiveFeatures>,
}

struct Strip {
    layer: Layer<STRIP>,
    /// The gradients of the sums, for each example of the present batch.
    gradients: Vec<WeightRow<i16, STRIP>>,
}

impl Half {
    pub(super) fn random(rng: &mut Rng) -> Self {
        let mut random_layer = || Layer::random(FEATURES, 0.1, FIRST_QUANTISATION, rng);
        let strips = std::array::from_fn(|_| Strip { layer: random_layer(), gradients: Vec::new() });
        let mut half = Self { strips, quantised: vec![WeightRow([0; SUMS]); FEATURES], active: Vec::new() };
        half.step(0.0);
        half
    }

    pub(super) fn quantised(&self) -> impl Iterator<Item = i8> {
        self.quantised.iter().flat_map(|row| row.0)
    }

    pub(super) fn read(&mut self, bytes: &mut impl Iterator<Item = u8>) {
        for feature in 0..FEATURES {
            self.strips.iter_mut().for_each(|strip| strip.layer.read_row(feature, bytes));
        }
        self.step(0.0);
    }

    /// Sets the units, and returns the sums that they come from.
    #[inline(always)]
    pub(super) fn forward(&self, active: &ActiveFeatures, units: &mut [f32; HALF]) -> [i8; SUMS] {
        let sums = sum_rows(&self.quantised, active);
        let mut quantised_units = [0; HALF];
        gate(&sums, &mut quantised_units);
        for (unit, quantised) in units.iter_mut().zip(quantised_units) {
            *unit = f32::from(quantised) / UNIT_QUANTISATION as f32;
        }
        sums
    }

    /// Takes the loss's gradients with respect to the units.
    #[inline(always)]
    pub(super) fn backward(&mut self, active: &ActiveFeatures, sums: &[i8; SUMS], of_units: &[f32; HALF]) {
        let quantise = |gradient: f32| round(gradient.clamp(-MAX_GRADIENT, MAX_GRADIENT));
        let mut of_sums = [0; SUMS];
        for unit in 0..HALF {
            let (gate, factor) = (sums[unit], sums[HALF + unit]);
            let gradient = of_units[unit] * (GRADIENT_QUANTISATION / FIRST_QUANTISATION as f32);
            of_sums[unit] = quantise(gradient * f32::from(if gate > 0 { factor } else { 0 }));
            of_sums[HALF + unit] = quantise(gradient * f32::from(gate.max(0)));
        }
        for (gradient, sum) in of_sums.iter_mut().zip(sums) {
            // A saturated sum cannot grow, and a weight that is pushed in vain would grow without end.
            let is_stuck = (*sum == i8::MAX) & (*gradient < 0) | (*sum == i8::MIN) & (*gradient > 0);
            *gradient = if is_stuck { 0 } else { *gradient };
        }
        for (strip, gradients) in self.strips.iter_mut().zip(of_sums.as_chunks().0) {
            strip.gradients.push(WeightRow(*gradients));
        }
        self.active.push(*active);
    }

    /// Ends a batch.
    #[inline(always)]
    pub(super) fn step(&mut self, rate: f32) {
        let mut totals = vec![WeightRow([0i16; STRIP]); FEATURES];
        for (index, Strip { layer, gradients }) in self.strips.iter_mut().enumerate() {
            for (WeightRow(gradients), active) in gradients.drain(..).zip(&self.active) {
                for &feature in active {
                    for (total, gradient) in totals[usize::from(feature)].0.iter_mut().zip(&gradients) {
                        *total = total.saturating_add(*gradient);
                    }
                }
            }
            for (gradients, WeightRow(totals)) in layer.gradients.iter_mut().zip(&mut totals) {
                for (gradient, total) in gradients.iter_mut().zip(totals) {
                    *gradient = f32::from(std::mem::take(total)) / GRADIENT_QUANTISATION;
                }
            }
            layer.step(rate);
            for (feature, WeightRow(row)) in self.quantised.iter_mut().enumerate() {
                layer.quantise(feature, &mut row.as_chunks_mut().0[index]);
            }
        }
        self.active.clear();
    }
}
