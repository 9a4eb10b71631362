//! A dual simplex for branch and cut: rows and columns come and go, and bounds change, without a restart.
//!
//! It is here rather than from a library because branch and cut needs to delete rows, and needs the dual
//! values, to price the edges that are left out and to get a bound that rounding cannot falsify. Every
//! variable has two finite bounds, so every basis can be made dual feasible and there is no phase 1.
//!
//! The tolerances here are fixed, because they only steer the pivots. All that is proved comes from
//! [`certificate`].

mod basis;
mod certificate;
mod inverse;
mod lu;
mod program;
mod ratio_test;
mod vectors;

pub(super) use vectors::{SparseVector, remove_marked};

use self::basis::{Basis, VariableState};
use self::inverse::Inverse;
use self::program::LinearProgram;
use crate::solve::work::Work;

/// A variable may be this far outside its bounds.
const PRIMAL_TOLERANCE: f64 = 1e-7;
const PIVOTS_BETWEEN_FACTORISATIONS: usize = 100;
/// The pivot is worked out twice, along its row and down its column. They may differ by this part of it.
const PIVOT_MISMATCH: f64 = 1e-6;
/// Keeps a steepest-edge weight positive, whatever rounding does to its updates.
const MIN_WEIGHT: f64 = 1e-4;
const MULTIPLICATION_WORK: Work = 2;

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
    /// The objective passed its limit, the pivots ran out, or the inverse was found to be inaccurate.
    Stopped,
}

/// The basic variable that a pivot takes out.
#[derive(Clone, Copy)]
struct Leaving {
    position: usize,
    /// How far it is outside its bounds: positive above, negative below.
    infeasibility: f64,
}

#[derive(Clone, Default)]
pub(super) struct Simplex {
    program: LinearProgram,
    basis: Basis,
    inverse: Inverse,
    /// Whether the inverse must be computed afresh before it is used.
    is_inverse_stale: bool,
    /// Multiplications since [`take_work`](Self::take_work), roughly.
    work: usize,
}

impl Simplex {
    /// Adds a variable from 0 to 1.
    pub(super) fn add_column(&mut self, cost: f64, entries: SparseVector) {
        self.basis.add_column(&self.program);
        self.program.add_column(cost, entries);
    }

    /// Adds a row whose slack runs from 0 to `max_slack`.
    pub(super) fn add_row(&mut self, entries: SparseVector, rhs: f64, max_slack: f64) {
        self.basis.add_row(max_slack);
        self.program.add_row(entries, rhs);
        self.is_inverse_stale = true;
    }

    /// Removes the marked rows, whose slacks must be basic.
    pub(super) fn remove_rows(&mut self, is_removed: &[bool]) {
        let columns = vec![false; self.program.first_slack()];
        self.basis.remove_variables(&[&columns, is_removed].concat());
        self.program.remove_rows(is_removed);
        self.is_inverse_stale = true;
    }

