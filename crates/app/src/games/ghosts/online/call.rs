//! A request that is sent again until the server has answered it. Each of ours is safe to repeat.

use std::task::Poll;
use std::time::Duration;

use masmorra_online::{Refused, Token};
use masmorra_scene::{Received, Request, Response};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::shell::motion::millis;
use crate::shell::{Context, Texts};

pub(super) const ANSWER_TIMEOUT: Duration = Duration::from_secs(8);
const FIRST_PAUSE: Duration = millis(250);
const MAX_PAUSE: Duration = Duration::from_secs(4);
/// A server's words are cut short here, so that they fit on any screen.
const MAX_CAUSE_CHARS: usize = 70;

pub(super) struct Call {
    request: Request,
    /// `None` during the pause before the next attempt.
    response: Option<Response>,
    /// When to give this attempt up, or to make the next.
    due: Duration,
    backoff: Backoff,
    failure: Option<Failure>,
}

/// Why a request came to nothing.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Failure {
    NoAnswer,
    Insecure,
    /// Something else has answered, such as a proxy whose server is down, or a static host.
    Foreign {
        status: u16,
    },
    Refused {
        status: u16,
        cause: String,
    },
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
        self.failure = result.as_ref().err().cloned();
        match result {
            Err(failure) if !failure.is_final() => Poll::Pending,
            result => Poll::Ready(result),
        }
    }

    pub(super) fn due(&self) -> Duration {
        self.due
    }

    /// Why the last attempt failed, if it did.
    pub(super) fn failure(&self) -> Option<&Failure> {
        self.failure.as_ref()
    }
}

fn answer<T: DeserializeOwned>(received: &Received) -> Result<T, Failure> {
    if !matches!(received.status, Some(200..300)) {
        return Err(Failure::of(received));
    }
    serde_json::from_slice(&received.body).map_err(|_| Failure::of(received))
}

impl Failure {
    pub(super) const NO_SEAT: u16 = 401;
    pub(super) const NO_GAME: u16 = 404;
    pub(super) const CONFLICT: u16 = 409;
    pub(super) const TOO_MANY: u16 = 429;
    const TOO_SLOW: u16 = 408;

    /// The failure of a response that has closed with nothing of use.
    pub(super) fn of(received: &Received) -> Self {
        match (received.status, serde_json::from_slice::<Refused>(&received.body)) {
            (None, _) if received.is_insecure => Self::Insecure,
            (None | Some(200..300), _) => Self::NoAnswer,
            (Some(status), Ok(refused)) => Self::Refused { status, cause: refused.error },
            (Some(status), Err(_)) => Self::Foreign { status },
        }
    }

    /// The status, if it is the server's own.
    pub(super) fn status(&self) -> Option<u16> {
        if let Self::Refused { status, .. } = *self { Some(status) } else { None }
    }

    fn is_final(&self) -> bool {
        self.status().is_some_and(|status| status < 500 && status != Self::TOO_SLOW)
    }

    pub(super) fn sentence(&self, texts: &Texts) -> String {
        match self {
            Self::NoAnswer | Self::Foreign { status: 500.. } => say!(texts, "online-no-answer"),
            Self::Insecure => say!(texts, "online-insecure"),
            Self::Foreign { status } => say!(texts, "online-no-server", status = status.to_string()),
            Self::Refused { cause, .. } => {
                let cause: String =
                    masmorra_core::text::printable(cause).chars().take(MAX_CAUSE_CHARS).collect();
                say!(texts, "online-refused", cause = cause)
            }
        }
    }
}

impl Backoff {
    pub(super) fn next(&mut self) -> Duration {
        self.0 = (2 * self.0).clamp(FIRST_PAUSE, MAX_PAUSE);
        self.0
    }
}
