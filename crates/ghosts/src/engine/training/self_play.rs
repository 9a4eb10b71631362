//! Games of the network against itself, as examples to learn from.
//!
//! Every position is labelled with a blend of the later searches' scores and the result (TD-lambda).

use masmorra_core::{Game, Rng, Seat};

use super::logistic;
use super::lookahead::rank_actions;
use super::regrets::Regrets;
use crate::engine::network::Network;
use crate::engine::score::SCALE;
use crate::{Ghost, Ghosts, Position, Score, Setup, Variant};

/// How much of a label comes from later positions rather than from this one's search.
const LAMBDA: f32 = 0.75;
/// The odds of a random action, which self-play takes to see more than the network's own favourite lines.
const RANDOM_ACTION_ONE_IN: u64 = 12;
/// A game that wanders for longer is cut short, since its positions are all alike.
const MAX_ACTIONS_PLAYED: usize = 200;
/// The odds that every action of a position is scored, for the policy to learn from.
const FULL_WIDTH_ONE_IN: u64 = 3;

#[derive(Clone, Copy)]
pub(super) struct Example {
    pub(super) position: Position,
    pub(super) variant: Variant,
    /// The chance of the player to act.
    pub(super) chance: f32,
    pub(super) regrets: Option<Regrets>,
}

/// The examples from one game, from its last position to its first.
pub(super) fn play_game(network: &Network, depth: u32, rng: &mut Rng) -> Vec<Example> {
    let variant = if rng.chance(1, 2) { Variant::Quick } else { Variant::Standard };
    let random_placements = rng.index(26).min(Ghost::TOTAL);
    let mut game = Ghosts::new(&Setup { variant, ..Setup::default() });
    // Each with whether the action that followed was random.
    let mut searched = Vec::new();
    for played in 0..MAX_ACTIONS_PLAYED {
        if game.status().is_over() {
            break;
        }
        let actions = game.position.actions();
        let mut chosen = rng.index(actions.len());
        if played >= random_placements {
            let is_full_width = rng.chance(1, FULL_WIDTH_ONE_IN);
            let ranking = rank_actions(network, &game, depth, is_full_width);
            let (best, best_score) = ranking[0];
            if !rng.chance(1, RANDOM_ACTION_ONE_IN) {
                chosen = best;
            }
            let regrets = is_full_width.then(|| Regrets::new(&ranking));
            let example = Example { position: game.position, variant, chance: chance(best_score), regrets };
            searched.push((example, chosen != best));
        }
        game.play(actions[chosen], drop).expect("a legal action");
    }

    // A's chance, by what came later.
    let mut later =
        game.status().outcome().map(|outcome| chance(Score::of_outcome(outcome, Seat::A).points()));
    let mut examples = Vec::with_capacity(searched.len());
    for (example, was_random) in searched.into_iter().rev() {
        let mover = example.position.mover;
        let searched = for_a(mover, example.chance);
        let target = match later {
            // What follows a random action says nothing about the position before it.
            Some(later) if !was_random => LAMBDA * later + (1.0 - LAMBDA) * searched,
            _ => searched,
        };
        examples.push(Example { chance: for_a(mover, target), ..example });
        later = Some(target);
    }
    examples
}

fn chance(points: i32) -> f32 {
    logistic(points as f32 / SCALE)
}

/// Turns this player's chance into A's, or back.
fn for_a(seat: Seat, chance: f32) -> f32 {
    if seat == Seat::A { chance } else { 1.0 - chance }
}
