//! Watching a record or an agent, with pause, steps and speeds.

use std::task::Poll;
use std::time::Duration;

use masmorra_core::text::printable;
use masmorra_core::{Dir, Game, Session};

use crate::motion::millis;
use crate::overlay::keys_page;
use crate::screen::{Context, Frame, Progress, Screen};
use crate::share::Share;
use crate::stage::Stage;
use crate::texts::Texts;
use crate::{Ink, Input, Key, Launch, Line, Recording, Scene};

/// Time to take in the board before the first action.
const OPENING_PAUSE: Duration = millis(600);
const FASTEST: u32 = 16;
/// Any faster, and the sounds would be a din.
const FASTEST_HEARD: u32 = 2;

/// How often a player that is still thinking is asked again.
const POLL: Duration = millis(20);
/// It is said to be thinking only after so many times, so that the status doesn't flicker.
const PATIENCE: u32 = 10;

/// Chooses the actions of a watched game.
pub(crate) trait Player<G: Game> {
    /// The next action, or why there is none.
    fn poll(&mut self, game: &G) -> Poll<Result<G::Action, String>>;

    /// Told once, when the game is over.
    fn end(&mut self, _game: &G) {}
}

pub(crate) struct Watch<S: Stage> {
    stage: S,
    /// Chooses the actions that come after the end of the record.
    player: Option<Box<dyn Player<S::Game>>>,
    /// When to ask again, while the player is thinking.
    thinking: Option<Duration>,
    /// How often it has been asked for this action.
    waits: u32,
    /// Why the player stopped before the game did.
    fault: Option<String>,
    /// What Enter starts once the game is over.
    another: Option<Box<dyn Fn() -> Launch>>,
    /// When the next action is due, unless paused.
    due: Option<Duration>,
    speed: u32,
    buttons: bool,
}

impl<S: Stage> Watch<S>
where
    Session<S::Game>: Into<Recording>,
{
    pub(crate) fn replay(stage: S, buttons: bool, now: Duration) -> Self {
        Self {
            stage,
            player: None,
            thinking: None,
            waits: 0,
            fault: None,
            another: None,
            due: Some(now + OPENING_PAUSE),
            speed: 1,
            buttons,
        }
    }

    pub(crate) fn live(
        stage: S,
        player: Box<dyn Player<S::Game>>,
        another: Box<dyn Fn() -> Launch>,
        now: Duration,
    ) -> Self {
        Self { player: Some(player), another: Some(another), ..Self::replay(stage, true, now) }
    }

    fn recording(&self) -> Recording {
        self.stage.session().clone().into()
    }

    fn has_more(&self) -> bool {
        self.stage.can_redo() || self.player.is_some() && !self.stage.is_over()
    }

    fn step(&mut self, cx: &mut Context) {
        self.waits = if self.thinking.take().is_some() { self.waits + 1 } else { 0 };
        if !self.has_more() || self.stage.redo(cx) {
            return;
        }
        let Some(player) = &mut self.player else { return };
        let Poll::Ready(answer) = player.poll(self.stage.session().game()) else {
            return self.thinking = Some(cx.now + POLL);
        };
        match answer.and_then(|action| self.stage.play(action, cx).map_err(|refusal| refusal.to_string())) {
            Ok(()) if self.stage.is_over() => player.end(self.stage.session().game()),
            Ok(()) => {}
            Err(fault) => {
                (self.player, self.fault) = (None, Some(printable(&fault).chars().take(140).collect()))
            }
        }
    }
}

impl<S: Stage> Screen for Watch<S>
where
    Session<S::Game>: Into<Recording>,
{
    fn input(&mut self, input: Input, cx: &mut Context) {
        if input == Input::FocusLost {
            self.due = None;
        }
        let Some(key) = input.key() else { return };
        match (key.dir(), key.command()) {
            (Some(Dir::Right), _) | (_, Some('.' | 'n')) => {
                self.due = None;
                self.step(cx);
            }
            (Some(Dir::Left), _) => {
                (self.due, self.thinking) = (None, None);
                self.stage.seek(self.stage.session().cursor().saturating_sub(1));
            }
            (_, Some('r')) => {
                (self.due, self.thinking) = (Some(cx.now + OPENING_PAUSE), None);
                self.stage.seek(0);
            }
            (_, Some('g')) => cx.replace(Launch::Resume(self.recording().fresh())),
            (_, Some('e')) => {
                self.thinking = None;
                self.stage.seek(usize::MAX);
            }
            (Some(Dir::Up), _) | (_, Some('+' | '=')) => self.speed = (self.speed * 2).min(FASTEST),
            (Some(Dir::Down), _) | (_, Some('-')) => self.speed = (self.speed / 2).max(1),
            (_, Some(' ' | 'p')) => self.due = self.due.xor(Some(cx.now)),
            _ if self.stage.press(key) => {}
            _ if key == Key::Escape => cx.leave(),
            _ if key == Key::Enter && !self.has_more() => {
                self.another.iter().for_each(|another| cx.replace(another()))
            }
            _ => {}
        }
    }

    fn advance(&mut self, cx: &mut Context) {
        if self.thinking.or(self.due).is_some_and(|due| due <= cx.now) && self.has_more() {
            self.step(cx);
            if self.speed > FASTEST_HEARD {
                cx.out.cues.clear();
            }
            self.due = self.due.map(|_| cx.now + S::PACE / self.speed);
        }
    }

    fn wake(&self, _now: Duration) -> Option<Duration> {
        self.thinking.or(self.due).filter(|_| self.has_more())
    }

    fn next_frame(&self, now: Duration) -> Option<Duration> {
        self.stage.wake(now)
    }

    fn scene(&self, frame: &Frame) -> Scene {
        let mut scene = self.stage.scene(frame);
        if !self.buttons {
            return scene;
        }
        if self.has_more() {
            let pace = match self.due {
                _ if self.thinking.is_some() && self.waits > PATIENCE => say!(frame.texts, "watch-thinking"),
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
            scene.buttons.push(frame.letter_button('r', "do-from-start"));
            scene.buttons.extend(self.another.is_none().then(|| frame.letter_button('g', "do-try")));
        }
        if let Some(fault) = self.fault.as_ref().filter(|_| !self.has_more()) {
            scene.message = Line::new(Ink::Bad, fault).centre();
        }
        scene.buttons.extend(self.stage.buttons(frame));
        scene.buttons.extend(frame.help_and_leave());
        scene
    }

    fn help(&self, texts: &Texts) -> Vec<Vec<Line>> {
        let keys = [
            ["key-space", "keys-watch-pause"],
            ["key-arrows", "keys-watch-step"],
            ["key-speed", "keys-watch-speed"],
            ["key-ends", "keys-watch-ends"],
            ["key-go", "keys-watch-go"],
            ["key-mute", "keys-mute"],
        ];
        [self.stage.help(texts), vec![keys_page(texts, &keys)]].concat()
    }

    fn shared(&self) -> Option<Share> {
        Some(Share::game("share-replay", self.recording().at(usize::MAX)))
    }

    fn progress(&self) -> Progress {
        self.stage.progress()
    }

    fn record(&self) -> Option<String> {
        Some(self.stage.session().record().to_string())
    }
}
