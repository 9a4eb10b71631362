//! Learning the network from self-play, starting from nothing but the rules. `examples/train.rs` runs it.
//!
//! In each round the present network plays games against itself with a shallow search, while it is fitted to the
//! games of the rounds before. The result depends on the seed, and not on the number of threads.
#![doc(hidden)]
#![allow(missing_docs)]

mod book;
mod first_layer;
mod layer;
mod learner;
mod lookahead;
mod regrets;
mod self_play;

use std::collections::VecDeque;

use masmorra_core::Rng;
use rayon::prelude::*;

pub use self::book::book;
use self::learner::{Errors, Learner};
use self::self_play::{Example, play_game};
use super::network::Network;

const GAMES_PER_ROUND: u64 = 4000;
/// The examples of the rounds that ended so many rounds ago are learnt from, so that each is seen this many
/// times, and is forgotten in between.
const AGES: [usize; 3] = [0, 4, 12];

#[derive(Debug)]
pub struct Progress {
    /// Made so far.
    pub examples: usize,
    pub errors: Errors,
}

pub struct Trainer {
    rng: Rng,
    learner: Learner,
    /// Each round's examples, from the newest.
    replay_buffer: VecDeque<Vec<Example>>,
    examples_made: usize,
}

impl Trainer {
    /// Starts from random weights.
    pub fn new(seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let learner = Learner::random(&mut rng);
        Self { rng, learner, replay_buffer: VecDeque::new(), examples_made: 0 }
    }

    /// The contents of `weights.bin`.
    pub fn weights(&self) -> Vec<u8> {
        self.learner.to_bytes()
    }

    /// Goes on from these weights.
    pub fn set_weights(&mut self, weights: &[u8]) -> Result<(), &'static str> {
        if weights.len() != self.weights().len() {
            return Err("the file does not hold this network's weights");
        }
        self.learner.read(weights);
        Ok(())
    }

    /// Plays games with a search of this depth, and learns at this rate.
    pub fn round(&mut self, depth: u32, rate: f32) -> Progress {
        let network = Network::from_bytes(&self.weights());
        let seed = self.rng.bits();
        let fit = || {
            let mut examples: Vec<_> =
                AGES.iter().filter_map(|&age| self.replay_buffer.get(age)).flatten().collect();
            self.rng.shuffle(&mut examples);
            self.learner.fit(&examples, rate)
        };
        let self_play = || -> Vec<Example> {
            let play = |game| play_game(&network, depth, &mut Rng::stream(seed, game));
            (0..GAMES_PER_ROUND).into_par_iter().flat_map_iter(play).collect()
        };
        let (errors, new) = rayon::join(fit, self_play);

        self.examples_made += new.len();
        self.replay_buffer.push_front(new);
        self.replay_buffer.truncate(AGES[AGES.len() - 1] + 1);
        Progress { examples: self.examples_made, errors }
    }
}

/// The chance that has these log odds. The system's own `exp` could round differently on another.
#[inline(always)]
fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-log_odds))
}
