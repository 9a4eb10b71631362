//! Learning the network from self-play, starting from nothing but the rules. `examples/train.rs` runs it.
//!
//! Each round the present network plays games against itself with a shallow search. Every position is
//! labelled with a blend of the later searches' scores and the result (TD-lambda), and the network is
//! fitted to the latest rounds' labels.
#![doc(hidden)]
#![allow(missing_docs)]

use std::collections::VecDeque;
use std::sync::Arc;

use masmorra_core::{Game, Rng, Seat};

use super::network::{self, HIDDEN, INPUTS, Network, OUTPUTS, PRECISION};
use super::table::Table;
use super::{Engine, Limits, Score};
use crate::{Ghosts, Position, Setup, Variant};

/// How much of a label comes from later positions rather than from this one's search.
const LAMBDA: f32 = 0.7;
/// One action in so many is played at random, to see more than the network's own favourite lines.
const WHIM: u64 = 14;
const ROUNDS_KEPT: usize = 6;
/// The games of a round are played in so many shares. It is fixed, so that the result doesn't depend on the machine.
const SHARES: u64 = 2;

/// A position, and the chance of the player to act.
type Example = (Position, Variant, f32);

pub struct Trainer {
    seed: u64,
    rounds: u64,
    weights: Vec<[f32; HIDDEN]>,
    examples: VecDeque<Vec<Example>>,
}

impl Trainer {
    pub fn new(seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let mut small = |most: f32| (rng.below(2001) as f32 / 1000.0 - 1.0) * most;
        let weights = (0..INPUTS + OUTPUTS)
            .map(|row| std::array::from_fn(|_| small(if row < INPUTS { 0.05 } else { 0.3 })))
            .collect();
        Self { seed, rounds: 0, weights, examples: VecDeque::new() }
    }

    /// Plays so many games to this depth, and learns at this rate. Returns the mean squared error.
    pub fn round(&mut self, games: u64, depth: u32, rate: f32) -> f32 {
        self.rounds += 1;
        let (network, stream) = (Arc::new(Network::from_bytes(&self.to_bytes())), |share| {
            Rng::stream(self.seed, self.rounds * (SHARES + 1) + share)
        });
        let played = std::thread::scope(|scope| {
            let start = |share| {
                let (mut engine, mut rng) =
                    (Engine { network: Arc::clone(&network), table: Table::new(1 << 19) }, stream(share));
                scope.spawn(move || {
                    (0..games / SHARES).flat_map(|_| play(&mut engine, depth, &mut rng)).collect::<Vec<_>>()
                })
            };
            let threads: Vec<_> = (0..SHARES).map(start).collect();
            threads.into_iter().flat_map(|thread| thread.join().expect("self-play does not panic")).collect()
        });
        let mut rng = stream(SHARES);
        self.examples.push_front(played);
        self.examples.truncate(ROUNDS_KEPT);

        let mut examples: Vec<Example> = self.examples.iter().flatten().copied().collect();
        rng.shuffle(&mut examples);
        examples.iter().map(|example| self.learn(example, rate)).sum::<f32>() / examples.len() as f32
    }

    /// The contents of `network.bin`.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.weights
            .iter()
            .flatten()
            .flat_map(|weight| ((weight * PRECISION).round() as i16).to_le_bytes())
            .collect()
    }

    /// One step of gradient descent on the cross-entropy. Returns the squared error before it.
    fn learn(&mut self, (position, variant, label): &Example, rate: f32) -> f32 {
        let (mut hidden, mut on) = ([0.0f32; HIDDEN], arrayvec::ArrayVec::<usize, 32>::new());
        let output = INPUTS + network::inputs(position, *variant, |input| on.push(input));
        on.iter().for_each(|&input| {
            hidden.iter_mut().zip(&self.weights[input]).for_each(|(sum, weight)| *sum += weight)
        });
        let logit: f32 =
            hidden.iter().zip(&self.weights[output]).map(|(sum, weight)| sum.max(0.0) * weight).sum();
        let error = 1.0 / (1.0 + (-logit).exp()) - label;

        let steps: [f32; HIDDEN] = std::array::from_fn(|unit| {
            if hidden[unit] > 0.0 { rate * error * self.weights[output][unit] } else { 0.0 }
        });
        self.weights[output]
            .iter_mut()
            .zip(&hidden)
            .for_each(|(weight, sum)| *weight -= 0.25 * rate * error * sum.max(0.0));
        on.iter().for_each(|&input| {
            self.weights[input].iter_mut().zip(&steps).for_each(|(weight, step)| *weight -= step)
        });
        error * error
    }
}

/// The examples from one game.
fn play(engine: &mut Engine, depth: u32, rng: &mut Rng) -> Vec<Example> {
    let variant = if rng.chance(1, 4) { Variant::Quick } else { Variant::Standard };
    let (mut game, random_placings) =
        (Ghosts::new(&Setup { variant, ..Setup::default() }), 4 + rng.index(20));
    // Each position, A's chance by its search, and whether the action after it was a whim.
    let mut seen = Vec::new();
    while let Some(line) =
        engine.search(&game, &Limits { depth, ..Limits::default() }, &|| false, &mut |_| {}).lines.pop()
    {
        let whim = seen.len() < random_placings.min(18) || rng.chance(1, WHIM);
        seen.push((game.position, for_a(game.position.mover, line.score.chance()), whim));
        let action = if whim { rng.pick(&game.legal_actions()) } else { None };
        game.play(action.unwrap_or(line.actions[0]), drop).expect("a legal action");
    }
    let mut later =
        game.status().outcome().map_or(0.5, |outcome| Score::of_outcome(outcome, Seat::A).chance());
    let label = |(position, searched, whim): (Position, f32, bool)| {
        // What follows a whim says nothing about the position before it.
        later = if whim { searched } else { LAMBDA * later + (1.0 - LAMBDA) * searched };
        (position, variant, for_a(position.mover, later))
    };
    seen.into_iter().rev().map(label).collect()
}

/// Turns this player's chance into A's, or back.
fn for_a(seat: Seat, chance: f32) -> f32 {
    if seat == Seat::A { chance } else { 1.0 - chance }
}
