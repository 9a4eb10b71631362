//! A basis with its explicit inverse, and the solution that goes with it.

use super::program::LinearProgram;
use super::vectors::{SparseVector, add_scaled, dot, indices_after_removal, remove_marked};

/// A reduced cost may be this far on the wrong side of zero.
pub(super) const DUAL_TOLERANCE: f64 = 1e-8;
/// No smaller entry is pivoted on.
pub(super) const PIVOT_TOLERANCE: f64 = 1e-7;
/// A smaller entry of the inverse is rounding error, and is dropped to keep the inverse sparse.
const DROP_TOLERANCE: f64 = 1e-11;
/// Keeps a steepest-edge weight positive, whatever rounding does to its updates.
const LEAST_WEIGHT: f64 = 1e-6;

#[derive(Clone, Copy, Default)]
pub(super) struct VariableState {
    pub(super) lower: f64,
    pub(super) upper: f64,
    pub(super) value: f64,
    pub(super) reduced_cost: f64,
    pub(super) is_basic: bool,
}

/// All that branching and pivoting change, so that a copy can undo them.
#[derive(Clone, Default)]
pub(crate) struct Basis {
    pub(super) variables: Vec<VariableState>,
    /// The variable at each *position* of the basis.
    pub(super) basic: Vec<usize>,
    /// A row for each position, and a column for each row of the program.
    pub(super) inverse: Vec<Vec<f64>>,
    /// The squared length of each row of the inverse, for dual steepest-edge pricing.
    pub(super) weights: Vec<f64>,
    pub(super) objective: f64,
    pub(super) pivots_since_inversion: usize,
}

impl Basis {
    /// Reuses this basis's memory, which the derived `clone_from` would not.
    pub(super) fn copy_from(&mut self, other: &Self) {
        self.variables.clone_from(&other.variables);
        self.basic.clone_from(&other.basic);
        self.inverse.clone_from(&other.inverse);
        self.weights.clone_from(&other.weights);
        self.objective = other.objective;
        self.pivots_since_inversion = other.pivots_since_inversion;
    }

    /// Adds a nonbasic variable from 0 to 1 after the program's columns, which renumbers the slacks.
    pub(super) fn add_column(&mut self, program: &LinearProgram) {
        let column = program.first_slack();
        self.variables.insert(column, VariableState { upper: 1.0, ..VariableState::default() });
        for variable in &mut self.basic {
            if *variable >= column {
                *variable += 1;
            }
        }
    }

    /// Extends the basis by the slack of a new row.
    pub(super) fn add_row(&mut self, program: &LinearProgram, entries: &SparseVector, most_slack: f64) {
        let mut negated_row = vec![0.0; program.columns.len()];
        add_scaled(&mut negated_row, -1.0, entries);
        let mut inverse_row = self.times_inverse(&negated_row);
        inverse_row.push(1.0);

        for row in &mut self.inverse {
            row.push(0.0);
        }
        self.weights.push(inverse_row.iter().map(|entry| entry * entry).sum());
        self.inverse.push(inverse_row);
        self.basic.push(self.variables.len());
        self.variables.push(VariableState { upper: most_slack, is_basic: true, ..VariableState::default() });
    }

    /// Removes the marked rows, whose slacks must be basic.
    pub(super) fn remove_rows(&mut self, program: &LinearProgram, removed_rows: &[bool]) {
        let mut removed_variables = vec![false; program.first_slack()];
        removed_variables.extend(removed_rows);
        let removed_positions: Vec<bool> =
            self.basic.iter().map(|&variable| removed_variables[variable]).collect();

        remove_marked(&mut self.variables, &removed_variables);
        remove_marked(&mut self.basic, &removed_positions);
        remove_marked(&mut self.inverse, &removed_positions);
        remove_marked(&mut self.weights, &removed_positions);
        for row in &mut self.inverse {
            remove_marked(row, removed_rows);
        }
        let new_numbers = indices_after_removal(&removed_variables);
        for variable in &mut self.basic {
            *variable = new_numbers[*variable];
        }
    }

    /// The basic entries of a vector with an entry for each column, times the inverse. Slacks count as 0.
    pub(super) fn times_inverse(&self, by_column: &[f64]) -> Vec<f64> {
        let mut product = vec![0.0; self.inverse.len()];
        for (&variable, row) in self.basic.iter().zip(&self.inverse) {
            let factor = by_column.get(variable).copied().unwrap_or(0.0);
            if factor != 0.0 {
                for (sum, entry) in product.iter_mut().zip(row) {
                    *sum += factor * entry;
                }
            }
        }
        product
    }

