//! One end of an online game: the server's latest state, and the player's requests that it may not have yet.
//!
//! States come only from the stream, and each is whole. So whatever was lost, late or repeated on the way, two
//! screens agree as soon as both have a stream again.

use std::task::Poll;
use std::time::Duration;

use masmorra_core::Seat;
use masmorra_ghosts::Action;
use masmorra_online::{GameLink, Play, State, Token};
use serde::de::IgnoredAny;

use super::call::{Call, Failure};
use super::seat_file::{PendingRequest, SeatToken};
use super::stream::EventStream;
use crate::games::ghosts::Players;
use crate::shell::motion::{millis, soonest};
use crate::shell::{Context, Name};

/// How long after the server's answer the stream has to tell of the change, before it is taken for dead.
const ECHO_TIMEOUT: Duration = Duration::from_secs(3);
/// A shorter wait is not spoken of, so that the message doesn't flicker.
const QUIET_WAIT: Duration = millis(700);

pub(super) struct Client {
    link: GameLink,
    /// `None` for someone who watches.
    seat_token: Option<SeatToken>,
    stream: EventStream,
    state: Option<State>,
    /// For the first request of the outbox.
    call: Option<(PendingRequest, Call)>,
    /// Since when there has been no stream, or a request on its way.
    waiting_since: Option<Duration>,
    /// Whether that has lasted long enough to be spoken of.
    has_waited: bool,
    /// Why the last request was turned down, where the state does not show that.
    refusal: Option<Failure>,
}

