//! A game's stream of states, which is opened again whenever it ends or falls silent.

use std::time::Duration;

use masmorra_online::{GameLink, State, Token};
use masmorra_scene::{Request, Response};

use super::call::{ANSWER_TIMEOUT, Backoff, Failure};
use crate::shell::Context;

/// The server sends a heartbeat every ten seconds, so this is two that were missed.
const LONGEST_SILENCE: Duration = Duration::from_secs(23);

pub(super) struct EventStream {
    request: Request,
    /// `None` during the pause before the next attempt.
    response: Option<Response>,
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
                self.response = Some(cx.online.send(self.request.clone()));
                self.due = cx.now + ANSWER_TIMEOUT;
                self.heard_at = cx.unix_time();
            }
            return None;
        };
        let mut received = response.received();
        let lines = if received.status == Some(200) { take_lines(&mut received.body) } else { Vec::new() };
        let state = latest_state(&lines);
        if state.is_some() {
            self.is_live = true;
            self.failure = None;
            self.backoff = Backoff::default();
        }
        if self.is_live && !lines.is_empty() {
            self.due = cx.now + LONGEST_SILENCE;
            self.heard_at = cx.unix_time();
        }

        if received.is_closed || self.is_silent(cx) {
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
        let has_slept = |(now, then): (u64, u64)| now.saturating_sub(then) > LONGEST_SILENCE.as_secs();
        cx.now >= self.due || cx.unix_time().zip(self.heard_at).is_some_and(has_slept)
    }
}

/// Leaves the last line if that is unfinished.
fn take_lines(body: &mut Vec<u8>) -> Vec<u8> {
    let end = body.iter().rposition(|&byte| byte == b'\n').map_or(0, |index| index + 1);
    body.drain(..end).collect()
}

/// The server writes each state on one line.
fn latest_state(lines: &[u8]) -> Option<State> {
    let data = lines.rsplit(|&byte| byte == b'\n').find_map(|line| line.strip_prefix(b"data:"))?;
    serde_json::from_slice(data).ok()
}
