//! The network in floating point, with the gradients of its losses.

use arrayvec::ArrayVec;
use masmorra_core::Rng;
use multiversion::multiversion;

use super::first_layer::Half;
use super::layer::Layer;
use super::logistic;
use super::regrets::Regrets;
use super::self_play::Example;
use crate::Position;
use crate::engine::network::HALVES;
use crate::engine::network::features::active_features;
use crate::engine::network::layers::{HALF, SUMS, UNIT_QUANTISATION};
use crate::engine::network::policy::{OUTPUTS, output};
use crate::engine::network::value::{BUCKETS, NARROW, SLOPE_QUANTISATION, WIDE, bucket};
use crate::position::MAX_ACTIONS;

const BATCH: usize = 4096;
/// The rate rises from nothing over so many batches, while AdamW's means settle.
const WARM_UP_BATCHES: f32 = 200.0;
/// The heads' learning rate, as a share of the first layer's.
const HEAD_RATE: f32 = 0.25;
/// How much the policy's loss counts beside the value's.
const POLICY_WEIGHT: f32 = 0.1;

/// Means over some examples.
#[derive(Debug, Default)]
pub struct Errors {
    /// Of the chance, squared.
    pub value: f64,
    /// The cross-entropy.
    pub policy: f64,
}

pub(super) struct Learner {
    first: [Half; HALVES],
    narrow: Layer<WIDE>,
    slopes: Layer<{ 2 * NARROW }>,
    policy: Layer<HALF>,
    batches: f32,
}

impl Learner {
    pub(super) fn random(rng: &mut Rng) -> Self {
        Self {
            first: std::array::from_fn(|_| Half::random(rng)),
            narrow: Layer::random(BUCKETS * NARROW, 0.1, UNIT_QUANTISATION, rng),
            slopes: Layer::random(BUCKETS, 0.2, SLOPE_QUANTISATION, rng),
            policy: Layer::random(OUTPUTS, 0.02, UNIT_QUANTISATION, rng),
            batches: 0.0,
        }
    }

    /// The weights, as the engine reads them.
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let first = self.first.iter().flat_map(Half::quantised);
        let value = self.narrow.quantised().chain(self.slopes.quantised());
        first.chain(value).chain(self.policy.quantised()).map(i8::cast_unsigned).collect()
    }

    /// The inverse of [`to_bytes`](Self::to_bytes).
    pub(super) fn read(&mut self, bytes: &[u8]) {
        let bytes = &mut bytes.iter().copied();
        self.first.iter_mut().for_each(|half| half.read(bytes));
        self.narrow.read(bytes);
        self.slopes.read(bytes);
        self.policy.read(bytes);
    }

    /// Goes once through the examples.
    pub(super) fn fit(&mut self, examples: &[&Example], rate: f32) -> Errors {
        let mut sums = Errors::default();
        for batch in examples.chunks_exact(BATCH) {
            self.batches += 1.0;
            let mut batch: Vec<Example> = batch.iter().map(|&&example| example).collect();
            // Like examples use the same weights, which are then still in the processor's cache.
            batch.sort_by_cached_key(|Example { position, variant, .. }| {
                (bucket(position, *variant) as u8, *variant as u8, position.turns)
            });
            fit_batch(self, &batch, rate * (self.batches / WARM_UP_BATCHES).min(1.0), &mut sums);
        }
        let with_regrets = examples.iter().filter(|example| example.regrets.is_some()).count();
        Errors { value: sums.value / examples.len() as f64, policy: sums.policy / with_regrets as f64 }
    }

    /// Adds the gradients of the chance's cross-entropy. Returns the chance's error, squared.
    #[inline(always)]
    fn learn_value(&mut self, example: &Example, units: &[f32; WIDE], of_units: &mut [f32; WIDE]) -> f32 {
        let bucket = bucket(&example.position, example.variant);
        let slope = |unit: usize, value: f32| unit + NARROW * usize::from(value > 0.0);
        let mut narrow = [0.0; NARROW];
        let mut by_slope = [0.0; 2 * NARROW];
        for (unit, value) in narrow.iter_mut().enumerate() {
            *value = self.narrow.forward(bucket * NARROW + unit, units);
            by_slope[slope(unit, *value)] = *value;
        }
        let error = logistic(self.slopes.forward(bucket, &by_slope)) - example.chance;

        let mut of_slopes = [0.0; 2 * NARROW];
        self.slopes.backward(bucket, &by_slope, error, &mut of_slopes);
        for (unit, value) in narrow.into_iter().enumerate() {
            self.narrow.backward(bucket * NARROW + unit, units, of_slopes[slope(unit, value)], of_units);
        }
        error * error
    }

    /// Adds the gradients of the policy's cross-entropy, and returns it.
    #[inline(always)]
    fn learn_policy(
        &mut self,
        position: &Position,
        regrets: &Regrets,
        units: &[f32; HALF],
        of_units: &mut [f32; HALF],
    ) -> f32 {
        let mut outputs = ArrayVec::<(usize, f32), MAX_ACTIONS>::new();
        for action in position.actions() {
            let row = output(position, action);
            // Past this the odds could overflow.
            outputs.push((row, self.policy.forward(row, units).clamp(-60.0, 60.0)));
        }
        let odds: ArrayVec<f32, MAX_ACTIONS> = outputs.iter().map(|&(_, logit)| libm::expf(logit)).collect();
        let total: f32 = odds.iter().sum();

        let mut cross_entropy = libm::logf(total);
        for (((row, logit), odds), target) in outputs.into_iter().zip(odds).zip(regrets.policy()) {
            cross_entropy -= target * logit;
            self.policy.backward(row, units, POLICY_WEIGHT * (odds / total - target), of_units);
        }
        cross_entropy
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+fma"))]
fn fit_batch(learner: &mut Learner, batch: &[Example], rate: f32, errors: &mut Errors) {
    for example in batch {
        let active = active_features(&example.position, example.variant);
        let mut units = [0.0; WIDE];
        let mut sums = [[0; SUMS]; HALVES];
        for ((half, units), sums) in learner.first.iter().zip(units.as_chunks_mut().0).zip(&mut sums) {
            *sums = half.forward(&active, units);
        }

        let mut of_units = [0.0; WIDE];
        errors.value += f64::from(learner.learn_value(example, &units, &mut of_units));
        let of_halves = of_units.as_chunks_mut().0;
        if let Some(regrets) = &example.regrets {
            let units = &units.as_chunks().0[0];
            errors.policy +=
                f64::from(learner.learn_policy(&example.position, regrets, units, &mut of_halves[0]));
        }
        for ((half, sums), of_units) in learner.first.iter_mut().zip(&sums).zip(of_halves) {
            half.backward(&active, sums, of_units);
        }
    }

    for half in &mut learner.first {
        half.step(rate);
    }
    learner.narrow.step(HEAD_RATE * rate);
    learner.slopes.step(HEAD_RATE * rate);
    learner.policy.step(HEAD_RATE * rate);
}
