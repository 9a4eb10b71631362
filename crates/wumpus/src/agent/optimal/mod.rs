//! The agent with the best expected score there is, for `classic` up to 4x4.

mod bitboard;
mod expectimax;
mod pits;

use std::sync::{Mutex, PoisonError};

use masmorra_core::{Pos, Size};

use self::bitboard::{BOARD, Pose, cells_where};
use self::expectimax::{Belief, Solver};
use super::{Agent, Decision, Goal, Reason};
use crate::{Action, Briefing, Journal, Rules, Scoring, Thing};

/// The values of every size and scoring, once they have been asked for. They depend on nothing else, so all games share them.
static SOLVERS: Mutex<Vec<Solver>> = Mutex::new(Vec::new());

/// A game that has no exact solution here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Unsolvable {
    #[error("optimal play is worked out only for the classic rules, not {0}")]
    Rules(Rules),
    #[error(
        "optimal play is worked out only up to 4x4, not {0}: each further cell about triples the states of knowledge"
    )]
    Size(Size),
}

/// The expected score of optimal play, over the worlds that the rules draw.
///
/// ```
/// # use masmorra_core::Size;
/// # use masmorra_wumpus::{Briefing, optimal_score};
/// assert_eq!(optimal_score(Briefing::Classic { size: Size::new(2, 2) })?.round(), 515.0);
/// # Ok::<(), masmorra_wumpus::Unsolvable>(())
/// ```
pub fn optimal_score(briefing: Briefing) -> Result<f64, Unsolvable> {
    optimal_score_with(briefing, Scoring::default())
}

/// The same as [`optimal_score`], for either scoring.
pub fn optimal_score_with(briefing: Briefing, scoring: Scoring) -> Result<f64, Unsolvable> {
    with_solver(briefing, scoring, Solver::game_value)
}

#[derive(Default)]
pub(super) struct OptimalAgent {
    decision: Option<Decision>,
}

impl Agent for OptimalAgent {
    fn act(&mut self, journal: &Journal) -> Action {
        if journal.is_on_gold() {
            self.decision = Some(Decision::GRAB);
            return Action::Grab;
        }
        let choose = |solver: &mut Solver| {
            let pose = Pose::new(journal.at(), journal.facing());
            solver.best_choice(belief(journal), pose)
        };
        let Ok(choice) = with_solver(journal.briefing(), journal.scoring(), choose) else {
            return Action::Climb;
        };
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

fn with_solver<T>(
    briefing: Briefing,
    scoring: Scoring,
    work: impl FnOnce(&mut Solver) -> T,
) -> Result<T, Unsolvable> {
    let Briefing::Classic { size } = briefing else { return Err(Unsolvable::Rules(briefing.rules())) };
    if size.width > BOARD.width || size.height > BOARD.height {
        return Err(Unsolvable::Size(size));
    }
    let mut solvers = SOLVERS.lock().unwrap_or_else(PoisonError::into_inner);
    let index = match solvers.iter().position(|solver| solver.is_for(size, scoring)) {
        Some(index) => index,
        None => {
            solvers.push(Solver::new(size, scoring));
            solvers.len() - 1
        }
    };
    Ok(work(&mut solvers[index]))
}
