//! A second iterative deepening, with no pruning and no evaluation, which sees only forced ends.
//!
//! The main search is so selective that it can overlook a short win, or find a slow one first. This one
//! overlooks nothing within its depth.

use super::root::{RootAction, search_root};
use super::search::Search;
use crate::Position;

/// This search's share of all nodes while no end is in sight. Past it, no new depth is begun.
const ONE_NODE_IN: u64 = 16;

pub(super) struct Exhaustive {
    /// In this search's own order.
    candidates: Vec<RootAction>,
    /// The last that was finished.
    depth: u32,
    last_depth: u32,
    nodes: u64,
}

impl Exhaustive {
    pub(super) fn new(actions: &[RootAction], last_depth: u32) -> Self {
        Self { candidates: actions.to_vec(), depth: 0, last_depth, nodes: 0 }
    }

    /// Goes deeper for its share of the nodes, or else to the end that the main search has seen for the first of
    /// its `actions`. The fastest win or the longest defence, if it finds one, goes to their front.
    pub(super) fn deepen(&mut self, search: &mut Search, root: &Position, actions: &mut [RootAction]) {
        let known_length = actions[0].forced_length();
        search.is_exhaustive = true;
        search.may_stop = true;
        while self.depth < self.last_depth {
            let is_due = match known_length {
                Some(length) => self.depth < length,
                None => ONE_NODE_IN * self.nodes < search.nodes,
            };
            if !is_due {
                break;
            }
            let nodes_before = search.nodes;
            search_root(search, root, &mut self.candidates, self.depth + 1);
            if search.stopped {
                break;
            }
            self.depth += 1;
            self.nodes += search.nodes - nodes_before;

            let best = self.candidates[0];
            if best.forced_length().is_some_and(|length| length <= self.depth) {
                let rank = actions.iter().position(|other| other.action == best.action);
                let rank = rank.expect("both searches have the same actions");
                actions[rank] = best;
                actions[..=rank].rotate_right(1);
                break;
            }
        }
        search.is_exhaustive = false;
    }
}
