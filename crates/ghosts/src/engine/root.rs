//! The search of the root, whose actions keep their order from one depth to the next.

use super::node::{Node, NodeKind};
use super::reductions::Surprisal;
use super::score::{Score, WIN};
use super::search::Search;
use crate::{Action, Position};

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
    let depth = depth as i32;
    let mut node = Node::root(root, depth);
    for rank in 0..actions.len() {
        let RootAction { action, shortfall, .. } = actions[rank];
        let surprisal = Surprisal::new(shortfall, rank, NodeKind::Root, 0);
        let reduction = if search.is_exhaustive || rank == 0 { 0 } else { surprisal.reduction(depth) };
        let previous_best = node.best_score;
        search.search_action(&mut node, action, reduction);
        if search.stopped {
            return;
        }
        if node.best_score > previous_best {
            actions[rank].score = node.best_score;
            actions[..=rank].rotate_right(1);
        }
    }
}
