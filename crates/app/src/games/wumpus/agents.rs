//! Agents as the players of a watched game.

use std::cell::RefCell;
use std::rc::Rc;
use std::task::Poll;
use std::time::Duration;

use masmorra_wumpus::{Action, AgentKind, Journal, Outcome, View, Wumpus};

use super::Mines;
use crate::shell::{Agent, Launch, Screen, Watch};

/// An agent to watch.
#[derive(Clone)]
pub enum WatchedAgent {
    /// A built-in agent, with its seed.
    BuiltIn(AgentKind, u64),
    /// An agent that lives outside the app.
    Outside(Rc<RefCell<dyn OutsideAgent>>),
}

/// An agent that may take its time. It is asked again and again, so the picture never freezes.
pub trait OutsideAgent {
    /// Its next action, or why it has none. A journal with no actions begins a new game.
    fn poll(&mut self, journal: &Journal) -> Poll<Result<Action, String>>;

    /// Tells it how the game ended.
    fn end(&mut self, outcome: Outcome, score: i64);
}

impl Agent<Wumpus> for Box<dyn masmorra_wumpus::Agent> {
    fn poll(&mut self, view: View) -> Poll<Result<Action, String>> {
        Poll::Ready(Ok(self.act(view.journal)))
    }
}

impl Agent<Wumpus> for Rc<RefCell<dyn OutsideAgent>> {
    fn poll(&mut self, view: View) -> Poll<Result<Action, String>> {
        self.borrow_mut().poll(view.journal)
    }

    fn end(&mut self, outcome: Outcome, view: View) {
        self.borrow_mut().end(outcome, view.score);
    }
}

pub(super) fn screen(mines: &Mines, watched: &WatchedAgent, now: Duration) -> Box<dyn Screen> {
    let (name, agent): (_, Box<dyn Agent<Wumpus>>) = match watched {
        WatchedAgent::BuiltIn(kind, seed) => (kind.name(), Box::new(kind.start(*seed))),
        WatchedAgent::Outside(agent) => ("--exec", Box::new(Rc::clone(agent))),
    };
    let game = mines.for_agent(name);
    let (mines, watched) = (mines.clone(), watched.clone());
    let another = Launch::new(move |cx| match (mines.next(), &watched) {
        (Some(next), _) => screen(&next, &watched, cx.now),
        // In a mine that never changes, it is the agent's luck that does.
        (None, &WatchedAgent::BuiltIn(kind, seed)) => {
            screen(&mines, &WatchedAgent::BuiltIn(kind, seed.wrapping_add(1)), cx.now)
        }
        (None, WatchedAgent::Outside(_)) => screen(&mines, &watched, cx.now),
    });
    Watch::live(game, agent, another, now)
}
