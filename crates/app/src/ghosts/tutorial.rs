//! The rules of 18 Ghosts, one action at a time.

use std::time::Duration;

use masmorra_core::{Game, Seat, Session};
use masmorra_ghosts::{Action, Event, Ghosts};

use super::picker::{Picker, release_buttons};
use super::{Castle, Table, help, panel};
use crate::motion::millis;
use crate::screen::{Context, Frame, Screen};
use crate::stage::Stage;
use crate::texts::Texts;
use crate::{Ink, Input, Key, Launch, Line, Scene};

/// How long the opponent takes to place a ghost that was released.
const REPLY_DELAY: Duration = millis(900);

/// The dungeon is shown from this lesson on.
const FIRST_FIGHT: usize = 2;
const FIRST_RELEASE: usize = 5;

struct Lesson {
    /// Part of its texts' ids.
    name: &'static str,
    position: &'static str,
    /// One action that passes it, for the hint.
    solution: &'static str,
    /// What the player's action must bring about.
    goal: fn(&Event) -> bool,
}

const LESSONS: [Lesson; 7] = [
    Lesson {
        name: "step",
        position: "..#../...../..R.#/...../..#.b 000 RRBBBYYYrrrbbyyy - A -",
        solution: "c3b3",
        goal: |event| matches!(event, Event::Moved { .. }),
    },
    Lesson {
        name: "mirror",
        position: "..#../.B.../....#/...../y.#.. 000 RRRBBYYYrrrbbbyy - A -",
        solution: "b2d4",
        goal: |event| matches!(event, Event::Moved { from, to, .. } if from.pos().distance(to.pos()) > 1),
    },
    Lesson {
        name: "fight",
        position: "..#../...../.bRy#/...../..#.. 000 RRBBBYYYrrrbbyy - A -",
        solution: "c3b3",
        goal: |event| matches!(event, Event::Fought { winner, .. } if winner.owner == Seat::A),
    },
    Lesson {
        name: "escape",
        position: "..#.r/...../....#/.B.../..#.. 010 RRRBBYYYrrbbbyyy - A -",
        solution: "b4b5",
        goal: escapes,
    },
    Lesson {
        name: "portal",
        position: "r.#../...../.By.#/....Y/..#.. 000 RRRBBYYrrbbbyy - A -",
        solution: "b3c3",
        goal: escapes,
    },
    Lesson {
        name: "release",
        position: "b.#../...../..Y.#/...../..#.. 000 RRRBBBYYrrrbbyyy - A -",
        solution: "+r",
        goal: |event| matches!(event, Event::Released(_)),
    },
    Lesson {
        name: "win",
        position: "..#../..R../....#/R..../y.#.. 100 RBBYYrrrbbbyy BY A -",
        solution: "a4a5",
        goal: escapes,
    },
];

fn escapes(event: &Event) -> bool {
    matches!(event, Event::Escaped { ghost, .. } if ghost.owner == Seat::A)
}

pub(crate) struct Tutorial {
    index: usize,
    castle: Castle,
    picker: Picker,
    /// Whether the lesson was passed, once the player has acted.
    passed: Option<bool>,
    reply_at: Option<Duration>,
}

impl Tutorial {
    pub(crate) fn new() -> Self {
        Self::at(0)
    }

    fn at(index: usize) -> Self {
        let setup =
            format!("variant standard\n{}", LESSONS[index].position).parse().expect("a valid position");
        Self {
            index,
            castle: Castle::new(Session::new(setup)),
            picker: Picker::default(),
            passed: None,
            reply_at: None,
        }
    }

    fn is_last(&self) -> bool {
        self.index + 1 == LESSONS.len()
    }

    fn judge(&mut self, action: Action, now: Duration) {
        let (mut game, mut passed) = (Ghosts::new(&self.castle.session().record().setup), false);
        game.play(action, |event| passed |= (LESSONS[self.index].goal)(&event)).ok();
        self.passed = Some(passed);
        self.reply_at = self.castle.position().released().map(|_| now + REPLY_DELAY);
    }

