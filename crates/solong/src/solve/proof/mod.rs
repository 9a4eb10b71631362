//! Branch and cut: raises the lower bound until it meets the best order, and finds better orders on the way.

mod branching;
mod combs;
mod cut;
mod relaxation;
mod simplex;
mod subtours;

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use fixedbitset::FixedBitSet;
use masmorra_core::Rng;

use self::branching::Question;
use self::cut::Cut;
use self::relaxation::Relaxation;
use self::simplex::Outcome;
use super::local_search::LocalSearch;
use super::matrix::Matrix;
use super::ordering::greedy_by_matrix;
use super::standings::Standings;

/// Far more than the rounding in a bound's sum, and far less than a move.
const MARGIN: f64 = 1e-4;
const CUTS_A_ROUND: usize = 40;
/// Cutting goes on while so many rounds raise the bound by at least `WORTHWHILE`.
const PATIENCE_AT_ROOT: usize = 12;
const PATIENCE_BELOW: usize = 3;
const WORTHWHILE: f64 = 0.03;
/// After so many rounds the root is priced, and reports its bound, before it goes on.
const MOST_ROUNDS: usize = 25;

/// Returns when the best order is proved or the search is stopped.
pub(super) fn prove<'a>(
    matrix: &'a Matrix,
    search: LocalSearch<'a, &'a Matrix>,
    standings: &'a Standings<'a>,
) {
    let order = standings.order();
    let near = (0..)
        .zip(matrix.nearest())
        .flat_map(|(from, near)| near.iter().take(6).map(move |to| [from, to.stop]));
    let edges: BTreeSet<[usize; 2]> = near
        .chain(order.windows(2).map(|pair| [pair[0], pair[1]]))
        .map(|[a, b]| [a.min(b) as usize, a.max(b) as usize])
        .collect();
    let mut prover =
        Prover { matrix, relaxation: Relaxation::new(matrix, edges), search, standings, rng: Rng::new(0) };
    if let Some(survivors) = prover.settle_root() {
        prover.relaxation = prover.relaxation.with_edges(survivors);
        prover.branch();
    }
}

struct Prover<'a> {
    matrix: &'a Matrix,
    relaxation: Relaxation<'a>,
    search: LocalSearch<'a, &'a Matrix>,
    standings: &'a Standings<'a>,
    rng: Rng,
}

