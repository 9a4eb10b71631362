//! What an online game's message says.

use masmorra_core::Seat;
use masmorra_ghosts::Action;
use masmorra_scene::{Ink, Text};

use super::OnlinePlay;
use crate::games::ghosts::commands::PASS;
use crate::games::ghosts::online::commands::{ALLOW, DECLINE};
use crate::games::ghosts::words;
use crate::shell::{Stage, Texts};

impl OnlinePlay {
    pub(super) fn message(&self, open: &[Action], texts: &Texts) -> Text {
        if let Some(trouble) = self.trouble(texts) {
            return trouble;
        }
        let asking = |id, seat| Text::new(Ink::Accent, say!(texts, id, name = self.castle.name(seat, texts)));
        let ending = || self.castle.add_result(self.castle.news(texts), texts);
        let Some(state) = self.state() else { return ending() };
        let seat = self.seat();
        let rematch_asker = if state.rematch.is_none() { state.rematch_asked_by } else { None };
        match (rematch_asker, self.asker()) {
            (Some(asker), _) if Some(asker) == seat => asking("online-rematch-asked", asker.other()),
            (Some(asker), _) => asking("online-rematch-offered", asker),
            _ if self.castle.outcome().is_some() => ending(),
            (_, Some(asker)) if Some(asker) == seat => {
                self.take_back_message("online-take-back-asked", asker, asker.other(), texts)
            }
            (_, Some(asker)) if seat.is_some() && !self.live().has_pending_requests() => self
                .take_back_message("online-take-back-wanted", asker, asker, texts)
                .button(texts.button(ALLOW))
                .button(texts.button(DECLINE)),
            _ if state.has_free_seat() => Text::new(Ink::Accent, say!(texts, "online-seat-free")),
            _ => self.turn_message(open, texts),
        }
    }

    /// What stands between the player and the server, if anything does.
    pub(super) fn trouble(&self, texts: &Texts) -> Option<Text> {
        let game = self.live();
        if game.is_missing() {
            let id = if self.is_inviting() { "online-invitation-missing" } else { "online-missing" };
            return self.castle.outcome().is_none().then(|| Text::new(Ink::Bad, say!(texts, id)));
        }
        if let Some(refusal) = game.refusal() {
            return Some(Text::new(Ink::Bad, refusal.sentence(texts)));
        }
        let failure = game.wait()?.failure;
        let id = if self.is_discarding() {
            "online-discarding"
        } else if game.has_pending_requests() && !game.is_stored() {
            "online-unsent-unsaved"
        } else if game.is_given_up() {
            "online-resigning"
        } else if game.has_pending_requests() {
            "online-unsent"
        } else if self.state().is_none() {
            "online-not-yet"
        } else {
            "online-reconnecting"
        };
        let cause = failure.map(|failure| Text::new(Ink::Bad, failure.sentence(texts))).unwrap_or_default();
        Some(cause.sentence(Ink::Accent, say!(texts, id)))
    }

    /// The text `id` takes a `name`, the asker's last `action`, and the `count` of the other's actions since.
    fn take_back_message(&self, id: &str, asker: Seat, named: Seat, texts: &Texts) -> Text {
        let Some(index) = self.last_action_of(asker) else { return Text::default() };
        let actions = self.castle.game().actions();
        let name = self.castle.name(named, texts);
        let action = words::action(actions[index], texts);
        Text::new(
            Ink::Accent,
            say!(texts, id, name = name, action = action, count = actions.len() - index - 1),
        )
    }

    fn turn_message(&self, open: &[Action], texts: &Texts) -> Text {
        let request = if open.is_empty() {
            say!(texts, "online-waiting-for", name = self.castle.name(self.castle.position().mover(), texts))
        } else {
            self.picker.request(&self.castle, texts)
        };
        let request = if self.was_declined() {
            format!("{} {request}", say!(texts, "online-declined"))
        } else {
            request
        };
        let prompt = self.picker.prompt(&self.castle, request, texts);
        if open == [Action::Pass] { prompt.button(texts.button(PASS)) } else { prompt }
    }
}
