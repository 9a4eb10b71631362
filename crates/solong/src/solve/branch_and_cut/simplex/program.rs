//! The data of a linear program.

use super::vectors::{SparseVector, add_scaled, indices_after_removal, remove_marked};

/// A smaller multiple of a row is rounding error.
const NEGLIGIBLE: f64 = 1e-11;

/// Minimise the costs times the columns, where each row's sum plus its slack equals its right-hand side.
///
/// Variables are numbered with the columns first, and then a slack for each row. The matrix is stored twice,
/// by columns and by rows.
#[derive(Clone, Default)]
pub(super) struct LinearProgram {
    pub(super) costs: Vec<f64>,
    pub(super) columns: Vec<SparseVector>,
    pub(super) rows: Vec<SparseVector>,
    pub(super) rhs: Vec<f64>,
}

impl LinearProgram {
    pub(super) fn add_column(&mut self, cost: f64, entries: SparseVector) {
        let column = self.columns.len() as u32;
        for &(row, coefficient) in &entries {
            self.rows[row as usize].push((column, coefficient));
        }
        self.costs.push(cost);
        self.columns.push(entries);
    }

    pub(super) fn add_row(&mut self, entries: SparseVector, rhs: f64) {
        let row = self.rows.len() as u32;
        for &(column, coefficient) in &entries {
            self.columns[column as usize].push((row, coefficient));
        }
        self.rows.push(entries);
        self.rhs.push(rhs);
    }

    pub(super) fn remove_rows(&mut self, is_removed: &[bool]) {
        remove_marked(&mut self.rows, is_removed);
        remove_marked(&mut self.rhs, is_removed);
        remove_entries(&mut self.columns, is_removed);
    }

    pub(super) fn remove_columns(&mut self, is_removed: &[bool]) {
        remove_marked(&mut self.columns, is_removed);
        remove_marked(&mut self.costs, is_removed);
        remove_entries(&mut self.rows, is_removed);
    }

    /// The number of the first row's slack.
    pub(super) fn first_slack(&self) -> usize {
        self.columns.len()
    }

    /// A slack costs nothing.
    pub(super) fn cost(&self, variable: usize) -> f64 {
        self.costs.get(variable).copied().unwrap_or(0.0)
    }

    /// Adds a multiple of a variable's column to a vector with an entry for each row.
    #[inline]
    pub(super) fn add_column_to(&self, by_row: &mut [f64], variable: usize, factor: f64) {
        match self.columns.get(variable) {
            Some(column) => add_scaled(by_row, factor, column),
            None => by_row[variable - self.first_slack()] += factor,
        }
    }

    /// Writes the sum of these multiples of the rows, which has an entry for each variable. Returns how many
    /// entries it read.
    pub(super) fn combine_rows(&self, multiples: &[f64], sum: &mut [f64]) -> usize {
        let (columns, slacks) = sum.split_at_mut(self.first_slack());
        columns.fill(0.0);
        slacks.copy_from_slice(multiples);
        let mut entries = 0;
        for (&multiple, row) in multiples.iter().zip(&self.rows) {
            if multiple.abs() > NEGLIGIBLE {
                add_scaled(columns, multiple, row);
                entries += row.len();
            }
        }
        entries
    }
}

/// Removes the entries at the marked indices, and renumbers the rest.
fn remove_entries(vectors: &mut [SparseVector], is_removed: &[bool]) {
    let new_indices = indices_after_removal(is_removed);
    for vector in vectors {
        vector.retain_mut(|(index, _)| {
            let old_index = *index as usize;
            *index = new_indices[old_index] as u32;
            !is_removed[old_index]
        });
    }
}
