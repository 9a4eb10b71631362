//! A person playing so_long.

use std::time::Duration;

use masmorra_core::{Game, Session};
use masmorra_solong::{Action, Level, Outcome};

use super::Dungeon;
use super::clock::Clock;
use crate::motion::{millis, soonest};
use crate::screen::{Context, Frame, Progress, Screen};
use crate::stage::Stage;
use crate::texts::Texts;
use crate::{Button, Dialog, Ink, Input, Key, Launch, Levels, Line, Notice, Scene};

/// The ending waits for the last animation, and until then ignores steering keys that were meant for play.
const ENDING_DELAY: Duration = millis(600);

pub(crate) struct Play {
    dungeon: Dungeon,
    levels: Levels,
    /// How many built-in levels there are.
    built_in: usize,
    turn_based: bool,
    clock: Clock,
    ending_at: Option<Duration>,
}

impl Play {
    pub(crate) fn new(levels: Levels, turn_based: bool) -> Self {
        let built_in = Level::built_in();
        let level = match &levels {
            Levels::BuiltIn(index) => &built_in[index % built_in.len()],
            Levels::Map(level) | Levels::Assignment(level) => level,
        };
        let dungeon = Dungeon::new(Session::new(level.clone()));
        Self {
            dungeon,
            levels,
            built_in: built_in.len(),
            turn_based,
            clock: Clock::default(),
            ending_at: None,
        }
    }

    /// Without Octoroks, waits would change nothing.
    fn is_real_time(&self) -> bool {
        !self.turn_based && self.has_octoroks()
    }

    fn has_octoroks(&self) -> bool {
        self.dungeon.session().record().setup.octoroks() > 0
    }

    fn is_assignment(&self) -> bool {
        matches!(self.levels, Levels::Assignment(_))
    }

    fn outcome(&self) -> Option<Outcome> {
        self.dungeon.session().game().status().outcome()
    }

