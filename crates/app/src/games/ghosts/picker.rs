//! Choosing an action with a cursor or a pointer.

use masmorra_core::Pos;
use masmorra_ghosts::{Action, Floor, Ghost, Position, Refusal, Room};
use masmorra_scene::{Board, Button, Ink, Input, Sound, Sprite, Text};

use super::commands::{self, PASS};
use super::{Castle, words};
use crate::shell::commands::{CANCEL, CHOOSE, HELP};
use crate::shell::{Context, Frame, Stage, Texts};

pub(super) struct Picker {
    cursor: Room,
    /// The room of the ghost that is about to move.
    selected: Option<Room>,
    refusal: Option<Refusal>,
    hint: Option<Action>,
}

impl Default for Picker {
    fn default() -> Self {
        let cursor = Room::at(Pos::new(2, 2)).expect("the castle has a middle");
        Self { cursor, selected: None, refusal: None, hint: None }
    }
}

impl Picker {
    /// Moves the cursor, if that is what the input does.
    pub(super) fn point(&mut self, input: &Input) {
        let to = match *input {
            Input::Hover(pos) | Input::Click(pos) => pos,
            Input::Steer(dir) | Input::SteerAgain(dir) => self.cursor.pos().step(dir),
            _ => return,
        };
        self.cursor = Room::at(to).unwrap_or(self.cursor);
    }

    /// Plays the action that the input completes, if it does and the rules allow it, and returns it.
    pub(super) fn act(&mut self, input: &Input, castle: &mut Castle, cx: &mut Context) -> Option<Action> {
        if input.is_deliberate() {
            self.refusal = None;
            self.hint = None;
        }
        let action = match *input {
            Input::Click(pos) if Room::at(pos).is_some() => self.choose(castle, cx)?,
            Input::Command(CHOOSE) => self.choose(castle, cx)?,
            Input::Command(PASS) => Action::Pass,
            Input::Command(command) => Action::Release(commands::released_colour(command)?),
            _ => return None,
        };
        if let Err(refusal) = castle.play(action, cx) {
            self.refusal = Some(refusal);
            cx.sound(Sound::Refuse);
            return None;
        }
        self.clear();
        Some(action)
    }

    pub(super) fn clear(&mut self) {
        *self = Self { cursor: self.cursor, ..Self::default() };
    }

    pub(super) fn show_hint(&mut self, action: Action) {
        match action {
            Action::Place(room) => self.cursor = room,
            Action::Move { from, to } => {
                self.selected = Some(from);
                self.cursor = to;
            }
            Action::Release(_) | Action::Pass => self.selected = None,
        }
        self.hint = Some(action);
    }

    /// Takes a click on the cursor's room. It completes an action, or else changes which ghost is selected.
    fn choose(&mut self, castle: &Castle, cx: &mut Context) -> Option<Action> {
        let (room, position, legal) = (self.cursor, castle.position(), castle.game().legal_actions());
        if is_placing(&legal) {
            return Some(Action::Place(room));
        }
        let is_own = position.ghost_at(room).is_some_and(|ghost| ghost.owner == position.mover());
        match self.selected {
            Some(from) if from == room => self.selected = None,
            // A ghost may fight its owner's own, so a second own ghost is selected only if it is no target.
            Some(from) if !is_own || legal.contains(&Action::Move { from, to: room }) => {
                return Some(Action::Move { from, to: room });
            }
            _ if is_own => self.selected = Some(room),
            // The rules refuse this, and say what is wrong with the room.
            _ => return Some(Action::Move { from: room, to: room }),
        }
        cx.sound(Sound::Point);
        None
    }

    /// Marks the cursor, and which of these actions are open from what has been chosen so far.
    pub(super) fn highlight(&self, board: &mut Board, position: &Position, open: &[Action]) {
        for &action in open {
            let mark = match (action, self.selected) {
                (Action::Place(room), _) => (room.pos(), Sprite::Target),
                (Action::Move { from, .. }, None) => (from.pos(), Sprite::Movable),
                (Action::Move { from, to }, Some(selected)) if from == selected => {
                    let is_fight = position.ghost_at(to).is_some();
                    (to.pos(), if is_fight { Sprite::FightTarget } else { Sprite::Target })
                }
                _ => continue,
            };
            if !board.highlights.contains(&mark) {
                board.highlights.push(mark);
            }
        }
        if let Some(room) = self.selected {
            board.highlights.push((room.pos(), Sprite::Selected));
        }
        board.highlights.push((self.cursor.pos(), Sprite::Cursor));
        board.focus = self.cursor.pos().into();
    }

