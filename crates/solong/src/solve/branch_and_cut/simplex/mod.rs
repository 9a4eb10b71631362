//! A dual simplex for branch and cut: rows and columns come and go, and bounds change, without a restart.
//!
//! It is here rather than from a library because branch and cut needs to delete rows, and needs the dual
//! values, to price the edges that are left out and to get a bound that rounding cannot falsify. Every
//! variable has two finite bounds, so every basis can be made dual feasible and there is no phase 1. The
//! programs are small enough to keep the basis's inverse explicitly.
//!
//! The tolerances here are fixed, because they only steer the pivots. All that is proved comes from
//! [`certificate`].

mod basis;
mod certificate;
mod program;
mod vectors;

pub(super) use basis::Basis;
pub(super) use vectors::{SparseVector, remove_marked};

use self::basis::{DUAL_TOLERANCE, PIVOT_TOLERANCE, VariableState};
use self::program::LinearProgram;

/// A variable may be this far outside its bounds.
const PRIMAL_TOLERANCE: f64 = 1e-7;
const PIVOTS_BETWEEN_INVERSIONS: usize = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Variable {
    Column(usize),
    /// This row's right-hand side minus its sum.
    Slack(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LpStatus {
    Optimal,
    /// Proved by a Farkas certificate.
    Infeasible,
    /// The objective passed its limit, the pivots ran out, or the inverse had to be computed afresh.
    Stopped,
}

/// The basic variable that a pivot takes out.
#[derive(Clone, Copy)]
struct Leaving {
    position: usize,
    /// How far it is outside its bounds: positive above, negative below.
    infeasibility: f64,
}

#[derive(Default)]
pub(super) struct Simplex {
    program: LinearProgram,
    basis: Basis,
}

impl Simplex {
    /// Adds a variable from 0 to 1.
    pub(super) fn add_column(&mut self, cost: f64, entries: SparseVector) {
        self.basis.add_column(&self.program);
        self.program.add_column(cost, entries);
    }

    /// Adds a row whose slack runs from 0 to `most_slack`.
    pub(super) fn add_row(&mut self, entries: SparseVector, rhs: f64, most_slack: f64) {
        self.basis.add_row(&self.program, &entries, most_slack);
        self.program.add_row(entries, rhs);
    }

    /// Removes the marked rows, whose slacks must be basic.
    pub(super) fn remove_rows(&mut self, is_removed: &[bool]) {
        self.basis.remove_rows(&self.program, is_removed);
        self.program.remove_rows(is_removed);
    }

    /// The safe bound relies on neither bound being negative.
    pub(super) fn set_bounds(&mut self, variable: Variable, lower: f64, upper: f64) {
        debug_assert!(lower >= 0.0 && upper >= 0.0);
        let number = self.number(variable);
        let state = &mut self.basis.variables[number];
        state.lower = lower;
        state.upper = upper;
    }

    pub(super) fn bounds(&self, variable: Variable) -> (f64, f64) {
        let state = self.state(variable);
        (state.lower, state.upper)
    }

    pub(super) fn value(&self, variable: Variable) -> f64 {
        self.state(variable).value
    }

    pub(super) fn is_basic(&self, variable: Variable) -> bool {
        self.state(variable).is_basic
    }

    pub(super) fn objective(&self) -> f64 {
        self.basis.objective
    }

    /// Each row's dual value.
    pub(super) fn duals(&self) -> Vec<f64> {
        self.basis.times_inverse(&self.program.costs)
    }

    pub(super) fn basis(&self) -> &Basis {
        &self.basis
    }

    /// Goes back to a basis, and its bounds, that was saved with the same rows and columns.
    pub(super) fn restore(&mut self, saved: &Basis) {
        self.basis.copy_from(saved);
    }

    /// A lower bound on the objective with these costs for the columns, which rounding cannot falsify.
    pub(super) fn safe_bound(&self, cost: impl Fn(usize) -> f64) -> f64 {
        certificate::safe_bound(&self.program, &self.basis.variables, &self.duals(), cost)
    }

    /// Computes the inverse afresh if rounding errors have had long to build up.
    pub(super) fn reinvert_if_due(&mut self) {
        if self.basis.pivots_since_inversion > PIVOTS_BETWEEN_INVERSIONS {
            self.basis.reinvert(&self.program);
        }
    }

    /// Pivots until the basis is optimal, the objective passes its limit, or `most_pivots` are made.
    pub(super) fn solve(&mut self, objective_limit: f64, most_pivots: usize) -> LpStatus {
        self.basis.recompute_solution(&self.program);
        let mut tableau_row = vec![0.0; self.basis.variables.len()];
        for _ in 0..most_pivots {
            let Some(leaving) = self.choose_leaving() else { return LpStatus::Optimal };
            if self.basis.objective > objective_limit {
                break;
            }
            self.basis.fill_tableau_row(&self.program, leaving.position, &mut tableau_row);
            if let Some(entering) = self.choose_entering(leaving, &tableau_row) {
                self.pivot(leaving, entering, &tableau_row);
            } else if self.proves_infeasible(leaving.position) {
                return LpStatus::Infeasible;
            } else {
                // With neither a pivot nor a proof, the inverse must be inaccurate.
                self.basis.reinvert(&self.program);
                self.basis.recompute_solution(&self.program);
                break;
            }
        }
        LpStatus::Stopped
    }

    /// Dual steepest edge: the basic variable whose infeasibility is largest for its weight.
    fn choose_leaving(&self) -> Option<Leaving> {
        let mut best = None;
        let mut best_score = 0.0;
        for (position, (&variable, weight)) in self.basis.basic.iter().zip(&self.basis.weights).enumerate() {
            let VariableState { lower, upper, value, .. } = self.basis.variables[variable];
            let infeasibility = value - value.clamp(lower, upper);
            let squared = infeasibility * infeasibility;
            if infeasibility.abs() > PRIMAL_TOLERANCE && squared > best_score * weight {
                best = Some(Leaving { position, infeasibility });
                best_score = squared / weight;
            }
        }
        best
    }

    /// Harris's ratio test: of the variables whose reduced cost reaches zero about first, the one with the
    /// largest pivot.
    fn choose_entering(&self, leaving: Leaving, tableau_row: &[f64]) -> Option<usize> {
        let mut candidates = Vec::new();
        let mut longest_step = f64::INFINITY;
        for (variable, (&entry, state)) in tableau_row.iter().zip(&self.basis.variables).enumerate() {
            let pivot_size = entry.abs();
            if pivot_size <= PIVOT_TOLERANCE || state.is_basic || state.lower >= state.upper {
                continue;
            }
            // The way that the variable can move off its bound must bring the leaving one towards its own.
            let direction = if state.value == state.lower { 1.0 } else { -1.0 };
            let reduces_infeasibility = direction * entry * leaving.infeasibility > 0.0;
            let dual_slack = (direction * state.reduced_cost).max(0.0);
            if reduces_infeasibility && dual_slack <= longest_step * pivot_size {
                longest_step = longest_step.min((dual_slack + DUAL_TOLERANCE) / pivot_size);
                candidates.push((variable, pivot_size, dual_slack));
            }
        }
        let within_step = candidates
            .into_iter()
            .filter(|&(_, pivot_size, dual_slack)| dual_slack <= longest_step * pivot_size);
        let (variable, ..) = within_step.max_by(|(_, a, _), (_, b, _)| a.total_cmp(b))?;
        Some(variable)
    }

    /// Whether this row of the inverse is a Farkas certificate.
    fn proves_infeasible(&self, position: usize) -> bool {
        certificate::proves_infeasible(&self.program, &self.basis.variables, &self.basis.inverse[position])
    }

    fn pivot(&mut self, leaving: Leaving, entering: usize, tableau_row: &[f64]) {
        let basis = &mut self.basis;
        let tableau_column = basis.tableau_column(&self.program, entering);
        let primal_step = leaving.infeasibility / tableau_row[entering];
        let dual_step = basis.variables[entering].reduced_cost / tableau_row[entering];

        for (state, entry) in basis.variables.iter_mut().zip(tableau_row) {
            state.reduced_cost -= dual_step * entry;
        }
        for (&variable, entry) in basis.basic.iter().zip(&tableau_column) {
            basis.variables[variable].value -= primal_step * entry;
        }
        basis.variables[entering].value += primal_step;
        basis.objective += dual_step * leaving.infeasibility;

        let state = &mut basis.variables[basis.basic[leaving.position]];
        state.value = if leaving.infeasibility > 0.0 { state.upper } else { state.lower };
        state.reduced_cost = -dual_step;
        basis.exchange(leaving.position, entering, &tableau_column);
    }

    fn number(&self, variable: Variable) -> usize {
        match variable {
            Variable::Column(column) => column,
            Variable::Slack(row) => self.program.first_slack() + row,
        }
    }

    fn state(&self, variable: Variable) -> &VariableState {
        &self.basis.variables[self.number(variable)]
    }
}
