//! Principal variation search.
//!
//! A player often acts twice running, so a score changes sign only where the mover changes.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::action_code::{NO_ACTION, action_code};
use super::book::{BOOK_DEPTH, book_score};
use super::eval_cache::EvalCache;
use super::history::History;
use super::level::Level;
use super::limits::Limits;
use super::network::Network;
use super::node::{Node, NodeKind};
use super::noise::Noise;
use super::ordering::Picker;
use super::path::Path;
use super::reductions::{depth_to_confirm, lead};
use super::score::{MAX_PLY, WIN, is_forced};
use super::table::{Bound, Entry, Table, score_to_table};
use crate::key::position_key;
use crate::position::Actions;
use crate::{Action, Ghosts, Position, Variant};

const NODES_BETWEEN_CHECKS: u64 = 256;

/// What all threads of a search share.
pub(super) struct Shared<'a> {
    pub(super) network: &'a Network,
    pub(super) table: &'a Table,
    pub(super) eval_cache: &'a EvalCache,
    pub(super) limits: &'a Limits,
    pub(super) stop: &'a (dyn Fn() -> bool + Sync),
    /// Whether the main thread has finished.
    pub(super) done: AtomicBool,
    /// Each thread adds to this once in [`NODES_BETWEEN_CHECKS`].
    pub(super) nodes: AtomicU64,
}

/// One thread's search.
pub(super) struct Search<'a> {
    shared: &'a Shared<'a>,
    variant: Variant,
    path: Path<'a>,
    history: &'a mut History,
    noise: Noise,
    pub(super) nodes: u64,
    /// While the search is exhaustive, the number of nodes at which it pauses.
    exhaustive_until: Option<u64>,
    pub(super) may_stop: bool,
    /// Once this is set, the scores that come back mean nothing.
    pub(super) stopped: bool,
}

impl<'a> Search<'a> {
    pub(super) fn new(shared: &'a Shared<'a>, history: &'a mut History, game: &'a Ghosts) -> Self {
        Self {
            shared,
            variant: game.variant,
            path: Path::new(game),
            history,
            noise: Noise::new(shared.limits, game.variant),
            nodes: 0,
            exhaustive_until: None,
            may_stop: false,
            stopped: false,
        }
    }

    /// Whether only forced ends are sought, with no pruning, reduction or evaluation.
    #[inline]
    pub(super) fn is_exhaustive(&self) -> bool {
        self.exhaustive_until.is_some()
    }

    /// Runs an exhaustive search of about so many nodes at most, and returns whether it finished. If not, the table
    /// has most of its work.
    pub(super) fn exhaustively(&mut self, nodes: u64, run: impl FnOnce(&mut Self)) -> bool {
        self.exhaustive_until = Some(self.nodes.saturating_add(nodes));
        self.may_stop = true;
        run(self);
        let is_finished = !self.stopped;
        self.exhaustive_until = None;
        self.stopped = !is_finished && self.must_stop();
        is_finished
    }

    /// The score of `child` for the player who acted in `parent`.
    #[inline]
    fn search_child(
        &mut self,
        parent: &Position,
        child: &Position,
        depth: i32,
        ply: usize,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        self.count_node();
        if let Some(final_score) = self.path.enter(parent, child, ply) {
            return final_score;
        }

        // A release is half of a turn, so it is extended to its placement.
        let depth = depth + i32::from(child.released.is_some());
        let score = if let Some(score) = self.book_score(parent, child, depth) {
            score
        } else if child.mover == parent.mover {
            self.search(child, depth, ply, alpha, beta)
        } else {
            -self.search(child, depth, ply, -beta, -alpha)
        };
        self.path.leave();
        score
    }

    /// The book's score for the player who has ended the opening, unless this search is to go deeper than the book's.
    #[inline]
    fn book_score(&self, parent: &Position, child: &Position, depth: i32) -> Option<i32> {
        let is_full_strength = self.shared.limits.level == Level::STRONGEST;
        if parent.hand.is_empty() || depth > BOOK_DEPTH || self.is_exhaustive() || !is_full_strength {
            return None;
        }
        // A both ends the opening and takes the first turn.
        book_score(child, self.variant).map(|score| score + self.noise.at(self.path.key()))
    }

