//! Watching a record or an agent, with pause, steps and speeds.

use std::time::Duration;

use masmorra_core::{Dir, Game};

use crate::motion::{millis, soonest};
use crate::screen::{Context, Frame, Progress, Screen};
use crate::stage::Stage;
use crate::texts::Texts;
use crate::{Ink, Input, Key, Launch, Line, Scene};

/// Time to take in the board before the first action.
const OPENING_PAUSE: Duration = millis(600);
const FASTEST: u32 = 16;

type Player<G> = Box<dyn FnMut(&G) -> <G as Game>::Action>;

pub(crate) struct Watch<S: Stage> {
    stage: S,
    /// Chooses the actions that come after the end of the record.
    player: Option<Player<S::Game>>,
    /// What Enter starts once the game is over.
    another: Option<Box<dyn Fn() -> Launch>>,
    /// When the next action is due, unless paused.
    due: Option<Duration>,
    speed: u32,
    buttons: bool,
}

impl<S: Stage> Watch<S> {
    pub(crate) fn replay(stage: S, buttons: bool, now: Duration) -> Self {
        Self { stage, player: None, another: None, due: Some(now + OPENING_PAUSE), speed: 1, buttons }
    }

    pub(crate) fn live(
        stage: S,
        player: Player<S::Game>,
        another: Box<dyn Fn() -> Launch>,
        now: Duration,
    ) -> Self {
        Self { player: Some(player), another: Some(another), ..Self::replay(stage, true, now) }
    }

    fn has_more(&self) -> bool {
        let session = self.stage.session();
        session.cursor() < session.record().actions.len() || self.player.is_some() && !self.stage.is_over()
    }

    fn step(&mut self, now: Duration) {
        if self.has_more()
            && !self.stage.redo(now)
            && let Some(player) = &mut self.player
        {
            let action = player(self.stage.session().game());
            if self.stage.play(action, now).is_err() {
                self.player = None;
            }
        }
    }
}

impl<S: Stage> Screen for Watch<S> {
    fn input(&mut self, input: Input, cx: &mut Context) {
        let Some(key) = input.key() else { return };
        match (key.dir(), key.command()) {
            (Some(Dir::Right), _) | (_, Some('.' | 'n')) => {
                self.due = None;
                self.step(cx.now);
            }
            (Some(Dir::Left), _) => {
                self.due = None;
                self.stage.undo();
            }
            (Some(Dir::Up), _) | (_, Some('+' | '=')) => self.speed = (self.speed * 2).min(FASTEST),
            (Some(Dir::Down), _) | (_, Some('-')) => self.speed = (self.speed / 2).max(1),
            (_, Some(' ' | 'p')) => self.due = self.due.xor(Some(cx.now)),
            _ if key == Key::Escape => cx.leave(),
            _ if key == Key::Enter && !self.has_more() => {
                self.another.iter().for_each(|another| cx.launch(another()))
            }
            _ => {}
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        if self.due.is_some_and(|due| due <= cx.now) && self.has_more() {
            self.step(cx.now);
            self.due = Some(cx.now + S::PACE / self.speed);
        }
    }

    fn wake(&self, now: Duration) -> Option<Duration> {
        soonest([self.stage.wake(now), self.due.filter(|_| self.has_more())])
    }

    fn scene(&self, frame: &Frame) -> Scene {
        let mut scene = self.stage.scene(frame);
        if !self.buttons {
            return scene;
        }
        if self.has_more() {
            let pace = match self.due {
                Some(_) => say!(frame.texts, "watch-speed", speed = self.speed),
                None => say!(frame.texts, "watch-paused"),
            };
            scene.status = Line::new(Ink::Accent, format!("{pace}   ")).then(scene.status);
            scene.buttons = vec![
                frame.letter_button(' ', if self.due.is_some() { "do-pause" } else { "do-play" }),
                frame.button(Key::Arrow(Dir::Right), "do-step"),
                frame.button(Key::Arrow(Dir::Left), "do-step-back"),
                frame.letter_button('+', "do-faster"),
                frame.letter_button('-', "do-slower"),
            ];
        } else {
            scene.buttons.extend(self.another.iter().map(|_| frame.button(Key::Enter, "do-watch-another")));
            scene.buttons.push(frame.button(Key::Arrow(Dir::Left), "do-step-back"));
        }
        scene.buttons.extend(frame.help_and_leave());
        scene
    }

    fn help(&self, texts: &Texts) -> Vec<Vec<Line>> {
        self.stage.help(texts)
    }

    fn progress(&self) -> Progress {
        self.stage.progress()
    }

    fn record(&self) -> Option<String> {
        Some(self.stage.session().record().to_string())
    }
}
