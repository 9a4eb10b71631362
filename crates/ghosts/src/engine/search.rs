//! One thread's search: iterative deepening over principal-variation alpha-beta.
//!
//! A player often acts twice running, so a score changes sign only where the mover changes.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use arrayvec::ArrayVec;

use super::network::Network;
use super::score::{FORCED, Score, WIN};
use super::table::{self, Bound, Entry, Table};
use super::{Analysis, Limits, Variation};
use crate::castle::Rooms;
use crate::game::STALL_LIMIT;
use crate::{Action, Colour, Ghosts, Outcome, Position, Variant};

const DEEPEST: u32 = 60;
const LONGEST_LINE: usize = 100;
const NODES_BETWEEN_CHECKS: u64 = 256;
/// Near the horizon, a position that is so far above beta for each action left is taken to stay there.
const SAFE_MARGIN: i32 = 130;

/// What all threads of a search share.
pub(super) struct Shared<'a> {
    pub(super) network: &'a Network,
    pub(super) table: &'a Table,
    pub(super) limits: &'a Limits,
    pub(super) stop: &'a (dyn Fn() -> bool + Sync),
    pub(super) done: AtomicBool,
    pub(super) nodes: AtomicU64,
}

pub(super) struct Search<'a> {
    shared: &'a Shared<'a>,
    root: Position,
    variant: Variant,
    /// The key of each position from the game's history to the present one, and its actions without an escape.
    path: Vec<(u64, usize)>,
    /// How often each player's actions have lately refuted a line.
    merits: [[i32; 1024]; 2],
    killers: [usize; LONGEST_LINE],
    /// The most by which the level misjudges a position.
    noise: i32,
    /// Once a forced end is in sight nothing is reduced or pruned, so that the fastest win is found.
    exhaustive: bool,
    nodes: u64,
    may_stop: bool,
    stopped: bool,
}

impl<'a> Search<'a> {
    pub(super) fn new(shared: &'a Shared<'a>, game: &Ghosts) -> Self {
        let path = game
            .history
            .iter()
            .chain([&game.position])
            .map(|position| table::key(position, game.variant))
            .zip(0..)
            .collect();
        Self {
            shared,
            root: game.position,
            variant: game.variant,
            path,
            merits: [[0; 1024]; 2],
            killers: [0; LONGEST_LINE],
            noise: shared.limits.level.handicap().1,
            exhaustive: false,
            nodes: 0,
            may_stop: false,
            stopped: false,
        }
    }

    pub(super) fn deepen(mut self, first_depth: u32, report: &mut dyn FnMut(&Analysis)) -> Analysis {
        let limits = self.shared.limits;
        let mut ranked: Vec<(i32, Action)> =
            self.root.actions().into_iter().map(|action| (-WIN, action)).collect();
        let lines = limits.lines.clamp(1, ranked.len());
        let mut analysis = Analysis::default();
        for depth in first_depth..=limits.depth.min(limits.level.handicap().0).clamp(1, DEEPEST) {
            self.may_stop = depth > 1;
            (0..lines).for_each(|line| self.rank(&mut ranked[line..], depth as i32));
            if !self.stopped {
                ranked[..lines].sort_by_key(|&(score, _)| -score);
            }
            analysis = Analysis {
                depth: if self.stopped { analysis.depth } else { depth },
                nodes: self.shared.nodes.load(Relaxed) + self.nodes % NODES_BETWEEN_CHECKS,
                lines: ranked[..lines]
                    .iter()
                    .map(|&(score, action)| Variation {
                        score: Score(score),
                        actions: self.line(action, depth),
                    })
                    .collect(),
            };
            if self.stopped {
                break;
            }
            report(&analysis);
            let is_certain = |&(score, _): &(i32, Action)| WIN - score.abs() <= depth as i32;
            if (self.exhaustive || depth == 1) && ranked[..lines].iter().all(is_certain) {
                break;
            }
            self.exhaustive = ranked[0].0.abs() >= FORCED;
        }
        analysis
    }

    /// Brings the best of these actions to the front, with its score. A stop leaves the best so far there.
    fn rank(&mut self, actions: &mut [(i32, Action)], depth: i32) {
        let (root, mut alpha) = (self.root, -WIN);
        for index in 0..actions.len() {
            let mut child = root;
            child.apply(actions[index].1, drop);
            let mut score =
                if index == 0 { WIN } else { self.descend(&root, &child, depth - 1, 1, alpha, alpha + 1) };
            if score > alpha {
                score = self.descend(&root, &child, depth - 1, 1, alpha, WIN);
            }
            if self.stopped {
                return;
            }
            if score > alpha {
                (alpha, actions[index].0) = (score, score);
                actions[..=index].rotate_right(1);
            }
        }
    }

