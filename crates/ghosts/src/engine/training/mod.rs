//! Learning the networks from self-play, starting from nothing but the rules. `examples/train.rs` runs it.
//!
//! Each round the present networks play games against themselves with a shallow search. They are then fitted
//! to examples drawn from the latest rounds.
#![doc(hidden)]
#![allow(missing_docs)]

mod layer;
mod learners;
mod self_play;

use std::collections::VecDeque;
use std::sync::Arc;

use masmorra_core::Rng;

use self::learners::{Learner, PolicyLearner, ValueLearner};
use self::self_play::{Example, play_game};
use super::Engine;
use super::network::Networks;

const GAMES_PER_ROUND: u64 = 4000;
/// The threads that play a round's games. It is fixed, so that the result doesn't depend on the machine.
const THREADS: u64 = 2;
const TABLE_BYTES: usize = 1 << 16;
/// How many examples are drawn in a round for each new one.
const REUSE: usize = 6;
/// The part of all examples that may still be drawn. The early ones are poorly labelled.
const KEPT_ONE_IN: usize = 3;

/// The contents of `value.bin` and `policy.bin`.
pub struct Weights {
    pub value: Vec<u8>,
    pub policy: Vec<u8>,
}

/// What a round measured, on new examples before it learnt from them.
#[derive(Debug)]
pub struct Progress {
    pub examples: usize,
    pub value_error: f32,
    pub policy_error: f32,
}

pub struct Trainer {
    rng: Rng,
    value: ValueLearner,
    policy: PolicyLearner,
    /// From the newest.
    replay_buffer: VecDeque<Example>,
    examples_made: usize,
}

impl Trainer {
    /// Starts from random weights.
    pub fn new(seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let value = ValueLearner::random(&mut rng);
        let policy = PolicyLearner::random(&mut rng);
        Self { rng, value, policy, replay_buffer: VecDeque::new(), examples_made: 0 }
    }

    pub fn set_weights(&mut self, weights: &Weights) {
        self.value.read(&weights.value);
        self.policy.read(&weights.policy);
    }

    pub fn weights(&self) -> Weights {
        Weights { value: self.value.to_bytes(), policy: self.policy.to_bytes() }
    }

    /// Plays games with a search of this depth, and learns at this rate.
    pub fn round(&mut self, depth: u32, rate: f32) -> Progress {
        let mut new = self.self_play(depth);
        self.rng.shuffle(&mut new);
        self.examples_made += new.len();
        for &example in &new {
            self.replay_buffer.push_front(example);
        }
        self.replay_buffer.truncate((self.examples_made / KEPT_ONE_IN).max(new.len() * REUSE));

        let draws = (REUSE * new.len()).min(self.replay_buffer.len());
        let mut draw = || self.replay_buffer[self.rng.index(self.replay_buffer.len())];
        let drawn: Vec<Example> = (0..draws).map(|_| draw()).collect();
        let fit = |learner: &mut dyn Learner| {
            let error = learner.fit(&new, rate);
            learner.fit(&drawn, rate);
            error
        };
        std::thread::scope(|scope| {
            let policy_thread = scope.spawn(|| fit(&mut self.policy));
            let value_error = fit(&mut self.value);
            let policy_error = policy_thread.join().expect("learning does not panic");
            Progress { examples: self.examples_made, value_error, policy_error }
        })
    }

    fn self_play(&mut self, depth: u32) -> Vec<Example> {
        let Weights { value, policy } = self.weights();
        let networks = Arc::new(Networks::from_bytes(&value, &policy));
        let seed = self.rng.bits();
        let play_games = |thread: u64| {
            let mut engine = Engine::with_networks(Arc::clone(&networks), TABLE_BYTES);
            let mut rng = Rng::stream(seed, thread);
            let mut examples = Vec::new();
            for _ in 0..GAMES_PER_ROUND / THREADS {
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
}
