//! One connection that brings the states of several games. It is opened again whenever it ends or falls silent.

use std::num::NonZeroUsize;
use std::time::Duration;

use masmorra_online::{GameId, GameLink, MISSING_EVENT, Server, State, Token};
use masmorra_scene::{Request, Response};
use sse_core::{PayloadTooLargeError, SseDecoder, SseEvent};

use super::call::{ANSWER_TIMEOUT, Backoff};
use super::failure::Failure;
use crate::shell::Context;

/// The server sends a heartbeat every ten seconds, so this is two that were missed.
const MAX_SILENCE: Duration = Duration::from_secs(23);
/// The largest state, in bytes. That of the longest game takes a small part of it.
const MAX_EVENT_BYTES: NonZeroUsize = NonZeroUsize::new(1 << 20).unwrap();

/// What a stream is opened for.
#[derive(PartialEq, Eq)]
pub(super) struct Subscription {
    pub(super) server: Server,
    pub(super) games: Vec<GameId>,
    /// The token whose seat the others are to see as connected.
    pub(super) token: Option<Token>,
}

/// What the server says of one game.
#[derive(Debug, PartialEq)]
pub(super) enum Update {
    State(Box<State>),
    Missing(GameId),
}

/// How one game's stream stands.
#[derive(Clone, Copy, Default)]
pub(super) struct Connection {
    /// Whether the stream is open, and has told of this game.
    pub(super) is_live: bool,
    /// Why the stream ended, until it is live again.
    pub(super) failure: Option<Failure>,
}

pub(super) struct EventStream {
    subscription: Subscription,
    /// `None` during the pause before the next attempt.
    response: Option<Response>,
    /// Holds what has come of an unfinished event.
    decoder: SseDecoder,
    /// When to give this attempt up, or to make the next.
    due: Duration,
    /// The date of the last state or heartbeat, in seconds. The app's own clock stops while a phone sleeps.
    heard_at: Option<u64>,
    backoff: Backoff,
    /// The games that this attempt has told of.
    live_games: Vec<GameId>,
    failure: Option<Failure>,
}

impl Subscription {
    fn request(&self) -> Request {
        let games: Vec<String> = self.games.iter().map(GameId::to_string).collect();
        Request {
            url: format!("{}api/events?games={}", self.server, games.join(",")),
            bearer_token: self.token.map(String::from),
            body: None,
        }
    }
}

impl Update {
    pub(super) fn game(&self) -> GameId {
        match self {
            Self::State(state) => state.id,
            Self::Missing(id) => *id,
        }
    }
}

impl EventStream {
    pub(super) fn new(subscription: Subscription) -> Self {
        Self {
            subscription,
            response: None,
            decoder: SseDecoder::with_limit(MAX_EVENT_BYTES),
            due: Duration::ZERO,
            heard_at: None,
            backoff: Backoff::default(),
            live_games: Vec::new(),
            failure: None,
        }
    }

    pub(super) fn subscription(&self) -> &Subscription {
        &self.subscription
    }

    pub(super) fn carries(&self, link: &GameLink) -> bool {
        self.subscription.server == link.server && self.subscription.games.contains(&link.id)
    }

    /// The latest update of each game that has had one since the last call.
    pub(super) fn poll(&mut self, cx: &mut Context) -> Vec<Update> {
        let Some(response) = self.response.take() else {
            if cx.now >= self.due {
                self.response = Some(cx.network.send(self.subscription.request()));
                self.decoder = SseDecoder::with_limit(MAX_EVENT_BYTES);
                self.due = cx.now + ANSWER_TIMEOUT;
                self.heard_at = cx.unix_time();
            }
            return Vec::new();
        };
        let mut received = response.received();
        let bytes =
            if received.status == Some(200) { std::mem::take(&mut received.body) } else { Vec::new() };
        let decoded = decode(&mut self.decoder, &bytes);
        let is_broken = received.is_closed || decoded.is_err();
        let mut updates = decoded.unwrap_or_default();
        updates.retain(|update| self.subscription.games.contains(&update.game()));
        for update in &updates {
            self.note_live(update.game());
        }
        if !self.live_games.is_empty() && !bytes.is_empty() {
            self.due = cx.now + MAX_SILENCE;
            self.heard_at = cx.unix_time();
        }

        if is_broken || self.is_silent(cx) {
            self.live_games.clear();
            self.failure = Some(Failure::of(&received));
            self.due = cx.now + self.backoff.next();
        } else {
            drop(received);
            self.response = Some(response);
        }
        updates
    }

    /// Something has changed on the server. A stream that does not tell of it by then is dead.
    pub(super) fn expect_by(&mut self, time: Duration) {
        self.due = self.due.min(time);
    }

    pub(super) fn connection(&self, game: GameId) -> Connection {
        Connection { is_live: self.live_games.contains(&game), failure: self.failure }
    }

    pub(super) fn due(&self) -> Duration {
        self.due
    }

    fn note_live(&mut self, game: GameId) {
        if !self.live_games.contains(&game) {
            self.live_games.push(game);
        }
        self.failure = None;
        self.backoff = Backoff::default();
    }

    fn is_silent(&self, cx: &Context) -> bool {
        let has_slept = |(now, then): (u64, u64)| now.saturating_sub(then) > MAX_SILENCE.as_secs();
        cx.now >= self.due || cx.unix_time().zip(self.heard_at).is_some_and(has_slept)
    }
}

/// The updates that `bytes` complete. Each state is whole, so only a game's last is kept.
fn decode(decoder: &mut SseDecoder, mut bytes: &[u8]) -> Result<Vec<Update>, PayloadTooLargeError> {
    let mut updates: Vec<Update> = Vec::new();
    while let Some(event) = decoder.next(&mut bytes) {
        let SseEvent::Message(message) = event? else { continue };
        let update = if message.event == MISSING_EVENT {
            message.data.parse().ok().map(Update::Missing)
        } else {
            serde_json::from_str(&message.data).ok().map(Update::State)
        };
        if let Some(update) = update {
            updates.retain(|earlier| earlier.game() != update.game());
            updates.push(update);
        }
    }
    Ok(updates)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_events_are_read_wherever_the_bytes_are_cut() {
        let [first, second] = [GameId::from([1; 10]), GameId::from([2; 10])];
        let text = format!(
            "event: missing\ndata: {first}\n\n:\n\nevent: new\ndata: Inês\n\n\
             event: missing\r\ndata: {second}\r\n\r\nevent: missing\ndata: {first}\n"
        );
        let bytes = text.as_bytes();
        for cut in 0..bytes.len() {
            let mut decoder = SseDecoder::with_limit(MAX_EVENT_BYTES);
            let mut updates = decode(&mut decoder, &bytes[..cut]).unwrap();
            updates.extend(decode(&mut decoder, &bytes[cut..]).unwrap());
            assert_eq!(updates, [Update::Missing(first), Update::Missing(second)], "cut at {cut}");
        }
    }

    #[test]
    fn an_event_that_never_ends_is_refused_at_the_limit() {
        let mut decoder = SseDecoder::with_limit(MAX_EVENT_BYTES);
        assert_eq!(decode(&mut decoder, b"data: "), Ok(Vec::new()));
        assert_eq!(decode(&mut decoder, &vec![b'x'; MAX_EVENT_BYTES.get() - 1]), Ok(Vec::new()));
        assert_eq!(decode(&mut decoder, b"xx"), Err(PayloadTooLargeError));
    }
}