    fn go_on(&mut self, cx: &mut Context) {
        match self.passed {
            Some(true) if self.is_last() => {
                let names = cx.library.settings().names.clone();
                let computers = [None, Some(masmorra_ghosts::Level::ALL[0])];
                let table = Table { names, computers, seed: cx.now.as_millis() as u64, ..Table::default() };
                cx.replace(Launch::Ghosts { table, ask: false });
            }
            Some(true) => *self = Self::at(self.index + 1),
            _ => *self = Self::at(self.index),
        }
    }
}

impl Screen for Tutorial {
    fn input(&mut self, input: Input, cx: &mut Context) {
        self.picker.point(input);
        match (input, input.key().and_then(Key::command)) {
            (Input::Press(Key::Escape), _) => self.picker.escape(cx),
            (_, Some('u' | 'r')) => *self = Self::at(self.index),
            (Input::Press(key), _) if self.passed.is_some() && key.confirms() => self.go_on(cx),
            _ if self.passed.is_some() => {}
            (_, Some('h')) => self.picker.show_hint(LESSONS[self.index].solution.parse().expect("an action")),
            _ => {
                let action = self.picker.act(input, &mut self.castle, cx);
                action.into_iter().for_each(|action| self.judge(action, cx.now));
            }
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        if self.reply_at.take_if(|at| *at <= cx.now).is_some() {
            let placement = self.castle.session().game().legal_actions().pop();
            placement.and_then(|action| self.castle.play(action, cx).ok());
        }
    }

    fn wake(&self, _now: Duration) -> Option<Duration> {
        self.reply_at
    }

    fn next_frame(&self, now: Duration) -> Option<Duration> {
        self.castle.wake(now)
    }

    fn scene(&self, frame: &Frame) -> Scene {
        let (texts, game, mut scene) = (frame.texts, self.castle.session().game(), self.castle.scene(frame));
        let text = |part| say!(texts, &format!("lesson-{}-{part}", LESSONS[self.index].name));
        scene.title = say!(
            texts,
            "lesson-title",
            number = self.index + 1,
            lessons = LESSONS.len(),
            name = text("name")
        );
        scene.status = Line::default();
        scene.narration = format!(
            "{}\n{}",
            text(if self.passed == Some(true) { "done" } else { "text" }),
            self.picker.narration(&self.castle, texts)
        );
        let lesson = if self.passed == Some(true) {
            Line::new(Ink::Good, text("done"))
        } else {
            Line::new(Ink::Plain, text("text"))
        };
        scene.panel = vec![lesson, Line::default()];
        if self.index >= FIRST_FIGHT {
            scene.panel.extend(panel::own_ghosts(game, Seat::A, texts).into_iter().chain([Line::default()]));
        }
        scene.panel.push(panel::colour_cycle(texts));

        let news = self.picker.news(&self.castle, texts);
        let (prompt, next) = match self.passed {
            Some(true) if self.is_last() => (say!(texts, "lesson-ask-play"), "do-play"),
            Some(true) => (say!(texts, "lesson-ask-next"), "do-go-on"),
            Some(false) => (say!(texts, "lesson-ask-again"), "do-try-again"),
            None if self.picker.has_hint() => (self.picker.prompt(&self.castle, texts), "do-choose"),
            None => (text("task"), "do-choose"),
        };
        scene.message = news.sentence(Ink::Accent, prompt).centre();
        scene.buttons = vec![frame.button(Key::Enter, next)];
        if let Some(board) = scene.board.as_mut().filter(|_| self.passed.is_none()) {
            self.picker.highlight(board, game, &game.legal_actions());
            if self.index >= FIRST_RELEASE {
                scene.touch_buttons = release_buttons(&game.legal_actions(), texts);
            }
            scene.buttons.insert(0, frame.reminder("key-arrows", "do-point"));
            scene.buttons.push(frame.letter_button('h', "do-hint"));
        }
        scene.buttons.extend(self.picker.help_and_escape(frame));
        scene
    }

    fn help(&self, texts: &Texts) -> Vec<Vec<Line>> {
        help(&self.castle, texts)
    }
}
