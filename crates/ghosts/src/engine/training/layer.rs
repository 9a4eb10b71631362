//! A matrix of weights that learns by AdamW.

use masmorra_core::Rng;

const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.995;
/// Keeps the step finite for a weight whose gradients, summed over a batch, are next to nothing.
const EPSILON: f32 = 1e-3;
const WEIGHT_DECAY: f32 = 0.02;

pub(super) struct Layer<const WIDTH: usize> {
    pub(super) weights: Vec<[f32; WIDTH]>,
    /// Summed over the present batch.
    pub(super) gradients: Vec<[f32; WIDTH]>,
    /// The running means of each weight's gradient, and of its square.
    means: Vec<f32>,
    squares: Vec<f32>,
    /// The byte that stands for a weight of 1.
    quantisation: f32,
}

impl<const WIDTH: usize> Layer<WIDTH> {
    /// Each weight is within `range` of zero.
    pub(super) fn random(rows: usize, range: f32, quantisation: i32, rng: &mut Rng) -> Self {
        let mut weights = vec![[0.0; WIDTH]; rows];
        weights.as_flattened_mut().fill_with(|| (rng.below(2001) as f32 / 1000.0 - 1.0) * range);
        Self {
            weights,
            gradients: vec![[0.0; WIDTH]; rows],
            means: vec![0.0; rows * WIDTH],
            squares: vec![0.0; rows * WIDTH],
            quantisation: quantisation as f32,
        }
    }

    /// A row as the engine has it.
    #[inline(always)]
    pub(super) fn quantise(&self, row: usize, bytes: &mut [i8; WIDTH]) {
        for (byte, &weight) in bytes.iter_mut().zip(&self.weights[row]) {
            *byte = self.to_byte(weight);
        }
    }

    #[inline(always)]
    fn to_byte(&self, weight: f32) -> i8 {
        round(weight * self.quantisation) as i8
    }

    pub(super) fn quantised(&self) -> impl Iterator<Item = i8> {
        self.weights.as_flattened().iter().map(|&weight| self.to_byte(weight))
    }

    /// Sets a row from the engine's bytes.
    pub(super) fn read_row(&mut self, row: usize, bytes: &mut impl Iterator<Item = u8>) {
        for (weight, byte) in self.weights[row].iter_mut().zip(bytes) {
            *weight = f32::from(byte.cast_signed()) / self.quantisation;
        }
    }

    pub(super) fn read(&mut self, bytes: &mut impl Iterator<Item = u8>) {
        (0..self.weights.len()).for_each(|row| self.read_row(row, bytes));
    }

    /// Ends a batch.
    #[inline(always)]
    pub(super) fn step(&mut self, rate: f32) {
        let max_weight = f32::from(i8::MAX) / self.quantisation;
        let weights = self.weights.as_flattened_mut().iter_mut().zip(self.gradients.as_flattened_mut());
        for ((weight, gradient), (mean, square)) in weights.zip(self.means.iter_mut().zip(&mut self.squares))
        {
            // The added trifle keeps an unused weight's means from becoming subnormal, which is slow.
            let latest = std::mem::take(gradient) + 1e-12;
            *mean = MEAN_DECAY * *mean + (1.0 - MEAN_DECAY) * latest;
            *square = SQUARE_DECAY * *square + (1.0 - SQUARE_DECAY) * latest * latest;
            *weight -= rate * (*mean / (square.sqrt() + EPSILON) + WEIGHT_DECAY * *weight);
            *weight = weight.clamp(-max_weight, max_weight);
        }
    }

    /// The product of a row and the input.
    #[inline(always)]
    pub(super) fn forward(&self, row: usize, input: &[f32; WIDTH]) -> f32 {
        // The compiler may not reorder a sum of floats, so it is split into lanes here.
        const LANES: usize = 16;
        let mut sums = [0.0f32; LANES];
        // If the compiler knew the length it would unroll the loop, and then vectorise it badly.
        let weights = std::hint::black_box(self.weights[row].as_chunks::<LANES>().0);
        for (weights, values) in weights.iter().zip(input.as_chunks::<LANES>().0) {
            for lane in 0..LANES {
                sums[lane] = weights[lane].mul_add(values[lane], sums[lane]);
            }
        }
        let sums = std::hint::black_box(sums);
        let quarters: [f32; 4] =
            std::array::from_fn(|lane| (sums[lane] + sums[lane + 8]) + (sums[lane + 4] + sums[lane + 12]));
        quarters.iter().sum()
    }

    /// Takes the loss's gradient with respect to that product, and adds to the row's and the input's.
    #[inline(always)]
    pub(super) fn backward(
        &mut self,
        row: usize,
        input: &[f32; WIDTH],
        gradient: f32,
        input_gradients: &mut [f32; WIDTH],
    ) {
        add_scaled(&mut self.gradients[row], input, gradient);
        add_scaled(input_gradients, &self.weights[row], gradient);
    }
}

/// The nearest integer, to a number in range. It vectorises, as a cast does not.
#[inline(always)]
pub(super) fn round(number: f32) -> i16 {
    // Floats of this size have no fraction, so the sum's low bits are the integer.
    const ROUNDER: f32 = (3 << 22) as f32;
    (number + ROUNDER).to_bits() as i16
}

#[inline(always)]
fn add_scaled<const WIDTH: usize>(sums: &mut [f32; WIDTH], row: &[f32; WIDTH], factor: f32) {
    for (sum, value) in sums.iter_mut().zip(row) {
        *sum = value.mul_add(factor, *sum);
    }
}
