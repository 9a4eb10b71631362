//! The inverse of a basis in product form: an LU factorisation, and an *eta vector* for each pivot since.

use super::lu::Lu;
use super::vectors::dot;

#[derive(Clone, Default)]
pub(super) struct Inverse {
    lu: Lu,
    etas: Vec<Eta>,
}

/// The entering variable's column of the tableau. It is seldom sparse.
#[derive(Clone)]
struct Eta {
    position: usize,
    pivot: f64,
    /// With 0 in place of the pivot.
    column: Vec<f64>,
}

impl Inverse {
    pub(super) fn new(lu: Lu) -> Self {
        Self { lu, etas: Vec::new() }
    }

    /// How many pivots were made since the factorisation.
    pub(super) fn pivots(&self) -> usize {
        self.etas.len()
    }

    /// About how many multiplications a solve takes.
    pub(super) fn work_per_solve(&self) -> usize {
        // The etas are dense, and so vectorised.
        self.lu.entries() + self.etas.first().map_or(0, |eta| self.etas.len() * eta.column.len() / 4)
    }

    /// Replaces the variable at this position by the one with this column of the tableau.
    pub(super) fn exchange(&mut self, position: usize, mut column: Vec<f64>) {
        let pivot = std::mem::take(&mut column[position]);
        self.etas.push(Eta { position, pivot, column });
    }

    /// Undoes the latest [`pivots`](Self::pivots), and keeps the first `pivots` of them.
    pub(super) fn truncate(&mut self, pivots: usize) {
        self.etas.truncate(pivots);
    }

    /// The inverse times a vector with an entry for each row (FTRAN).
    pub(super) fn solve(&self, by_row: Vec<f64>) -> Vec<f64> {
        let mut by_position = self.lu.solve(by_row);
        for Eta { position, pivot, column } in &self.etas {
            let value = by_position[*position] / pivot;
            by_position[*position] = value;
            if value != 0.0 {
                for (entry, factor) in by_position.iter_mut().zip(column) {
                    *entry -= value * factor;
                }
            }
        }
        by_position
    }

    /// A vector with an entry for each position, times the inverse (BTRAN).
    pub(super) fn solve_transposed(&self, mut by_position: Vec<f64>) -> Vec<f64> {
        for Eta { position, pivot, column } in self.etas.iter().rev() {
            by_position[*position] = (by_position[*position] - dot(column, &by_position)) / pivot;
        }
        self.lu.solve_transposed(by_position)
    }
}
