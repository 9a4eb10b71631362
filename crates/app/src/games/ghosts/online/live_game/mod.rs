//! One online game, whether or not a screen shows it: the server's latest state, and the player's seat and requests.
//!
//! States come only from the stream, and each is whole. So whatever was lost, late or repeated on the way, two
//! players agree as soon as both have a stream again.

mod sending;
mod storing;

use std::time::Duration;

use masmorra_core::Seat;
use masmorra_ghosts::{Action, Ghosts};
use masmorra_online::{GameLink, Play, State, Token};

use self::sending::Outgoing;
use super::call::Call;
use super::failure::Failure;
use super::outbox::{Outbox, PendingRequest};
use super::phase::Phase;
use super::saves;
use super::seat_file::SeatToken;
use super::server_copy::ServerCopy;
use super::stream::{Connection, EventStream, Update};
use crate::shell::{Alert, Context, Playthrough, Texts};

pub(super) struct LiveGame {
    link: GameLink,
    /// `None` for someone who watches.
    seat_token: Option<SeatToken>,
    copy: ServerCopy,
    phase: Phase,
    /// The game's save, as it was last read or written here.
    save: Option<Playthrough<Ghosts>>,
    /// Whether the phase and the save have yet to catch up with a change.
    has_changed: bool,

    connection: Connection,
    call: Option<(Outgoing, Call)>,
    /// Whether the server has not known the token, as after it was restored from a backup older than the seat.
    is_token_refused: bool,
    /// Whether the player has made a request in this run.
    has_requested: bool,
    /// Whether a request may still be on its way to the disk.
    needs_flush: bool,
    /// False once saving has failed, after which requests last only as long as this run.
    is_stored: bool,
    /// Since when there has been no stream, or a request on its way.
    waiting_since: Option<Duration>,
    /// Whether that has lasted long enough to be spoken of.
    has_waited: bool,
    /// Why the last request was turned down, where the state does not show that.
    refusal: Option<Failure>,
}

impl LiveGame {
    /// A game of which nothing is known yet.
    pub(super) fn new(link: GameLink) -> Self {
        Self {
            link,
            seat_token: None,
            copy: ServerCopy::default(),
            phase: Phase::Unknown,
            save: None,
            has_changed: true,
            connection: Connection::default(),
            call: None,
            is_token_refused: false,
            has_requested: false,
            needs_flush: false,
            is_stored: true,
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

    /// The last that was heard, in this run or an earlier one.
    pub(super) fn state(&self) -> Option<&State> {
        self.copy.state.as_ref()
    }

    /// Whether the server has said that it has no such game. A restored backup may still bring it back.
    pub(super) fn is_missing(&self) -> bool {
        self.copy.is_missing
    }

    pub(super) fn phase(&self) -> Phase {
        self.phase
    }

    pub(super) fn connection(&self) -> Connection {
        self.connection
    }

    pub(super) fn has_pending_requests(&self) -> bool {
        self.outbox().is_some_and(|outbox| !outbox.is_empty())
    }

    pub(super) fn is_pending(&self, request: PendingRequest) -> bool {
        self.outbox().is_some_and(|outbox| outbox.contains(request))
    }

    /// The server's actions, and then the player's that are on their way.
    pub(super) fn actions(&self) -> Vec<Action> {
        match (self.state(), self.outbox()) {
            (Some(state), Some(outbox)) => outbox.actions_after(state),
            (Some(state), None) => state.actions.clone(),
            (None, _) => Vec::new(),
        }
    }

    /// The name of the player's opponent, once there is one.
    pub(super) fn opponent(&self, texts: &Texts) -> Option<String> {
        let state = self.state().filter(|state| !state.has_free_seat())?;
        Some(saves::players(state).shown_name(self.seat()?.other(), texts))
    }

    pub(super) fn play(&mut self, action: Action, cx: &mut Context) {
        let take_backs = self.state().map(|state| state.take_backs);
        self.enqueue(PendingRequest::Play(Play { index: self.actions().len(), action, take_backs }), cx);
    }

    pub(super) fn receive(&mut self, update: Update, cx: &mut Context) {
        let before = self.copy.version();
        match update {
            Update::State(state) => self.copy = ServerCopy { state: Some(*state), is_missing: false },
            Update::Missing(_) => self.copy.is_missing = true,
        }
        if self.copy.version() != before {
            self.has_changed = true;
            self.store_copy(&mut cx.store);
        }
        self.settle(cx);
    }

    /// Sends what is due, and catches up with what has changed. Returns whether anything has.
    ///
    /// There is no stream on standby, when another copy of the program does the sending and the alerting.
    pub(super) fn advance(
        &mut self,
        stream: Option<&mut EventStream>,
        is_open: bool,
        cx: &mut Context,
    ) -> bool {
        let has_stream = stream.is_some();
        match stream {
            Some(stream) => {
                self.connection = stream.connection(self.link.id);
                self.send(stream, cx);
            }
            None => self.stop_sending(),
        }
        let has_changed = std::mem::take(&mut self.has_changed);
        if has_changed {
            self.update_save(is_open, &mut cx.store);
            let before = self.phase;
            self.phase = self.present_phase();
            if has_stream {
                self.alert(before, is_open, cx);
            }
        }
        has_changed
    }

    fn outbox(&self) -> Option<&Outbox> {
        Some(&self.seat_token.as_ref()?.outbox)
    }

    fn present_phase(&self) -> Phase {
        match (self.seat(), self.outbox()) {
            (Some(seat), Some(outbox)) => Phase::of(&self.copy, seat, outbox),
            _ => Phase::Unknown,
        }
    }

    /// Drops the requests that the state has done or overtaken.
    fn settle(&mut self, cx: &mut Context) {
        let Some(state) = self.copy.state.clone() else { return };
        let seat = self.seat();
        let was_discarding = self.is_pending(PendingRequest::Withdraw);
        self.change_outbox(|outbox| outbox.settle(&state, seat), &mut cx.store);
        if was_discarding && !self.is_pending(PendingRequest::Withdraw) {
            cx.tell("online-joined-first");
        }
    }

    fn alert(&self, before: Phase, is_open: bool, cx: &mut Context) {
        let Some(name) = self.opponent(&cx.texts) else { return };
        let Some(text) = self.phase.news(before, &name, &cx.texts) else { return };
        cx.raise(Alert { text, is_on_screen: is_open });
    }
}
