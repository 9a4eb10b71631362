//! Sending a game's requests, one at a time and in order, until the server has each.

use std::task::Poll;
use std::time::Duration;

use masmorra_online::{Join, RefusalCode, Seated, Token};
use serde::de::IgnoredAny;

use super::LiveGame;
use crate::games::ghosts::online::call::Call;
use crate::games::ghosts::online::failure::Failure;
use crate::games::ghosts::online::outbox::PendingRequest;
use crate::games::ghosts::online::seat_file::SeatToken;
use crate::games::ghosts::online::stream::{Connection, EventStream, Update};
use crate::games::ghosts::settings::ONLINE_NAME;
use crate::shell::Context;
use crate::shell::motion::{millis, soonest};

/// How long after the server's answer the stream has to tell of the change, before it is taken for dead.
const ECHO_TIMEOUT: Duration = Duration::from_secs(3);
/// A shorter wait is not spoken of, so that the message doesn't flicker.
const QUIET_WAIT: Duration = millis(700);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Outgoing {
    /// Asks for a seat, or which seat the token holds.
    Join,
    Request(PendingRequest),
}

/// What keeps the player waiting.
pub(crate) struct Wait {
    /// Why the last attempt failed, if one has.
    pub(crate) failure: Option<Failure>,
}

impl LiveGame {
    pub(crate) fn enqueue(&mut self, request: PendingRequest, cx: &mut Context) {
        let Some(seat_token) = &mut self.seat_token else { return };
        if let Some(stored) = SeatToken::load(&self.link, &mut cx.store) {
            seat_token.outbox.merge(&stored.outbox);
        }
        seat_token.outbox.add(request);
        seat_token.save(&self.link, &mut cx.store);
        self.has_changed = true;
        self.has_requested = true;
        self.needs_flush = true;
        self.refusal = None;
    }

    /// Asks for a seat. The token is stored first, so that the seat outlasts a lost answer and a reload.
    pub(crate) fn join(&mut self, token: Token, cx: &mut Context) {
        let seat_token = SeatToken::new(token, None);
        seat_token.save(&self.link, &mut cx.store);
        cx.store.flush();
        self.seat_token = Some(seat_token);
        self.call = None;
        self.refusal = None;
    }

    /// Whether the player has a token for which the server has yet to give a seat.
    pub(crate) fn is_joining(&self) -> bool {
        match (self.seat(), self.state()) {
            (Some(seat), Some(state)) => self.is_token_refused || state.names[seat].is_none(),
            (Some(_), None) => false,
            (None, _) => self.seat_token.is_some(),
        }
    }

    /// Whether something that the player did in this run is still to be sent.
    pub(crate) fn has_fresh_requests(&self) -> bool {
        self.has_requested && self.has_pending_requests() && !self.is_missing()
    }

    /// Whether the player has resigned or discarded the game, and the server has yet to confirm it.
    pub(crate) fn is_given_up(&self) -> bool {
        self.is_pending(PendingRequest::Resign) || self.is_pending(PendingRequest::Withdraw)
    }

    /// Whether the pending requests would outlast this run.
    pub(crate) fn is_stored(&self) -> bool {
        self.is_stored
    }

    pub(crate) fn refusal(&self) -> Option<Failure> {
        self.refusal
    }

    /// A wait that has gone on long enough to be spoken of.
    pub(crate) fn wait(&self) -> Option<Wait> {
        let failure = self.call.as_ref().and_then(|(_, call)| call.failure()).or(self.connection.failure);
        (self.has_waited || self.state().is_none()).then_some(Wait { failure })
    }

    pub(crate) fn wake(&self, now: Duration) -> Option<Duration> {
        let call_due = self.call.as_ref().map(|(_, call)| call.due());
        let wait_shows = self.waiting_since.map(|since| since + QUIET_WAIT).filter(|&time| time > now);
        soonest([call_due, wait_shows])
    }