impl Prover<'_> {
    /// Cuts and prices until neither helps. Returns the edges that a shorter tour could still use, unless
    /// the search is over.
    fn settle_root(&mut self) -> Option<Vec<[usize; 2]>> {
        let mut before = 0.0;
        for patience in [0, 2].into_iter().chain(std::iter::repeat(PATIENCE_AT_ROOT)) {
            self.cut(patience);
            let (mut bound, mut prices) = self.relaxation.price_all_edges();
            while self.add_underpriced_edges(&prices) && !self.standings.is_done() {
                self.standings.raise(whole_moves(bound));
                self.solve(f64::INFINITY);
                (bound, prices) = self.relaxation.price_all_edges();
            }
            self.standings.raise(whole_moves(bound));
            let length = self.standings.length();
            self.look_for_orders(self.matrix.stops());
            if self.standings.is_done() {
                break;
            }
            if bound - std::mem::replace(&mut before, bound) < 0.25
                && patience == PATIENCE_AT_ROOT
                && length == self.standings.length()
            {
                return Some(
                    prices
                        .into_iter()
                        .filter(|(_, price)| bound + price <= self.cutoff())
                        .map(|(edge, _)| edge)
                        .collect(),
                );
            }
        }
        None
    }

    fn add_underpriced_edges(&mut self, prices: &[([usize; 2], f64)]) -> bool {
        let present: BTreeSet<[usize; 2]> = self.relaxation.edges.iter().copied().collect();
        let mut wanted: Vec<_> =
            prices.iter().filter(|(edge, price)| *price < -1e-4 && !present.contains(edge)).collect();
        wanted.sort_by(|a, b| a.1.total_cmp(&b.1));
        self.relaxation.add_edges(wanted.iter().take(self.matrix.stops() / 2).map(|(edge, _)| *edge));
        !wanted.is_empty()
    }

    /// Explores the open problems, the one with the lowest bound first.
    fn branch(&mut self) {
        let mut problems: Vec<Vec<(Question, bool)>> = vec![Vec::new()];
        let mut open = BinaryHeap::from([(Reverse(0), 0)]);
        while let Some((Reverse(thousandths), index)) = open.pop() {
            self.standings.raise(whole_moves(thousandths as f64 / 1e3).min(self.standings.length()));
            if self.standings.is_done() {
                return;
            }
            let answers = std::mem::take(&mut problems[index]);
            self.relaxation.free_all();
            answers.iter().for_each(|(question, yes)| question.answer(*yes, &mut self.relaxation));
            let bound = self.cut(if index == 0 { PATIENCE_AT_ROOT } else { PATIENCE_BELOW });
            if bound <= self.cutoff() {
                self.look_for_orders(self.matrix.stops() / 4);
            }
            if bound > self.cutoff() {
                continue;
            }
            let (order, cutoff) = (self.standings.order(), self.cutoff());
            // Only a stop, or numerical trouble, leaves nothing to ask. The bound so far still holds.
            let Some(question) =
                branching::choose(&mut self.relaxation, &order, cutoff, &mut self.rng, || {
                    self.standings.is_done()
                })
            else {
                return;
            };
            for yes in [false, true] {
                open.push((Reverse(thousandths.max((bound * 1e3) as u64)), problems.len()));
                problems.push(answers.iter().cloned().chain([(question.clone(), yes)]).collect());
            }
        }
        self.standings.raise(self.standings.length());
    }

    /// Solves and adds cuts by turns, and returns the bound. With no `patience` it adds only subtour cuts.
    fn cut(&mut self, patience: usize) -> f64 {
        let mut objectives = Vec::new();
        loop {
            if self.solve(self.cutoff() + self.relaxation.distortion()) == Outcome::Infeasible {
                return f64::INFINITY;
            }
            let bound = self.relaxation.bound();
            if bound > self.cutoff() || self.standings.is_done() {
                return bound;
            }
            self.relaxation.drop_idle_cuts();
            let (stops, flows) = (self.matrix.stops(), self.relaxation.flows());
            let mut boundaries = subtours::thin_boundaries(stops, &flows, &mut self.rng);
            boundaries
                .sort_by_key(|boundary| ((boundary.crossing * 10.0) as u32, boundary.set.count_ones(..)));
            let broken = boundaries.iter().filter(|boundary| boundary.crossing < 2.0 - 1e-3);
            let mut cuts: Vec<Cut> =
                broken.take(CUTS_A_ROUND).map(|boundary| Cut::subtour(&boundary.set)).collect();

            objectives.push(bound);
            let stalled = objectives.len() > MOST_ROUNDS
                || objectives.iter().nth_back(patience).is_some_and(|earlier| bound - earlier < WORTHWHILE);
            if cuts.len() < 3 && !stalled {
                cuts.extend(combs::violated(stops, &flows, &boundaries, CUTS_A_ROUND, &mut self.rng));
            }
            if cuts.is_empty() && (stalled || flows.len() == stops) {
                return bound;
            }
            cuts.into_iter().for_each(|cut| _ = self.relaxation.add_cut(cut));
        }
    }

    fn solve(&mut self, mut cutoff: f64) -> Outcome {
        loop {
            self.relaxation.simplex.maintain();
            let outcome = self.relaxation.simplex.solve(cutoff, 200);
            let past_cutoff = self.relaxation.simplex.objective() > cutoff;
            if outcome != Outcome::Stopped
                || self.standings.is_done()
                || past_cutoff && self.relaxation.bound() > self.cutoff()
            {
                return outcome;
            }
            if past_cutoff {
                // The running objective and the certain bound disagree, so only the optimum will tell.
                cutoff = f64::INFINITY;
            }
        }
    }

    /// Rounds the relaxation to an order, and improves both that and the best.
    fn look_for_orders(&mut self, kicks: usize) {
        let mut flows = self.relaxation.flows();
        flows.sort_by(|a, b| b.value.total_cmp(&a.value));
        self.search.adopt(greedy_by_matrix(
            self.matrix,
            flows.iter().map(|flow| (flow.ends[0] as u32, flow.ends[1] as u32)),
        ));
        self.search.improve(kicks, self.standings);
    }

    /// A problem whose bound is above this holds no shorter tour, since the next shorter has two moves fewer.
    fn cutoff(&self) -> f64 {
        self.standings.length() as f64 - 2.0 + MARGIN
    }
}

fn whole_moves(bound: f64) -> u64 {
    (bound - MARGIN).ceil() as u64
}

fn set_of(universe: usize, members: impl IntoIterator<Item = usize>) -> FixedBitSet {
    let mut set = FixedBitSet::with_capacity(universe);
    members.into_iter().for_each(|member| set.insert(member));
    set
}
