//! What an online game does at each input, and as the server's states come in.

use std::time::Duration;

use masmorra_ghosts::Ghosts;
use masmorra_online::{GameId, GameLink, State, TakeBackStep};
use masmorra_scene::{Input, Item, Scene, Sound};

use super::{OnlinePlay, OpenDialog};
use crate::games::ghosts::commands::REVIEW;
use crate::games::ghosts::online::commands::{
    ALLOW, CONFIRM_RESIGN, CONFIRM_STOP_TRYING, COPY_LINK, DECLINE, DISCARD, GO_TO_REMATCH, LINKS,
    OTHER_DEVICE, PLAY_HERE, REMATCH, RESIGN, SEND_LINK, STOP_TRYING, TAKE_BACK, TAKE_SEAT, help,
};
use crate::games::ghosts::online::join::JoinScreen;
use crate::games::ghosts::online::outbox::PendingRequest;
use crate::games::ghosts::online::{LiveGames, saves};
use crate::games::ghosts::review::Review;
use crate::shell::commands::CANCEL;
use crate::shell::{AnyPlaythrough, Context, Frame, Playable, Screen, Share, Stage, Texts};

impl OnlinePlay {
    fn go_to(&self, id: GameId, cx: &mut Context) {
        let link = GameLink { id, ..self.live().link().clone() };
        let screen = JoinScreen::screen(link, cx);
        cx.replace(screen);
    }

    /// Goes on with a game that the server has lost, as one for two at this screen.
    fn play_here(&self, cx: &mut Context) {
        let game = saves::take_over(self.castle.game(), &mut cx.store);
        game.save(&mut cx.store);
        self.game.borrow_mut().forget_seat(&mut cx.store);
        cx.replace(Ghosts::play_screen(game));
    }

    /// Whether the player has done something here in another window, which this one had yet to show.
    fn was_behind(&mut self, cx: &mut Context) -> bool {
        let link = self.live().link().clone();
        LiveGames::open(&link, cx);
        let before = self.castle.game().cursor();
        self.catch_up(cx);
        self.castle.game().cursor() != before
    }

    /// Acts on what has changed in a state besides its actions.
    fn notice(&mut self, before: &State, cx: &mut Context) {
        let Some(state) = self.state() else { return };
        let has_begun = before.has_free_seat() && !state.has_free_seat();
        let is_asked =
            before.take_back != state.take_back || before.rematch_asked_by != state.rematch_asked_by;
        if let (None, Some(id)) = (before.rematch, state.rematch) {
            self.go_to(id, cx);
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
        let link = self.live().link().clone();
        self.game = LiveGames::open(&link, cx);
        if let Some(saved) = saves::find(&link, &mut cx.store) {
            saves::make_latest(saved, &mut cx.store);
        }
        self.catch_up(cx);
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
                self.enqueue(PendingRequest::Resign, cx);
            }
            Input::Command(DISCARD) => {
                self.enqueue(PendingRequest::Withdraw, cx);
                cx.new_epoch();
            }
            Input::Command(STOP_TRYING) => self.show(Some(OpenDialog::StopTrying), cx),
            Input::Command(CONFIRM_STOP_TRYING) => {
                self.game.borrow_mut().give_up_seat(&mut cx.store);
                cx.leave();
            }
            Input::Command(PLAY_HERE) => self.play_here(cx),
            Input::Command(TAKE_BACK) => self.take_back_step(TakeBackStep::Ask, cx),
            Input::Command(ALLOW) => self.take_back_step(TakeBackStep::Accept, cx),
            Input::Command(DECLINE) => self.take_back_step(TakeBackStep::Decline, cx),
            Input::Command(REMATCH) => self.enqueue(PendingRequest::Rematch, cx),
            Input::Command(GO_TO_REMATCH) => {
                if let Some(id) = self.state().and_then(|state| state.rematch) {
                    self.go_to(id, cx);
                }
            }
            Input::Command(TAKE_SEAT) => {
                let id = self.live().link().id;
                self.go_to(id, cx);
            }
            Input::Command(REVIEW) => Review::open(self.castle.game(), self.seat(), cx),
            _ if self.dialog.is_some() => {}
            _ if input.is_deliberate() && self.was_behind(cx) => {}
            _ => {
                self.picker.point(&input);
                if !self.open_actions().is_empty()
                    && let Some(action) = self.picker.act(&input, &mut self.castle, cx)
                {
                    self.game.borrow_mut().play(action, cx);
                }
            }
        }
    }

    fn catch_up(&mut self, cx: &mut Context) {
        let before = self.state.take();
        self.follow(cx);
        self.close_stale_dialog(cx);
        if self.is_missing() && self.is_discarding() {
            cx.leave();
        } else if let Some(before) = before {
            self.notice(&before, cx);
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

    fn game(&self) -> Option<&dyn AnyPlaythrough> {
        Some(self.castle.game())
    }

    /// A record would open with hints, so while the game is on there is only its link.
    fn share(&self) -> Option<Share> {
        let about_id = match self.dialog {
            Some(OpenDialog::SeatLink) => "online-seat-link-about",
            None if self.castle.outcome().is_some() || self.is_missing() => {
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
