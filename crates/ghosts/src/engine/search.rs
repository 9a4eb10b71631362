//! Principal variation search, with a quiescence search at its leaves.
//!
//! A player often acts twice running, so a score changes sign only where the mover changes.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::hash::{action_code, mix, position_key};
use super::limits::Limits;
use super::network::Network;
use super::ordering::Heuristics;
use super::score::{MAX_PLY, WIN, is_forced};
use super::table::{Bound, Entry, Table};
use crate::castle::Rooms;
use crate::outcome::STALL_LIMIT;
use crate::{Action, Colour, Ghost, Ghosts, Outcome, Position, Variant};

const NODES_BETWEEN_CHECKS: u64 = 256;
/// Reverse futility pruning: a static eval that is so far above beta for each action left is taken to hold.
const FUTILITY_MARGIN: i32 = 130;
const MAX_FUTILITY_DEPTH: i32 = 3;

/// What all threads of a search share.
pub(super) struct Shared<'a> {
    pub(super) network: &'a Network,
    pub(super) table: &'a Table,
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
    /// The game's earlier positions, the root, and the line from there to the present node.
    stack: Vec<StackEntry>,
    heuristics: Heuristics,
    eval_noise: i32,
    nodes: u64,
    /// Pruning, reductions and the extension of escapes are turned off once a forced end is in sight, so that
    /// the fastest win is found.
    pub(super) may_prune: bool,
    pub(super) may_stop: bool,
    /// Once this is set, the scores that come back mean nothing.
    pub(super) stopped: bool,
}

#[derive(Clone, Copy)]
struct StackEntry {
    key: u64,
    /// The actions since the opening or the last escape.
    since_escape: usize,
}

impl<'a> Search<'a> {
    pub(super) fn new(shared: &'a Shared<'a>, game: &Ghosts) -> Self {
        let mut stack = Vec::with_capacity(game.earlier_positions.len() + 1);
        for (since_escape, position) in game.earlier_positions.iter().chain([&game.position]).enumerate() {
            stack.push(StackEntry { key: position_key(position, game.variant), since_escape });
        }
        Self {
            shared,
            variant: game.variant,
            stack,
            heuristics: Heuristics::new(),
            eval_noise: shared.limits.level.eval_noise(),
            nodes: 0,
            may_prune: true,
            may_stop: false,
            stopped: false,
        }
    }

    /// The score of `child` for the player who acted in `parent`.
    #[inline]
    pub(super) fn search_child(
        &mut self,
        parent: &Position,
        child: &Position,
        depth: i32,
        ply: usize,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        self.count_node();
        let is_escape = child.escaped != parent.escaped;
        if is_escape && let Some(outcome) = child.outcome(self.variant) {
            return match outcome {
                Outcome::Won(winner) if winner == parent.mover => WIN - ply as i32,
                Outcome::Won(_) => -WIN + ply as i32,
                Outcome::Drawn(_) => 0,
            };
        }
        let is_opening = !parent.hand.is_empty();
        let entry = StackEntry {
            key: position_key(child, self.variant),
            since_escape: if is_escape || is_opening { 0 } else { self.current().since_escape + 1 },
        };
        if self.is_draw(entry) {
            return 0;
        }

        // A release is half of a turn, so it is extended to its placement.
        let depth = depth + i32::from(child.released.is_some());
        self.stack.push(entry);
        let score = if child.mover == parent.mover {
            self.search(child, depth, ply, alpha, beta)
        } else {
            -self.search(child, depth, ply, -beta, -alpha)
        };
        self.stack.pop();
        score
    }

