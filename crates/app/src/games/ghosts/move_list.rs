//! The actions of a game, each with what came of it.

use masmorra_core::{Game, Seat};
use masmorra_ghosts::{Action, Event, Ghosts};
use masmorra_scene::{Ink, Text};

use super::{Players, art, words};
use crate::shell::{Playthrough, Texts};

pub(super) struct PlayedAction {
    pub(super) seat: Seat,
    action: Action,
    events: Vec<Event>,
}

/// Every action of the game's record, those after its cursor too.
pub(super) fn of(game: &Playthrough<Ghosts>) -> Vec<PlayedAction> {
    let mut replayed = Ghosts::new(game.setup());
    let mut list = Vec::new();
    for &action in game.all_actions() {
        let seat = replayed.view().position.mover();
        let mut events = Vec::new();
        replayed.play(action, |event| events.push(event)).expect("the rules have accepted it before");
        list.push(PlayedAction { seat, action, events });
    }
    list
}

/// What the player who acted last did since the other acted, and what came of it.
pub(super) fn last_turn(list: &[PlayedAction], players: &Players, texts: &Texts) -> Text {
    let Some(turn) = list.chunk_by(|one, next| one.seat == next.seat).next_back() else {
        return Text::default();
    };
    let name = players.shown_name(turn[0].seat, texts);
    let actions: Vec<String> = turn.iter().map(|played| words::action(played.action, texts)).collect();
    let mut text =
        Text::new(Ink::Plain, say!(texts, "ghosts-last-turn", name = name, actions = actions.join(", ")));
    for &event in turn.iter().flat_map(|played| &played.events) {
        // A release or a pass has been told with the actions.
        if matches!(event, Event::Fought { .. } | Event::Escaped { .. }) {
            text = words::add_event(text, event, players, texts);
        }
    }
    text
}

impl PlayedAction {
    /// Its line in the list. `mark` follows the action, as a chess annotation does.
    pub(super) fn line(&self, number: usize, mark: (Ink, &str), players: &Players, texts: &Texts) -> Text {
        let start = Text::new(Ink::Dim, format!("{number}. "));
        let start = match self.events.first() {
            Some(&(Event::Placed { ghost, .. } | Event::Moved { ghost, .. } | Event::Released(ghost))) => {
                words::add_ghost(start, ghost, players, texts)
            }
            _ => start.icon(art::side(self.seat), players.shown_name(self.seat, texts)),
        };
        let (ink, sign) = mark;
        let line = start.sentence(ink, words::action(self.action, texts) + sign);
        words::add_losses_and_escapes(line, &self.events, players, texts)
    }
}
