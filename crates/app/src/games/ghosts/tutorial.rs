//! The rules of 18 Ghosts, one action at a time.

use std::time::Duration;

use masmorra_core::{Game, Seat};
use masmorra_ghosts::{Action, Colour, Ghosts, Level, Variant};
use masmorra_scene::Shortcut::{Arrows, Char};
use masmorra_scene::{Command, Entry, Ink, Input, Item, Scene, Text, Tune};

use super::commands::{self, RELEASE};
use super::lessons::{FIRST_FIGHT, FIRST_RELEASE, LESSONS};
use super::list_dialog::{Answer, ListDialog};
use super::picker::Picker;
use super::play::Play;
use super::settings::LESSON;
use super::{Castle, GameSource, Players, hud, panel, rules};
use crate::shell::commands::{CHOOSE, CONFIRM, HINT};
use crate::shell::motion::millis;
use crate::shell::{Context, Frame, Playable, Playthrough, Screen, Stage, Texts};

/// How long the opponent takes to place a ghost that was released.
const REPLY_DELAY: Duration = millis(900);

const NEXT_LESSON: Command = Command::new("next-lesson", CONFIRM);
const TRY_AGAIN: Command = Command::new("try-again", CONFIRM);
const FIRST_GAME: Command = Command::new("play", CONFIRM);
const START_OVER: Command = Command::new("restart", &[Char('u')]);
const LIST_LESSONS: Command = Command::new("lessons", &[Char('l')]);

pub(super) struct Tutorial {
    index: usize,
    castle: Castle,
    picker: Picker,
    attempt: Attempt,
    reply_at: Option<Duration>,
    lesson_list: Option<ListDialog>,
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
            castle: Castle::new(Playthrough::trial(GameSource::Match(first_players(0)), setup)),
            picker: Picker::default(),
            attempt: Attempt::Awaited,
            reply_at: None,
            lesson_list: None,
        }
    }

    fn begin(&mut self, index: usize, cx: &mut Context) {
        *self = Self::at(index);
        remember(index, cx);
        cx.new_epoch();
    }

    fn judge(&mut self, action: Action, cx: &mut Context) {
        let mut events = Vec::new();
        Ghosts::new(self.castle.game().setup()).play(action, |event| events.push(event)).ok();
        if events.iter().any(LESSONS[self.index].goal) {
            self.attempt = Attempt::Passed;
            remember((self.index + 1) % LESSONS.len(), cx);
            if self.index + 1 == LESSONS.len() {
                rules::mark_as_known(cx);
            }
        } else {
            self.attempt = Attempt::Missed;
        }
        if self.castle.position().released().is_some() {
            self.reply_at = Some(cx.now + REPLY_DELAY);
        }
        cx.new_epoch();
    }

    /// One of the lesson's texts.
    fn text(&self, part: &str, texts: &Texts) -> String {
        lesson_text(self.index, part, texts)
    }

    fn explanation(&self, texts: &Texts) -> Text {
        if self.attempt == Attempt::Passed {
            Text::new(Ink::Good, self.text("done", texts))
        } else {
            Text::new(Ink::Plain, self.text("text", texts))
        }
    }

    /// The colours whose release is on offer.
    fn releasable(&self) -> Vec<Colour> {
        if self.index < FIRST_RELEASE || self.attempt != Attempt::Awaited {
            return Vec::new();
        }
        commands::releasable(&self.castle.game().legal_actions())
    }

    fn panel(&self, texts: &Texts) -> Vec<Item> {
        let mut items = vec![Item::Paragraph(self.explanation(texts))];
        if self.index >= FIRST_FIGHT {
            let facts = panel::ghosts_outside(self.castle.game().view(), Seat::A, &self.releasable(), texts);
            items.push(Item::Facts { heading: None, facts });
        }
        items.push(Item::Facts { heading: None, facts: vec![panel::cycle_fact(texts)] });
        items
    }

    fn ask_for_action(&self, scene: &mut Scene, frame: &Frame) {
        let texts = frame.texts;
        let legal = self.castle.game().legal_actions();
        if let Some(board) = &mut scene.board {
            self.picker.highlight(board, &self.castle, &legal, texts);
        }
        scene.message = self.picker.prompt(&self.castle, self.text("task", texts), texts);
        scene.steering = frame.steering(Arrows, "do-point");
        scene.buttons = frame.buttons([CHOOSE, HINT]);
        if self.index >= FIRST_RELEASE {
            scene.buttons.push(frame.button(RELEASE).enabled_if(!self.releasable().is_empty()));
        }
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
        scene.message = message;
        scene.buttons = frame.buttons([command]);
    }
}

