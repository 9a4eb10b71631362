//! Agents as the players of a watched game.

use std::cell::RefCell;
use std::mem::discriminant;
use std::rc::Rc;
use std::task::Poll;
use std::time::Duration;

use masmorra_arena::Attempt;
use masmorra_scene::Scene;
use masmorra_wumpus::{Action, AgentKind, Decision, Solver, View, Wumpus};

use super::Mines;
use super::mine::Mine;
use super::outside_agent::OutsideAgent;
use super::source::Annotations;
use crate::shell::{Agent, Launch, Playthrough, Screen, Stage, Texts, Watch};

/// An agent to watch.
#[derive(Clone)]
pub enum WatchedAgent {
    /// A built-in agent.
    BuiltIn {
        /// Which one.
        kind: AgentKind,
        /// The seed of its own choices.
        seed: u64,
        /// What `optimal` plays from.
        solver: Solver,
    },
    /// An agent that lives outside the app. It is asked again and again, so the picture never freezes.
    Outside {
        /// What the screen and the record call it.
        name: String,
        /// The agent itself.
        agent: Rc<RefCell<dyn masmorra_arena::Agent>>,
        /// The seed of its own choices.
        seed: u64,
    },
}

impl From<AgentKind> for WatchedAgent {
    /// The agent with seed 0, and no solutions.
    fn from(kind: AgentKind) -> Self {
        Self::BuiltIn { kind, seed: 0, solver: Solver::default() }
    }
}

/// A built-in agent, which is asked one action ahead of the game.
struct BuiltInAgent {
    agent: Box<dyn masmorra_wumpus::Policy>,
    /// The action that it has chosen last.
    next: Option<Action>,
    /// One for each action so far, so that a step back finds its reason again.
    decisions: Vec<Option<Decision>>,
}

impl BuiltInAgent {
    fn decision_at(&self, index: usize) -> Option<Decision> {
        *self.decisions.get(index)?
    }
}

impl Agent<Wumpus> for BuiltInAgent {
    fn poll(&mut self, _view: View) -> Poll<Result<Action, String>> {
        Poll::Ready(Ok(self.next.take().expect("an agent is prepared before each action")))
    }

    fn prepare(&mut self, view: View) -> Poll<()> {
        self.next = Some(self.agent.act(view.journal));
        self.decisions.push(self.agent.decision());
        Poll::Ready(())
    }

    fn explain(&self, mine: &Mine, scene: &mut Scene, texts: &Texts) {
        if let Some(decision) = self.decision_at(mine.game().cursor()) {
            mine.announce(decision, scene, texts);
        }
    }

    fn has_new_reason(&self, view: View) -> bool {
        let reason_at = |index| self.decision_at(index).map(|decision| discriminant(&decision.reason));
        let next = view.journal.actions();
        reason_at(next) != next.checked_sub(1).and_then(reason_at)
    }
}

/// A mine for an agent to explore.
pub fn watch(mines: Mines, agent: WatchedAgent) -> Launch {
    Launch::new(move |cx| screen(&mines, &agent, cx.now))
}

/// An agent in this mine, and then in the following ones.
fn screen(mines: &Mines, watched: &WatchedAgent, now: Duration) -> Box<dyn Screen> {
    let game = mines.for_agent();
    let agent = watched.clone();
    let mines = mines.clone();
    let watched = watched.clone();
    let another = Launch::new(move |cx| match (mines.next(), &watched) {
        (Some(next), _) => screen(&next, &watched, cx.now),
        // In a mine that never changes, it is the agent's luck that does.
        (None, WatchedAgent::BuiltIn { kind, seed, solver }) => {
            let luckier =
                WatchedAgent::BuiltIn { kind: *kind, seed: seed.wrapping_add(1), solver: solver.clone() };
            screen(&mines, &luckier, cx.now)
        }
        (None, WatchedAgent::Outside { .. }) => screen(&mines, &watched, cx.now),
    });
    watch_game(game, agent, Some(another), now)
}

/// The screen on which an agent plays this game. `another` gives it its next one.
pub(super) fn watch_game(
    game: Playthrough<Wumpus>,
    watched: WatchedAgent,
    another: Option<Launch>,
    now: Duration,
) -> Box<dyn Screen> {
    let (name, agent): (_, Box<dyn Agent<Wumpus>>) = match watched {
        WatchedAgent::BuiltIn { kind, seed, solver } => (
            kind.to_string(),
            Box::new(BuiltInAgent { agent: kind.start(seed, &solver), next: None, decisions: Vec::new() }),
        ),
        WatchedAgent::Outside { name, agent, seed } => {
            agent.borrow_mut().begin(Attempt { seed, ..Attempt::default() });
            (name, Box::new(OutsideAgent::new(agent)))
        }
    };
    let annotations = Annotations { agent: Some(name), ..Annotations::default() };
    Watch::live(game.with_extras(annotations), agent, another, now)
}