    fn next_level(&self) -> Option<Levels> {
        match self.levels {
            Levels::BuiltIn(index) if self.outcome() == Some(Outcome::Won) && index + 1 < self.built_in => {
                Some(Levels::BuiltIn(index + 1))
            }
            _ => None,
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let moves_before = self.dungeon.session().game().view().moves;
        if self.dungeon.play(action, cx.now).is_err() {
            return;
        }
        let moves = self.dungeon.session().game().view().moves;
        if moves > moves_before {
            cx.notices.push(Notice::Moved(moves));
        }
        if let Some(outcome) = self.outcome() {
            self.clock.stop();
            self.ending_at = Some(cx.now + ENDING_DELAY);
            cx.notices.push(Notice::QuestEnded(outcome, moves));
        }
    }

    fn start(&self, levels: Levels, cx: &mut Context) {
        cx.launch(Launch::SoLong { levels, turn_based: self.turn_based });
    }

    fn press_in_play(&mut self, key: Key, cx: &mut Context) {
        let action = key
            .dir()
            .map(Action::Step)
            .or_else(|| matches!(key.command(), Some('.' | ' ')).then_some(Action::Wait));
        if let Some(action) = action {
            self.clock.press(cx.now, self.is_real_time());
            self.act(action, cx);
        } else if key == Key::Escape {
            cx.notices.push(Notice::QuestAbandoned);
            cx.leave();
        } else if key.command() == Some('r') && !self.is_assignment() {
            self.start(self.levels.clone(), cx);
        }
    }

    fn press_at_ending(&self, key: Key, too_soon: bool, cx: &mut Context) {
        match self.next_level() {
            _ if key.dir().is_some() && too_soon => {}
            _ if key == Key::Escape || self.is_assignment() => cx.leave(),
            Some(next) if key.confirms() => self.start(next, cx),
            None if key.confirms() && self.outcome() == Some(Outcome::Won) => cx.leave(),
            _ if key.confirms() || key.types('r') => self.start(self.levels.clone(), cx),
            _ => {}
        }
    }

    fn buttons(&self, frame: &Frame) -> Vec<Button> {
        let again = frame.letter_button('r', "do-restart");
        let mut buttons = match self.outcome() {
            Some(_) if self.is_assignment() => return vec![frame.button(Key::Other, "do-close")],
            Some(Outcome::Dead) => vec![frame.button(Key::Enter, "do-try-again")],
            Some(Outcome::Won) if self.next_level().is_some() => {
                vec![frame.button(Key::Enter, "do-next-level"), again]
            }
            Some(Outcome::Won) => vec![frame.button(Key::Enter, "do-finish"), again],
            None => {
                let wait =
                    (self.turn_based && self.has_octoroks()).then(|| frame.letter_button(' ', "do-wait"));
                let walk = frame.reminder("key-wasd", "do-walk");
                [Some(walk), wait, Some(again).filter(|_| !self.is_assignment())]
                    .into_iter()
                    .flatten()
                    .collect()
            }
        };
        buttons.extend(frame.help_and_leave());
        buttons
    }

    fn ending(&self, texts: &Texts) -> Dialog {
        let (heading, hint) = match (self.outcome(), &self.levels) {
            (Some(Outcome::Won), Levels::Assignment(_)) => ("solong-ending-won", "solong-ending-any-key"),
            (_, Levels::Assignment(_)) => ("solong-ending-dead", "solong-ending-any-key"),
            (Some(Outcome::Won), _) if self.next_level().is_some() => {
                ("solong-ending-won", "solong-ending-next")
            }
            (Some(Outcome::Won), Levels::BuiltIn(_)) => ("solong-ending-all-won", "solong-ending-finish"),
            (Some(Outcome::Won), _) => ("solong-ending-won", "solong-ending-finish"),
            _ => ("solong-ending-dead", "solong-ending-again"),
        };
        let (ink, message) = self.dungeon.message(texts);
        let lines = [
            Line::new(ink, say!(texts, heading)),
            Line::default(),
            Line::new(Ink::Plain, message),
            Line::new(Ink::Dim, say!(texts, hint)).on_click(Input::Press(Key::Enter)),
        ];
        Dialog { columns: 36, lines: lines.map(Line::centre).into() }
    }
}

impl Screen for Play {
    fn input(&mut self, input: Input, cx: &mut Context) {
        match (input, self.ending_at) {
            (Input::Press(key), Some(ending_at)) => self.press_at_ending(key, cx.now < ending_at, cx),
            (_, Some(_)) => {}
            (Input::Press(key), None) => self.press_in_play(key, cx),
            (Input::Repeat(key), None) => key.dir().into_iter().for_each(|dir| self.clock.repeat(dir)),
            (Input::Hold(dir), None) => self.clock.hold(dir),
            (Input::LetGo(dir), None) => self.clock.let_go(dir),
            (Input::FocusLost, None) => self.clock.stop(),
            _ => {}
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        if let Some(action) = self.clock.tick(cx.now) {
            self.act(action, cx);
        }
    }

    fn wake(&self, now: Duration) -> Option<Duration> {
        soonest([self.dungeon.wake(now), self.clock.next_tick(), self.ending_at.filter(|&at| now < at)])
    }

    fn scene(&self, frame: &Frame) -> Scene {
        let mut scene = self.dungeon.scene(frame);
        if let Levels::BuiltIn(index) = self.levels {
            scene.title = say!(frame.texts, "solong-level-title", level = index + 1, levels = self.built_in);
        }
        if self.is_real_time() && !self.clock.is_running() && self.outcome().is_none() {
            let begun = self.progress() == Progress::Underway;
            scene.message = Line::new(
                Ink::Accent,
                say!(frame.texts, if begun { "solong-paused" } else { "solong-ready" }),
            )
            .centre();
        }
        scene.buttons = self.buttons(frame);
        scene.dialog = self.ending_at.filter(|&at| at <= frame.now).map(|_| self.ending(frame.texts));
        scene
    }

    fn help(&self, texts: &Texts) -> Vec<Vec<Line>> {
        self.dungeon.help(texts)
    }

    fn takes_every_key(&self) -> bool {
        self.is_assignment() && self.ending_at.is_some()
    }

    fn progress(&self) -> Progress {
        self.dungeon.progress()
    }

    fn record(&self) -> Option<String> {
        Some(self.dungeon.record())
    }
}
