//! The rules of 18 Ghosts, one action at a time.

use std::time::Duration;

use masmorra_core::{Game, Seat};
use masmorra_ghosts::{Action, Ghosts, Level, Variant};
use masmorra_scene::Shortcut::{Arrows, Char};
use masmorra_scene::{Command, Ink, Input, Item, Scene, Text};

use super::commands::{self, RELEASES};
use super::lessons::{FIRST_FIGHT, FIRST_RELEASE, LESSONS};
use super::picker::Picker;
use super::play::Play;
use super::{Castle, Players, panel};
use crate::shell::commands::{CANCEL, CHOOSE, CONFIRM, HINT};
use crate::shell::motion::millis;
use crate::shell::{Context, Frame, Playthrough, Screen, Stage, Texts};

/// How long the opponent takes to place a ghost that was released.
const REPLY_DELAY: Duration = millis(900);

const NEXT_LESSON: Command = Command::new("next-lesson", CONFIRM);
const TRY_AGAIN: Command = Command::new("try-again", CONFIRM);
const FIRST_GAME: Command = Command::new("play", CONFIRM);
const START_OVER: Command = Command::new("restart", &[Char('r'), Char('u')]);

pub(super) struct Tutorial {
    index: usize,
    castle: Castle,
    picker: Picker,
    attempt: Attempt,
    reply_at: Option<Duration>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Attempt {
    Awaited,
    Passed,
    Missed,
}

impl Tutorial {
    /// The lesson at this index.
    pub(super) fn at(index: usize) -> Self {
        let setup =
            format!("variant standard\n{}", LESSONS[index].position).parse().expect("a valid position");
        Self {
            index,
            castle: Castle::new(Playthrough::trial(Players::default(), setup)),
            picker: Picker::default(),
            attempt: Attempt::Awaited,
            reply_at: None,
        }
    }

    fn judge(&mut self, action: Action, now: Duration) {
        let mut events = Vec::new();
        Ghosts::new(self.castle.game().setup()).play(action, |event| events.push(event)).ok();
        self.attempt =
            if events.iter().any(LESSONS[self.index].goal) { Attempt::Passed } else { Attempt::Missed };
        if self.castle.position().released().is_some() {
            self.reply_at = Some(now + REPLY_DELAY);
        }
    }

    /// One of the lesson's texts.
    fn text(&self, part: &str, texts: &Texts) -> String {
        say!(texts, &format!("lesson-{}-{part}", LESSONS[self.index].name))
    }

    fn explanation(&self, texts: &Texts) -> Text {
        if self.attempt == Attempt::Passed {
            Text::new(Ink::Good, self.text("done", texts))
        } else {
            Text::new(Ink::Plain, self.text("text", texts))
        }
    }

    fn panel(&self, texts: &Texts) -> Vec<Item> {
        let mut items = vec![Item::Paragraph(self.explanation(texts))];
        if self.index >= FIRST_FIGHT {
            items.push(Item::Facts {
                heading: None,
                facts: panel::ghosts_outside(self.castle.game(), Seat::A, texts),
            });
        }
        items.push(Item::Notes(vec![panel::colour_cycle(texts)]));
        items
    }

    fn ask_for_action(&self, scene: &mut Scene, frame: &Frame) {
        let (texts, legal) = (frame.texts, self.castle.game().legal_actions());
        if let Some(board) = &mut scene.board {
            self.picker.highlight(board, &self.castle.position(), &legal);
        }
        scene.message = if self.picker.has_hint() {
            self.picker.prompt(&self.castle, texts)
        } else {
            self.picker.news(&self.castle, texts).sentence(Ink::Accent, self.text("task", texts))
        };
        scene.steering = frame.steering(Arrows, "do-point");
        scene.buttons = frame.buttons([CHOOSE, HINT]);
        if self.index >= FIRST_RELEASE {
            scene.buttons.extend(commands::release_buttons(&legal, texts));
        }
        scene.shortcuts.extend(RELEASES);
    }

    fn offer_way_on(&self, scene: &mut Scene, frame: &Frame) {
        let (prompt, command) = if self.attempt == Attempt::Missed {
            (Some("lesson-missed"), TRY_AGAIN)
        } else if self.index + 1 == LESSONS.len() {
            (Some("lesson-ask-play"), FIRST_GAME)
        } else {
            (None, NEXT_LESSON)
        };
        let mut message = self.picker.news(&self.castle, frame.texts);
        if let Some(id) = prompt {
            message = message.sentence(Ink::Accent, say!(frame.texts, id));
        }
        scene.message = message.button(frame.button(command));
        scene.buttons = frame.buttons([command]);
    }
}

impl Screen for Tutorial {
    fn input(&mut self, input: Input, cx: &mut Context) {
        self.picker.point(&input);
        match input {
            Input::Command(CANCEL) => self.picker.clear(),
            Input::Command(START_OVER | TRY_AGAIN) => *self = Self::at(self.index),
            Input::Command(NEXT_LESSON) => *self = Self::at(self.index + 1),
            Input::Command(FIRST_GAME) => {
                let players = Players { computers: [None, Some(Level::ALL[0])], ..Players::remembered(cx) };
                cx.replace(Play::screen(players.new_game(Variant::Standard)));
            }
            Input::Command(HINT) => {
                self.picker.show_hint(LESSONS[self.index].solution.parse().expect("an action"))
            }
            _ if self.attempt == Attempt::Awaited => {
                if let Some(action) = self.picker.act(&input, &mut self.castle, cx) {
                    self.judge(action, cx.now);
                }
            }
            _ => {}
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        if self.reply_at.is_some_and(|at| at <= cx.now) {
            self.reply_at = None;
            if let Some(placement) = self.castle.game().legal_actions().pop() {
                self.castle.play(placement, cx).ok();
            }
        }
    }

    fn wake(&self, _now: Duration) -> Option<Duration> {
        self.reply_at
    }

    fn next_frame(&self, now: Duration) -> Option<Duration> {
        self.castle.next_frame(now)
    }

    fn scene(&self, frame: &Frame) -> Scene {
        let texts = frame.texts;
        let name = self.text("name", texts);
        let mut scene = Scene {
            title: say!(texts, "lesson-title", number = self.index + 1, lessons = LESSONS.len(), name = name),
            board: Some(self.castle.board(frame)),
            panel: self.panel(texts),
            shortcuts: vec![START_OVER],
            narration: format!(
                "{}\n{}",
                self.explanation(texts).spoken(),
                self.picker.narration(&self.castle, texts)
            ),
            ..Scene::default()
        };
        if self.attempt == Attempt::Awaited {
            self.ask_for_action(&mut scene, frame);
        } else {
            self.offer_way_on(&mut scene, frame);
        }
        scene.buttons.extend(self.picker.help_and_back(frame));
        scene
    }

    fn help(&self, texts: &Texts) -> Vec<Vec<Item>> {
        commands::help(self.castle.rules(texts), texts)
    }
}
