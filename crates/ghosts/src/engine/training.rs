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

use super::Engine;
use super::features::{ActiveFeatures, FEATURES, output_bucket, push_active_features};
use super::limits::Limits;
use super::network::{HIDDEN, Network, QUANTISATION, ROWS};
use super::score::Score;
use super::table::Table;
use crate::{Ghost, Ghosts, Position, Setup, Variant};

/// How much of a label comes from later positions rather than from this one's search.
const LAMBDA: f32 = 0.7;
/// Exploration: one action in so many is random, to see more than the network's own favourite lines.
const RANDOM_ACTION_ONE_IN: u64 = 14;
const ROUNDS_KEPT: usize = 6;
/// The threads that play a round's games. It is fixed, so that the result doesn't depend on the machine.
const THREADS: u64 = 2;
const TABLE_BYTES: usize = 1 << 19;
/// The output layer learns at this fraction of the rate.
const OUTPUT_RATE_FACTOR: f32 = 0.25;

#[derive(Clone, Copy)]
struct Example {
    position: Position,
    variant: Variant,
    /// The chance of the player to act.
    label: f32,
}

pub struct Trainer {
    seed: u64,
    rounds: u64,
    weights: Vec<[f32; HIDDEN]>,
    /// The examples of each of the latest rounds, from the newest.
    replay_buffer: VecDeque<Vec<Example>>,
}

impl Trainer {
    pub fn new(seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let mut weights = vec![[0.0; HIDDEN]; ROWS];
        for (index, row) in weights.iter_mut().enumerate() {
            let range = if index < FEATURES { 0.05 } else { 0.3 };
            row.fill_with(|| (rng.below(2001) as f32 / 1000.0 - 1.0) * range);
        }
        Self { seed, rounds: 0, weights, replay_buffer: VecDeque::new() }
    }

    /// Plays so many games to this depth, and learns at this rate. Returns the mean squared error.
    pub fn round(&mut self, games: u64, depth: u32, rate: f32) -> f32 {
        self.rounds += 1;
        let new_examples = self.self_play(games, depth);
        self.replay_buffer.push_front(new_examples);
        self.replay_buffer.truncate(ROUNDS_KEPT);

        let mut examples: Vec<Example> = self.replay_buffer.iter().flatten().copied().collect();
        self.rng(THREADS).shuffle(&mut examples);
        let mut squared_error = 0.0;
        for example in &examples {
            squared_error += self.learn(example, rate);
        }
        squared_error / examples.len() as f32
    }

    /// The contents of `network.bin`.
    pub fn to_bytes(&self) -> Vec<u8> {
        let quantised = self.weights.iter().flatten().map(|weight| (weight * QUANTISATION).round() as i16);
        quantised.flat_map(i16::to_le_bytes).collect()
    }

    /// One of this round's random streams. Each thread has one, and the last is for shuffling.
    fn rng(&self, stream: u64) -> Rng {
        Rng::stream(self.seed, self.rounds * (THREADS + 1) + stream)
    }

    fn self_play(&self, games: u64, depth: u32) -> Vec<Example> {
        let network = Arc::new(Network::from_bytes(&self.to_bytes()));
        let play_games = |thread: u64| {
            let mut engine = Engine { network: Arc::clone(&network), table: Table::new(TABLE_BYTES) };
            let mut rng = self.rng(thread);
            let mut examples = Vec::new();
            for _ in 0..games / THREADS {
                examples.extend(play_game(&mut engine, depth, &mut rng));
            }
            examples
        };
        std::thread::scope(|scope| {
            let threads: Vec<_> =
                (0..THREADS).map(|thread| scope.spawn(move || play_games(thread))).collect();
            threads.into_iter().flat_map(|thread| thread.join().expect("self-play does not panic")).collect()
        })
    }

    /// One step of gradient descent on the cross-entropy. Returns the squared error before it.
    fn learn(&mut self, example: &Example, rate: f32) -> f32 {
        let mut active = ActiveFeatures::new();
        push_active_features(&example.position, example.variant, &mut active);
        let output_row = FEATURES + output_bucket(&example.position, example.variant);

        let mut hidden = [0.0f32; HIDDEN];
        for &feature in &active {
            for (sum, weight) in hidden.iter_mut().zip(&self.weights[feature]) {
                *sum += weight;
            }
        }
        let activations = hidden.map(|sum| sum.max(0.0));
        let output_weights = &mut self.weights[output_row];
        let logit: f32 = activations.iter().zip(&*output_weights).map(|(value, weight)| value * weight).sum();
        let prediction = 1.0 / (1.0 + (-logit).exp());
        let error = prediction - example.label;

        let hidden_steps: [f32; HIDDEN] = std::array::from_fn(|unit| {
            if activations[unit] > 0.0 { rate * error * output_weights[unit] } else { 0.0 }
        });
        for (weight, activation) in output_weights.iter_mut().zip(activations) {
            *weight -= OUTPUT_RATE_FACTOR * rate * error * activation;
        }
        for &feature in &active {
            for (weight, step) in self.weights[feature].iter_mut().zip(hidden_steps) {
                *weight -= step;
            }
        }
        error * error
    }
}

/// A position of a self-play game.
struct Ply {
    position: Position,
    /// A's chance, by the search.
    search_chance: f32,
    /// Whether the action that followed was random.
    is_random: bool,
}

/// The examples from one game, from its last position to its first.
fn play_game(engine: &mut Engine, depth: u32, rng: &mut Rng) -> Vec<Example> {
    let variant = if rng.chance(1, 4) { Variant::Quick } else { Variant::Standard };
    let random_placements = (4 + rng.index(20)).min(Ghost::TOTAL);
    let limits = Limits { depth, ..Limits::default() };
    let mut game = Ghosts::new(&Setup { variant, ..Setup::default() });
    let mut plies = Vec::new();
    while let Some(line) = engine.search(&game, &limits, &|| false, &mut |_| {}).lines.pop() {
        let position = game.position;
        let is_random = plies.len() < random_placements || rng.chance(1, RANDOM_ACTION_ONE_IN);
        plies.push(Ply { position, search_chance: for_a(position.mover, line.score.chance()), is_random });
        let action = if is_random {
            rng.pick(&game.legal_actions()).expect("the game is not over")
        } else {
            line.actions[0]
        };
        game.play(action, drop).expect("a legal action");
    }

    let outcome = game.status().outcome().expect("only a finished game has no line");
    let mut target = Score::of_outcome(outcome, Seat::A).chance();
    let mut examples = Vec::with_capacity(plies.len());
    for Ply { position, search_chance, is_random } in plies.into_iter().rev() {
        // What follows a random action says nothing about the position before it.
        target = if is_random { search_chance } else { LAMBDA * target + (1.0 - LAMBDA) * search_chance };
        examples.push(Example { position, variant, label: for_a(position.mover, target) });
    }
    examples
}

/// Turns this player's chance into A's, or back.
fn for_a(seat: Seat, chance: f32) -> f32 {
    if seat == Seat::A { chance } else { 1.0 - chance }
}
