//! An online game, for a player or for someone who watches. The screen only shows a `LiveGame`, which keeps the save.

mod message;
mod scene;
mod screen;

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use masmorra_core::Seat;
use masmorra_ghosts::{Action, Ghosts, Setup, Variant};
use masmorra_online::{GameLink, State, TakeBack, TakeBackStep};

use super::live_game::LiveGame;
use super::live_games::SharedGame;
use super::outbox::PendingRequest;
use super::saves;
use crate::games::ghosts::picker::Picker;
use crate::games::ghosts::{Castle, GameSource, Players};
use crate::shell::{Context, Playthrough, Screen, Stage};

pub(in crate::games::ghosts) struct OnlinePlay {
    castle: Castle,
    picker: Picker,
    game: SharedGame,
    /// The state that the castle was last brought to.
    state: Option<State>,
    dialog: Option<OpenDialog>,
    /// Whether the link on show could be copied, once the player has asked for that.
    is_copied: Option<bool>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum OpenDialog {
    Resign,
    StopTrying,
    /// For whoever wants to watch.
    GameLink,
    /// For the player's other device.
    SeatLink,
}

impl OnlinePlay {
    pub(super) fn begin(game: SharedGame, players: Players, variant: Variant) -> Box<dyn Screen> {
        let source = GameSource::Online(players, game.borrow().link().clone());
        Self::screen(game, Playthrough::trial(source, Setup { variant, ..Setup::default() }))
    }

    /// A saved game. Its live game is looked up when it comes to the front.
    pub(in crate::games::ghosts) fn resume(link: GameLink, saved: &Playthrough<Ghosts>) -> Box<dyn Screen> {
        let mut shown = Playthrough::trial(saved.source().clone(), *saved.setup());
        shown.set_actions(saved.actions());
        Self::screen(Rc::new(RefCell::new(LiveGame::new(link))), shown)
    }

    fn screen(game: SharedGame, shown: Playthrough<Ghosts>) -> Box<dyn Screen> {
        let castle = Castle::new(shown);
        Box::new(Self { castle, picker: Picker::default(), game, state: None, dialog: None, is_copied: None })
    }

    fn live(&self) -> Ref<'_, LiveGame> {
        self.game.borrow()
    }

    fn seat(&self) -> Option<Seat> {
        self.live().seat()
    }

    /// Whether the server has said that it has no such game.
    fn is_missing(&self) -> bool {
        self.live().is_missing()
    }

    /// The server's state, while there is a game there.
    fn state(&self) -> Option<&State> {
        if self.is_missing() { None } else { self.state.as_ref() }
    }

    /// Whether the player is in a game that has begun, and has not ended or been given up.
    fn is_playing(&self) -> bool {
        let is_on =
            self.state().is_some_and(|state| state.to_act.is_some()) && self.castle.outcome().is_none();
        is_on && self.seat().is_some() && !self.live().is_pending(PendingRequest::Resign)
    }

    /// Whether the player has a seat that nobody has joined, on the server or when it was last heard.
    fn is_inviting(&self) -> bool {
        self.seat().is_some() && self.state.as_ref().is_some_and(State::has_free_seat)
    }

    fn is_discarding(&self) -> bool {
        self.live().is_pending(PendingRequest::Withdraw)
    }

    /// Whether a resignation or a discard has failed to get through. Its server may be gone for good.
    fn can_stop_trying(&self) -> bool {
        let game = self.live();
        game.is_given_up() && game.wait().is_some_and(|wait| wait.failure.is_some())
    }

    fn open_actions(&self) -> Vec<Action> {
        let is_to_act = self.is_playing() && self.seat() == Some(self.castle.position().mover());
        if is_to_act { self.castle.game().legal_actions() } else { Vec::new() }
    }

    /// Who has asked to take back, and awaits the answer.
    fn asker(&self) -> Option<Seat> {
        self.state()?.take_back.filter(|request| !request.declined).map(|request| request.by)
    }

    fn was_declined(&self) -> bool {
        let request = self.state().and_then(|state| state.take_back);
        request.is_some_and(|request| request.declined && Some(request.by) == self.seat())
    }

    /// The index of a seat's last action, from which a take-back would remove all.
    fn last_action_of(&self, seat: Seat) -> Option<usize> {
        self.castle.move_list()[..self.castle.game().cursor()].iter().rposition(|played| played.seat == seat)
    }

    fn enqueue(&self, request: PendingRequest, cx: &mut Context) {
        self.game.borrow_mut().enqueue(request, cx);
    }

    fn take_back_step(&self, step: TakeBackStep, cx: &mut Context) {
        if let Some(state) = self.state() {
            self.enqueue(PendingRequest::TakeBack(TakeBack { step, revision: state.revision }), cx);
        }
    }

    fn show(&mut self, dialog: Option<OpenDialog>, cx: &mut Context) {
        self.dialog = dialog;
        self.is_copied = None;
        cx.new_epoch();
    }

    /// The link to send, or that of the open dialog.
    fn shown_link(&self) -> GameLink {
        let token = if self.dialog == Some(OpenDialog::SeatLink) { self.live().token() } else { None };
        GameLink { token, ..self.live().link().clone() }
    }

    /// Brings the castle to where the live game stands.
    fn follow(&mut self, cx: &mut Context) {
        let game = Rc::clone(&self.game);
        let game = game.borrow();
        self.state = game.state().cloned();
        let Some(state) = game.state() else { return };
        let source = GameSource::Online(saves::players(state), game.link().clone());
        if *self.castle.game().source() != source {
            self.castle.game_mut().set_source(source);
            cx.changed();
        }
        let actions = game.actions();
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
    }

    /// Closes a question that events have answered.
    fn close_stale_dialog(&mut self, cx: &mut Context) {
        let is_stale = match self.dialog {
            Some(OpenDialog::Resign) => !self.is_playing(),
            Some(OpenDialog::StopTrying) => !self.live().is_given_up(),
            _ => false,
        };
        if is_stale {
            self.show(None, cx);
        }
    }
}
