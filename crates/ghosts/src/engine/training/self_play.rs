//! Games of the engine against itself, as examples to learn from.
//!
//! Every position is labelled with a blend of the later searches' scores and the result (TD-lambda).

use masmorra_core::{Game, Rng, Seat};

use crate::{Action, Engine, Ghost, Ghosts, Limits, Position, Score, Setup, Variant};

/// How much of a label comes from later positions rather than from this one's search.
const LAMBDA: f32 = 0.7;
/// The odds of a random action, which self-play takes to see more than the networks' own favourite lines.
const RANDOM_ACTION_ONE_IN: u64 = 12;
/// A game that wanders for longer is cut short, since its positions are all alike.
const MAX_ACTIONS_PLAYED: usize = 200;

#[derive(Clone, Copy)]
pub(super) struct Example {
    pub(super) position: Position,
    pub(super) variant: Variant,
    /// The chance of the player to act.
    pub(super) chance: f32,
    /// The search's choice.
    pub(super) best: Action,
}

/// The examples from one game, from its last position to its first.
pub(super) fn play_game(engine: &mut Engine, depth: u32, rng: &mut Rng) -> Vec<Example> {
    let variant = if rng.chance(2, 5) { Variant::Quick } else { Variant::Standard };
    let random_placements = (2 + rng.index(30)).min(Ghost::TOTAL);
    let limits = Limits { depth, ..Limits::default() };
    let mut game = Ghosts::new(&Setup { variant, ..Setup::default() });
    // Each with whether the action that followed was random.
    let mut searched = Vec::new();
    for played in 0..MAX_ACTIONS_PLAYED {
        let is_random = played < random_placements || rng.chance(1, RANDOM_ACTION_ONE_IN);
        let Some(mut action) = rng.pick(&game.legal_actions()) else { break };
        if played >= random_placements {
            let line = engine.search(&game, &limits, &|| false, &mut |_| {}).lines.remove(0);
            let best = line.actions[0];
            if !is_random {
                action = best;
            }
            let example = Example { position: game.position, variant, chance: line.score.chance(), best };
            searched.push((example, action != best));
        }
        game.play(action, drop).expect("a legal action");
    }

    // A's chance, by what came later.
    let mut later = game.status().outcome().map(|outcome| Score::of_outcome(outcome, Seat::A).chance());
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

/// Turns this player's chance into A's, or back.
fn for_a(seat: Seat, chance: f32) -> f32 {
    if seat == Seat::A { chance } else { 1.0 - chance }
}
