//! The exact solutions that a caller has worked out, and shares with its `optimal` agents.

use std::sync::Arc;

use super::expectimax::{Search, Tables};
use super::problem::{Problem, SolveError};
use crate::Briefing;

/// Optimal play under `mine` and `classic`, up to 4x4, for each briefing that it has been asked to solve.
///
/// A solution never changes, so clones, threads and [agents](crate::AgentKind::start) share it with no copy and
/// no lock.
///
/// ```
/// # use masmorra_core::Size;
/// # use masmorra_wumpus::{Briefing, Scoring, Solver};
/// let mut solver = Solver::default();
/// let expected_score = solver.solve(Briefing::classic(Size::new(2, 2), Scoring::Irvine), || false)?;
/// assert_eq!(expected_score.round(), 515.0);
/// # Ok::<(), masmorra_wumpus::SolveError>(())
/// ```
#[derive(Clone, Default)]
pub struct Solver {
    solutions: Vec<Arc<Solution>>,
}

pub(super) struct Solution {
    pub(super) problem: Problem,
    expected_score: f64,
    pub(super) tables: Tables,
}

impl Solver {
    /// Solves games with this briefing, unless that is done, and returns the expected score of optimal play over
    /// the worlds that the rules draw. 4x4 takes about a second, and gives up soon after `stop` holds.
    pub fn solve(&mut self, briefing: Briefing, stop: impl Fn() -> bool) -> Result<f64, SolveError> {
        let problem = Problem::of(briefing)?;
        if let Some(solution) = self.solution(problem) {
            return Ok(solution.expected_score);
        }
        let mut tables = Tables::default();
        let expected_score = Search::new(problem, &Tables::default(), &mut tables, &stop)
            .solve()
            .ok_or(SolveError::Stopped)?;
        self.solutions.push(Arc::new(Solution { problem, expected_score, tables }));
        Ok(expected_score)
    }

    /// The expected score of optimal play, if games with this briefing have been solved.
    pub fn expected_score(&self, briefing: Briefing) -> Option<f64> {
        Some(self.solution(Problem::of(briefing).ok()?)?.expected_score)
    }

    pub(super) fn solution(&self, problem: Problem) -> Option<&Arc<Solution>> {
        self.solutions.iter().find(|solution| solution.problem == problem)
    }
}
