//! A game of 18 Ghosts between people, the computer, or one of each.

use std::time::Duration;

use masmorra_core::{Game, Session};
use masmorra_ghosts::{Action, CASTLE_SIZE, Ghosts, Level};

use super::picker::{Picker, release_buttons};
use super::{Castle, Table, help, thinking};
use crate::job::{POLL, Pending};
use crate::library::Library;
use crate::motion::millis;
use crate::screen::{Context, Frame, Progress, Screen};
use crate::share::Share;
use crate::stage::{Stage, mark_undos};
use crate::texts::Texts;
use crate::title::Title;
use crate::{Button, Ink, Input, Key, Launch, Line, Recording, Scene};

const COMPUTERS_PACE: Duration = millis(900);

pub(crate) struct Play {
    castle: Castle,
    picker: Picker,
    table: Table,
    /// The computer's next action, or the hint that a person has asked for.
    thought: Option<Pending<Option<Action>>>,
    /// The computer acts no sooner, so that its last action can be taken in.
    not_before: Duration,
    /// Two computers wait while nobody is looking.
    paused: bool,
}

impl Play {
    pub(crate) fn new(table: Table) -> Self {
        Self::resume(table.session())
    }

    pub(crate) fn resume(session: Session<Ghosts>) -> Self {
        Self {
            table: Table::of(&session),
            castle: Castle::new(session),
            picker: Picker::default(),
            thought: None,
            not_before: Duration::ZERO,
            paused: false,
        }
    }

    /// The computer's level, if it is the computer's action.
    fn computer(&self) -> Option<Level> {
        self.table.computers[self.castle.position().mover() as usize].filter(|_| !self.castle.is_over())
    }

    fn has_person(&self) -> bool {
        self.table.computers.contains(&None)
    }

    /// The actions that a person can take now.
    fn open_actions(&self) -> Vec<Action> {
        if self.computer().is_some() { Vec::new() } else { self.castle.session().game().legal_actions() }
    }

    fn forget(&mut self, now: Duration) {
        self.picker.clear();
        (self.thought, self.not_before) = (None, now + COMPUTERS_PACE);
    }

    /// Takes back a person's last action, with the computer's since.
    fn undo(&mut self, cx: &mut Context) {
        let mut earlier = self.castle.session().clone();
        while earlier.undo() {
            if self.table.computers[earlier.game().view().position.mover() as usize].is_none() {
                self.castle.take_back(earlier.cursor(), cx);
                return self.forget(cx.now);
            }
        }
    }

    fn redo(&mut self, cx: &mut Context) {
        while self.castle.redo(cx) && self.computer().is_some() && self.castle.can_redo() {
            cx.out.cues.clear();
        }
        self.forget(cx.now);
    }

    fn buttons(&self, frame: &Frame) -> Vec<Button> {
        let open = self.open_actions();
        let mut buttons = match open[..] {
            _ if self.castle.is_over() => {
                vec![frame.letter_button('n', "do-new-game"), frame.letter_button('v', "do-review")]
            }
            [] if self.has_person() => Vec::new(),
            [] => vec![frame.letter_button(' ', if self.paused { "do-play" } else { "do-pause" })],
            [Action::Pass] => vec![frame.letter_button('p', "do-pass")],
            _ => vec![frame.button(Key::Enter, "do-choose"), frame.letter_button('h', "do-hint")],
        };
        if open.iter().any(|action| matches!(action, Action::Release(_))) {
            buttons.push(frame.reminder("key-digits", "do-release"));
        }
        if self.has_person() {
            buttons.extend(self.castle.undo_buttons(frame));
        }
        buttons.extend(self.picker.help_and_escape(frame));
        buttons
    }
}

impl Screen for Play {
    fn input(&mut self, input: Input, cx: &mut Context) {
        let (over, persons_turn) = (self.castle.is_over(), !self.open_actions().is_empty());
        self.picker.point(input);
        match input.key().and_then(Key::command) {
            _ if input == Input::FocusLost => self.paused = !self.has_person(),
            _ if input == Input::Press(Key::Escape) => self.picker.escape(cx),
            Some(' ') if !self.has_person() => self.paused = !self.paused,
            Some('u') => self.undo(cx),
            Some('y') if self.castle.can_redo() => self.redo(cx),
            Some('v') if over => cx.push(Launch::Review(self.castle.session().clone())),
            Some('n') if over => cx.replace(Launch::Ghosts {
                table: Table { seed: self.table.seed.wrapping_add(1), ..self.table.clone() },
                ask: false,
            }),
            Some('h') if persons_turn => {
                self.thought = Some(thinking::choose(&self.castle, Level::STRONGEST, 0, &mut cx.out.jobs));
            }
            _ if persons_turn && self.picker.act(input, &mut self.castle, cx).is_some() => {
                self.forget(cx.now)
            }
            _ => {}
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        let thought = self.thought.as_ref().map(|thought| thought.get().copied().flatten());
        match (self.computer(), thought) {
            _ if self.paused => {}
            (Some(level), None) => {
                self.thought = Some(thinking::choose(&self.castle, level, self.table.seed, &mut cx.out.jobs));
            }
            (Some(_), Some(Some(action))) if cx.now >= self.not_before => {
                self.castle.play(action, cx).ok();
                self.forget(cx.now);
            }
            (None, Some(Some(action))) => {
                self.thought = None;
                self.picker.show_hint(action);
            }
            _ => {}
        }
    }

    fn wake(&self, now: Duration) -> Option<Duration> {
        (!self.paused && (self.computer().is_some() || self.thought.is_some())).then_some(now + POLL)
    }

    fn next_frame(&self, now: Duration) -> Option<Duration> {
        self.castle.wake(now)
    }

    fn scene(&self, frame: &Frame) -> Scene {
        let (texts, mut scene) = (frame.texts, self.castle.scene(frame));
        scene.buttons = self.buttons(frame);
        scene.touch_buttons = release_buttons(&self.open_actions(), texts);
        mark_undos(&mut scene, self.castle.session(), texts);
        if let Some(board) = scene.board.as_mut().filter(|_| !self.castle.is_over()) {
            self.picker.highlight(board, self.castle.session().game(), &self.open_actions());
            let name = &self.castle.shown_names(texts)[self.castle.position().mover() as usize];
            let prompt = match self.computer() {
                _ if self.paused => say!(texts, "watch-paused"),
                Some(_) => say!(texts, "ghosts-thinking", name = name.as_str()),
                None if self.thought.is_some() => say!(texts, "ghosts-hint-coming"),
                None => self.picker.prompt(&self.castle, texts),
            };
            scene.narration += &format!("\n{}", self.picker.narration(&self.castle, texts));
            scene.message = self.picker.news(&self.castle, texts).sentence(Ink::Accent, prompt).centre();
        }
        scene
    }

    fn help(&self, texts: &Texts) -> Vec<Vec<Line>> {
        help(&self.castle, texts)
    }

    fn leaving_question(&self) -> Option<&'static str> {
        (self.progress() == Progress::Underway).then_some("confirm-quit")
    }

    fn progress(&self) -> Progress {
        self.castle.progress()
    }

    fn record(&self) -> Option<String> {
        Some(self.castle.record())
    }

    fn shared(&self) -> Option<Share> {
        let id = if self.castle.is_over() { "share-replay" } else { "share-game" };
        Some(Share::game(id, Recording::Ghosts(self.castle.session().clone())))
    }

    fn save(&self, slot: &mut Option<String>, library: &mut Library) {
        library.save_game(slot, Title::Ghosts, CASTLE_SIZE, || self.castle.record());
    }
}
