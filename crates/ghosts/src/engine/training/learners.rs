//! The two networks in floating point, with their gradients.

use arrayvec::ArrayVec;
use masmorra_core::Rng;

use super::layer::{Layer, add_scaled, dot};
use super::self_play::Example;
use crate::engine::network::features::{FEATURES, active_features};
use crate::engine::network::policy::{HIDDEN, OUTPUTS, output};
use crate::engine::network::value::{BUCKETS, NARROW, WIDE, bucket};
use crate::position::MAX_ACTIONS;

const BATCH: usize = 2048;

pub(super) trait Learner {
    /// Adds the gradient of the cross-entropy on one example. Returns a measure of the error.
    fn learn(&mut self, example: &Example) -> f32;

    /// Ends a batch.
    fn step(&mut self, rate: f32);

    /// Goes once through the examples. Returns the mean error.
    fn fit(&mut self, examples: &[Example], rate: f32) -> f32 {
        let mut error = 0.0;
        for batch in examples.chunks(BATCH) {
            error += batch.iter().map(|example| self.learn(example)).sum::<f32>();
            self.step(rate);
        }
        error / examples.len() as f32
    }
}

pub(super) struct ValueLearner {
    first: Layer<WIDE>,
    second: Layer<WIDE>,
    output: Layer<NARROW>,
}

impl ValueLearner {
    pub(super) fn random(rng: &mut Rng) -> Self {
        Self {
            first: Layer::random(FEATURES, 0.05, rng),
            second: Layer::random(BUCKETS * NARROW, 0.15, rng),
            output: Layer::random(BUCKETS * 2, 0.3, rng),
        }
    }

    pub(super) fn read(&mut self, bytes: &[u8]) {
        let mut bytes = bytes.iter().copied();
        self.first.read(&mut bytes);
        self.second.read(&mut bytes);
        self.output.read(&mut bytes);
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        self.first.bytes().chain(self.second.bytes()).chain(self.output.bytes()).collect()
    }
}

impl Learner for ValueLearner {
    /// The error is that of the chance, squared.
    fn learn(&mut self, example: &Example) -> f32 {
        let active = active_features(&example.position, example.variant);
        let bucket = bucket(&example.position, example.variant);
        let second_row = |unit: usize| bucket * NARROW + unit;
        let slope_row = |value: f32| 2 * bucket + usize::from(value > 0.0);

        let wide = self.first.forward(&active);
        let narrow: [f32; NARROW] =
            std::array::from_fn(|unit| dot(&wide, &self.second.weights[second_row(unit)]));
        let slopes = std::array::from_fn(|unit| self.output.weights[slope_row(narrow[unit])][unit]);
        let chance = 1.0 / (1.0 + (-dot(&narrow, &slopes)).exp());
        let error = chance - example.chance;

        let mut wide_gradient = [0.0; WIDE];
        for (unit, value) in narrow.into_iter().enumerate() {
            let gradient = error * slopes[unit];
            self.output.gradients[slope_row(value)][unit] += error * value;
            add_scaled(&mut self.second.gradients[second_row(unit)], &wide, gradient);
            add_scaled(&mut wide_gradient, &self.second.weights[second_row(unit)], gradient);
        }
        self.first.backward(&active, &wide, &wide_gradient);
        error * error
    }

    fn step(&mut self, rate: f32) {
        self.first.step(rate);
        self.second.step(rate / 2.0);
        self.output.step(rate / 2.0);
    }
}

pub(super) struct PolicyLearner {
    first: Layer<HIDDEN>,
    outputs: Layer<HIDDEN>,
}

impl PolicyLearner {
    pub(super) fn random(rng: &mut Rng) -> Self {
        Self { first: Layer::random(FEATURES, 0.05, rng), outputs: Layer::random(OUTPUTS, 0.05, rng) }
    }

    pub(super) fn read(&mut self, bytes: &[u8]) {
        let mut bytes = bytes.iter().copied();
        self.first.read(&mut bytes);
        self.outputs.read(&mut bytes);
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        self.first.bytes().chain(self.outputs.bytes()).collect()
    }
}

impl Learner for PolicyLearner {
    /// The error is the cross-entropy.
    fn learn(&mut self, Example { position, variant, best, .. }: &Example) -> f32 {
        let active = active_features(position, *variant);
        let hidden = self.first.forward(&active);
        let mut odds_by_row = ArrayVec::<(usize, f32), MAX_ACTIONS>::new();
        position.for_each_action(|action| {
            let row = output(position, action);
            // Past this the odds could overflow.
            let logit = dot(&hidden, &self.outputs.weights[row]).clamp(-60.0, 60.0);
            odds_by_row.push((row, logit.exp()));
        });
        let total: f32 = odds_by_row.iter().map(|&(_, odds)| odds).sum();

        let best_row = output(position, *best);
        let mut cross_entropy = 0.0;
        let mut hidden_gradient = [0.0; HIDDEN];
        for (row, odds) in odds_by_row {
            let mut gradient = odds / total;
            if row == best_row {
                cross_entropy = -gradient.ln();
                gradient -= 1.0;
            }
            add_scaled(&mut self.outputs.gradients[row], &hidden, gradient);
            add_scaled(&mut hidden_gradient, &self.outputs.weights[row], gradient);
        }
        self.first.backward(&active, &hidden, &hidden_gradient);
        cross_entropy
    }

    fn step(&mut self, rate: f32) {
        self.first.step(rate);
        self.outputs.step(rate);
    }
}
