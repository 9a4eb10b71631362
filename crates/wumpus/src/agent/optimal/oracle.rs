//! The answers of optimal play for any journal, which are remembered.

use std::sync::Arc;

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::belief::{Belief, State};
use super::expectimax::{Choice, Search, Tables};
use super::problem::Problem;
use super::solver::{Solution, Solver};
use crate::{Action, Briefing, Decision, Goal, Journal, Reason};

/// The values of a rule set's actions, in their order.
type ActionValues = ArrayVec<f64, { Action::MINE.len() }>;

/// Optimal play in the games of one briefing.
pub(in crate::agent) struct Oracle {
    solution: Arc<Solution>,
    /// The states that optimal play never reaches, and so the solution lacks.
    own_tables: Tables,
    choices: FxHashMap<State, Option<Choice>>,
    action_values: FxHashMap<State, Option<ActionValues>>,
}

impl Oracle {
    /// `None` unless the solver has solved games with this briefing.
    pub(in crate::agent) fn new(solver: &Solver, briefing: Briefing) -> Option<Self> {
        Some(Self {
            solution: Arc::clone(solver.solution(Problem::of(briefing).ok()?)?),
            own_tables: Tables::default(),
            choices: FxHashMap::default(),
            action_values: FxHashMap::default(),
        })
    }

    /// The best action, and what it is for. `None` if no world that was solved for gives these percepts.
    pub(in crate::agent) fn choose(&mut self, journal: &Journal) -> Option<(Action, Decision)> {
        let state = self.state(journal)?;
        let choice = (*self.choices.entry(state).or_insert_with(|| {
            let mut search = search_from(state, &self.solution, &mut self.own_tables)?;
            Some(search.best_choice(state.belief(), state.pose()))
        }))?;
        let reason = match choice.goal {
            Goal::Grab => Reason::GoldHere,
            Goal::Leave if journal.gold() > 0 => Reason::AllGold,
            Goal::Leave => Reason::NoRiskPays,
            Goal::Enter(_) | Goal::ShootInto(_) => Reason::BestExpectedScore,
        };
        Some((choice.action, choice.goal.because(reason)))
    }

    /// The value of each of the rules' actions. `None` if no world that was solved for gives these percepts.
    pub(in crate::agent) fn action_values(&mut self, journal: &Journal) -> Option<&[f64]> {
        let state = self.state(journal)?;
        let values = self.action_values.entry(state).or_insert_with(|| {
            let mut search = search_from(state, &self.solution, &mut self.own_tables)?;
            let actions = journal.rules().actions().iter();
            Some(actions.map(|&action| search.action_value(state.belief(), state.pose(), action)).collect())
        });
        values.as_deref()
    }

    fn state(&self, journal: &Journal) -> Option<State> {
        Some(State::new(Belief::of(journal)?, self.solution.problem.pose(journal.at(), journal.facing())))
    }
}

/// `None` if the state is impossible.
fn search_from<'a>(state: State, solution: &'a Solution, own: &'a mut Tables) -> Option<Search<'a>> {
    let search = Search::new(solution.problem, &solution.tables, own, &|| false);
    search.is_possible(state.belief()).then_some(search)
}
