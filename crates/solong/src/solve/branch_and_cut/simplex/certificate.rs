//! What a vector of dual values proves about a linear program, rounding included (after Neumaier and
//! Shcherbina). Any vector at all gives a valid result, so nothing here trusts the simplex to be accurate.

use super::basis::VariableState;
use super::program::LinearProgram;
use crate::solve::branch_and_cut::rounding::SafeSum;

/// A lower bound on the objective with these costs for the columns. No variable's bounds may be negative.
///
/// By weak duality, the objective is the duals times the right-hand sides, plus each variable times its
/// reduced cost. The bound takes each variable at whichever of its bounds makes that least.
pub(super) fn safe_bound(
    program: &LinearProgram,
    variables: &[VariableState],
    duals: &[f64],
    cost: impl Fn(usize) -> f64,
) -> f64 {
    let mut bound = SafeSum::new(0.0);
    for (dual, rhs) in duals.iter().zip(&program.rhs) {
        bound.add(dual * rhs);
    }
    let (columns, slacks) = variables.split_at(program.first_slack());
    for (column, state) in columns.iter().enumerate() {
        bound.add(least_product(safe_reduced_cost(program, column, duals, cost(column)), state));
    }
    for (dual, state) in duals.iter().zip(slacks) {
        bound.add(least_product(-dual, state));
    }
    bound.lower()
}

/// A lower bound on a column's reduced cost.
pub(super) fn safe_reduced_cost(program: &LinearProgram, column: usize, duals: &[f64], cost: f64) -> f64 {
    let mut reduced_cost = SafeSum::new(cost);
    for &(row, coefficient) in &program.columns[column] {
        reduced_cost.add(-duals[row as usize] * f64::from(coefficient));
    }
    reduced_cost.lower()
}

/// Whether these multipliers of the rows, or their negatives, are a Farkas certificate: with no costs every
/// solution has the objective 0, so a positive bound shows that there is none.
pub(super) fn proves_infeasible(
    program: &LinearProgram,
    variables: &[VariableState],
    multipliers: &[f64],
) -> bool {
    let has_positive_bound = |duals: &[f64]| safe_bound(program, variables, duals, |_| 0.0) > 0.0;
    let negated: Vec<f64> = multipliers.iter().map(|multiplier| -multiplier).collect();
    has_positive_bound(multipliers) || has_positive_bound(&negated)
}

fn least_product(reduced_cost: f64, state: &VariableState) -> f64 {
    if reduced_cost < 0.0 { reduced_cost * state.upper } else { reduced_cost * state.lower }
}

#[cfg(test)]
mod tests {
    use masmorra_core::Rng;

    use super::*;

    const ROWS: usize = 100;
    const COST: f64 = 7.0;

    /// Each row says that a column of its own, from 0 to 1, equals `rhs`.
    fn diagonal_program(rhs: f64) -> (LinearProgram, Vec<VariableState>) {
        let mut program = LinearProgram::default();
        for row in 0..ROWS as u32 {
            program.add_row(Vec::new(), rhs);
            program.add_column(COST, vec![(row, 1.0)]);
        }
        let mut variables = vec![VariableState { upper: 1.0, ..VariableState::default() }; ROWS];
        variables.resize(2 * ROWS, VariableState::default());
        (program, variables)
    }

    /// From `scale` to twice that, with all their digits in use.
    fn random_duals(rng: &mut Rng, scale: f64) -> Vec<f64> {
        (0..ROWS).map(|_| scale * (1.0 + rng.bits() as f64 / u64::MAX as f64)).collect()
    }

    #[test]
    fn large_duals_that_cancel_never_lift_the_bound_past_the_optimum() {
        // Any duals above the cost give exactly the optimum, in exact arithmetic.
        let (program, variables) = diagonal_program(1.0);
        let optimum = COST * ROWS as f64;
        let mut rng = Rng::new(1);
        for scale in [1e1, 1e6, 1e10, 1e12, 1e14] {
            for _ in 0..100 {
                let bound = safe_bound(&program, &variables, &random_duals(&mut rng, scale), |_| COST);
                assert!(bound <= optimum, "{bound} with duals of {scale:e}");
                assert!(optimum - bound < scale * 1e-10, "{bound} with duals of {scale:e}");
            }
        }
    }

    #[test]
    fn only_an_infeasible_program_is_proved_so_at_any_scale() {
        let (feasible, variables) = diagonal_program(1.0);
        let (infeasible, _) = diagonal_program(1.0 + 1e-9);
        let mut rng = Rng::new(2);
        for scale in [1e-6, 1.0, -1.0, 1e10, -1e14] {
            for _ in 0..100 {
                let multipliers = random_duals(&mut rng, scale);
                assert!(!proves_infeasible(&feasible, &variables, &multipliers), "{scale:e}");
                assert!(proves_infeasible(&infeasible, &variables, &multipliers), "{scale:e}");
            }
        }
    }
}
