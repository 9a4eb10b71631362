//! How levels 1 and 2 choose: they look one action ahead, and only at a few that the policy and the noise favour.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::analysis::{Analysis, Variation};
use super::limits::Limits;
use super::network::Network;
use super::network::policy::{LOGIT_QUANTISATION, TEMPERATURE};
use super::noise::Noise;
use super::ordering::Picker;
use super::path::Path;
use super::score::Score;
use crate::position::MAX_ACTIONS;
use crate::{Action, Ghosts, Position};

/// How many actions are evaluated, unless more lines are wanted.
const SHORTLIST: usize = 3;

struct Candidate {
    action: Action,
    child: Position,
    /// The true score if the action ends the game, and otherwise the noise alone.
    score: i32,
    is_final: bool,
}

/// The best of an unfinished game's actions.
pub(super) fn best_action(game: &Ghosts, limits: &Limits) -> Action {
    rank_actions(game, limits)[0].0
}

/// A line of one action for each of the best.
pub(super) fn analyse(game: &Ghosts, limits: &Limits) -> Analysis {
    let ranking = rank_actions(game, limits);
    let line = |&(action, score): &(Action, Score)| Variation { score, actions: vec![action] };
    let lines = ranking.iter().take(limits.lines.max(1)).map(line).collect();
    Analysis { depth: 1, nodes: ranking.len() as u64, lines }
}

/// The shortlist, from the best.
fn rank_actions(game: &Ghosts, limits: &Limits) -> ArrayVec<(Action, Score), MAX_ACTIONS> {
    let network = Network::trained();
    let root = &game.position;
    let actions = root.actions();
    let candidates = candidates(game, &actions, Noise::new(limits, game.variant));
    let logits = network.logits(root, game.variant, &actions);
    let promise = |index: usize| candidates[index].score + logits[index] * TEMPERATURE / LOGIT_QUANTISATION;
    let shortlist = Picker::new(actions, |index, _| promise(index));

    let mut ranking = ArrayVec::<_, MAX_ACTIONS>::new();
    for (action, _) in shortlist.take(limits.lines.max(SHORTLIST)) {
        let candidate = candidates.iter().find(|candidate| candidate.action == action);
        let Candidate { child, score, is_final, .. } = candidate.expect("each action is a candidate");
        let static_eval = if *is_final { 0 } else { network.evaluate(child, game.variant) };
        let for_mover = if child.mover == root.mover { static_eval } else { -static_eval };
        ranking.push((action, Score(score + for_mover)));
    }
    ranking.sort_by_key(|&(_, score)| Reverse(score));
    ranking
}

fn candidates(game: &Ghosts, actions: &[Action], noise: Noise) -> ArrayVec<Candidate, MAX_ACTIONS> {
    let root = &game.position;
    let mut path = Path::new(game);
    let candidate = |&action: &Action| {
        let mut child = *root;
        child.apply(action, drop);
        if let Some(score) = path.enter(root, &child, 1) {
            return Candidate { action, child, score, is_final: true };
        }
        let score = noise.at(path.key());
        path.leave();
        Candidate { action, child, score, is_final: false }
    };
    actions.iter().map(candidate).collect()
}
