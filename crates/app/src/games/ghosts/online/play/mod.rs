//! An online game, for a player or for someone who watches.

mod scene;
mod screen;

use std::task::Poll;

use masmorra_core::Seat;
use masmorra_ghosts::{Action, Ghosts, Setup, Variant};
use masmorra_online::{GameLink, State, TakeBack, TakeBackStep};
use serde::de::IgnoredAny;

use super::call::{Call, Failure};
use super::client::{self, Client};
use super::seat_file::{PendingRequest, SeatToken};
use crate::games::ghosts::picker::Picker;
use crate::games::ghosts::{Castle, GameSource, Players};
use crate::shell::{Context, Playthrough, Screen, Source, Stage};

pub(in crate::games::ghosts) struct OnlinePlay {
    castle: Castle,
    picker: Picker,
    client: Client,
    /// While the server is asked to delete a discarded invitation.
    withdrawal: Option<Call>,
    dialog: Option<OpenDialog>,
    /// Whether the link on show could be copied, once the player has asked for that.
    is_copied: Option<bool>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum OpenDialog {
    Resign,
    /// For whoever wants to watch.
    GameLink,
    /// For the player's other device.
    SeatLink,
}

impl OnlinePlay {
    /// The actions are yet to come from the server. A game that is only watched is not saved.
    pub(super) fn begin(
        link: GameLink,
        seat_token: Option<SeatToken>,
        players: Players,
        variant: Variant,
    ) -> Box<dyn Screen> {
        let source = GameSource::Online(players, link.clone());
        let setup = Setup { variant, ..Setup::default() };
        let game = if seat_token.is_some() {
            Playthrough::own(source, setup)
        } else {
            Playthrough::trial(source, setup)
        };
        Self::screen(game, Client::new(link, seat_token))
    }

    /// A saved game. Its seat is read when it comes to the front.
    pub(in crate::games::ghosts) fn resume(link: GameLink, game: Playthrough<Ghosts>) -> Box<dyn Screen> {
        Self::screen(game, Client::new(link, None))
    }

    fn screen(game: Playthrough<Ghosts>, client: Client) -> Box<dyn Screen> {
        Box::new(Self {
            castle: Castle::new(game),
            picker: Picker::default(),
            client,
            withdrawal: None,
            dialog: None,
            is_copied: None,
        })
    }

    /// Whether the server has said that it has no such game.
    fn is_gone(&self) -> bool {
        self.castle.game().source().link().is_none()
    }

    /// The server's state, while there is a game there.
    fn state(&self) -> Option<&State> {
        if self.is_gone() { None } else { self.client.state() }
    }

    /// Whether the player is in a game that has begun, and has not ended or been given up.
    fn is_playing(&self) -> bool {
        let is_on =
            self.state().is_some_and(|state| state.to_act.is_some()) && self.castle.outcome().is_none();
        is_on
            && self.client.seat().is_some()
            && !self.client.outbox().any(|pending| pending == PendingRequest::Resign)
    }

    fn is_inviting(&self) -> bool {
        self.client.seat().is_some() && self.state().is_some_and(State::has_free_seat)
    }

    fn open_actions(&self) -> Vec<Action> {
        let is_to_act = self.is_playing() && self.client.seat() == Some(self.castle.position().mover());
        if is_to_act { self.castle.game().legal_actions() } else { Vec::new() }
    }

    /// Who has asked to take back, and awaits the answer.
    fn asker(&self) -> Option<Seat> {
        self.state()?.take_back.filter(|request| !request.declined).map(|request| request.by)
    }

    fn take_back_step(&mut self, step: TakeBackStep, cx: &mut Context) {
        if let Some(state) = self.state() {
            self.client.enqueue(PendingRequest::TakeBack(TakeBack { step, revision: state.revision }), cx);
        }
    }

    fn show(&mut self, dialog: Option<OpenDialog>, cx: &mut Context) {
        self.dialog = dialog;
        self.is_copied = None;
        cx.new_epoch();
    }

    /// The link to send, or that of the open dialog.
    fn shown_link(&self) -> GameLink {
        let token = if self.dialog == Some(OpenDialog::SeatLink) { self.client.token() } else { None };
        GameLink { token, ..self.client.link().clone() }
    }

    /// It stays among the saves, as a game for two at one screen.
    fn leave_server(&mut self, cx: &mut Context) {
        let source = self.castle.game().source().for_others();
        self.castle.game_mut().set_source(source);
        self.show(None, cx);
        cx.changed();
    }

    /// Whether the invitation is done with. If the friend has just joined, the game goes on instead.
    fn is_withdrawn(&mut self, cx: &mut Context) -> bool {
        let Some(call) = &mut self.withdrawal else { return false };
        match call.poll::<IgnoredAny>(cx) {
            Poll::Ready(Err(failure)) if failure.status() == Some(Failure::CONFLICT) => {
                self.withdrawal = None;
                false
            }
            Poll::Ready(_) => true,
            // A server that cannot be reached must not hold the player up.
            Poll::Pending => call.failure().is_some(),
        }
    }

    /// Brings the castle to where the client stands.
    fn follow(&mut self, cx: &mut Context) {
        let Some(state) = self.client.state() else { return };
        let source = GameSource::Online(client::players(state), self.client.link().clone());
        if *self.castle.game().source() != source {
            self.castle.game_mut().set_source(source);
            cx.changed();
        }
        let actions = self.client.actions();
        let shown = self.castle.game().actions();
        let agreed = actions.iter().zip(shown).take_while(|(theirs, ours)| theirs == ours).count();
        if agreed < shown.len() {
            self.castle.erase_from(agreed, cx);
            self.picker.clear();
        }
        for &action in &actions[agreed..] {
            cx.drop_sounds();
            if self.castle.play(action, cx).is_err() {
                break;
            }
            self.picker.clear();
        }
        if self.dialog == Some(OpenDialog::Resign) && !self.is_playing() {
            self.show(None, cx);
        }
    }
}