impl Screen for Tutorial {
    fn input(&mut self, input: Input, cx: &mut Context) {
        if let Some(list) = &mut self.lesson_list {
            match list.input(&input, cx) {
                Some(Answer::Chosen(index)) => self.begin(index, cx),
                Some(Answer::Cancelled) => self.lesson_list = None,
                None => {}
            }
            return;
        }
        self.picker.point(&input);
        match input {
            Input::Command(LIST_LESSONS) => {
                self.lesson_list = Some(ListDialog::open(self.index, LESSONS.len(), cx))
            }
            Input::Command(START_OVER | TRY_AGAIN) => self.begin(self.index, cx),
            Input::Command(NEXT_LESSON) => self.begin(self.index + 1, cx),
            Input::Command(FIRST_GAME) => {
                let players = first_players(cx.next_seed());
                cx.replace(Play::screen(players.new_game(Variant::Standard)));
            }
            Input::Command(HINT) => {
                self.picker.show_hint(LESSONS[self.index].solution.parse().expect("an action"))
            }
            _ if self.attempt == Attempt::Awaited => {
                if let Some(action) = self.picker.act(&input, &mut self.castle, cx) {
                    self.judge(action, cx);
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

    fn tune(&self) -> Tune {
        Ghosts::TUNE
    }

    fn scene(&self, frame: &Frame) -> Scene {
        let texts = frame.texts;
        let name = self.text("name", texts);
        let mut scene = Scene {
            title: say!(texts, "lesson-title", number = self.index + 1, lessons = LESSONS.len(), name = name),
            board: Some(self.castle.board(frame)),
            panel: self.panel(texts),
            hud: Some(if self.index >= FIRST_FIGHT {
                hud::of(&self.castle, texts)
            } else {
                hud::without_players(texts)
            }),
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
        scene.buttons.push(frame.button(LIST_LESSONS));
        scene.buttons.extend(frame.help_and_leave());
        if let Some(list) = &self.lesson_list {
            list.cover(&mut scene, say!(texts, "lesson-list"), lesson_entries(texts), frame);
        } else if self.attempt == Attempt::Awaited {
            self.picker.add_commands(&mut scene, &self.castle, frame);
        }
        scene
    }

    fn depth(&self) -> usize {
        usize::from(self.lesson_list.is_some() || self.picker.has_dialog())
    }

    fn help(&self, texts: &Texts) -> Vec<Vec<Item>> {
        commands::help(self.castle.rules(texts), texts)
    }
}

/// The learner against the gentlest computer.
fn first_players(seed: u64) -> Players {
    Players::against_computer(Seat::A, Level::ALL[0], seed)
}

/// Makes this the lesson with which the tutorial next opens.
fn remember(index: usize, cx: &mut Context) {
    if cx.setting(&LESSON) != index {
        cx.change_setting(&LESSON, &index);
    }
}

fn lesson_text(index: usize, part: &str, texts: &Texts) -> String {
    say!(texts, &format!("lesson-{}-{part}", LESSONS[index].name))
}

fn lesson_entries(texts: &Texts) -> Vec<Entry> {
    let entry = |index| Entry {
        number: Some(index + 1),
        label: lesson_text(index, "name", texts),
        ..Entry::default()
    };
    (0..LESSONS.len()).map(entry).collect()
}