    /// Fail-soft alpha-beta on an unfinished game, which is at the end of the path.
    fn search(&mut self, position: &Position, depth: i32, ply: usize, alpha: i32, beta: i32) -> i32 {
        if depth <= 0 || ply >= MAX_PLY - 1 {
            return if self.is_exhaustive() { 0 } else { self.static_eval(position) };
        }
        // Mate distance pruning: even a win with the next action would not beat alpha.
        if alpha >= WIN - ply as i32 - 1 {
            return alpha;
        }

        let key = self.table_key(self.path.key(), self.is_exhaustive());
        // The slot comes from memory while the network works.
        self.shared.table.prefetch(key);
        let mut node = Node::new(position, depth, ply, alpha, beta);
        let may_prune = node.kind == NodeKind::NonPv && !self.is_exhaustive();
        let static_eval = may_prune.then(|| self.static_eval(position));
        node.lead = static_eval.map_or(0, |eval| lead(eval, beta));

        let stored = self.shared.table.probe(key);
        let stored_score = |depth: i32| stored.and_then(|entry| entry.cutoff(depth, ply, alpha, beta));
        if let Some(score) = stored_score(depth) {
            return score;
        }
        node.best_action = stored.map_or(NO_ACTION, |entry| entry.action);

        // Where the static evaluation is far from beta, a shallower search that agrees with it is taken to hold
        // (ProbCut), and further still none is needed (futility pruning).
        let shallow_depth = depth_to_confirm(node.lead, depth);
        if shallow_depth == 0
            && let Some(eval) = static_eval
        {
            return eval;
        }
        if shallow_depth < depth {
            let mut shallow = Node { depth: shallow_depth, tried: Actions::new(), ..node };
            let score = stored_score(shallow_depth).unwrap_or_else(|| self.search_node(&mut shallow, key));
            if (score >= beta) == (node.lead >= 0) || self.stopped {
                return score;
            }
            node.best_action = shallow.best_action;
        }
        self.search_node(&mut node, key)
    }

    /// Searches the node's actions, and stores the result under `key`.
    fn search_node(&mut self, node: &mut Node, key: u64) -> i32 {
        self.search_actions(node);
        if self.stopped {
            return 0;
        }

        let bound = if node.best_score >= node.beta {
            self.history.record_cutoff(node.position.mover, &node.tried, node.depth);
            Bound::Lower
        } else if node.best_score > node.alpha {
            Bound::Exact
        } else {
            Bound::Upper
        };
        self.correct_static_eval(node, bound);
        let score = score_to_table(node.best_score, node.ply);
        self.shared.table.store(key, Entry { score, depth: node.depth, bound, action: node.best_action });
        node.best_score
    }

    /// Teaches the history how far off the static evaluation of a searched node was.
    #[inline]
    fn correct_static_eval(&mut self, node: &Node, bound: Bound) {
        if self.is_exhaustive() || is_forced(node.best_score) {
            return;
        }
        let error = node.best_score - self.static_eval(node.position);
        // A bound shows an error only if the evaluation is on its wrong side.
        if bound == Bound::Exact || (bound == Bound::Lower) == (error > 0) {
            self.history.record_error(node.position, error, node.depth);
        }
    }

    /// Tries the node's actions until one causes a cutoff.
    #[inline]
    fn search_actions(&mut self, node: &mut Node) {
        let position = node.position;
        let mut actions = position.actions();
        // The table's action often causes a cutoff, which spares the policy head's work.
        if node.best_action != NO_ACTION
            && let Some(index) = actions.iter().position(|&action| action_code(action) == node.best_action)
        {
            self.search_action(node, actions.swap_remove(index), 0);
            if node.best_score >= node.beta || self.stopped {
                return;
            }
        }

        let mut picker = self.picker(position, actions);
        while let Some((action, shortfall)) = picker.next() {
            let reduction = if self.is_exhaustive() { Some(0) } else { node.reduction(shortfall, &picker) };
            let Some(reduction) = reduction else { return };
            self.search_action(node, action, reduction);
            if node.best_score >= node.beta || self.stopped {
                return;
            }
        }
    }

