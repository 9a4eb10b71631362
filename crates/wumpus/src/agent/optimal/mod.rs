//! The agent with the best expected score there is, for `classic` up to 4x4.

mod bitboard;
mod expectimax;
mod pits;
mod solver;

use masmorra_core::Pos;

use self::bitboard::{Pose, cells_where};
use self::expectimax::{Belief, Search, Tables};
use self::solver::problem_of;
pub use self::solver::{SolveError, Solver};
use super::{Decision, Goal, Policy, Reason};
use crate::{Action, Journal, Thing};

pub(super) struct OptimalAgent {
    solver: Solver,
    /// The states of this game that the solver has not valued.
    own_tables: Tables,
    decision: Option<Decision>,
}

impl OptimalAgent {
    pub(super) fn new(solver: Solver) -> Self {
        Self { solver, own_tables: Tables::default(), decision: None }
    }
}

impl Policy for OptimalAgent {
    fn act(&mut self, journal: &Journal) -> Action {
        if journal.is_on_gold() {
            self.decision = Some(Decision::GRAB);
            return Action::Grab;
        }
        let Ok(problem) = problem_of(journal.briefing()) else { return Action::Climb };
        let unsolved = Tables::default();
        let solved = self.solver.tables(problem).unwrap_or(&unsolved);
        let mut search = Search::new(problem, solved, &mut self.own_tables, &|| false);
        let choice = search.best_choice(belief(journal), Pose::new(journal.at(), journal.facing()));
        let reason = match choice.goal {
            Goal::Leave if journal.gold() > 0 => Reason::AllGold,
            Goal::Leave => Reason::NoRiskPays,
            _ => Reason::BestExpectedScore,
        };
        self.decision = Some(choice.goal.because(reason));
        choice.action
    }

    fn decision(&self) -> Option<Decision> {
        self.decision
    }
}

fn belief(journal: &Journal) -> Belief {
    let facts = journal.facts();
    let size = journal.bounds();
    let may_hold_wumpus = |pos: Pos| {
        journal.wumpuses_left() > 0
            && !facts.is_ruled_out(Thing::Wumpus, pos)
            && facts.stench_away_from(pos).is_none()
    };
    Belief {
        visited: cells_where(size, |pos| facts.is_visited(pos)),
        breezes: cells_where(size, |pos| facts.has_clue(Thing::Pit, pos)),
        wumpus_cells: cells_where(size, may_hold_wumpus),
        has_arrow: journal.arrows() > 0,
        has_gold: journal.gold() > 0,
    }
}
