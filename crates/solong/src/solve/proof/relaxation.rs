//! The linear relaxation: a variable for each of some edges, two edges at each stop, and the cuts so far.
//!
//! An edge of length 0 from the door back to the start, always taken, turns the path into a tour.

use masmorra_core::Rng;

use super::cut::{Cut, Flow};
use super::simplex::{Simplex, Sparse, Variable, remove_marked};
use crate::solve::matrix::Matrix;

/// Costs are disturbed by up to this much, because the many ties would stall the simplex.
const PERTURBATION: f64 = 2e-5;
/// A cut that has been slack for so many solves is dropped.
const OLDEST: u32 = 8;

/// Edge 0 is the one from the door to the start. Cut `n` is row `stops + n`.
pub(super) struct Relaxation<'a> {
    matrix: &'a Matrix,
    pub(super) simplex: Simplex,
    pub(super) edges: Vec<[usize; 2]>,
    rows: Vec<Row>,
    rng: Rng,
}

struct Row {
    cut: Cut,
    age: u32,
}

impl<'a> Relaxation<'a> {
    pub(super) fn new(matrix: &'a Matrix, edges: impl IntoIterator<Item = [usize; 2]>) -> Self {
        let mut simplex = Simplex::default();
        (0..matrix.stops()).for_each(|_| simplex.add_row(Vec::new(), 2.0, 0.0));
        let mut relaxation = Self { matrix, simplex, edges: Vec::new(), rows: Vec::new(), rng: Rng::new(0) };
        let closing = [0, matrix.stops() - 1];
        relaxation.add_edges([closing].into_iter().chain(edges.into_iter().filter(|&edge| edge != closing)));
        relaxation.free_all();
        relaxation
    }

    /// The same cuts over other edges.
    pub(super) fn with_edges(self, edges: impl IntoIterator<Item = [usize; 2]>) -> Self {
        let mut relaxation = Self::new(self.matrix, edges);
        self.rows.into_iter().for_each(|row| _ = relaxation.add_cut(row.cut));
        relaxation
    }

    pub(super) fn add_edges(&mut self, edges: impl IntoIterator<Item = [usize; 2]>) {
        for edge in edges {
            let in_cuts = (self.matrix.stops() as u32..)
                .zip(&self.rows)
                .map(|(index, row)| (index, row.cut.border_coefficient(edge)));
            let entries = edge
                .map(|stop| (stop as u32, 1.0))
                .into_iter()
                .chain(in_cuts.filter(|&(_, coefficient)| coefficient != 0.0));
            let noise = PERTURBATION * self.rng.below(1 << 20) as f64 / f64::from(1 << 20);
            self.simplex.add_column(self.length(edge) + noise, entries.collect());
            self.edges.push(edge);
        }
    }

    /// Adds the cut unless it is there already. Returns its slack.
    pub(super) fn add_cut(&mut self, cut: Cut) -> Variable {
        let index = self
            .rows
            .iter()
            .position(|row| row.cut.most == cut.most && row.cut == cut)
            .unwrap_or_else(|| {
                let coefficients =
                    (0..).zip(&self.edges).map(|(column, &edge)| (column, cut.border_coefficient(edge)));
                let entries: Sparse = coefficients.filter(|&(_, coefficient)| coefficient != 0.0).collect();
                self.simplex.add_row(entries, cut.border_side(), cut.most as f64);
                self.rows.push(Row { cut, age: 0 });
                self.rows.len() - 1
            });
        Variable::Slack(self.matrix.stops() + index)
    }

    /// Undoes all branching.
    pub(super) fn free_all(&mut self) {
        (0..self.edges.len())
            .for_each(|edge| self.simplex.set_bounds(Variable::Column(edge), f64::from(edge == 0), 1.0));
        for (index, row) in (self.matrix.stops()..).zip(&self.rows) {
            self.simplex.set_bounds(Variable::Slack(index), 0.0, row.cut.most as f64);
        }
    }

    /// Drops the cuts that have long been slack, unless they are branched on.
    pub(super) fn drop_idle_cuts(&mut self) {
        let stops = self.matrix.stops();
        let mut dropped = vec![false; stops];
        for (index, row) in (stops..).zip(&mut self.rows) {
            let idle = self.simplex.is_basic(Variable::Slack(index))
                && self.simplex.bounds(Variable::Slack(index)) == (0.0, row.cut.most as f64);
            row.age = if idle { row.age + 1 } else { 0 };
            dropped.push(row.age > OLDEST);
        }
        if dropped.contains(&true) {
            self.simplex.remove_rows(&dropped);
            remove_marked(&mut self.rows, &dropped[stops..]);
        }
    }

    pub(super) fn flows(&self) -> Vec<Flow> {
        let flow = |(column, &ends)| Flow { ends, value: self.simplex.value(Variable::Column(column)) };
        self.edges.iter().enumerate().map(flow).filter(|flow| flow.value > 1e-6).collect()
    }

    /// No tour of these edges, within the present bounds, is shorter than this.
    pub(super) fn bound(&self) -> f64 {
        self.simplex.certain_bound(&self.simplex.duals(), |column| self.length(self.edges[column]))
    }

    /// A bound on tours of any edges at all, and for each edge at least how much taking it adds to that.
    pub(super) fn price_all_edges(&self) -> (f64, Vec<([usize; 2], f64)>) {
        let (stops, duals) = (self.matrix.stops(), self.simplex.duals());
        let (mut at_stop, mut charged) = (duals[..stops].to_vec(), vec![0.0; stops * stops]);
        for (row, dual) in self.rows.iter().zip(&duals[stops..]).filter(|(_, dual)| **dual != 0.0) {
            let members = row.cut.stops();
            for (rank, &a) in members.iter().enumerate() {
                at_stop[a] -= dual * f64::from(row.cut.share(a));
                members[rank + 1..]
                    .iter()
                    .for_each(|&b| charged[a * stops + b] += dual * f64::from(row.cut.coefficient([a, b])));
            }
        }
        let pairs = (0..stops).flat_map(|a| (a + 1..stops).map(move |b| [a, b]));
        let prices: Vec<_> = pairs
            .map(|[a, b]| ([a, b], self.length([a, b]) - at_stop[a] - at_stop[b] - charged[a * stops + b]))
            .collect();

        let mut is_column = vec![false; stops * stops];
        self.edges.iter().for_each(|&[a, b]| is_column[a * stops + b] = true);
        let left_out = prices.iter().filter(|&&([a, b], _)| !is_column[a * stops + b]);
        (self.bound() + left_out.map(|(_, price)| price.min(0.0)).sum::<f64>(), prices)
    }

    /// By how much the disturbed objective may exceed [`bound`](Self::bound).
    pub(super) fn distortion(&self) -> f64 {
        PERTURBATION * (2 * self.matrix.stops() + self.rows.len()) as f64
    }

    fn length(&self, [a, b]: [usize; 2]) -> f64 {
        if [a, b] == [0, self.matrix.stops() - 1] { 0.0 } else { self.matrix.between(a, b).into() }
    }
}
