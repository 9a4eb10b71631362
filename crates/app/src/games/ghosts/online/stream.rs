//! A game's stream of states, which is opened again whenever it ends or falls silent.

use std::num::NonZeroUsize;
use std::time::Duration;

use masmorra_online::{GameLink, State, Token};
use masmorra_scene::{Request, Response};
use sse_core::{PayloadTooLargeError, SseDecoder, SseEvent};

use super::call::{ANSWER_TIMEOUT, Backoff, Failure};
use crate::shell::Context;

/// The server sends a heartbeat every ten seconds, so this is two that were missed.
const MAX_SILENCE: Duration = Duration::from_secs(23);
/// The largest state, in bytes. That of the longest game takes a small part of it.
const MAX_EVENT_BYTES: NonZeroUsize = NonZeroUsize::new(1 << 20).unwrap();

pub(super) struct EventStream {
    request: Request,
    /// `None` during the pause before the next attempt.
    response: Option<Response>,
    /// Holds what has come of an unfinished event.
    decoder: SseDecoder,
    /// When to give this attempt up, or to make the next.
    due: Duration,
    /// The date of the last state or heartbeat, in seconds. The app's own clock stops while a phone sleeps.
    heard_at: Option<u64>,
    backoff: Backoff,
    /// Whether this attempt has brought a state.
    is_live: bool,
    failure: Option<Failure>,
}

impl EventStream {
    /// With a token, the others see that seat as connected.
    pub(super) fn new(link: &GameLink, token: Option<Token>) -> Self {
        Self {
            request: Request { url: link.url("events"), bearer_token: token.map(String::from), body: None },
            response: None,
            decoder: SseDecoder::with_limit(MAX_EVENT_BYTES),
            due: Duration::ZERO,
            heard_at: None,
            backoff: Backoff::default(),
            is_live: false,
            failure: None,
        }
    }

    /// The latest state, if any has come since the last call.
    pub(super) fn poll(&mut self, cx: &mut Context) -> Option<State> {
        let Some(response) = self.response.take() else {
            if cx.now >= self.due {
                self.response = Some(cx.network.send(self.request.clone()));
                self.decoder = SseDecoder::with_limit(MAX_EVENT_BYTES);
                self.due = cx.now + ANSWER_TIMEOUT;
                self.heard_at = cx.unix_time();
            }
            return None;
        };
        let mut received = response.received();
        let bytes =
            if received.status == Some(200) { std::mem::take(&mut received.body) } else { Vec::new() };
        let event = last_event(&mut self.decoder, &bytes);
        let state = match &event {
            Ok(Some(data)) => serde_json::from_str(data).ok(),
            _ => None,
        };
        if state.is_some() {
            self.is_live = true;
            self.failure = None;
            self.backoff = Backoff::default();
        }
        if self.is_live && !bytes.is_empty() {
            self.due = cx.now + MAX_SILENCE;
            self.heard_at = cx.unix_time();
        }

        if received.is_closed || event.is_err() || self.is_silent(cx) {
            self.is_live = false;
            self.failure = Some(Failure::of(&received));
            self.due = cx.now + self.backoff.next();
        } else {
            drop(received);
            self.response = Some(response);
        }
        state
    }

    /// Something has changed on the server. A stream that does not tell of it by then is dead.
    pub(super) fn expect_by(&mut self, time: Duration) {
        self.due = self.due.min(time);
    }

    pub(super) fn is_live(&self) -> bool {
        self.is_live
    }

    pub(super) fn due(&self) -> Duration {
        self.due
    }

    /// Why it ended, until it is live again.
    pub(super) fn failure(&self) -> Option<&Failure> {
        self.failure.as_ref()
    }

    /// The status with which the server has turned it down, if it has.
    pub(super) fn refusal(&self) -> Option<u16> {
        self.failure.as_ref()?.status()
    }

    fn is_silent(&self, cx: &Context) -> bool {
        let has_slept = |(now, then): (u64, u64)| now.saturating_sub(then) > MAX_SILENCE.as_secs();
        cx.now >= self.due || cx.unix_time().zip(self.heard_at).is_some_and(has_slept)
    }
}

/// The data of the last event that `bytes` complete. Each state is whole, so the earlier ones are of no use.
fn last_event(decoder: &mut SseDecoder, mut bytes: &[u8]) -> Result<Option<String>, PayloadTooLargeError> {
    let mut last = None;
    while let Some(event) = decoder.next(&mut bytes) {
        if let SseEvent::Message(message) = event? {
            last = Some(message.data);
        }
    }
    Ok(last)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_whole_event_is_read_wherever_the_bytes_are_cut() {
        let bytes = "data: old\n\n:\n\ndata: Inês\r\n\r\ndata: unfinished\n".as_bytes();
        for cut in 0..bytes.len() {
            let mut decoder = SseDecoder::with_limit(MAX_EVENT_BYTES);
            let first = last_event(&mut decoder, &bytes[..cut]).unwrap();
            let second = last_event(&mut decoder, &bytes[cut..]).unwrap();
            assert_eq!(second.or(first).as_deref(), Some("Inês"), "cut at {cut}");
        }
    }

    #[test]
    fn an_event_that_never_ends_is_refused_at_the_limit() {
        let mut decoder = SseDecoder::with_limit(MAX_EVENT_BYTES);
        assert_eq!(last_event(&mut decoder, b"data: "), Ok(None));
        assert_eq!(last_event(&mut decoder, &vec![b'x'; MAX_EVENT_BYTES.get() - 1]), Ok(None));
        assert_eq!(last_event(&mut decoder, b"xx"), Err(PayloadTooLargeError));
    }
}
