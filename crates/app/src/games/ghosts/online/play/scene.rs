//! How an online game looks.

use masmorra_core::Seat;
use masmorra_ghosts::Action;
use masmorra_online::State;
use masmorra_scene::{Button, Dialog, DialogKind, Hud, Ink, Item, Scene, Text};

use super::{OnlinePlay, OpenDialog};
use crate::games::ghosts::commands::{self, RELEASE, REVIEW};
use crate::games::ghosts::online::commands::{
    CONFIRM_RESIGN, CONFIRM_STOP_TRYING, COPY_LINK, DISCARD, GO_TO_REMATCH, LINKS, OTHER_DEVICE, PLAY_HERE,
    REMATCH, RESIGN, SEND_LINK, STOP_TRYING, TAKE_BACK, TAKE_SEAT,
};
use crate::games::ghosts::online::form;
use crate::games::ghosts::panel;
use crate::shell::commands::{CANCEL, CHOOSE, LEAVE};
use crate::shell::{Frame, Stage, Texts};

impl OnlinePlay {
    pub(super) fn whole_scene(&self, frame: &Frame) -> Scene {
        let texts = frame.texts;
        let open = self.open_actions();
        let mut scene = self.castle.scene(frame);
        scene.panel = panel::items(&self.castle, &commands::releasable(&open), texts);
        self.add_presence(&mut scene, texts);
        scene.message = self.message(&open, texts);
        scene.buttons = self.buttons(&open, frame);
        if self.seat().is_none() && self.state().is_some() {
            scene.status.insert(0, Text::new(Ink::Dim, say!(texts, "online-watching")));
        }

        if let Some((items, buttons)) = self.dialog(frame) {
            scene.dialog = Some(Dialog { kind: DialogKind::Prompt, items });
            scene.buttons = buttons;
            scene.message = Text::default();
            if self.is_inviting() {
                scene.status.clear();
            }
        } else if self.is_playing() {
            if let Some(board) = &mut scene.board {
                self.picker.highlight(board, &self.castle, &open, texts);
            }
            scene.narration += &format!("\n{}", self.picker.narration(&self.castle, texts));
            if !open.is_empty() {
                self.picker.add_commands(&mut scene, &self.castle, frame);
            }
        }
        scene
    }

    /// The panel begins with an item for each seat.
    fn add_presence(&self, scene: &mut Scene, texts: &Texts) {
        let game = self.live();
        let heard = if game.connection().is_live && !game.is_missing() { game.state() } else { None };
        for (index, seat) in Seat::BOTH.into_iter().enumerate() {
            let (ink, id) = match heard {
                _ if self.seat() == Some(seat) => (Ink::Dim, "online-you"),
                Some(state) if state.connected[seat] => (Ink::Good, "online-connected"),
                Some(_) => (Ink::Bad, "online-away"),
                None => continue,
            };
            let add_to = |name: &mut Text| *name = std::mem::take(name).sentence(ink, say!(texts, id));
            if let Item::Facts { heading: Some(heading), .. } = &mut scene.panel[index] {
                add_to(heading);
            }
            if let Some(Hud::Players { bars, .. }) = &mut scene.hud {
                add_to(&mut bars[index].name);
            }
        }
    }

    /// They keep their places for as long as the game lasts.
    fn buttons(&self, open: &[Action], frame: &Frame) -> Vec<Button> {
        let mut buttons = if self.castle.outcome().is_some() {
            let mut buttons = vec![frame.button(REVIEW).enabled_if(self.castle.game().cursor() > 0)];
            buttons.extend(self.state().and_then(|state| self.rematch_button(state, frame)));
            buttons
        } else if self.is_missing() {
            frame.buttons([PLAY_HERE])
        } else if self.seat().is_some() {
            vec![
                frame.button(CHOOSE).enabled_if(!open.is_empty() && open != [Action::Pass]),
                frame.button(RELEASE).enabled_if(!commands::releasable(open).is_empty()),
                frame.button(TAKE_BACK).enabled_if(self.can_ask_to_take_back()),
                if self.can_stop_trying() {
                    frame.button(STOP_TRYING)
                } else {
                    frame.button(RESIGN).enabled_if(self.is_playing())
                },
                frame.button(LINKS),
            ]
        } else if self.state().is_some_and(State::has_free_seat) {
            frame.buttons([TAKE_SEAT, LINKS])
        } else {
            frame.buttons([LINKS])
        };
        buttons.extend(frame.help_and_leave());
        buttons
    }