    /// Removes the marked columns, which must be nonbasic and 0.
    pub(super) fn remove_columns(&mut self, is_removed: &[bool]) {
        let slacks = vec![false; self.program.rows.len()];
        self.basis.remove_variables(&[is_removed, &slacks].concat());
        self.program.remove_columns(is_removed);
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

    pub(super) fn take_work(&mut self) -> Work {
        MULTIPLICATION_WORK * std::mem::take(&mut self.work) as Work
    }

    /// Each row's dual value.
    pub(super) fn duals(&mut self) -> Vec<f64> {
        if self.is_inverse_stale {
            self.factorise();
        }
        self.basis.duals(&self.program, &self.inverse)
    }

    /// A lower bound on the objective with these costs for the columns, which rounding cannot falsify.
    pub(super) fn safe_bound(&self, duals: &[f64], cost: impl Fn(usize) -> f64) -> f64 {
        certificate::safe_bound(&self.program, &self.basis.variables, duals, cost)
    }

    /// At least how much a unit of this column adds to the [`safe_bound`](Self::safe_bound).
    pub(super) fn safe_reduced_cost(&self, column: usize, duals: &[f64], cost: f64) -> f64 {
        certificate::safe_reduced_cost(&self.program, column, duals, cost)
    }

    /// Pivots until the basis is optimal, the objective passes its limit, or the inverse is due to be computed
    /// afresh.
    pub(super) fn solve(&mut self, objective_limit: f64) -> LpStatus {
        if self.is_inverse_stale || self.inverse.pivots() > PIVOTS_BETWEEN_FACTORISATIONS / 2 {
            self.factorise();
        }
        self.basis.recompute_solution(&self.program, &self.inverse);
        self.iterate(objective_limit, PIVOTS_BETWEEN_FACTORISATIONS)
    }

    /// Readies the basis for [`probe`](Self::probe), after rows were added.
    pub(super) fn refresh(&mut self) {
        self.factorise();
        self.basis.recompute_solution(&self.program, &self.inverse);
    }

    /// The objective after a few pivots with new bounds on a variable, or `None` if they are infeasible. All is
    /// left as it was.
    pub(super) fn probe(
        &mut self,
        variable: Variable,
        (lower, upper): (f64, f64),
        objective_limit: f64,
        most_pivots: usize,
    ) -> Option<f64> {
        let saved = self.basis.clone();
        let saved_pivots = self.inverse.pivots();
        self.set_bounds(variable, lower, upper);
        if !self.is_basic(variable) {
            self.basis.recompute_solution(&self.program, &self.inverse);
        }
        let status = self.iterate(objective_limit, most_pivots);
        let objective = self.basis.objective;
        self.basis = saved;
        self.inverse.truncate(saved_pivots);
        if status == LpStatus::Infeasible { None } else { Some(objective) }
    }

    fn factorise(&mut self) {
        self.inverse = self.basis.factorise(&self.program, &mut self.work);
        self.is_inverse_stale = false;
    }

    /// Pivots, without computing the inverse afresh.
    fn iterate(&mut self, objective_limit: f64, most_pivots: usize) -> LpStatus {
        let mut tableau_row = vec![0.0; self.basis.variables.len()];
        for _ in 0..most_pivots {
            let Some(leaving) = self.choose_leaving() else { return LpStatus::Optimal };
            if self.basis.objective > objective_limit {
                break;
            }
            let inverse_row = self.basis.inverse_row(&self.inverse, leaving.position);
            self.work += self.program.combine_rows(&inverse_row, &mut tableau_row);
            self.work += 3 * (self.inverse.work_per_solve() + tableau_row.len());
            let Some(entering) =
                ratio_test::choose_entering(&self.basis.variables, &tableau_row, leaving.infeasibility)
            else {
                if certificate::proves_infeasible(&self.program, &self.basis.variables, &inverse_row) {
                    return LpStatus::Infeasible;
                }
                // With neither a pivot nor a proof, the inverse must be inaccurate.
                self.is_inverse_stale = true;
                break;
            };

            let mut column = vec![0.0; inverse_row.len()];
            self.program.add_column_to(&mut column, entering, 1.0);
            let tableau_column = self.inverse.solve(column);
            let pivot = tableau_row[entering];
            let is_accurate =
                (tableau_column[leaving.position] - pivot).abs() <= PIVOT_MISMATCH * pivot.abs();
            if !is_accurate && self.inverse.pivots() > 0 {
                self.is_inverse_stale = true;
                break;
            }
            self.update_weights(leaving.position, inverse_row, &tableau_column);
            self.pivot(leaving, entering, &tableau_row, tableau_column);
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

    /// Forrest and Goldfarb's update, for a pivot at this position.
    fn update_weights(&mut self, position: usize, inverse_row: Vec<f64>, tableau_column: &[f64]) {
        let pivot = tableau_column[position];
        let pivot_weight = vectors::dot(&inverse_row, &inverse_row);
        let products = self.inverse.solve(inverse_row);
        for ((weight, entry), product) in self.basis.weights.iter_mut().zip(tableau_column).zip(products) {
            // |r - f p|^2 = |r|^2 + f (f |p|^2 - 2 r.p)
            let factor = entry / pivot;
            *weight = (*weight + factor * (factor * pivot_weight - 2.0 * product)).max(MIN_WEIGHT);
        }
        self.basis.weights[position] = (pivot_weight / (pivot * pivot)).max(MIN_WEIGHT);
    }

    fn pivot(&mut self, leaving: Leaving, entering: usize, tableau_row: &[f64], tableau_column: Vec<f64>) {
        let basis = &mut self.basis;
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
        basis.exchange(leaving.position, entering);
        self.inverse.exchange(leaving.position, tableau_column);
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