    /// Fail-soft alpha-beta on an unfinished game, whose key is on top of the stack.
    fn search(&mut self, position: &Position, depth: i32, ply: usize, alpha: i32, beta: i32) -> i32 {
        if depth <= 0 || ply >= MAX_PLY - 1 {
            return self.qsearch(position, ply, alpha, beta);
        }
        // Mate distance pruning: even a win with the next action would not beat alpha.
        if alpha >= WIN - ply as i32 - 1 {
            return alpha;
        }

        let non_pv = beta == alpha + 1;
        let key = self.table_key(self.current().key);
        let stored = self.shared.table.probe(key);
        if non_pv && let Some(score) = stored.and_then(|entry| table_cutoff(entry, depth, ply, beta)) {
            return score;
        }
        if non_pv && self.may_prune && depth <= MAX_FUTILITY_DEPTH && !is_forced(beta) {
            let static_eval = self.static_eval(position);
            if static_eval - FUTILITY_MARGIN * depth >= beta {
                return static_eval;
            }
        }

        let mut best_score = -WIN;
        let mut best_action = 0;
        let mut picker = self.heuristics.picker(position, stored.map(|entry| entry.action), ply);
        let node = Node { position, depth, ply, beta, non_pv };
        for (index, action) in picker.by_ref().enumerate() {
            let score = self.search_action(&node, action, index, alpha.max(best_score));
            if self.stopped {
                return 0;
            }
            if score > best_score {
                best_score = score;
                best_action = action_code(action);
            }
            if best_score >= beta {
                break;
            }
        }

        let bound = if best_score >= beta {
            self.heuristics.record_cutoff(position.mover, &picker, depth, ply);
            Bound::Lower
        } else if best_score > alpha {
            Bound::Exact
        } else {
            Bound::Upper
        };
        let score = score_to_table(best_score, ply);
        self.shared.table.store(key, Entry { score, depth, bound, action: best_action });
        best_score
    }

    /// The score of a node's action number `index`. The first gets the full window. A later one gets a null
    /// window and perhaps a reduction, and is searched again without them if it beats alpha.
    #[inline]
    fn search_action(&mut self, node: &Node, action: Action, index: usize, alpha: i32) -> i32 {
        let &Node { position, depth, ply, beta, .. } = node;
        let mut child = *position;
        child.apply(action, drop);

        let is_escape = child.escaped != position.escaped;
        let extension = i32::from(is_escape && self.may_prune);
        let new_depth = depth - 1 + extension;
        if index > 0 {
            let may_reduce = self.may_prune && !is_escape;
            let reduction = if may_reduce { node.late_move_reduction(&child, index) } else { 0 };
            let mut score =
                self.search_child(position, &child, new_depth - reduction, ply + 1, alpha, alpha + 1);
            if score > alpha && reduction > 0 {
                score = self.search_child(position, &child, new_depth, ply + 1, alpha, alpha + 1);
            }
            if score <= alpha || score >= beta {
                return score;
            }
        }
        self.search_child(position, &child, new_depth, ply + 1, alpha, beta)
    }

    /// Quiescence search: the mover may stand pat, or bring about an escape of their own.
    fn qsearch(&mut self, position: &Position, ply: usize, alpha: i32, beta: i32) -> i32 {
        let stand_pat = self.static_eval(position);
        if stand_pat >= beta || ply >= MAX_PLY - 1 {
            return stand_pat;
        }
        // The weakest levels see their own action and nothing after it.
        if self.shared.limits.level.max_depth() == 1 || !is_escape_near(position) {
            return stand_pat;
        }
        let mover = position.mover;
        let mut best_score = stand_pat;
        for action in position.actions() {
            let mut child = *position;
            child.apply(action, drop);
            let is_escape = child.escaped != position.escaped;
            if is_escape && child.escaped.total(mover) > position.escaped.total(mover) {
                let score = self.search_child(position, &child, 0, ply + 1, alpha.max(best_score), beta);
                best_score = best_score.max(score);
                if best_score >= beta {
                    break;
                }
            }
        }
        best_score
    }

    /// The network's score, with the level's noise. The same position and seed get the same noise.
    #[inline]
    fn static_eval(&self, position: &Position) -> i32 {
        let score = self.shared.network.evaluate(position, self.variant);
        if self.eval_noise == 0 {
            return score;
        }
        let random = mix(self.current().key, self.shared.limits.seed);
        let noise = (random % (2 * self.eval_noise as u64 + 1)) as i32 - self.eval_noise;
        score + noise
    }

