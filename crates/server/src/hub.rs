//! The open streams of events, by game. They also tell who is connected.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use masmorra_core::Seat;
use masmorra_online::{BySeat, GameId, RefusalCode as Code, State};
use tokio::sync::broadcast;
use tokio_stream::wrappers::BroadcastStream;
use tokio_stream::{Stream, StreamExt};

use crate::refusal::Refusal;

const MAX_WATCHERS: usize = 100;
/// Counted apart from the watchers, so that those cannot keep a player out. A phone that changes networks
/// leaves dead streams behind for a while.
const MAX_STREAMS_OF_SEAT: usize = 20;
/// A client that is further behind misses the oldest states, which the newest makes up for.
const BACKLOG: usize = 16;

/// What the store has of a game.
pub(crate) enum Update {
    State(Box<State>),
    Missing(GameId),
}

/// An update as a stream sends it.
#[derive(Clone)]
pub(crate) enum Message {
    /// The state as JSON.
    State(Arc<str>),
    Missing(GameId),
}

#[derive(Default)]
pub(crate) struct Hub(Mutex<HashMap<GameId, Channel>>);

/// It lasts as long as its game has a stream.
struct Channel {
    sender: broadcast::Sender<Message>,
    /// `None` until the first stream has read it from the store.
    latest: Option<Update>,
    arriving: usize,
    players: BySeat<usize>,
    watchers: usize,
}

/// A place in a game's channel. While it is held, no change to that game passes the hub by.
pub(crate) struct Subscription {
    hub: Arc<Hub>,
    id: GameId,
    role: Role,
}

#[derive(Clone, Copy)]
enum Role {
    /// Its token has yet to be checked.
    Arriving,
    Watcher,
    Player(Seat),
}

impl Hub {
    /// Tells the game's streams, if it has any.
    pub(crate) fn publish(&self, update: Update) {
        let id = match &update {
            Update::State(state) => state.id,
            Update::Missing(id) => *id,
        };
        if let Some(channel) = self.channels().get_mut(&id) {
            channel.latest = Some(update);
            channel.broadcast();
        }
    }

    /// Fills in who is connected.
    pub(crate) fn with_presence(&self, state: State) -> State {
        let connected = self.channels().get(&state.id).map(Channel::connected).unwrap_or_default();
        State { connected, ..state }
    }

    pub(crate) fn subscribe(self: &Arc<Self>, id: GameId) -> Subscription {
        self.channels().entry(id).or_insert_with(Channel::new).arriving += 1;
        Subscription { hub: Arc::clone(self), id, role: Role::Arriving }
    }

    fn channels(&self) -> MutexGuard<'_, HashMap<GameId, Channel>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Subscription {
    /// Refuses if the seat, or the watchers for `None`, have all the streams that they may.
    pub(crate) fn check_room(&self, seat: Option<Seat>) -> Result<(), Refusal> {
        let mut channels = self.hub.channels();
        let channel = channels.get_mut(&self.id).expect("a subscription keeps its channel");
        let limit = if seat.is_some() { MAX_STREAMS_OF_SEAT } else { MAX_WATCHERS };
        if *channel.count(Role::of(seat)) >= limit {
            let whose = if seat.is_some() { "a seat has" } else { "a game's watchers have" };
            return Err(Refusal::new(Code::TooManyConnections, format!("{whose} at most {limit} streams")));
        }
        Ok(())
    }

    /// Gives the state now, and those to come. `stored` must have been read after subscribing.
    pub(crate) fn begin(mut self, seat: Option<Seat>, stored: State) -> impl Stream<Item = Message> + Unpin {
        let mut channels = self.hub.channels();
        let channel = channels.get_mut(&self.id).expect("a subscription keeps its channel");
        // If one was published meanwhile, that is as new as this or newer.
        channel.latest.get_or_insert_with(|| Update::State(Box::new(stored)));
        channel.change_role(self.role, Some(Role::of(seat)));
        self.role = Role::of(seat);
        let first = channel.message().expect("it has a state now");
        let later = BroadcastStream::new(channel.sender.subscribe());
        drop(channels);

        tokio_stream::once(first).chain(later.filter_map(move |message| {
            let _held_while_open = &self;
            message.ok()
        }))
    }
}

impl Role {
    fn of(seat: Option<Seat>) -> Self {
        seat.map_or(Self::Watcher, Self::Player)
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let mut channels = self.hub.channels();
        let Some(channel) = channels.get_mut(&self.id) else { return };
        channel.change_role(self.role, None);
        if channel.arriving + channel.watchers + channel.players.a + channel.players.b == 0 {
            channels.remove(&self.id);
        }
    }
}

impl Channel {
    fn new() -> Self {
        let sender = broadcast::Sender::new(BACKLOG);
        Self { sender, latest: None, arriving: 0, players: BySeat::default(), watchers: 0 }
    }

    fn count(&mut self, role: Role) -> &mut usize {
        match role {
            Role::Arriving => &mut self.arriving,
            Role::Watcher => &mut self.watchers,
            Role::Player(seat) => &mut self.players[seat],
        }
    }

    fn change_role(&mut self, from: Role, to: Option<Role>) {
        let before = self.connected();
        *self.count(from) -= 1;
        if let Some(to) = to {
            *self.count(to) += 1;
        }
        if self.connected() != before {
            self.broadcast();
        }
    }

    fn connected(&self) -> BySeat<bool> {
        BySeat::from_fn(|seat| self.players[seat] > 0)
    }

    fn message(&self) -> Option<Message> {
        Some(match self.latest.as_ref()? {
            Update::State(state) => {
                let state = State { connected: self.connected(), ..State::clone(state) };
                Message::State(serde_json::to_string(&state).expect("a state is plain data").into())
            }
            Update::Missing(id) => Message::Missing(*id),
        })
    }

    fn broadcast(&self) {
        if let Some(message) = self.message() {
            // There may be no receiver yet.
            self.sender.send(message).ok();
        }
    }
}
