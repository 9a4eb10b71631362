//! A game of 18 Ghosts between people, the computer, or one of each.

use std::time::Duration;

use masmorra_core::{Game, Pos, Session};
use masmorra_ghosts::{Action, Colour, Ghost, Level, Refusal, Room, Setup};

use super::{Castle, Table, release_key, thinking, words};
use crate::job::{POLL, Pending};
use crate::motion::{millis, soonest};
use crate::screen::{Context, Frame, Progress, Screen};
use crate::stage::Stage;
use crate::texts::Texts;
use crate::{Board, Button, Ink, Input, Key, Launch, Line, Scene, Sprite};

const COMPUTERS_PACE: Duration = millis(700);

pub(crate) struct Play {
    castle: Castle,
    cursor: Room,
    /// The room of the ghost that is about to move.
    selected: Option<Room>,
    refusal: Option<Refusal>,
    table: Table,
    /// The computer's next action, or the hint that a person has asked for.
    thought: Option<Pending<Option<Action>>>,
    hint: Option<Action>,
    /// The computer acts no sooner, so that its last action can be taken in.
    not_before: Duration,
}

impl Play {
    pub(crate) fn new(table: Table) -> Self {
        let mut castle = Castle::new(Session::new(Setup { variant: table.variant, ..Setup::default() }));
        castle.seat(&table);
        let cursor = Room::at(Pos::new(2, 2)).expect("the castle has a middle");
        Self {
            castle,
            cursor,
            selected: None,
            refusal: None,
            table,
            thought: None,
            hint: None,
            not_before: Duration::ZERO,
        }
    }

    /// The computer's level, if it is the computer's action.
    fn computer(&self) -> Option<Level> {
        self.table.computers[self.castle.position().mover() as usize].filter(|_| !self.castle.is_over())
    }

    fn forget(&mut self, now: Duration) {
        (self.selected, self.thought, self.hint, self.not_before) = (None, None, None, now + COMPUTERS_PACE);
    }

    /// Takes back a person's last action, with the computer's since.
    fn undo(&mut self, now: Duration) {
        self.castle.undo();
        while self.computer().is_some() && self.castle.session().cursor() > 0 {
            self.castle.undo();
        }
        self.forget(now);
    }

    fn can_undo(&self) -> bool {
        self.castle.session().cursor() > 0 && self.table.computers.contains(&None)
    }

    fn show_hint(&mut self, action: Action) {
        match action {
            Action::Place(room) => self.cursor = room,
            Action::Move { from, to } => (self.selected, self.cursor) = (Some(from), to),
            Action::Release(_) | Action::Pass => self.selected = None,
        }
        self.hint = Some(action);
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
            self.forget(now);
        }
    }

    /// Does what a click on the cursor's room means.
    fn choose(&mut self, now: Duration) {
        let (room, position) = (self.cursor, self.castle.position());
        let own = position.ghost_at(room).is_some_and(|ghost| ghost.owner == position.mover());
        (self.refusal, self.hint) = (None, None);
        match self.selected {
            _ if self.castle.is_over() || self.computer().is_some() => {}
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
        } else if key.command() == Some('u') && self.can_undo() {
            self.undo(cx.now);
        } else if self.computer().is_some() && key != Key::Escape {
            // The computer's action is not a person's to take.
        } else if key.command() == Some('h') && !self.castle.is_over() {
            self.thought = Some(thinking::choose(self.castle.session().game(), Level::STRONGEST, 0, cx.jobs));
        } else if key.command() == Some('v') && self.castle.is_over() {
            cx.launch(Launch::Review(self.castle.session().clone()));
        } else if let Some(colour) =
            Colour::ALL.into_iter().find(|&colour| key.command() == Some(release_key(colour)))
        {
            self.attempt(Action::Release(colour), cx.now);
        } else if key.command() == Some('p') || key.confirms() && self.legal() == [Action::Pass] {
            self.attempt(Action::Pass, cx.now);
        } else if key.command() == Some('n') && self.castle.is_over() {
            cx.launch(Launch::Ghosts {
                table: Table { seed: self.table.seed.wrapping_add(1), ..self.table.clone() },
                ask: false,
            });
        } else if key.confirms() {
            self.choose(cx.now);
        } else if key == Key::Escape {
            self.refusal = None;
            if self.selected.take().is_none() {
                cx.leave();
            }
        }
    }

    fn highlight(&self, board: &mut Board) {
        let position = self.castle.position();
        for action in self.legal().into_iter().filter(|_| self.computer().is_none()) {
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
        if let Some(hint) = self.hint {
            return say!(texts, "ghosts-hint", action = words::action(hint, texts));
        }
        match (position.released(), fighters) {
            _ if self.computer().is_some() => ask("ghosts-thinking"),
            _ if self.thought.is_some() => say!(texts, "ghosts-hint-coming"),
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
            [] => vec![frame.letter_button('n', "do-new-game"), frame.letter_button('v', "do-review")],
            _ if self.computer().is_some() => Vec::new(),
            [Action::Pass] => vec![frame.letter_button('p', "do-pass")],
            _ => vec![
                frame.reminder("key-arrows", "do-point"),
                frame.button(Key::Enter, "do-choose"),
                frame.letter_button('h', "do-hint"),
            ],
        };
        if self.computer().is_none() && legal.iter().any(|action| matches!(action, Action::Release(_))) {
            buttons.push(frame.reminder("key-digits", "do-release"));
        }
        if self.can_undo() {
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
            (self.refusal, self.hint) = (None, None);
            self.press(key, cx);
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        let thought = self.thought.as_ref().map(|thought| thought.get().copied().flatten());
        match (self.computer(), thought) {
            (Some(level), None) => {
                self.thought =
                    Some(thinking::choose(self.castle.session().game(), level, self.table.seed, cx.jobs))
            }
            (Some(_), Some(Some(action))) if cx.now >= self.not_before => self.attempt(action, cx.now),
            (None, Some(Some(action))) => {
                self.thought = None;
                self.show_hint(action);
            }
            _ => {}
        }
    }

    fn wake(&self, now: Duration) -> Option<Duration> {
        soonest([
            self.castle.wake(now),
            (self.computer().is_some() || self.thought.is_some()).then_some(now + POLL),
        ])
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
