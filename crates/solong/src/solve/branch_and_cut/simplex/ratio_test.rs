//! The dual ratio test, which chooses the variable that enters the basis.

use super::basis::{DUAL_TOLERANCE, VariableState};

/// No smaller entry is pivoted on.
const PIVOT_TOLERANCE: f64 = 1e-7;

/// Harris's test: of the variables whose reduced cost reaches zero about first, the one with the largest
/// pivot. `infeasibility` is the leaving variable's, and the row of the tableau is its own.
pub(super) fn choose_entering(
    variables: &[VariableState],
    tableau_row: &[f64],
    infeasibility: f64,
) -> Option<usize> {
    let mut candidates = Vec::new();
    let mut longest_step = f64::INFINITY;
    for (variable, (&entry, state)) in tableau_row.iter().zip(variables).enumerate() {
        // The way that the variable can move off its bound must bring the leaving one towards its own.
        let direction = if state.value == state.lower { 1.0 } else { -1.0 };
        let pivot_size = direction * entry * infeasibility.signum();
        let dual_slack = (direction * state.reduced_cost).max(0.0);
        // One branch tests both, since it is seldom taken and either test alone is unpredictable.
        let is_blocking = (pivot_size > PIVOT_TOLERANCE) & (dual_slack <= longest_step * pivot_size);
        if is_blocking && !state.is_basic && state.lower < state.upper {
            longest_step = longest_step.min((dual_slack + DUAL_TOLERANCE) / pivot_size);
            candidates.push((variable, pivot_size, dual_slack));
        }
    }
    let within_step =
        candidates.into_iter().filter(|&(_, pivot_size, dual_slack)| dual_slack <= longest_step * pivot_size);
    let (variable, ..) = within_step.max_by(|(_, a, _), (_, b, _)| a.total_cmp(b))?;
    Some(variable)
}