    /// The score of `child` for the player who acted in `parent`.
    #[inline]
    fn descend(
        &mut self,
        parent: &Position,
        child: &Position,
        depth: i32,
        ply: usize,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        self.count_node();
        let escape = child.escaped != parent.escaped;
        match escape.then(|| child.outcome(self.variant)).flatten() {
            Some(Outcome::Won(winner)) => {
                return (WIN - ply as i32) * if winner == parent.mover { 1 } else { -1 };
            }
            Some(Outcome::Drawn(_)) => return 0,
            None => {}
        }
        let key = table::key(child, self.variant);
        let quiet = if escape || !parent.hand.is_empty() { 0 } else { self.path[self.path.len() - 1].1 + 1 };
        // One repetition counts as a draw: whoever could avoid the second can avoid the first.
        if quiet >= STALL_LIMIT || self.path.iter().rev().take(quiet).any(|&(earlier, _)| earlier == key) {
            return 0;
        }
        self.path.push((key, quiet));
        // A release is half of a turn, and so is searched on to its placing.
        let depth = depth + i32::from(child.released.is_some());
        let score = if child.mover == parent.mover {
            self.search(child, depth, ply, alpha, beta)
        } else {
            -self.search(child, depth, ply, -beta, -alpha)
        };
        self.path.pop();
        score
    }

    fn search(&mut self, position: &Position, depth: i32, ply: usize, mut alpha: i32, beta: i32) -> i32 {
        if depth <= 0 || ply >= LONGEST_LINE - 1 {
            return self.settle(position, depth, ply, alpha, beta);
        }
        if alpha >= WIN - ply as i32 - 1 {
            return alpha;
        }
        let (key, is_scout) = (self.path[self.path.len() - 1].0, beta == alpha + 1);
        let key = self.salted(key);
        let stored = self.shared.table.get(key);
        if let Some(entry) = stored.filter(|entry| entry.depth >= depth && is_scout) {
            let score = entry.score - distance_shift(entry.score, ply);
            if entry.bound == Bound::Exact || (entry.bound == Bound::AtLeast) == (score >= beta) {
                return score;
            }
        }
        if is_scout && depth <= 3 && !self.exhaustive && beta.abs() < FORCED {
            let standing = self.evaluate(position);
            if standing - SAFE_MARGIN * depth >= beta {
                return standing;
            }
        }

        let (mut best, mut best_action, first_alpha) = (-WIN, 0, alpha);
        let mut actions = self.prioritised(position, stored.map(|entry| entry.action), ply);
        for tried in 0..actions.len() {
            let next = (tried..actions.len()).max_by_key(|&index| actions[index].0).unwrap_or(tried);
            actions.swap(tried, next);
            let (action, mut child) = (actions[tried].1, *position);
            child.apply(action, drop);

            // An escape is searched an action deeper, and a fight is reduced less than a quiet action.
            let (escape, fight) = (child.escaped != position.escaped, child.turns != position.turns);
            let onward = depth - 1 + i32::from(escape && !self.exhaustive);
            let lateness = if tried < 2 || depth < 2 || escape || self.exhaustive {
                0
            } else {
                (tried.ilog2() * (depth.ilog2() + 1)) as i32 / 3
            };
            let reduction = (lateness - i32::from(fight) - i32::from(!is_scout)).clamp(0, onward.max(0));
            let mut score = if tried == 0 {
                WIN
            } else {
                self.descend(position, &child, onward - reduction, ply + 1, alpha, alpha + 1)
            };
            if score > alpha && reduction > 0 {
                score = self.descend(position, &child, onward, ply + 1, alpha, alpha + 1);
            }
            if tried == 0 || score > alpha && score < beta {
                score = self.descend(position, &child, onward, ply + 1, alpha, beta);
            }
            if self.stopped {
                return 0;
            }
            if score > best {
                (best, best_action, alpha) = (score, table::code(action), alpha.max(score));
            }
            if best >= beta {
                self.remember_refutation(position, &actions[..=tried], depth, ply);
                break;
            }
        }
        let bound = match best {
            _ if best >= beta => Bound::AtLeast,
            _ if best > first_alpha => Bound::Exact,
            _ => Bound::AtMost,
        };
        self.shared
            .table
            .put(key, Entry { score: best + distance_shift(best, ply), depth, bound, action: best_action });
        best
    }

