//! A request that is sent again until the server has answered it. Each of ours is safe to repeat.

use std::task::Poll;
use std::time::Duration;

use masmorra_online::Token;
use masmorra_scene::{Received, Request, Response};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::failure::Failure;
use crate::shell::Context;
use crate::shell::motion::millis;

pub(super) const ANSWER_TIMEOUT: Duration = Duration::from_secs(8);
const FIRST_PAUSE: Duration = millis(250);
const MAX_PAUSE: Duration = Duration::from_secs(4);

pub(super) struct Call {
    request: Request,
    /// `None` during the pause before the next attempt.
    response: Option<Response>,
    /// When to give this attempt up, or to make the next.
    due: Duration,
    backoff: Backoff,
    failure: Option<Failure>,
}

/// The pauses between attempts, which grow.
#[derive(Default)]
pub(super) struct Backoff(Duration);

impl Call {
    pub(super) fn post(url: String, token: Option<Token>, body: &impl Serialize) -> Self {
        let request = Request {
            url,
            bearer_token: token.map(String::from),
            body: Some(serde_json::to_string(body).expect("a request is plain data")),
        };
        Self { request, response: None, due: Duration::ZERO, backoff: Backoff::default(), failure: None }
    }

    /// The answer, or a refusal that is no passing fault of the server's. If it is polled after either, it
    /// pauses and asks again.
    pub(super) fn poll<T: DeserializeOwned>(&mut self, cx: &mut Context) -> Poll<Result<T, Failure>> {
        let Some(response) = &self.response else {
            if cx.now >= self.due {
                self.response = Some(cx.network.send(self.request.clone()));
                self.due = cx.now + ANSWER_TIMEOUT;
            }
            return Poll::Pending;
        };
        let result = match &*response.received() {
            received if received.is_closed => answer(received),
            _ if cx.now >= self.due => Err(Failure::NoAnswer),
            _ => return Poll::Pending,
        };
        self.response = None;
        self.due = cx.now + self.backoff.next();
        self.failure = result.as_ref().err().copied();
        match result {
            Err(failure) if !failure.is_final() => Poll::Pending,
            result => Poll::Ready(result),
        }
    }

    pub(super) fn due(&self) -> Duration {
        self.due
    }

    /// Why the last attempt failed, if it did.
    pub(super) fn failure(&self) -> Option<Failure> {
        self.failure
    }
}

fn answer<T: DeserializeOwned>(received: &Received) -> Result<T, Failure> {
    if !matches!(received.status, Some(200..300)) {
        return Err(Failure::of(received));
    }
    serde_json::from_slice(&received.body).map_err(|_| Failure::of(received))
}

impl Backoff {
    pub(super) fn next(&mut self) -> Duration {
        self.0 = (2 * self.0).clamp(FIRST_PAUSE, MAX_PAUSE);
        self.0
    }
}
