//! Keeping a game's files in step with it. Another copy of the program may be doing the same.

use masmorra_core::Seat;
use masmorra_online::GameLink;

use super::LiveGame;
use crate::games::ghosts::online::outbox::{Outbox, PendingRequest};
use crate::games::ghosts::online::saves;
use crate::games::ghosts::online::seat_file::SeatToken;
use crate::games::ghosts::online::server_copy::ServerCopy;
use crate::games::ghosts::{GameSource, Players};
use crate::shell::{Context, SaveStore};

impl LiveGame {
    /// Takes in the stored seat and state, which another copy of the program may have changed.
    ///
    /// A request that is only in memory stays there, since that copy may have written over it unknowingly.
    pub(crate) fn reload(&mut self, stored: SeatToken, cx: &mut Context) {
        let is_new = self.seat_token.is_none();
        let before = self.seat_token.clone();
        match &mut self.seat_token {
            Some(own) if own.token == stored.token => {
                own.seat = stored.seat.or(own.seat);
                own.outbox.merge(&stored.outbox);
            }
            own => *own = Some(stored),
        }
        let mut has_changed = self.seat_token != before;
        if !self.connection.is_live {
            let cached = ServerCopy::load(&self.link, &mut cx.store);
            if cached.version() > self.copy.version() {
                self.copy = cached;
                has_changed = true;
            }
        }
        if has_changed {
            self.has_changed = true;
            self.settle(cx);
        }
        if is_new {
            // What was known before this run is no news.
            self.phase = self.present_phase();
        }
    }

    /// Takes the player's seat in the agreed rematch, which has the same tokens in the other seats.
    pub(crate) fn store_rematch(&self, store: &mut SaveStore) -> Option<GameLink> {
        let state = self.state()?;
        let link = GameLink { id: state.rematch?, ..self.link.clone() };
        let seat_token = SeatToken::new(self.token()?, Some(self.seat()?.other()));
        let is_held = SeatToken::load(&self.link, store).is_some();
        if !is_held || SeatToken::load(&link, store).is_some() {
            return None;
        }
        seat_token.save(&link, store);
        let mut players = Players { resigned: None, ..saves::players(state) };
        players.names.reverse();
        saves::create(&link, players, state.variant, store);
        Some(link)
    }

    /// Whether nothing more can come of the seat.
    pub(crate) fn is_spent(&self) -> bool {
        if self.is_missing() {
            return self.is_given_up() || self.save.as_ref().is_none_or(saves::is_over);
        }
        let Some(state) = self.state() else { return false };
        let may_get_rematch = self.save.is_some() || state.rematch_asked_by == self.seat();
        state.is_over() && !self.has_pending_requests() && (state.rematch.is_some() || !may_get_rematch)
    }

    /// Removes the seat. The save becomes that of a game at one screen, or goes too if it is a discarded invitation.
    pub(crate) fn give_up_seat(&mut self, store: &mut SaveStore) {
        if self.seat().is_some()
            && let Some(mut game) = saves::find(&self.link, store)
        {
            if self.is_pending(PendingRequest::Withdraw) {
                saves::remove(game, store);
            } else {
                let mut players = game.source().players().clone();
                players.resigned = players.resigned.or(self.resigning_seat());
                let actions = game.actions().to_vec();
                saves::update(&mut game, GameSource::Match(players), &actions, store);
            }
        }
        self.forget_seat(store);
    }

    /// Removes the seat, and leaves the save alone.
    pub(crate) fn forget_seat(&mut self, store: &mut SaveStore) {
        ServerCopy::forget(&self.link, store);
        SeatToken::forget(&self.link, store);
        self.seat_token = None;
        self.save = None;
    }

    /// Makes the same change to the outbox in memory and to the stored one, which may hold other requests.
    pub(super) fn change_outbox(&mut self, change: impl Fn(&mut Outbox), store: &mut SaveStore) {
        let Some(own) = &mut self.seat_token else { return };
        let before = own.outbox.clone();
        if let Some(mut stored) = SeatToken::load(&self.link, store) {
            let stored_before = stored.outbox.clone();
            own.outbox.merge(&stored.outbox);
            change(&mut stored.outbox);
            if stored.outbox != stored_before {
                stored.save(&self.link, store);
            }
        }
        change(&mut own.outbox);
        self.has_changed |= own.outbox != before;
    }

    pub(super) fn store_copy(&self, store: &mut SaveStore) {
        if self.is_seat_stored(store) {
            self.copy.save(&self.link, store);
        }
    }

    /// Makes the save if there is none, unless the game has ended and Recent games has let it go.
    pub(super) fn update_save(&mut self, is_open: bool, store: &mut SaveStore) {
        let Some(state) = &self.copy.state else {
            self.save = saves::find(&self.link, store);
            return;
        };
        let source = GameSource::Online(saves::players(state), self.link.clone());
        let actions = self.actions();
        if !state.is_over()
            && let Some(game) = &mut self.save
            && saves::update(game, source.clone(), &actions, store)
        {
            return;
        }
        self.save = saves::find(&self.link, store);
        if self.save.is_none() && (is_open || !state.is_over()) && self.is_seat_stored(store) {
            saves::create(&self.link, saves::players(state), state.variant, store);
            self.save = saves::find(&self.link, store);
        }
        if let Some(game) = &mut self.save {
            saves::update(game, source, &actions, store);
        }
    }

    /// Whether the player has a seat that no other copy of the program has removed.
    fn is_seat_stored(&self, store: &mut SaveStore) -> bool {
        self.seat().is_some() && SeatToken::load(&self.link, store).is_some()
    }

    fn resigning_seat(&self) -> Option<Seat> {
        if self.is_pending(PendingRequest::Resign) { self.seat() } else { None }
    }
}
