//! The data of a linear program.

use super::vectors::{SparseVector, indices_after_removal, remove_marked};

/// Minimise the costs times the columns, where each row's sum plus its slack equals its right-hand side.
///
/// Variables are numbered with the columns first, and then a slack for each row. The matrix is stored twice,
/// by columns and by rows.
#[derive(Default)]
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
        let new_rows = indices_after_removal(is_removed);
        for column in &mut self.columns {
            column.retain(|&(row, _)| !is_removed[row as usize]);
            for (row, _) in column {
                *row = new_rows[*row as usize] as u32;
            }
        }
    }

    /// The number of the first row's slack.
    pub(super) fn first_slack(&self) -> usize {
        self.columns.len()
    }

    /// A slack costs nothing.
    pub(super) fn cost(&self, variable: usize) -> f64 {
        self.costs.get(variable).copied().unwrap_or(0.0)
    }

    /// The product of a variable's column and a vector with an entry for each row.
    #[inline]
    pub(super) fn dot_column(&self, variable: usize, by_row: &[f64]) -> f64 {
        match self.columns.get(variable) {
            Some(column) => {
                column.iter().map(|&(row, coefficient)| by_row[row as usize] * f64::from(coefficient)).sum()
            }
            None => by_row[variable - self.first_slack()],
        }
    }
}