    pub(super) fn has_hint(&self) -> bool {
        self.hint.is_some()
    }

    /// The room under the cursor, in words.
    pub(super) fn narration(&self, castle: &Castle, texts: &Texts) -> String {
        let room = self.cursor.to_string();
        let name_of = |colour| words::colour(colour, texts);
        match (castle.position().ghost_at(self.cursor), self.cursor.floor()) {
            (Some(ghost), _) => {
                let name = castle.name(ghost.owner, texts);
                say!(texts, "narrate-ghost", room = room, colour = name_of(ghost.colour), name = name)
            }
            (None, Floor::Carpet(colour)) => {
                say!(texts, "narrate-carpet", room = room, colour = name_of(colour))
            }
            (None, Floor::Portal(colour)) => {
                say!(texts, "narrate-portal", room = room, colour = name_of(colour))
            }
            (None, Floor::Mirror) => say!(texts, "narrate-mirror", room = room),
        }
    }

    /// What has just happened, or why nothing did.
    pub(super) fn news(&self, castle: &Castle, texts: &Texts) -> Text {
        match self.refusal {
            Some(refusal) => Text::new(Ink::Bad, words::refusal(refusal, texts)),
            None if self.selected.is_some() || self.hint.is_some() => Text::default(),
            None => castle.news(texts),
        }
    }

    /// The news, and then the hint or else what the player to act should do.
    pub(super) fn prompt(&self, castle: &Castle, texts: &Texts) -> Text {
        let news = self.news(castle, texts);
        let Some(hint) = self.hint else { return news.sentence(Ink::Accent, self.request(castle, texts)) };
        let hinted =
            news.sentence(Ink::Accent, say!(texts, "ghosts-hint", action = words::action(hint, texts)));
        match hint {
            Action::Release(colour) => hinted.button(commands::release_button(colour, texts)),
            _ => hinted,
        }
    }

    /// What the player to act should do, or what the fight under the cursor would bring.
    fn request(&self, castle: &Castle, texts: &Texts) -> String {
        let (position, legal) = (castle.position(), castle.game().legal_actions());
        let name = castle.name(position.mover(), texts);
        if let Some(ghost) = position.released() {
            return say!(
                texts,
                "ghosts-ask-place-released",
                name = name,
                colour = words::colour(ghost.colour, texts)
            );
        }
        if let Some(from) = self.selected
            && legal.contains(&Action::Move { from, to: self.cursor })
            && let (Some(attacker), Some(defender)) =
                (position.ghost_at(from), position.ghost_at(self.cursor))
        {
            return forecast(attacker, defender, texts);
        }
        let id = if is_placing(&legal) {
            "ghosts-ask-place"
        } else if self.selected.is_some() {
            "ghosts-ask-target"
        } else if legal == [Action::Pass] {
            "ghosts-ask-pass"
        } else {
            "ghosts-ask-ghost"
        };
        say!(texts, id, name = name)
    }

    /// Help, and the way back: first from a selected ghost, and then from the screen.
    pub(super) fn help_and_back(&self, frame: &Frame) -> Vec<Button> {
        if self.selected.is_some() { frame.buttons([HELP, CANCEL]) } else { frame.help_and_leave().into() }
    }
}

fn is_placing(legal: &[Action]) -> bool {
    matches!(legal.first(), Some(Action::Place(_)))
}

fn forecast(attacker: Ghost, defender: Ghost, texts: &Texts) -> String {
    let wins = attacker.colour.prey() == defender.colour;
    let (id, loser) = if wins { ("ghosts-would-win", defender) } else { ("ghosts-would-lose", attacker) };
    say!(texts, id, colour = words::colour(loser.colour, texts))
}
