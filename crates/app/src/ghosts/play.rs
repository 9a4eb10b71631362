//! Two people playing 18 Ghosts.

use std::time::Duration;

use masmorra_core::{Game, Pos, Session};
use masmorra_ghosts::{Action, Colour, Ghost, Refusal, Room, Setup, Variant};

use super::{Castle, Name, release_key, words};
use crate::screen::{Context, Frame, Progress, Screen};
use crate::stage::Stage;
use crate::texts::Texts;
use crate::{Board, Button, Ink, Input, Key, Launch, Line, Scene, Sprite};

pub(crate) struct Play {
    castle: Castle,
    cursor: Room,
    /// The room of the ghost that is about to move.
    selected: Option<Room>,
    refusal: Option<Refusal>,
}

impl Play {
    pub(crate) fn new(variant: Variant, names: [Name; 2]) -> Self {
        let mut castle = Castle::new(Session::new(Setup { variant, ..Setup::default() }));
        castle.set_names(&names);
        let cursor = Room::at(Pos::new(2, 2)).expect("the castle has a middle");
        Self { castle, cursor, selected: None, refusal: None }
    }

    fn legal(&self) -> Vec<Action> {
        self.castle.session().game().legal_actions()
    }

    fn is_placing(&self) -> bool {
        matches!(self.legal().first(), Some(Action::Place(_)))
    }

    fn attempt(&mut self, action: Action, now: Duration) {
        self.refusal = self.castle.play(action, now).err();
        if self.refusal.is_none() {
            self.selected = None;
        }
    }

    /// Does what a click on the cursor's room means.
    fn choose(&mut self, now: Duration) {
        let (room, position) = (self.cursor, self.castle.position());
        let own = position.ghost_at(room).is_some_and(|ghost| ghost.owner == position.mover());
        self.refusal = None;
        match self.selected {
            _ if self.castle.is_over() => {}
            _ if self.is_placing() => self.attempt(Action::Place(room), now),
            Some(from) if from == room => self.selected = None,
            // A ghost may fight its owner's own, so a second own ghost is chosen only if it is no target.
            Some(from) if !own || self.legal().contains(&Action::Move { from, to: room }) => {
                self.attempt(Action::Move { from, to: room }, now);
            }
            _ if own => self.selected = Some(room),
            // The rules refuse this, and say what is wrong with the room.
            _ => self.attempt(Action::Move { from: room, to: room }, now),
        }
    }

    fn press(&mut self, key: Key, cx: &mut Context) {
        if let Some(dir) = key.dir() {
            self.cursor = Room::at(self.cursor.pos().step(dir)).unwrap_or(self.cursor);
        } else if let Some(colour) =
            Colour::ALL.into_iter().find(|&colour| key.command() == Some(release_key(colour)))
        {
            self.attempt(Action::Release(colour), cx.now);
        } else if key.command() == Some('p') || key.confirms() && self.legal() == [Action::Pass] {
            self.attempt(Action::Pass, cx.now);
        } else if key.command() == Some('n') && self.castle.is_over() {
            let variant = self.castle.session().game().view().variant;
            cx.launch(Launch::Ghosts { variant, names: Some(self.castle.names()) });
        } else if key.confirms() {
            self.choose(cx.now);
        } else if key.command() == Some('u') {
            self.castle.undo();
            (self.selected, self.refusal) = (None, None);
        } else if key == Key::Escape {
            self.refusal = None;
            if self.selected.take().is_none() {
                cx.leave();
            }
        }
    }

    fn highlight(&self, board: &mut Board) {
        let position = self.castle.position();
        for action in self.legal() {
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

    /// What the player to act should do, or what the fight under the cursor would bring.
    fn prompt(&self, texts: &Texts) -> String {
        let (position, legal) = (self.castle.position(), self.legal());
        let name = &self.castle.shown_names(texts)[position.mover() as usize];
        let ask = |id| say!(texts, id, name = name.as_str());
        let fight = self.selected.filter(|&from| legal.contains(&Action::Move { from, to: self.cursor }));
        let fighters = fight.and_then(|from| position.ghost_at(from).zip(position.ghost_at(self.cursor)));
        match (position.released(), fighters) {
            (Some(ghost), _) => say!(
                texts,
                "ghosts-ask-place-released",
                name = name.as_str(),
                colour = words::colour(ghost.colour, texts)
            ),
            (_, Some((attacker, defender))) => forecast(attacker, defender, texts),
            _ if self.is_placing() => ask("ghosts-ask-place"),
            _ if self.selected.is_some() => ask("ghosts-ask-target"),
            _ if legal == [Action::Pass] => ask("ghosts-ask-pass"),
            _ if legal.iter().any(|action| matches!(action, Action::Release(_))) => {
                ask("ghosts-ask-ghost-or-release")
            }
            _ => ask("ghosts-ask-ghost"),
        }
    }

    fn buttons(&self, frame: &Frame) -> Vec<Button> {
        let legal = self.legal();
        let mut buttons = match legal[..] {
            [] => vec![frame.letter_button('n', "do-new-game")],
            [Action::Pass] => vec![frame.letter_button('p', "do-pass")],
            _ => vec![frame.reminder("key-arrows", "do-point"), frame.button(Key::Enter, "do-choose")],
        };
        if legal.iter().any(|action| matches!(action, Action::Release(_))) {
            buttons.push(frame.reminder("key-digits", "do-release"));
        }
        if self.castle.session().cursor() > 0 {
            buttons.push(frame.letter_button('u', "do-undo"));
        }
        let [help, leave] = frame.help_and_leave();
        buttons.extend([
            help,
            if self.selected.is_some() { frame.button(Key::Escape, "do-cancel") } else { leave },
        ]);
        buttons
    }
}

fn forecast(attacker: Ghost, defender: Ghost, texts: &Texts) -> String {
    let wins = attacker.colour.prey() == defender.colour;
    let (id, loser) = if wins { ("ghosts-would-win", defender) } else { ("ghosts-would-lose", attacker) };
    say!(texts, id, colour = words::colour(loser.colour, texts))
}

impl Screen for Play {
    fn input(&mut self, input: Input, cx: &mut Context) {
        if let Input::Hover(pos) | Input::Click(pos) = input
            && let Some(room) = Room::at(pos)
        {
            self.cursor = room;
            if input == Input::Click(pos) {
                self.choose(cx.now);
            }
        } else if let Some(key) = input.key() {
            self.refusal = None;
            self.press(key, cx);
        }
    }

    fn wake(&self, now: Duration) -> Option<Duration> {
        self.castle.wake(now)
    }

    fn scene(&self, frame: &Frame) -> Scene {
        let mut scene = self.castle.scene(frame);
        scene.buttons = self.buttons(frame);
        if let Some(board) = scene.board.as_mut().filter(|_| !self.castle.is_over()) {
            self.highlight(board);
            let lead = match self.refusal {
                Some(refusal) => Line::new(Ink::Bad, words::refusal(refusal, frame.texts)),
                None if self.selected.is_some() => Line::default(),
                None => self.castle.account(frame.texts),
            };
            scene.message = lead.sentence(Ink::Accent, self.prompt(frame.texts)).centre();
        }
        scene
    }

    fn help(&self, texts: &Texts) -> Vec<Vec<Line>> {
        self.castle.help(texts)
    }

    fn is_worth_confirming(&self) -> bool {
        true
    }

    fn progress(&self) -> Progress {
        self.castle.progress()
    }

    fn record(&self) -> Option<String> {
        Some(self.castle.record())
    }
}