    /// Orders these actions of the position by the policy and by history.
    #[inline]
    pub(super) fn picker(&self, position: &Position, actions: Actions) -> Picker {
        let logits = self.shared.network.logits(position, self.variant, &actions);
        Picker::new(actions, |index, action| logits[index] + self.history.bonus(position.mover, action))
    }

    /// The first action gets the full window. A later one gets a null window, and is searched again without that and
    /// its reduction if it beats alpha.
    #[inline]
    pub(super) fn search_action(&mut self, node: &mut Node, action: Action, reduction: i32) {
        let &mut Node { position, depth, ply, beta, .. } = node;
        let alpha = node.alpha.max(node.best_score);
        let mut child = *position;
        child.apply(action, drop);
        let mut search_child = |reduction: i32, beta: i32| {
            self.search_child(position, &child, depth - 1 - reduction, ply + 1, alpha, beta)
        };

        let is_first = node.tried.is_empty();
        let mut score = search_child(reduction, if is_first { beta } else { alpha + 1 });
        if !is_first && score > alpha && reduction > 0 {
            score = search_child(0, alpha + 1);
        }
        if !is_first && score > alpha && score < beta {
            score = search_child(0, beta);
        }

        node.tried.push(action);
        node.best_score = node.best_score.max(score);
        if score > alpha {
            node.best_action = action_code(action);
        }
    }

    /// The network's score, corrected by history, and with the level's noise.
    #[inline]
    fn static_eval(&self, position: &Position) -> i32 {
        let evaluate = || self.shared.network.evaluate(position, self.variant);
        let key = self.path.key();
        self.shared.eval_cache.get_or_insert_with(key, evaluate)
            + self.history.correction(position)
            + self.noise.at(key)
    }

    #[inline]
    fn count_node(&mut self) {
        self.nodes += 1;
        if !self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS) {
            return;
        }
        self.shared.nodes.fetch_add(NODES_BETWEEN_CHECKS, Relaxed);
        let must_pause = self.exhaustive_until.is_some_and(|nodes| self.nodes >= nodes);
        if self.may_stop && (must_pause || self.must_stop()) {
            self.stopped = true;
        }
    }

    fn must_stop(&self) -> bool {
        let Shared { nodes, limits, done, stop, .. } = self.shared;
        nodes.load(Relaxed) >= limits.nodes || done.load(Relaxed) || stop()
    }

    /// The nodes of all threads, short of those that the others have yet to add.
    pub(super) fn total_nodes(&self) -> u64 {
        self.shared.nodes.load(Relaxed) + self.nodes % NODES_BETWEEN_CHECKS
    }

    /// Keeps apart the table's entries from different levels, and from the exhaustive search.
    fn table_key(&self, position_key: u64, is_exhaustive: bool) -> u64 {
        position_key ^ (self.noise.amplitude as u64) ^ (u64::from(is_exhaustive) << 20)
    }

    /// The action, and the best ones after it as far as the table remembers them, up to `depth` in all.
    pub(super) fn principal_variation(&self, root: &Position, first: Action, depth: u32) -> Vec<Action> {
        let mut line = vec![first];
        let mut position = *root;
        position.apply(first, drop);
        while line.len() < depth as usize
            && position.outcome(self.variant).is_none()
            && let Some(action) = self.table_action(&position)
        {
            line.push(action);
            position.apply(action, drop);
        }
        line
    }

    fn table_action(&self, position: &Position) -> Option<Action> {
        let key = position_key(position, self.variant);
        let probe = |is_exhaustive| self.shared.table.probe(self.table_key(key, is_exhaustive));
        // The exhaustive search knows best where it has seen a forced end.
        let entry = probe(true).filter(|entry| is_forced(entry.score)).or_else(|| probe(false))?;
        position.actions().into_iter().find(|&action| action_code(action) == entry.action)
    }
}
