//! What an online game does at each input, and as the server's states come in.

use std::time::Duration;

use masmorra_online::{GameId, GameLink, State, TakeBackStep};
use masmorra_scene::{Input, Item, Scene, Sound};

use super::{OnlinePlay, OpenDialog};
use crate::games::ghosts::commands::REVIEW;
use crate::games::ghosts::online::call::{Call, Failure};
use crate::games::ghosts::online::client::Client;
use crate::games::ghosts::online::commands::{
    ALLOW, CONFIRM_RESIGN, COPY_LINK, DECLINE, DISCARD, GO_TO_REMATCH, LINKS, OTHER_DEVICE, REMATCH, RESIGN,
    SEND_LINK, TAKE_BACK, TAKE_SEAT, help,
};
use crate::games::ghosts::online::join::JoinScreen;
use crate::games::ghosts::online::seat_file::{PendingRequest, SeatToken};
use crate::games::ghosts::review::Review;
use crate::shell::commands::CANCEL;
use crate::shell::motion::soonest;
use crate::shell::{AnyPlaythrough, Context, Frame, Screen, Share, Stage, Texts};

impl OnlinePlay {
    /// The rematch has the same tokens, in the other seats.
    fn go_to_rematch(&self, id: GameId, cx: &mut Context) {
        let link = GameLink { id, ..self.client.link().clone() };
        if let (Some(token), Some(seat)) = (self.client.token(), self.client.seat())
            && SeatToken::load(&link, &mut cx.store).is_none()
        {
            SeatToken::new(token, Some(seat.other())).save(&link, &mut cx.store);
        }
        let screen = JoinScreen::screen(link, cx);
        cx.replace(screen);
    }

    /// Acts on what has changed in a state besides its actions.
    fn notice(&mut self, before: &State, cx: &mut Context) {
        let Some(state) = self.state() else { return };
        let has_begun = before.has_free_seat() && !state.has_free_seat();
        let is_asked =
            before.take_back != state.take_back || before.rematch_asked_by != state.rematch_asked_by;
        if let (None, Some(id)) = (before.rematch, state.rematch) {
            self.go_to_rematch(id, cx);
        } else if before.resigned != state.resigned {
            cx.sound(Sound::Win);
        } else if has_begun {
            cx.sound(Sound::Choose);
            self.show(None, cx);
        } else if is_asked && before.actions == state.actions {
            cx.sound(Sound::Point);
        }
    }
}

impl Screen for OnlinePlay {
    fn enter(&mut self, cx: &mut Context) {
        if self.castle.game().is_trial() || self.is_gone() {
            return;
        }
        let link = self.client.link().clone();
        if self.client.seat().is_none() {
            self.client = Client::new(link.clone(), SeatToken::load(&link, &mut cx.store));
        }
        // An invitation is under Continue before anyone has come.
        let source = self.castle.game().source().clone();
        self.castle.game_mut().set_source(source);
        cx.changed();
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Command(CANCEL) if self.dialog.is_some() => self.show(None, cx),
            Input::Command(LINKS) => self.show(Some(OpenDialog::GameLink), cx),
            Input::Command(OTHER_DEVICE) => self.show(Some(OpenDialog::SeatLink), cx),
            Input::Command(COPY_LINK) => self.is_copied = Some(cx.copy(&self.shown_link().to_string())),
            Input::Command(SEND_LINK) => cx.ask_to_share(),
            Input::Command(RESIGN) => self.show(Some(OpenDialog::Resign), cx),
            Input::Command(CONFIRM_RESIGN) => {
                self.show(None, cx);
                self.client.enqueue(PendingRequest::Resign, cx);
            }
            Input::Command(DISCARD) => self.withdrawal = Some(self.client.withdrawal()),
            Input::Command(TAKE_BACK) => self.take_back_step(TakeBackStep::Ask, cx),
            Input::Command(ALLOW) => self.take_back_step(TakeBackStep::Accept, cx),
            Input::Command(DECLINE) => self.take_back_step(TakeBackStep::Decline, cx),
            Input::Command(REMATCH) => self.client.enqueue(PendingRequest::Rematch, cx),
            Input::Command(GO_TO_REMATCH) => {
                if let Some(id) = self.state().and_then(|state| state.rematch) {
                    self.go_to_rematch(id, cx);
                }
            }
            Input::Command(TAKE_SEAT) => {
                let screen = JoinScreen::screen(self.client.link().clone(), cx);
                cx.replace(screen);
            }
            Input::Command(REVIEW) => {
                let review = Review::open(self.castle.game().replay(), cx).of(self.client.seat());
                cx.push(Box::new(review));
            }
            _ if self.dialog.is_some() => {}
            _ => {
                self.picker.point(&input);
                if !self.open_actions().is_empty()
                    && let Some(action) = self.picker.act(&input, &mut self.castle, cx)
                {
                    self.client.play(action, cx);
                }
            }
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        if self.is_gone() {
            return;
        }
        if self.is_withdrawn(cx) {
            self.leave_server(cx);
            cx.leave();
            return;
        }
        let before = self.client.state().cloned();
        self.client.poll(cx);
        match self.client.stream().refusal() {
            Some(Failure::NO_GAME) => self.leave_server(cx),
            // As when the server was restored from a backup that is older than the player's seat.
            Some(Failure::NO_SEAT) => {
                let screen = JoinScreen::with_token(self.client.link().clone(), self.client.token(), cx);
                cx.replace(screen);
            }
            _ => self.follow(cx),
        }
        if let Some(before) = before {
            self.notice(&before, cx);
        }
    }

    fn wake(&self, now: Duration) -> Option<Duration> {
        if self.is_gone() {
            None
        } else {
            soonest([self.client.wake(now), self.withdrawal.as_ref().map(Call::due)])
        }
    }

    fn next_frame(&self, now: Duration) -> Option<Duration> {
        self.castle.next_frame(now)
    }

    fn scene(&self, frame: &Frame) -> Scene {
        self.whole_scene(frame)
    }

    fn depth(&self) -> usize {
        usize::from(self.dialog.is_some() || (self.picker.has_dialog() && !self.open_actions().is_empty()))
    }

    fn help(&self, texts: &Texts) -> Vec<Vec<Item>> {
        help(&self.castle, texts)
    }

    fn leaving_question(&self) -> Option<&'static str> {
        (self.client.outbox().next().is_some() && !self.is_gone()).then_some("online-confirm-quit")
    }

    fn game(&self) -> Option<&dyn AnyPlaythrough> {
        Some(self.castle.game())
    }

    /// A record would open with hints, so while the game is on there is only its link.
    fn share(&self) -> Option<Share> {
        let about_id = match self.dialog {
            Some(OpenDialog::SeatLink) => "online-seat-link-about",
            None if self.castle.outcome().is_some() || self.is_gone() => {
                return Some(self.castle.game().share());
            }
            _ if self.is_inviting() => "online-invitation-about",
            _ => "online-game-link-about",
        };
        Some(Share::link(about_id, self.shown_link().fragment()))
    }

    fn reload_link(&self) -> Option<String> {
        self.castle.game().source().link().map(GameLink::to_string)
    }
}