    /// One repetition counts as a draw: whoever could avoid the second can avoid the first.
    #[inline]
    fn is_draw(&self, next: StackEntry) -> bool {
        let mut repeatable = self.stack.iter().rev().take(next.since_escape);
        next.since_escape >= STALL_LIMIT || repeatable.any(|earlier| earlier.key == next.key)
    }

    #[inline]
    fn current(&self) -> StackEntry {
        self.stack[self.stack.len() - 1]
    }

    #[inline]
    fn count_node(&mut self) {
        self.nodes += 1;
        if !self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS) {
            return;
        }
        let Shared { nodes, limits, done, stop, .. } = self.shared;
        let total = nodes.fetch_add(NODES_BETWEEN_CHECKS, Relaxed) + NODES_BETWEEN_CHECKS;
        if self.may_stop && (total >= limits.nodes || done.load(Relaxed) || stop()) {
            self.stopped = true;
        }
    }

    /// The nodes of all threads, short of those that the others have yet to add.
    pub(super) fn total_nodes(&self) -> u64 {
        self.shared.nodes.load(Relaxed) + self.nodes % NODES_BETWEEN_CHECKS
    }

    /// Keeps apart the table's entries from different levels, and from searches with and without pruning.
    fn table_key(&self, position_key: u64) -> u64 {
        position_key ^ (self.eval_noise as u64) ^ (u64::from(!self.may_prune) << 20)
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
        let entry = self.shared.table.probe(self.table_key(position_key(position, self.variant)))?;
        position.actions().into_iter().find(|&action| action_code(action) == entry.action)
    }
}

/// What stays the same while the actions of one position are searched.
struct Node<'a> {
    position: &'a Position,
    depth: i32,
    ply: usize,
    beta: i32,
    non_pv: bool,
}

impl Node<'_> {
    /// How much less deep action number `index` is searched at first. Fights and PV nodes are reduced less.
    #[inline]
    fn late_move_reduction(&self, child: &Position, index: usize) -> i32 {
        if index < 2 || self.depth < 2 {
            return 0;
        }
        let mut reduction = (index.ilog2() * (self.depth.ilog2() + 1)) as i32 / 3;
        let is_fight = child.turns != self.position.turns;
        if is_fight {
            reduction -= 1;
        }
        if !self.non_pv {
            reduction -= 1;
        }
        reduction.clamp(0, self.depth - 1)
    }
}

/// The stored score, if it is deep enough and decides a null-window search.
#[inline]
fn table_cutoff(entry: Entry, depth: i32, ply: usize, beta: i32) -> Option<i32> {
    if entry.depth < depth {
        return None;
    }
    let score = score_from_table(entry.score, ply);
    match entry.bound {
        Bound::Exact => Some(score),
        Bound::Lower if score >= beta => Some(score),
        Bound::Upper if score < beta => Some(score),
        Bound::Lower | Bound::Upper => None,
    }
}

/// The search counts the actions to a forced end from the root, and the table from the entry's own position.
fn score_to_table(score: i32, ply: usize) -> i32 {
    if is_forced(score) { score + score.signum() * ply as i32 } else { score }
}

/// The inverse of [`score_to_table`].
fn score_from_table(score: i32, ply: usize) -> i32 {
    if is_forced(score) { score - score.signum() * ply as i32 } else { score }
}

/// Whether one of the mover's ghosts is a step from its way out, or in the room that its portal faces next.
#[inline]
fn is_escape_near(position: &Position) -> bool {
    Colour::ALL.into_iter().any(|colour| {
        let faced_next = Rooms::faced(colour, position.turns[colour as usize] + 1);
        let near = position.faced(colour).neighbours() | faced_next;
        let ghosts = position.rooms_of(Ghost::new(position.mover, colour));
        !(ghosts & near).is_empty()
    })
}