    fn rematch_button(&self, state: &State, frame: &Frame) -> Option<Button> {
        if state.rematch.is_some() {
            return Some(frame.button(GO_TO_REMATCH));
        }
        let has_asked = state.rematch_asked_by == Some(self.seat()?) || self.live().has_pending_requests();
        Some(frame.button(REMATCH).enabled_if(state.is_over() && !has_asked))
    }

    fn can_ask_to_take_back(&self) -> bool {
        self.is_playing()
            && self.seat().is_some_and(|seat| self.last_action_of(seat).is_some())
            && !self.live().has_pending_requests()
            && self.asker().is_none()
            && !self.was_declined()
    }

    fn dialog(&self, frame: &Frame) -> Option<(Vec<Item>, Vec<Button>)> {
        let texts = frame.texts;
        let close = Button::new(CANCEL, say!(texts, "do-close"));
        let (id, more_buttons) = match self.dialog {
            Some(OpenDialog::Resign) => {
                return Some((
                    vec![heading("online-resign", texts)],
                    frame.buttons([CONFIRM_RESIGN, CANCEL]),
                ));
            }
            Some(OpenDialog::StopTrying) => {
                let id =
                    if self.is_discarding() { "online-stop-discarding" } else { "online-stop-resigning" };
                let items = vec![heading("online-stop-trying", texts), form::note(say!(texts, id))];
                return Some((items, frame.buttons([CONFIRM_STOP_TRYING, CANCEL])));
            }
            Some(OpenDialog::GameLink) if self.seat().is_some() => {
                ("online-game-link", vec![frame.button(OTHER_DEVICE), close])
            }
            Some(OpenDialog::GameLink) => ("online-game-link", vec![close]),
            Some(OpenDialog::SeatLink) => ("online-seat-link", vec![close]),
            None if self.is_inviting() && (self.is_discarding() || self.is_missing()) => {
                let id = if self.is_discarding() { "online-discarding-title" } else { "online-no-game" };
                let mut items = vec![heading(id, texts)];
                items.extend(self.trouble(texts).map(Item::Paragraph));
                let mut buttons = frame.buttons((!self.is_discarding()).then_some(DISCARD));
                buttons.push(frame.leave_button(LEAVE));
                buttons.extend(frame.buttons(self.can_stop_trying().then_some(STOP_TRYING)));
                return Some((items, buttons));
            }
            None if self.is_inviting() => {
                ("online-invitation", vec![frame.button(DISCARD), frame.leave_button(LEAVE)])
            }
            None => return None,
        };
        let mut items = self.link_items(id, texts);
        items.extend(self.trouble(texts).map(Item::Paragraph));
        // Only a page knows of touch, and a phone has its own way to send a link.
        let mut buttons = frame.buttons(texts.touch.then_some(SEND_LINK).into_iter().chain([COPY_LINK]));
        buttons.extend(more_buttons);
        Some((items, buttons))
    }

    /// The text `id` is the heading, and `ID-about` says what the link gives.
    fn link_items(&self, id: &str, texts: &Texts) -> Vec<Item> {
        let link = self.shown_link();
        let remark = match self.is_copied {
            Some(true) => Text::new(Ink::Good, say!(texts, "share-copied")),
            Some(false) => Text::new(Ink::Bad, say!(texts, "share-not-copied")),
            None if link.server.is_loopback() => Text::new(Ink::Dim, say!(texts, "online-loopback")),
            None => Text::default(),
        };
        let mut items = vec![
            heading(id, texts),
            Item::Link(link.to_string()),
            form::note(say!(texts, &format!("{id}-about"))),
        ];
        if remark != Text::default() {
            items.push(Item::Paragraph(remark));
        }
        items
    }
}

fn heading(id: &str, texts: &Texts) -> Item {
    Item::Heading(Text::new(Ink::Accent, say!(texts, id)))
}
