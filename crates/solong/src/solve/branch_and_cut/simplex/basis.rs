//! Which variables are basic, and the solution that goes with that.

use super::inverse::Inverse;
use super::lu::{Entries, Lu};
use super::program::LinearProgram;
use super::vectors::{indices_after_removal, remove_marked};

/// A reduced cost may be this far on the wrong side of zero.
pub(super) const DUAL_TOLERANCE: f64 = 1e-8;
/// The weight of a row that is new to the basis, until the next factorisation.
const UNKNOWN_WEIGHT: f64 = 0.0;

#[derive(Clone, Copy, Default)]
pub(super) struct VariableState {
    pub(super) lower: f64,
    pub(super) upper: f64,
    pub(super) value: f64,
    pub(super) reduced_cost: f64,
    pub(super) is_basic: bool,
}

#[derive(Clone, Default)]
pub(super) struct Basis {
    pub(super) variables: Vec<VariableState>,
    /// The variable at each *position* of the basis.
    pub(super) basic: Vec<usize>,
    /// The squared length of each row of the inverse, for dual steepest-edge pricing.
    pub(super) weights: Vec<f64>,
    pub(super) objective: f64,
}

impl Basis {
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
    pub(super) fn add_row(&mut self, max_slack: f64) {
        self.weights.push(UNKNOWN_WEIGHT);
        self.basic.push(self.variables.len());
        self.variables.push(VariableState { upper: max_slack, is_basic: true, ..VariableState::default() });
    }

    /// Removes the marked variables, which are nonbasic columns or basic slacks.
    pub(super) fn remove_variables(&mut self, is_removed: &[bool]) {
        let removed_positions: Vec<bool> = self.basic.iter().map(|&variable| is_removed[variable]).collect();
        remove_marked(&mut self.variables, is_removed);
        remove_marked(&mut self.basic, &removed_positions);
        remove_marked(&mut self.weights, &removed_positions);
        let new_numbers = indices_after_removal(is_removed);
        for variable in &mut self.basic {
            *variable = new_numbers[*variable];
        }
    }

    /// Computes the inverse afresh. If the basis is singular, slacks take the place of the dependent columns.
    pub(super) fn factorise(&mut self, program: &LinearProgram, work: &mut usize) -> Inverse {
        let inverse = loop {
            match Lu::new(self.matrix_by_rows(program), work) {
                Ok(lu) => break Inverse::new(lu),
                Err(unpivoted) => {
                    for (position, row) in unpivoted {
                        self.exchange(position, program.first_slack() + row);
                        self.weights[position] = UNKNOWN_WEIGHT;
                    }
                }
            }
        };
        for position in 0..self.basic.len() {
            if self.weights[position] == UNKNOWN_WEIGHT {
                let row = self.inverse_row(&inverse, position);
                self.weights[position] = row.iter().map(|entry| entry * entry).sum();
                *work += inverse.work_per_solve();
            }
        }
        inverse
    }

    fn matrix_by_rows(&self, program: &LinearProgram) -> Vec<Entries> {
        let mut rows = vec![Entries::new(); self.basic.len()];
        for (position, &variable) in (0..).zip(&self.basic) {
            match program.columns.get(variable) {
                Some(column) => {
                    for &(row, entry) in column {
                        rows[row as usize].push((position, entry.into()));
                    }
                }
                None => rows[variable - program.first_slack()].push((position, 1.0)),
            }
        }
        rows
    }

    pub(super) fn inverse_row(&self, inverse: &Inverse, position: usize) -> Vec<f64> {
        let mut unit = vec![0.0; self.basic.len()];
        unit[position] = 1.0;
        inverse.solve_transposed(unit)
    }

    /// Each row's dual value.
    pub(super) fn duals(&self, program: &LinearProgram, inverse: &Inverse) -> Vec<f64> {
        inverse.solve_transposed(self.basic.iter().map(|&variable| program.cost(variable)).collect())
    }

    /// Derives the whole solution from the inverse. Each nonbasic variable goes to the bound that makes it
    /// dual feasible.
    pub(super) fn recompute_solution(&mut self, program: &LinearProgram, inverse: &Inverse) {
        let mut priced = vec![0.0; self.variables.len()];
        program.combine_rows(&self.duals(program, inverse), &mut priced);
        // What the nonbasic variables leave of each right-hand side.
        let mut residual = program.rhs.clone();
        for (variable, state) in self.variables.iter_mut().enumerate() {
            if state.is_basic {
                continue;
            }
            state.reduced_cost = program.cost(variable) - priced[variable];
            let either_bound_fits = state.reduced_cost.abs() <= 10.0 * DUAL_TOLERANCE;
            let at_upper =
                if either_bound_fits { state.value >= state.upper } else { state.reduced_cost < 0.0 };
            state.value = if at_upper { state.upper } else { state.lower };
            if state.value != 0.0 {
                program.add_column_to(&mut residual, variable, -state.value);
            }
        }
        for (&variable, value) in self.basic.iter().zip(inverse.solve(residual)) {
            self.variables[variable].value = value;
        }
        self.objective =
            program.costs.iter().zip(&self.variables).map(|(cost, state)| cost * state.value).sum();
    }

    /// Makes `entering` basic at this position.
    pub(super) fn exchange(&mut self, position: usize, entering: usize) {
        self.variables[self.basic[position]].is_basic = false;
        self.variables[entering].is_basic = true;
        self.basic[position] = entering;
    }
}
