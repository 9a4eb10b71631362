//! The exact solutions that a caller has worked out, and shares with its `optimal` agents.

use std::sync::Arc;

use masmorra_core::Size;

use super::bitboard::BOARD;
use super::expectimax::{Problem, Search, Tables};
use crate::{Briefing, Rules, SizeRefused};

/// Why a game has no exact solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum SolveError {
    #[error("optimal play is worked out only for the classic rules, not {0}")]
    Rules(Rules),
    #[error(transparent)]
    Size(#[from] SizeRefused),
    #[error(
        "optimal play is worked out only up to 4x4, not {0}: each further cell about triples the states of knowledge"
    )]
    TooLarge(Size),
    #[error("the search for optimal play was stopped")]
    Stopped,
}

/// Optimal play under `classic`, up to 4x4, for each size and scoring that it has been asked to solve.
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

struct Solution {
    problem: Problem,
    expected_score: f64,
    tables: Tables,
}

impl Solver {
    /// Solves games with this briefing, unless that is done, and returns the expected score of optimal play over
    /// the worlds that the rules draw. 4x4 takes a few seconds, and gives up soon after `stop` holds.
    pub fn solve(&mut self, briefing: Briefing, stop: impl Fn() -> bool) -> Result<f64, SolveError> {
        let problem = problem_of(briefing)?;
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
        Some(self.solution(problem_of(briefing).ok()?)?.expected_score)
    }

    pub(super) fn tables(&self, problem: Problem) -> Option<&Tables> {
        Some(&self.solution(problem)?.tables)
    }

    fn solution(&self, problem: Problem) -> Option<&Arc<Solution>> {
        self.solutions.iter().find(|solution| solution.problem == problem)
    }
}

pub(super) fn problem_of(briefing: Briefing) -> Result<Problem, SolveError> {
    let (Rules::Classic, Some(size)) = (briefing.rules(), briefing.size()) else {
        return Err(SolveError::Rules(briefing.rules()));
    };
    Rules::Classic.check_size(size)?;
    if size.width > BOARD.width || size.height > BOARD.height {
        return Err(SolveError::TooLarge(size));
    }
    Ok(Problem { size, scoring: briefing.scoring() })
}
