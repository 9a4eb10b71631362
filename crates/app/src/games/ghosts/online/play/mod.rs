//! An online game, for a player or for someone who watches.

mod scene;

use std::task::Poll;
use std::time::Duration;

use masmorra_core::Seat;
use masmorra_ghosts::{Action, Ghosts, Variant};
use masmorra_online::{GameId, GameLink, State, TakeBack, TakeBackStep};
use masmorra_scene::Shortcut::{Char, Enter};
use masmorra_scene::{Command, Input, Item, Scene, Sound};
use serde::de::IgnoredAny;

use super::call::{Call, Failure};
use super::client::Client;
use super::join::Joining;
use super::seat_file::{Claim, Order};
use crate::games::ghosts::commands::REVIEW;
use crate::games::ghosts::picker::Picker;
use crate::games::ghosts::review::Review;
use crate::games::ghosts::{Castle, GameSource, Players};
use crate::shell::commands::CANCEL;
use crate::shell::motion::soonest;
use crate::shell::{AnyPlaythrough, Context, Frame, Playthrough, Screen, Share, Source, Stage, Texts};

pub(super) const TAKE_BACK: Command = Command::new("take-back", &[Char('u')]);
pub(super) const LINKS: Command = Command::new("links", &[Char('l')]);
const ALLOW: Command = Command::new("allow", &[Char('y')]);
const DECLINE: Command = Command::new("decline", &[Char('n')]);
const RESIGN: Command = Command::new("resign", &[Char('g')]);
const CONFIRM_RESIGN: Command = Command::new("confirm-resign", &[Char('y')]);
const REMATCH: Command = Command::new("rematch", &[Char('n')]);
const GO_TO_REMATCH: Command = Command::new("go-to-rematch", &[Char('n')]);
const TAKE_SEAT: Command = Command::new("join", &[Char('j')]);
const COPY_LINK: Command = Command::new("copy-link", &[Enter, Char('c')]);
const SEND_LINK: Command = Command::new("send-link", &[]);
const OTHER_DEVICE: Command = Command::new("other-device", &[Char('o')]);
const DISCARD: Command = Command::new("discard", &[Char('g')]);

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
        claim: Option<Claim>,
        players: Players,
        variant: Variant,
    ) -> Box<dyn Screen> {
        let (source, setup) = (GameSource::Online(players, link.clone()), super::setup(variant));
        let game =
            if claim.is_some() { Playthrough::own(source, setup) } else { Playthrough::trial(source, setup) };
        Self::screen(game, Client::new(link, claim))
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
        self.client.state().filter(|_| !self.is_gone())
    }

    /// Whether the player is in a game that has begun, and has not ended or been given up.
    fn is_playing(&self) -> bool {
        let is_on =
            self.state().is_some_and(|state| state.to_act.is_some()) && self.castle.outcome().is_none();
        is_on && self.client.seat().is_some() && !self.client.outbox().any(|order| order == Order::Resign)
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
            self.client.order(Order::TakeBack(TakeBack { step, revision: state.revision }), cx);
        }
    }

    fn show(&mut self, dialog: Option<OpenDialog>, cx: &mut Context) {
        self.dialog = dialog;
        self.is_copied = None;
        cx.new_epoch();
    }

    /// The link to send, or that of the open dialog.
    fn shown_link(&self) -> GameLink {
        let token = self.client.token().filter(|_| self.dialog == Some(OpenDialog::SeatLink));
        GameLink { token, ..self.client.link().clone() }
    }

    /// The rematch has the same tokens, in the other seats.
    fn go_to_rematch(&self, id: GameId, cx: &mut Context) {
        let link = GameLink { id, ..self.client.link().clone() };
        if let (Some(token), Some(seat)) = (self.client.token(), self.client.seat())
            && Claim::load(&link, &mut cx.store).is_none()
        {
            Claim::new(token, Some(seat.other())).save(&link, &mut cx.store);
        }
        let screen = Joining::screen(link, cx);
        cx.replace(screen);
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
        let source = GameSource::Online(super::players(state), self.client.link().clone());
        if *self.castle.game().source() != source {
            self.castle.game_mut().set_source(source);
            cx.changed();
        }
        let (actions, shown) = (self.client.actions(), self.castle.game().actions());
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
            self.client = Client::new(link.clone(), Claim::load(&link, &mut cx.store));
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
                self.client.order(Order::Resign, cx);
            }
            Input::Command(DISCARD) => self.withdrawal = Some(self.client.withdrawal()),
            Input::Command(TAKE_BACK) => self.take_back_step(TakeBackStep::Ask, cx),
            Input::Command(ALLOW) => self.take_back_step(TakeBackStep::Accept, cx),
            Input::Command(DECLINE) => self.take_back_step(TakeBackStep::Decline, cx),
            Input::Command(REMATCH) => self.client.order(Order::Rematch, cx),
            Input::Command(GO_TO_REMATCH) => {
                if let Some(id) = self.state().and_then(|state| state.rematch) {
                    self.go_to_rematch(id, cx);
                }
            }
            Input::Command(TAKE_SEAT) => {
                let screen = Joining::screen(self.client.link().clone(), cx);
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
                let screen = Joining::with_token(self.client.link().clone(), self.client.token(), cx);
                cx.replace(screen);
            }
            _ => self.follow(cx),
        }
        if let Some(before) = before {
            self.notice(&before, cx);
        }
    }

    fn wake(&self, now: Duration) -> Option<Duration> {
        soonest([self.client.wake(now), self.withdrawal.as_ref().map(Call::due)]).filter(|_| !self.is_gone())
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
        super::help(&self.castle, texts)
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
