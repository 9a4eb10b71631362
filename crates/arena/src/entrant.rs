//! An agent as it is entered in a comparison.

use std::task::Poll;

use masmorra_wumpus::{Action, AgentKind, Scoring, Setup, Solver, View};

use crate::agent::{Agent, Attempt};
use crate::fault::Fault;

/// A name, and a way to start the agent. Each thread starts its own.
pub struct Entrant {
    /// The name as it was given, which may not be printable.
    pub name: String,
    /// The scoring that its games have in place of the worlds' own, under the rules that have a choice.
    pub scoring: Option<Scoring>,
    /// Whether its interface never tells the size, so that it plays a `classic` world under `uci`.
    pub is_size_hidden: bool,
    start: Box<dyn Fn() -> Box<dyn Agent> + Send + Sync>,
}

impl Entrant {
    /// An entrant whose agents `start` makes.
    pub fn new<A: Agent + 'static>(name: &str, start: impl Fn() -> A + Send + Sync + 'static) -> Self {
        Self {
            name: name.to_owned(),
            scoring: None,
            is_size_hidden: false,
            start: Box::new(move || Box::new(start())),
        }
    }

    /// One of masmorra's own agents. Only `optimal` reads `solver`, which should have solved the worlds' sizes.
    pub fn built_in(kind: AgentKind, solver: Solver) -> Self {
        Self::new(kind.into(), move || BuiltIn { kind, solver: solver.clone(), policy: None })
    }

    /// A new agent, which has played no game.
    pub fn start(&self) -> Box<dyn Agent> {
        (self.start)()
    }

    /// The game that this entrant plays in a world.
    pub(crate) fn setup(&self, world: &Setup) -> Setup {
        let rescored = self.scoring.and_then(|scoring| world.clone().scored_by(scoring).ok());
        let setup = rescored.unwrap_or_else(|| world.clone());
        if self.is_size_hidden { setup.hiding_size() } else { setup }
    }
}

/// Starts afresh in each game, so that its play depends on neither the order of the worlds nor the thread.
struct BuiltIn {
    kind: AgentKind,
    solver: Solver,
    policy: Option<Box<dyn masmorra_wumpus::Policy>>,
}

impl Agent for BuiltIn {
    fn begin(&mut self, attempt: Attempt) {
        let seed = attempt.seed.wrapping_add((attempt.number - 1).into());
        self.policy = Some(self.kind.start(seed, &self.solver));
    }

    fn poll(&mut self, view: View) -> Poll<Result<Action, Fault>> {
        Poll::Ready(Ok(self.policy.as_mut().expect("a game has begun").act(view.journal)))
    }
}
