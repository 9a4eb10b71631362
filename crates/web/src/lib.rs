//! The browser front end. The scripts in `site` own the page and its events; this owns the app and its pixels.
//!
//! Times are in milliseconds, as `performance.now()` gives them.

mod keys;
mod picture;
mod store;
mod view;

use std::collections::VecDeque;
use std::time::Duration;

use masmorra_app::{App, Button, Host, Input, Job, Language, Launch, Sound};
use masmorra_core::Pos;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::picture::Picture;
use crate::store::Store;
use crate::view::{Shared, View};

/// The app, in a page.
#[wasm_bindgen]
pub struct Game {
    app: App,
    picture: Picture,
    /// Those of the last picture.
    buttons: Vec<Button>,
    /// The first is with the worker, if `thinking`.
    jobs: VecDeque<Job>,
    thinking: bool,
    pointed_at: Option<Input>,
}

/// What a pointer did.
#[wasm_bindgen]
#[derive(Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Gesture {
    Hover,
    Click,
    Drag,
    Mark,
}

#[wasm_bindgen]
impl Game {
    /// Opens the menu, in the first of the browser's locales that the app speaks.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32, locales: Vec<String>, store: Store) -> Self {
        let mut host = Host::default();
        host.language = locales.iter().find_map(|locale| Language::of_locale(locale)).unwrap_or_default();
        host.storage = Some(Box::new(store));
        (host.audible, host.never_quits) = (true, true);
        Self {
            app: App::open(Launch::Menu { seed: seed.into() }, host),
            picture: Picture::default(),
            buttons: Vec::new(),
            jobs: VecDeque::new(),
            thinking: false,
            pointed_at: None,
        }
    }

    /// Takes a `keydown`'s `key`, `code` and `repeat`. False if the key is none of the app's.
    #[wasm_bindgen(js_name = keyDown)]
    pub fn key_down(&mut self, key: &str, code: &str, repeat: bool, now: f64) -> bool {
        let Some(key) = keys::translate(key, code) else { return false };
        self.app.input(if repeat { Input::Repeat(key) } else { Input::Press(key) }, time(now));
        key.dir().filter(|_| !repeat).into_iter().for_each(|dir| self.app.input(Input::Hold(dir), time(now)));
        true
    }

    /// Takes the `key` and `code` with which a key went down.
    #[wasm_bindgen(js_name = keyUp)]
    pub fn key_up(&mut self, key: &str, code: &str, now: f64) {
        if let Some(dir) = keys::translate(key, code).and_then(|key| key.dir()) {
            self.app.input(Input::LetGo(dir), time(now));
        }
    }

    /// Takes a gesture at a pixel of the picture. False if it came to nothing.
    pub fn point(&mut self, gesture: Gesture, x: i32, y: i32, now: f64) -> bool {
        let click = self.picture.click(Pos::new(x, y));
        let moved = std::mem::replace(&mut self.pointed_at, click) != click;
        let input = match gesture {
            Gesture::Click => click,
            Gesture::Mark => click.and_then(Input::marking),
            Gesture::Hover => click.and_then(Input::hovering).filter(|_| moved),
            Gesture::Drag => click.and_then(Input::dragging).filter(|_| moved),
        };
        input.map(|input| self.app.input(input, time(now))).is_some()
    }

    /// Whether the pointer was last over a button or an entry.
    #[wasm_bindgen(js_name = isOnButton)]
    pub fn is_on_button(&self) -> bool {
        matches!(self.pointed_at, Some(Input::Press(_) | Input::Choose(_)))
    }

    /// Presses one of the last view's buttons.
    pub fn press(&mut self, index: usize, now: f64) {
        if let Some(key) = self.buttons.get(index).and_then(|button| button.key) {
            self.app.input(Input::Press(key), time(now));
        }
    }

    /// Pauses and saves, because the page may never be seen again.
    #[wasm_bindgen(js_name = lookAway)]
    pub fn look_away(&mut self, now: f64) {
        self.app.input(Input::FocusLost, time(now));
        self.app.save();
    }

    /// Opens a link or a file.
    pub fn open(&mut self, name: &str, bytes: &[u8], now: f64) {
        self.app.open_file(name, bytes, time(now));
    }

    /// The game on the screen as a link and a file, if there is one.
    pub fn share(&mut self, now: f64) -> Option<Shared> {
        self.app.share(time(now)).map(Shared::from)
    }

    /// One of the page's own words.
    pub fn text(&self, name: &str) -> String {
        self.app.page_text(name)
    }

    /// Advances, and paints a picture for so many of the screen's pixels, `density` of them to a CSS pixel.
    /// With `touch`, the buttons are left for the page to show.
    pub fn draw(&mut self, width: i32, height: i32, density: f32, touch: bool, now: f64) -> View {
        self.app.advance(time(now));
        self.app.take_notices();
        self.app.set_touch(touch);
        self.picture.fit(width, height, density);
        let mut scene = self.app.scene(self.picture.reach(), time(now));
        let hints = if touch {
            scene.touch_buttons.drain(..).chain(scene.buttons.drain(..)).collect()
        } else {
            scene.buttons.clone()
        };
        self.buttons = hints.iter().filter(|button| button.key.is_some()).cloned().collect();
        self.picture.paint(&scene);
        let wake = self.app.wake(time(now)).map(|wake| 1000.0 * wake.as_secs_f64());
        View::new(&scene, &hints, &self.picture, &self.app, wake)
    }

    /// The sounds that have come up: for each, its number and its delay in milliseconds.
    #[wasm_bindgen(js_name = takeCues)]
    pub fn take_cues(&mut self) -> Vec<u32> {
        self.app.take_cues().iter().flat_map(|cue| [cue.sound as u32, cue.delay.as_millis() as u32]).collect()
    }

    /// Whether the worker's present question has been withdrawn, in which case it must be stopped.
    #[wasm_bindgen(js_name = withdrawQuestion)]
    pub fn withdraw_question(&mut self) -> bool {
        let withdrawn = self.thinking && self.jobs.front().is_some_and(|job| !job.is_wanted());
        self.thinking &= !withdrawn;
        withdrawn
    }

    /// The next question for the worker, unless it has one.
    #[wasm_bindgen(js_name = takeQuestion)]
    pub fn take_question(&mut self) -> Option<String> {
        self.jobs.extend(self.app.take_jobs());
        if self.thinking {
            return None;
        }
        self.jobs.retain(Job::is_wanted);
        self.thinking = !self.jobs.is_empty();
        self.jobs.front().map(|job| job.question().to_owned())
    }

    /// Takes the worker's answer.
    pub fn answer(&mut self, answer: &str) {
        if std::mem::take(&mut self.thinking) {
            self.jobs.pop_front().into_iter().for_each(|job| job.answer(answer));
        }
    }
}

/// Answers a question, in the worker.
#[wasm_bindgen]
pub fn think(question: &str) -> String {
    Job::think(question)
}

/// The samples of the sound with this number.
#[wasm_bindgen]
pub fn synthesise(sound: usize) -> Vec<f32> {
    Sound::ALL.get(sound).map(|&sound| masmorra_sound::synthesise(sound)).unwrap_or_default()
}

/// Samples a second.
#[wasm_bindgen(js_name = sampleRate)]
pub fn sample_rate() -> u32 {
    masmorra_sound::RATE
}

fn time(millis: f64) -> Duration {
    Duration::try_from_secs_f64(millis / 1000.0).unwrap_or_default()
}
