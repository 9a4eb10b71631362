//! A matrix of weights that learns by AdamW.

use masmorra_core::Rng;

use crate::engine::network::features::ActiveFeatures;
use crate::engine::network::layers::QUANTISATION;

const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.999;
/// Keeps the step finite for a weight whose gradients, summed over a batch, are next to nothing.
const EPSILON: f32 = 1e-3;
const WEIGHT_DECAY: f32 = 0.02;
/// The largest weight that a byte holds.
const MAX_WEIGHT: f32 = i8::MAX as f32 / QUANTISATION as f32;

pub(super) struct Layer<const WIDTH: usize> {
    pub(super) weights: Vec<[f32; WIDTH]>,
    /// Summed over the present batch.
    pub(super) gradients: Vec<[f32; WIDTH]>,
    /// The running means of each weight's gradient, and of its square.
    means: Vec<f32>,
    squares: Vec<f32>,
    steps: i32,
}

impl<const WIDTH: usize> Layer<WIDTH> {
    /// Each weight is within `range` of zero.
    pub(super) fn random(rows: usize, range: f32, rng: &mut Rng) -> Self {
        let mut weights = vec![[0.0; WIDTH]; rows];
        weights.as_flattened_mut().fill_with(|| (rng.below(2001) as f32 / 1000.0 - 1.0) * range);
        let zeros = vec![0.0; rows * WIDTH];
        Self { weights, gradients: vec![[0.0; WIDTH]; rows], means: zeros.clone(), squares: zeros, steps: 0 }
    }

    /// Takes this layer's weights from the front of a network's bytes.
    pub(super) fn read(&mut self, bytes: &mut impl Iterator<Item = u8>) {
        for (weight, byte) in self.weights.as_flattened_mut().iter_mut().zip(bytes) {
            *weight = f32::from(byte.cast_signed()) / QUANTISATION as f32;
        }
    }

    pub(super) fn bytes(&self) -> impl Iterator<Item = u8> {
        let quantise = |weight: &f32| ((weight * QUANTISATION as f32).round() as i8).cast_unsigned();
        self.weights.as_flattened().iter().map(quantise)
    }

    /// As a first layer: the sum of the active features' rows, through a ReLU.
    pub(super) fn forward(&self, active: &ActiveFeatures) -> [f32; WIDTH] {
        let mut sums = [0.0; WIDTH];
        for &feature in active {
            add_scaled(&mut sums, &self.weights[usize::from(feature)], 1.0);
        }
        sums.map(|sum| sum.max(0.0))
    }

    /// Takes the loss's gradient with respect to the `output` of [`forward`](Self::forward).
    pub(super) fn backward(
        &mut self,
        active: &ActiveFeatures,
        output: &[f32; WIDTH],
        gradient: &[f32; WIDTH],
    ) {
        let before_relu = std::array::from_fn(|unit| if output[unit] > 0.0 { gradient[unit] } else { 0.0 });
        for &feature in active {
            add_scaled(&mut self.gradients[usize::from(feature)], &before_relu, 1.0);
        }
    }

    /// Ends a batch.
    pub(super) fn step(&mut self, rate: f32) {
        self.steps += 1;
        // The running means begin at zero, so the first steps would be too large.
        let step_size = rate * (1.0 - SQUARE_DECAY.powi(self.steps));
        let weights = self.weights.as_flattened_mut().iter_mut().zip(self.gradients.as_flattened_mut());
        for ((weight, gradient), (mean, square)) in weights.zip(self.means.iter_mut().zip(&mut self.squares))
        {
            // The added trifle keeps an unused weight's means from becoming subnormal, which is slow.
            let latest = std::mem::take(gradient) + 1e-12;
            *mean = MEAN_DECAY * *mean + (1.0 - MEAN_DECAY) * latest;
            *square = SQUARE_DECAY * *square + (1.0 - SQUARE_DECAY) * latest * latest;
            *weight -= step_size * (*mean / (square.sqrt() + EPSILON) + WEIGHT_DECAY * *weight);
            *weight = weight.clamp(-MAX_WEIGHT, MAX_WEIGHT);
        }
    }
}

pub(super) fn add_scaled<const WIDTH: usize>(sums: &mut [f32; WIDTH], row: &[f32; WIDTH], factor: f32) {
    for (sum, value) in sums.iter_mut().zip(row) {
        *sum += factor * value;
    }
}

pub(super) fn dot<const WIDTH: usize>(left: &[f32; WIDTH], right: &[f32; WIDTH]) -> f32 {
    // The compiler may not reorder a sum of floats, so it is split into lanes here.
    const LANES: usize = 8;
    let mut sums = [0.0; LANES];
    for (left, right) in left.as_chunks::<LANES>().0.iter().zip(right.as_chunks::<LANES>().0) {
        sums = std::array::from_fn(|lane| sums[lane] + left[lane] * right[lane]);
    }
    sums.iter().sum()
}
