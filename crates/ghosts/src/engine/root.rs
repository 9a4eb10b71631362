//! The search of the root, whose actions keep their order from one depth to the next.

use super::node::{Node, NodeKind};
use super::reductions::Surprisal;
use super::score::{Score, WIN, is_forced};
use super::search::Search;
use crate::{Action, Position};

/// From this depth on, the score is first sought near the last depth's.
const ASPIRATION_DEPTH: u32 = 5;
/// How near. This doubles each time that the score is elsewhere.
const FIRST_MARGIN: i32 = 24;
/// Past this the window is open on that side.
const MAX_MARGIN: i32 = 500;

#[derive(Clone, Copy)]
pub(super) struct RootAction {
    pub(super) action: Action,
    /// From the last search in which it was the best.
    pub(super) score: i32,
    /// How far its priority is below the highest.
    shortfall: i32,
}

impl RootAction {
    /// The number of actions to the end of the game, if that is forced.
    pub(super) fn forced_length(&self) -> Option<u32> {
        Score(self.score).forced().map(i32::unsigned_abs)
    }
}

/// From the likeliest to be the best.
pub(super) fn root_actions(search: &Search, root: &Position) -> Vec<RootAction> {
    let picker = search.picker(root, root.actions());
    picker.map(|(action, shortfall)| RootAction { action, score: -WIN, shortfall }).collect()
}

/// Brings the best of these actions to the front, with its score. A stop leaves the best so far there.
pub(super) fn search_root(search: &mut Search, root: &Position, actions: &mut [RootAction], depth: u32) {
    let expected = actions[0].score;
    let is_narrow = depth >= ASPIRATION_DEPTH && !search.is_exhaustive() && !is_forced(expected);
    let mut margin = if is_narrow { FIRST_MARGIN } else { 2 * WIN };
    let (mut alpha, mut beta) = ((expected - margin).max(-WIN), (expected + margin).min(WIN));
    loop {
        let score = search_window(search, Node::root(root, depth as i32, alpha, beta), actions);
        if search.stopped || (alpha < score && score < beta) {
            return;
        }
        margin = if 2 * margin > MAX_MARGIN { 2 * WIN } else { 2 * margin };
        if score <= alpha {
            alpha = (score - margin).max(-WIN);
        } else {
            beta = (score + margin).min(WIN);
        }
    }
}

/// Returns the best score, which is only a bound if it is outside the node's window.
fn search_window(search: &mut Search, mut node: Node, actions: &mut [RootAction]) -> i32 {
    for rank in 0..actions.len() {
        let RootAction { action, shortfall, .. } = actions[rank];
        let surprisal = Surprisal::new(shortfall, rank, NodeKind::Root, 0);
        let reduction = if search.is_exhaustive() || rank == 0 { 0 } else { surprisal.reduction(node.depth) };
        let to_beat = node.best_score.max(node.alpha);
        search.search_action(&mut node, action, reduction);
        if search.stopped {
            break;
        }
        if node.best_score > to_beat {
            actions[rank].score = node.best_score;
            actions[..=rank].rotate_right(1);
        }
        if node.best_score >= node.beta {
            break;
        }
    }
    node.best_score
}