    /// Beyond the horizon, the mover may stand pat or bring about an escape of their own.
    fn settle(&mut self, position: &Position, depth: i32, ply: usize, mut alpha: i32, beta: i32) -> i32 {
        let mut best = self.evaluate(position);
        if best >= beta
            || ply >= LONGEST_LINE - 1
            || self.shared.limits.level.handicap().0 == 1
            || !is_escape_near(position)
        {
            return best;
        }
        for action in position.actions() {
            let mut child = *position;
            child.apply(action, drop);
            if child.escaped != position.escaped
                && child.escaped.total(position.mover) > position.escaped.total(position.mover)
            {
                alpha = alpha.max(best);
                best = best.max(self.descend(position, &child, depth - 1, ply + 1, alpha, beta));
                if best >= beta {
                    break;
                }
            }
        }
        best
    }

    #[inline]
    fn evaluate(&self, position: &Position) -> i32 {
        let score = self.shared.network.evaluate(position, self.variant);
        if self.noise == 0 {
            return score;
        }
        let luck = table::mix(self.path[self.path.len() - 1].0, self.shared.limits.seed);
        score + (luck % (2 * self.noise as u64 + 1)) as i32 - self.noise
    }

    fn prioritised(
        &self,
        position: &Position,
        stored: Option<usize>,
        ply: usize,
    ) -> ArrayVec<(i32, Action), 43> {
        let priority = |action: Action| match (table::code(action), action) {
            (code, _) if Some(code) == stored => i32::MAX,
            (_, Action::Move { from, to })
                if Colour::ALL.into_iter().any(|colour| {
                    position.faced(colour).has(to) && position.colours[colour as usize].has(from)
                }) =>
            {
                i32::MAX - 1
            }
            (code, _) if code == self.killers[ply] => i32::MAX - 2,
            (code, _) => self.merits[position.mover as usize][code],
        };
        let mut actions = ArrayVec::new();
        position.for_each_action(|action| actions.push((priority(action), action)));
        actions
    }

    /// The last of the actions refuted the line, and the others failed to.
    fn remember_refutation(&mut self, position: &Position, tried: &[(i32, Action)], depth: i32, ply: usize) {
        let bonus = (depth * depth * 16).min(2000);
        for (index, &(_, action)) in tried.iter().enumerate() {
            let merit = &mut self.merits[position.mover as usize][table::code(action)];
            *merit += if index + 1 == tried.len() { bonus } else { -bonus } - *merit * bonus / 16384;
            self.killers[ply] = table::code(action);
        }
    }

    #[inline]
    fn count_node(&mut self) {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS) {
            let Shared { nodes, limits, done, stop, .. } = self.shared;
            let spent = nodes.fetch_add(NODES_BETWEEN_CHECKS, Relaxed) + NODES_BETWEEN_CHECKS >= limits.nodes;
            self.stopped |= self.may_stop && (spent || done.load(Relaxed) || stop());
        }
    }

    /// A level's misjudgements, and a search that left things out, must not pass for other searches' results.
    fn salted(&self, key: u64) -> u64 {
        key ^ self.noise as u64 ^ u64::from(self.exhaustive) << 20
    }

    /// The action, and the best ones after it as far as the table remembers them.
    fn line(&self, first: Action, depth: u32) -> Vec<Action> {
        let mut position = self.root;
        let onward = |&action: &Action| {
            position.apply(action, drop);
            let key = self.salted(table::key(&position, self.variant));
            let entry = self.shared.table.get(key).filter(|_| position.outcome(self.variant).is_none())?;
            position.actions().into_iter().find(|&action| table::code(action) == entry.action)
        };
        std::iter::successors(Some(first), onward).take(depth as usize).collect()
    }
}

/// Whether one of the mover's ghosts is a step from its way out, or where its portal turns next.
#[inline]
fn is_escape_near(position: &Position) -> bool {
    Colour::ALL.into_iter().any(|colour| {
        let (now, next) = (position.faced(colour), Rooms::faced(colour, position.turns[colour as usize] + 1));
        !((now.neighbours() | next)
            & position.colours[colour as usize]
            & position.owners[position.mover as usize])
            .is_empty()
    })
}

/// The table counts a forced end from its own position, and the search from the root.
fn distance_shift(score: i32, ply: usize) -> i32 {
    if score.abs() >= FORCED { score.signum() * ply as i32 } else { 0 }
}