    pub(super) fn send(&mut self, stream: &mut EventStream, cx: &mut Context) {
        self.start_call(cx);
        if self.poll_call(cx) {
            stream.expect_by(cx.now + ECHO_TIMEOUT);
        }
        self.start_call(cx);
        let is_waiting = !self.connection.is_live || self.call.is_some();
        self.waiting_since = is_waiting.then(|| self.waiting_since.unwrap_or(cx.now));
        self.has_waited = self.waiting_since.is_some_and(|since| cx.now >= since + QUIET_WAIT);
        // The screen now says that the request is kept. Until then, play need not wait for the disk.
        if self.has_waited && std::mem::take(&mut self.needs_flush) {
            cx.store.flush();
            self.is_stored = !cx.store.has_failed();
        }
    }

    pub(super) fn stop_sending(&mut self) {
        self.connection = Connection::default();
        self.call = None;
        self.waiting_since = None;
        self.has_waited = false;
    }

    /// Requests wait for a live stream, which first says whether they still make sense.
    fn next_outgoing(&self) -> Option<Outgoing> {
        if !self.connection.is_live || self.is_missing() {
            None
        } else if self.is_joining() {
            Some(Outgoing::Join)
        } else {
            self.outbox()?.first().map(Outgoing::Request)
        }
    }

    fn start_call(&mut self, cx: &Context) {
        let next = self.next_outgoing();
        if next == self.call.as_ref().map(|&(outgoing, _)| outgoing) {
            return;
        }
        self.call = next.zip(self.token()).map(|(outgoing, token)| {
            let call = match outgoing {
                Outgoing::Join => {
                    let name = cx.setting(&ONLINE_NAME).as_str().to_owned();
                    Call::post(self.link.url("join"), None, &Join { name, token: Some(token) })
                }
                Outgoing::Request(request) => request.call(&self.link, token),
            };
            (outgoing, call)
        });
    }

    /// Returns whether the server has accepted a request that the stream has yet to show. Such a request stays in the
    /// outbox, so that the screen never goes back meanwhile.
    fn poll_call(&mut self, cx: &mut Context) -> bool {
        match &mut self.call {
            Some((Outgoing::Join, call)) => {
                if let Poll::Ready(answer) = call.poll(cx) {
                    self.take_seat(answer, cx);
                }
                false
            }
            &mut Some((Outgoing::Request(request), ref mut call)) => match call.poll::<IgnoredAny>(cx) {
                Poll::Ready(Ok(_)) => true,
                Poll::Ready(Err(failure)) => {
                    self.take_refusal(request, failure, cx);
                    // The stream is behind if it has not shown what the refusal was for.
                    self.is_pending(request)
                }
                Poll::Pending => false,
            },
            None => false,
        }
    }

    fn take_seat(&mut self, answer: Result<Seated, Failure>, cx: &mut Context) {
        self.has_changed = true;
        self.is_token_refused = false;
        match answer {
            Ok(seated) => {
                if let Some(seat_token) = &mut self.seat_token {
                    seat_token.seat = Some(seated.seat);
                    seat_token.save(&self.link, &mut cx.store);
                }
                self.store_copy(&mut cx.store);
            }
            Err(failure) if failure.code() == Some(RefusalCode::NoGame) => {
                self.receive(Update::Missing(self.link.id), cx);
            }
            Err(failure) => {
                self.give_up_seat(&mut cx.store);
                if failure.code() == Some(RefusalCode::SeatsTaken) {
                    cx.remark("online-seats-taken");
                } else {
                    self.refusal = Some(failure);
                }
            }
        }
    }

    fn take_refusal(&mut self, request: PendingRequest, failure: Failure, cx: &mut Context) {
        match failure.code() {
            Some(RefusalCode::NoGame) => self.receive(Update::Missing(self.link.id), cx),
            Some(RefusalCode::NoSeat) => self.is_token_refused = true,
            // The state that shows the friend settles it.
            Some(RefusalCode::Begun) => {}
            code => {
                self.change_outbox(|outbox| outbox.reject(request), &mut cx.store);
                let shows_in_state = matches!(code, Some(RefusalCode::OutOfDate | RefusalCode::Over));
                self.refusal = (!shows_in_state).then_some(failure);
            }
        }
    }
}