    /// Derives the whole solution from the inverse. Each nonbasic variable goes to the bound that makes it
    /// dual feasible.
    pub(super) fn recompute_solution(&mut self, program: &LinearProgram) {
        let duals = self.times_inverse(&program.costs);
        // What the nonbasic variables leave of each right-hand side.
        let mut residual = program.rhs.clone();
        for (variable, state) in self.variables.iter_mut().enumerate() {
            if state.is_basic {
                continue;
            }
            state.reduced_cost = program.cost(variable) - program.dot_column(variable, &duals);
            let either_bound_fits = state.reduced_cost.abs() <= 10.0 * DUAL_TOLERANCE;
            let at_upper =
                if either_bound_fits { state.value >= state.upper } else { state.reduced_cost < 0.0 };
            state.value = if at_upper { state.upper } else { state.lower };
            if state.value == 0.0 {
                continue;
            }
            match program.columns.get(variable) {
                Some(column) => add_scaled(&mut residual, -state.value, column),
                None => residual[variable - program.first_slack()] -= state.value,
            }
        }
        for (&variable, row) in self.basic.iter().zip(&self.inverse) {
            self.variables[variable].value = dot(row, &residual);
        }
        self.objective =
            program.costs.iter().zip(&self.variables).map(|(cost, state)| cost * state.value).sum();
    }

    /// Writes a position's row of the tableau, which has an entry for each variable.
    pub(super) fn fill_tableau_row(&self, program: &LinearProgram, position: usize, tableau_row: &mut [f64]) {
        let (columns, slacks) = tableau_row.split_at_mut(program.first_slack());
        columns.fill(0.0);
        slacks.copy_from_slice(&self.inverse[position]);
        for (&factor, row) in slacks.iter().zip(&program.rows) {
            if factor != 0.0 {
                add_scaled(columns, factor, row);
            }
        }
    }

    /// A variable's column of the tableau, which has an entry for each position.
    pub(super) fn tableau_column(&self, program: &LinearProgram, variable: usize) -> Vec<f64> {
        self.inverse.iter().map(|row| program.dot_column(variable, row)).collect()
    }

    /// Makes `entering` basic at this position, and updates the inverse and the weights.
    pub(super) fn exchange(&mut self, position: usize, entering: usize, tableau_column: &[f64]) {
        let pivot = tableau_column[position];
        for entry in &mut self.inverse[position] {
            *entry /= pivot;
        }
        let pivot_row: Vec<(usize, f64)> =
            self.inverse[position].iter().copied().enumerate().filter(|&(_, entry)| entry != 0.0).collect();
        let pivot_weight: f64 = pivot_row.iter().map(|(_, entry)| entry * entry).sum();

        for (other, (row, &factor)) in self.inverse.iter_mut().zip(tableau_column).enumerate() {
            if other == position || factor.abs() < DROP_TOLERANCE {
                continue;
            }
            let mut product = 0.0;
            for &(index, entry) in &pivot_row {
                product += row[index] * entry;
                let updated = row[index] - factor * entry;
                row[index] = if updated.abs() < DROP_TOLERANCE { 0.0 } else { updated };
            }
            // |r - f p|^2 = |r|^2 + f (f |p|^2 - 2 r.p)
            let weight = self.weights[other] + factor * (factor * pivot_weight - 2.0 * product);
            self.weights[other] = weight.max(LEAST_WEIGHT);
        }
        self.weights[position] = pivot_weight;
        self.variables[self.basic[position]].is_basic = false;
        self.variables[entering].is_basic = true;
        self.basic[position] = entering;
        self.pivots_since_inversion += 1;
    }

    /// Computes the inverse afresh: starts from the slacks, and pivots each basic column back in at its
    /// largest entry. A column with no usable entry stays out.
    pub(super) fn reinvert(&mut self, program: &LinearProgram) {
        let was_basic: Vec<bool> = self.variables.iter().map(|state| state.is_basic).collect();
        self.reset_to_slacks(program);
        for entering in (0..program.first_slack()).filter(|&column| was_basic[column]) {
            let column = self.tableau_column(program, entering);
            let usable = (0..column.len()).filter(|&position| {
                !was_basic[self.basic[position]] && column[position].abs() > PIVOT_TOLERANCE
            });
            if let Some(position) = usable.max_by(|&a, &b| column[a].abs().total_cmp(&column[b].abs())) {
                self.exchange(position, entering, &column);
            }
        }
        self.pivots_since_inversion = 0;
    }

    fn reset_to_slacks(&mut self, program: &LinearProgram) {
        self.basic = (program.first_slack()..self.variables.len()).collect();
        self.weights.fill(1.0);
        for (position, row) in self.inverse.iter_mut().enumerate() {
            row.fill(0.0);
            row[position] = 1.0;
        }
        for (variable, state) in self.variables.iter_mut().enumerate() {
            state.is_basic = variable >= program.first_slack();
        }
    }
}
