//! Iterative deepening, and the search of the root, which ranks as many actions as lines are wanted.

use super::analysis::{Analysis, Variation};
use super::score::{Score, WIN, is_forced};
use super::search::{Search, Shared};
use crate::{Action, Ghosts, Position};

const MAX_DEPTH: u32 = 60;

#[derive(Clone, Copy)]
struct RootAction {
    action: Action,
    /// From the last search in which it was the best.
    score: i32,
}

impl RootAction {
    /// Whether the game ends by force within the depth, so that no deeper search can change the score.
    fn is_proved(&self, depth: u32) -> bool {
        WIN - self.score.abs() <= depth as i32
    }
}

/// One thread's whole search. `report` is told of each finished depth.
pub(super) fn iterative_deepening(
    shared: &Shared,
    game: &Ghosts,
    first_depth: u32,
    report: &mut dyn FnMut(&Analysis),
) -> Analysis {
    let root = &game.position;
    let mut actions: Vec<RootAction> =
        root.actions().into_iter().map(|action| RootAction { action, score: -WIN }).collect();
    let lines = shared.limits.lines.clamp(1, actions.len());
    let last_depth = shared.limits.depth.min(shared.limits.level.max_depth()).clamp(1, MAX_DEPTH);

    let mut search = Search::new(shared, game);
    let mut analysis = Analysis::default();
    for depth in first_depth..=last_depth {
        search.may_stop = depth > 1;
        for line in 0..lines {
            search_root(&mut search, root, &mut actions[line..], depth as i32);
        }
        let best = &mut actions[..lines];
        if !search.stopped {
            best.sort_by_key(|candidate| -candidate.score);
            analysis.depth = depth;
        }
        let variation = |&RootAction { action, score }: &RootAction| Variation {
            score: Score(score),
            actions: search.principal_variation(root, action, depth),
        };
        analysis.lines = best.iter().map(variation).collect();
        analysis.nodes = search.total_nodes();
        if search.stopped {
            break;
        }
        report(&analysis);

        let was_pruned = search.may_prune && depth > 1;
        if !was_pruned && best.iter().all(|candidate| candidate.is_proved(depth)) {
            break;
        }
        search.may_prune = !is_forced(best[0].score);
    }
    analysis
}

/// Brings the best of these actions to the front, with its score. A stop leaves the best so far there.
fn search_root(search: &mut Search, root: &Position, actions: &mut [RootAction], depth: i32) {
    let mut alpha = -WIN;
    for index in 0..actions.len() {
        let mut child = *root;
        child.apply(actions[index].action, drop);
        let mut search_up_to = |beta| search.search_child(root, &child, depth - 1, 1, alpha, beta);
        // An action after the first gets a full window only if it beats alpha in a null window.
        let is_promising = index == 0 || search_up_to(alpha + 1) > alpha;
        let score = if is_promising { search_up_to(WIN) } else { alpha };
        if search.stopped {
            return;
        }
        if score > alpha {
            alpha = score;
            actions[index].score = score;
            actions[..=index].rotate_right(1);
        }
    }
}
