//! Wumpus World's screens.

mod board;
mod mine;
mod play;

use std::time::Duration;

use masmorra_core::{Game, Session};
use masmorra_wumpus::{AgentKind, Wumpus};
pub(crate) use mine::Mine;
pub(crate) use play::Play;

use crate::watch::Watch;
use crate::{Launch, Mines};

/// The key under which a record notes the agent that played.
const AGENT_NOTE: &str = "agent";

/// The screen on which an agent explores.
pub(crate) fn watch(mines: &Mines, kind: AgentKind, seed: u64, now: Duration) -> Watch<Mine> {
    let mut session = Session::new(mines.setup.clone());
    session.set_note(AGENT_NOTE, kind.name());
    let mut agent = kind.start(seed);
    let player = move |game: &Wumpus| agent.act(game.view().journal);

    // In a mine that never changes, it is the agent's luck that does.
    let (mines_after, next_seed) = (mines.clone(), seed.wrapping_add(mines.source.is_none().into()));
    let another = move || Launch::Wumpus { mines: mines_after.next(), agent: Some((kind, next_seed)) };
    Watch::live(
        Mine::new(session, mines.source.map(|(_, seed)| seed)),
        Box::new(player),
        Box::new(another),
        now,
    )
}