/// What the player is kept waiting for.
pub(super) enum Wait<'a> {
    Connecting(Option<&'a Failure>),
    Sending(Option<&'a Failure>),
}

impl Client {
    pub(super) fn new(link: GameLink, seat_token: Option<SeatToken>) -> Self {
        let stream = EventStream::new(&link, seat_token.as_ref().map(|seat_token| seat_token.token));
        Self {
            link,
            seat_token,
            stream,
            state: None,
            call: None,
            waiting_since: None,
            has_waited: false,
            refusal: None,
        }
    }

    pub(super) fn link(&self) -> &GameLink {
        &self.link
    }

    pub(super) fn seat(&self) -> Option<Seat> {
        self.seat_token.as_ref()?.seat
    }

    pub(super) fn token(&self) -> Option<Token> {
        Some(self.seat_token.as_ref()?.token)
    }

    /// `None` until the server has first been heard.
    pub(super) fn state(&self) -> Option<&State> {
        self.state.as_ref()
    }

    pub(super) fn stream(&self) -> &EventStream {
        &self.stream
    }

    pub(super) fn refusal(&self) -> Option<&Failure> {
        self.refusal.as_ref()
    }

    pub(super) fn outbox(&self) -> impl Iterator<Item = PendingRequest> {
        self.seat_token.iter().flat_map(|seat_token| seat_token.outbox.iter().copied())
    }

    /// The request that takes back an invitation. It skips the outbox, since it is not worth keeping for later.
    pub(super) fn withdrawal(&self) -> Call {
        Call::post(self.link.url("withdraw"), self.token(), &())
    }

    /// The server's actions, and then the player's that are on their way.
    pub(super) fn actions(&self) -> Vec<Action> {
        let stored = self.state.iter().flat_map(|state| state.actions.iter().copied());
        let sent = self.outbox().filter_map(|pending| match pending {
            PendingRequest::Play(play) => Some(play.action),
            _ => None,
        });
        stored.chain(sent).collect()
    }

    pub(super) fn play(&mut self, action: Action, cx: &mut Context) {
        let take_backs = self.state.as_ref().map(|state| state.take_backs);
        self.enqueue(PendingRequest::Play(Play { index: self.actions().len(), action, take_backs }), cx);
    }

    pub(super) fn enqueue(&mut self, pending: PendingRequest, cx: &mut Context) {
        let Some(seat_token) = &mut self.seat_token else { return };
        seat_token.outbox.push_back(pending);
        seat_token.save(&self.link, &mut cx.store);
        self.refusal = None;
        self.send(cx);
    }

    pub(super) fn poll(&mut self, cx: &mut Context) {
        if let Some(state) = self.stream.poll(cx) {
            let is_open = open_requests(&state, self.seat());
            self.retain_requests(is_open, cx);
            self.state = Some(state);
        }
        self.send(cx);
    }

    pub(super) fn wake(&self, now: Duration) -> Option<Duration> {
        let call_due = self.call.as_ref().map(|(_, call)| call.due());
        let wait_shows = self.waiting_since.map(|since| since + QUIET_WAIT).filter(|&time| time > now);
        soonest([Some(self.stream.due()), call_due, wait_shows])
    }

    /// A wait that has gone on long enough to be spoken of.
    pub(super) fn wait(&self) -> Option<Wait<'_>> {
        match &self.call {
            _ if self.state.is_some() && !self.has_waited => None,
            Some((_, call)) => Some(Wait::Sending(call.failure())),
            None => Some(Wait::Connecting(self.stream.failure())),
        }
    }

    /// Requests wait for a live stream, which first says whether they still make sense.
    fn send(&mut self, cx: &mut Context) {
        self.start_call();
        if let Some((pending, call)) = &mut self.call
            && let Poll::Ready(result) = call.poll::<IgnoredAny>(cx)
        {
            let pending = *pending;
            self.take_answer(pending, result.map(drop), cx);
            self.start_call();
        }
        let is_waiting = !self.stream.is_live() || self.call.is_some();
        self.waiting_since = is_waiting.then(|| self.waiting_since.unwrap_or(cx.now));
        self.has_waited = self.waiting_since.is_some_and(|since| cx.now >= since + QUIET_WAIT);
    }

    fn start_call(&mut self) {
        let next = if self.stream.is_live() { self.outbox().next() } else { None };
        if next != self.call.as_ref().map(|&(pending, _)| pending) {
            self.call = next.map(|pending| (pending, self.call_for(pending)));
        }
    }

    fn call_for(&self, pending: PendingRequest) -> Call {
        let link = &self.link;
        let token = self.token();
        match pending {
            PendingRequest::Play(play) => Call::post(link.url("actions"), token, &play),
            PendingRequest::TakeBack(request) => Call::post(link.url("take-back"), token, &request),
            PendingRequest::Resign => Call::post(link.url("resign"), token, &()),
            PendingRequest::Rematch => Call::post(link.url("rematch"), token, &()),
        }
    }

    /// A request that was accepted stays until the stream shows it, so that the screen never goes back meanwhile.
    fn take_answer(&mut self, pending: PendingRequest, result: Result<(), Failure>, cx: &mut Context) {
        match result {
            Ok(()) => self.stream.expect_by(cx.now + ECHO_TIMEOUT),
            Err(failure)
                if failure.status() == Some(Failure::TOO_MANY) && pending != PendingRequest::Rematch => {}
            Err(failure) => {
                self.refusal = Some(failure).filter(|failure| failure.status() != Some(Failure::CONFLICT));
                // An action builds on the one before it.
                let falls_too = |other: &PendingRequest| {
                    matches!((pending, other), (PendingRequest::Play(_), PendingRequest::Play(_)))
                };
                self.retain_requests(|other| *other != pending && !falls_too(other), cx);
            }
        }
    }

    fn retain_requests(&mut self, is_kept: impl FnMut(&PendingRequest) -> bool, cx: &mut Context) {
        let Some(seat_token) = &mut self.seat_token else { return };
        let count = seat_token.outbox.len();
        seat_token.outbox.retain(is_kept);
        if seat_token.outbox.len() < count {
            seat_token.save(&self.link, &mut cx.store);
        }
    }
}

/// Says of each request in turn whether it is still to be carried out: neither done in this state, nor overtaken,
/// as by the player's other device.
fn open_requests(state: &State, seat: Option<Seat>) -> impl FnMut(&PendingRequest) -> bool {
    let mut next_index = state.actions.len();
    let mut is_overtaken = state.is_over();
    move |pending| match *pending {
        PendingRequest::Play(play) => {
            is_overtaken |= play.take_backs != Some(state.take_backs);
            is_overtaken |= state.actions.get(play.index).is_some_and(|&stored| stored != play.action);
            let is_open = !is_overtaken && play.index == next_index;
            next_index += usize::from(is_open);
            is_open
        }
        PendingRequest::TakeBack(request) => request.revision == state.revision,
        PendingRequest::Resign => !state.is_over(),
        PendingRequest::Rematch => state.rematch.is_none() && state.rematch_asked_by != seat,
    }
}

/// The players, as a state names them.
pub(super) fn players(state: &State) -> Players {
    let name = |name: &Option<String>| Name::clipped(name.as_deref().unwrap_or_default());
    Players {
        names: [name(&state.names.a), name(&state.names.b)],
        resigned: state.resigned,
        ..Players::default()
    }
}
