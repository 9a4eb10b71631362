//! Agents as the players of a watched game.

use std::cell::RefCell;
use std::rc::Rc;
use std::task::Poll;
use std::time::Duration;

use masmorra_core::Game;
use masmorra_wumpus::{Action, Agent, AgentKind, Journal, Outcome, Wumpus};

use super::{AGENT_NOTE, Mine, Play};
use crate::screen::Screen;
use crate::watch::{Player, Watch};
use crate::{Launch, Mines};

/// Who explores a mine.
#[derive(Clone)]
pub enum Explorer {
    /// The person at the screen.
    Person,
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

impl Player<Wumpus> for Box<dyn Agent> {
    fn poll(&mut self, game: &Wumpus) -> Poll<Result<Action, String>> {
        Poll::Ready(Ok(self.act(game.view().journal)))
    }
}

impl Player<Wumpus> for Rc<RefCell<dyn OutsideAgent>> {
    fn poll(&mut self, game: &Wumpus) -> Poll<Result<Action, String>> {
        self.borrow_mut().poll(game.view().journal)
    }

    fn end(&mut self, game: &Wumpus) {
        game.status()
            .outcome()
            .into_iter()
            .for_each(|outcome| self.borrow_mut().end(outcome, game.view().score));
    }
}

/// The screen on which `explorer` explores the mine.
pub(crate) fn screen(mines: Mines, explorer: Explorer, now: Duration) -> Box<dyn Screen> {
    let (name, player, next): (_, Box<dyn Player<Wumpus>>, _) = match explorer {
        Explorer::Person => return Box::new(Play::new(mines)),
        // In a mine that never changes, it is the agent's luck that does.
        Explorer::BuiltIn(kind, seed) => (
            kind.name(),
            Box::new(kind.start(seed)),
            Explorer::BuiltIn(kind, seed.wrapping_add(mines.source.is_none().into())),
        ),
        Explorer::Outside(ref agent) => ("--exec", Box::new(Rc::clone(agent)), explorer),
    };
    let mut session = mines.session(false);
    session.set_note(AGENT_NOTE, name);
    let mine = Mine::new(session);
    let another = move || Launch::Wumpus { mines: mines.next(), explorer: next.clone() };
    Box::new(Watch::live(mine, player, Box::new(another), now))
}
