//! Choosing an action with a cursor or a pointer.

use masmorra_core::{Game, Pos};
use masmorra_ghosts::{Action, Colour, Floor, Ghost, Ghosts, Refusal, Room};

use super::{Castle, release_key, words};
use crate::screen::{Context, Frame};
use crate::stage::Stage;
use crate::texts::Texts;
use crate::{Board, Button, Ink, Input, Key, Line, Sound, Sprite};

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
    pub(super) fn point(&mut self, input: Input) {
        let to = match (input, input.key().and_then(Key::dir)) {
            (Input::Hover(pos) | Input::Click(pos), _) => pos,
            (_, Some(dir)) => self.cursor.pos().step(dir),
            _ => return,
        };
        self.cursor = Room::at(to).unwrap_or(self.cursor);
    }

    /// Plays the action that the input completes, if it does and the rules allow it, and returns it.
    pub(super) fn act(&mut self, input: Input, castle: &mut Castle, cx: &mut Context) -> Option<Action> {
        let game = castle.session().game();
        let action = match (input, input.key()) {
            (Input::Click(pos), _) if Room::at(pos).is_some() => self.choose(game, cx),
            (_, Some(key)) => self.press(key, game, cx),
            _ => None,
        }?;
        match castle.play(action, cx) {
            Ok(()) => self.clear(),
            Err(refusal) => {
                self.refusal = Some(refusal);
                cx.sound(Sound::Refuse);
            }
        }
        self.refusal.is_none().then_some(action)
    }

    /// Lets go of the chosen ghost or, if there is none, leaves.
    pub(super) fn escape(&mut self, cx: &mut Context) {
        if self.selected.is_none() {
            cx.leave();
        }
        self.clear();
    }

    pub(super) fn clear(&mut self) {
        *self = Self { cursor: self.cursor, ..Self::default() };
    }

    pub(super) fn show_hint(&mut self, action: Action) {
        match action {
            Action::Place(room) => self.cursor = room,
            Action::Move { from, to } => (self.selected, self.cursor) = (Some(from), to),
            Action::Release(_) | Action::Pass => self.selected = None,
        }
        self.hint = Some(action);
    }

    fn press(&mut self, key: Key, game: &Ghosts, cx: &mut Context) -> Option<Action> {
        (self.refusal, self.hint) = (None, None);
        match Colour::ALL.into_iter().find(|&colour| key.command() == Some(release_key(colour))) {
            Some(colour) => Some(Action::Release(colour)),
            None if key.command() == Some('p') => Some(Action::Pass),
            None if key.confirms() && game.legal_actions() == [Action::Pass] => Some(Action::Pass),
            None if key.confirms() => self.choose(game, cx),
            None => None,
        }
    }

    /// What a click on the cursor's room means.
    fn choose(&mut self, game: &Ghosts, cx: &mut Context) -> Option<Action> {
        let (room, position, legal) = (self.cursor, game.view().position, game.legal_actions());
        let own = position.ghost_at(room).is_some_and(|ghost| ghost.owner == position.mover());
        (self.refusal, self.hint) = (None, None);
        match self.selected {
            _ if is_placing(&legal) => return Some(Action::Place(room)),
            Some(from) if from == room => self.selected = None,
            // A ghost may fight its owner's own, so a second own ghost is chosen only if it is no target.
            Some(from) if !own || legal.contains(&Action::Move { from, to: room }) => {
                return Some(Action::Move { from, to: room });
            }
            _ if own => self.selected = Some(room),
            // The rules refuse this, and say what is wrong with the room.
            _ => return Some(Action::Move { from: room, to: room }),
        }
        cx.sound(Sound::Point);
        None
    }

    /// Marks the cursor, and which of these actions are open from what has been chosen so far.
    pub(super) fn highlight(&self, board: &mut Board, game: &Ghosts, open: &[Action]) {
        let position = game.view().position;
        for &action in open {
            let mark = match (action, self.selected) {
                (Action::Place(room), _) => (room.pos(), Sprite::Target),
                (Action::Move { from, .. }, None) => (from.pos(), Sprite::Movable),
                (Action::Move { from, to }, Some(selected)) if from == selected => (
                    to.pos(),
                    if position.ghost_at(to).is_some() { Sprite::FightTarget } else { Sprite::Target },
                ),
                _ => continue,
            };
            if !board.highlights.contains(&mark) {
                board.highlights.push(mark);
            }
        }
        board.highlights.extend(self.selected.map(|room| (room.pos(), Sprite::Selected)));
        board.highlights.push((self.cursor.pos(), Sprite::Cursor));
        board.focus = self.cursor.pos().into();
    }

    pub(super) fn has_hint(&self) -> bool {
        self.hint.is_some()
    }

    /// The room under the cursor, in words.
    pub(super) fn narration(&self, castle: &Castle, texts: &Texts) -> String {
        let (room, colour) = (self.cursor.to_string(), |colour| words::colour(colour, texts));
        match (castle.position().ghost_at(self.cursor), self.cursor.floor()) {
            (Some(ghost), _) => {
                let name = &castle.shown_names(texts)[ghost.owner as usize];
                say!(texts, "narrate-ghost", room = room, colour = colour(ghost.colour), name = name.as_str())
            }
            (None, Floor::Carpet(hue)) => say!(texts, "narrate-carpet", room = room, colour = colour(hue)),
            (None, Floor::Portal(hue)) => say!(texts, "narrate-portal", room = room, colour = colour(hue)),
            (None, Floor::Mirror) => say!(texts, "narrate-mirror", room = room),
        }
    }

    /// What has just happened, or why nothing did.
    pub(super) fn news(&self, castle: &Castle, texts: &Texts) -> Line {
        match self.refusal {
            Some(refusal) => Line::new(Ink::Bad, words::refusal(refusal, texts)),
            None if self.selected.is_some() || self.hint.is_some() => Line::default(),
            None => castle.account(texts),
        }
    }

    /// What the player to act should do, or what the fight under the cursor would bring.
    pub(super) fn prompt(&self, castle: &Castle, texts: &Texts) -> String {
        let (position, legal) = (castle.position(), castle.session().game().legal_actions());
        let name = &castle.shown_names(texts)[position.mover() as usize];
        let ask = |id| say!(texts, id, name = name.as_str());
        let fight = self.selected.filter(|&from| legal.contains(&Action::Move { from, to: self.cursor }));
        let fighters = fight.and_then(|from| position.ghost_at(from).zip(position.ghost_at(self.cursor)));
        match (self.hint, position.released(), fighters) {
            (Some(Action::Release(colour)), ..) => say!(
                texts,
                "ghosts-hint-release",
                colour = words::colour(colour, texts),
                key = release_key(colour).to_string()
            ),
            (Some(hint), ..) => say!(texts, "ghosts-hint", action = words::action(hint, texts)),
            (_, Some(ghost), _) => {
                say!(
                    texts,
                    "ghosts-ask-place-released",
                    name = name.as_str(),
                    colour = words::colour(ghost.colour, texts)
                )
            }
            (.., Some((attacker, defender))) => forecast(attacker, defender, texts),
            _ if is_placing(&legal) => ask("ghosts-ask-place"),
            _ if self.selected.is_some() => ask("ghosts-ask-target"),
            _ if legal == [Action::Pass] => ask("ghosts-ask-pass"),
            _ => ask("ghosts-ask-ghost"),
        }
    }

    /// Help, and whatever Escape does now.
    pub(super) fn help_and_escape(&self, frame: &Frame) -> [Button; 2] {
        let [help, leave] = frame.help_and_leave();
        [help, if self.selected.is_some() { frame.button(Key::Escape, "do-cancel") } else { leave }]
    }
}

/// A button for each of these actions that is a release.
pub(super) fn release_buttons(open: &[Action], texts: &Texts) -> Vec<Button> {
    let button = |&action: &Action| {
        let Action::Release(colour) = action else { return None };
        let key = release_key(colour);
        Some(Button {
            cap: key.to_string(),
            label: words::action(action, texts),
            key: Some(Key::letter(key)),
        })
    };
    open.iter().filter_map(button).collect()
}

fn is_placing(legal: &[Action]) -> bool {
    matches!(legal.first(), Some(Action::Place(_)))
}

fn forecast(attacker: Ghost, defender: Ghost, texts: &Texts) -> String {
    let wins = attacker.colour.prey() == defender.colour;
    let (id, loser) = if wins { ("ghosts-would-win", defender) } else { ("ghosts-would-lose", attacker) };
    say!(texts, id, colour = words::colour(loser.colour, texts))
}
