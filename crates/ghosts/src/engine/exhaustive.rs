//! A second iterative deepening, with no pruning and no evaluation, which sees only forced ends.
//!
//! The main search is so selective that it can overlook a short win, or find a slow one first. This one
//! overlooks nothing within its depth.

use super::root::{RootAction, search_root};
use super::search::Search;
use crate::Position;

/// This search gets one node for so many of the main search's, while no end is in sight.
const MAIN_NODES_FOR_ONE: u64 = 12;

pub(super) struct Exhaustive {
    /// In this search's own order.
    candidates: Vec<RootAction>,
    /// The last that was finished.
    depth: u32,
    last_depth: u32,
    nodes: u64,
    /// The nodes that had been searched when this began.
    earlier_nodes: u64,
}

impl Exhaustive {
    pub(super) fn new(search: &Search, actions: &[RootAction], last_depth: u32) -> Self {
        Self { candidates: actions.to_vec(), depth: 0, last_depth, nodes: 0, earlier_nodes: search.nodes }
    }

    /// Goes deeper, at most to the end that the main search has seen for the first of its `actions`. The fastest win
    /// or the longest defence, if it finds one, goes to their front. Returns whether the first is forced, and no
    /// other can be better.
    ///
    /// Unless the main search `is_idle`, this pauses when it has had its share of the nodes.
    pub(super) fn deepen(
        &mut self,
        search: &mut Search,
        root: &Position,
        actions: &mut [RootAction],
        is_idle: bool,
    ) -> bool {
        let known_length = actions[0].forced_length();
        let last_depth = self.last_depth.min(known_length.unwrap_or(u32::MAX));
        let main_nodes = search.nodes - self.earlier_nodes - self.nodes;
        let share = match known_length {
            None => main_nodes / MAIN_NODES_FOR_ONE,
            Some(_) if is_idle => u64::MAX,
            Some(_) => main_nodes,
        };

        while self.depth < last_depth {
            let nodes_before = search.nodes;
            let is_finished = self.nodes < share
                && search.exhaustively(share - self.nodes, |search| {
                    search_root(search, root, &mut self.candidates, self.depth + 1);
                });
            self.nodes += search.nodes - nodes_before;
            if !is_finished {
                return false;
            }
            self.depth += 1;

            let best = self.candidates[0];
            if best.forced_length().is_some_and(|length| length <= self.depth) {
                let rank = actions.iter().position(|other| other.action == best.action);
                let rank = rank.expect("both searches have the same actions");
                actions[rank] = best;
                actions[..=rank].rotate_right(1);
                return true;
            }
        }
        known_length.is_some()
    }
}
