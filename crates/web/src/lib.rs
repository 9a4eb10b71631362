//! The browser front end. The scripts in `site` own the page and its events; this owns the app and its pixels.
//!
//! Times are in milliseconds, as `performance.now()` gives them.

mod keys;
mod picture;
mod store;
mod view;

use std::collections::VecDeque;
use std::time::Duration;

use masmorra_app::{App, Host, Job, Launch};
use masmorra_core::{Dir, Pos, Size};
use masmorra_scene::{Application, Input, Language, Scene, Sound};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::picture::Picture;
use crate::store::Store;
use crate::view::{Shared, View};

/// The app, in a page.
#[wasm_bindgen]
pub struct Game {
    app: App,
    picture: Picture,
    /// The first is with the worker, if that is busy.
    jobs: VecDeque<Job>,
    is_worker_busy: bool,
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

/// Where the pad or a swipe points.
#[wasm_bindgen]
#[derive(Clone, Copy)]
#[allow(missing_docs)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl From<Direction> for Dir {
    fn from(direction: Direction) -> Self {
        match direction {
            Direction::Up => Self::Up,
            Direction::Right => Self::Right,
            Direction::Down => Self::Down,
            Direction::Left => Self::Left,
        }
    }
}

impl Game {
    /// The scene as it is now, for its commands.
    fn offer(&self, now: f64) -> Scene {
        self.app.scene(Size::new(1, 1), time(now))
    }
}

#[wasm_bindgen]
impl Game {
    /// Opens the menu, in the first of the browser's locales that the app speaks.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32, locales: Vec<String>, store: Store) -> Self {
        let mut host = Host::default();
        host.language = locales.iter().find_map(|locale| Language::of_locale(locale)).unwrap_or_default();
        host.storage = Some(Box::new(store));
        host.audible = true;
        host.never_quits = true;
        Self {
            app: App::open(Launch::menu(seed.into()), host),
            picture: Picture::default(),
            jobs: VecDeque::new(),
            is_worker_busy: false,
            pointed_at: None,
        }
    }

    /// Takes a `keydown`'s `key`, `code` and `repeat`. False if the key is none of the app's.
    #[wasm_bindgen(js_name = keyDown)]
    pub fn key_down(&mut self, key: &str, code: &str, repeat: bool, now: f64) -> bool {
        let Some(key) = keys::translate(key, code) else { return false };
        self.app.press(key, repeat, time(now));
        if !repeat && let Some(dir) = key.dir() {
            self.app.input(Input::Hold(dir), time(now));
        }
        true
    }

    /// Takes the `key` and `code` with which a key went down.
    #[wasm_bindgen(js_name = keyUp)]
    pub fn key_up(&mut self, key: &str, code: &str, now: f64) {
        if let Some(dir) = keys::translate(key, code).and_then(|key| key.dir()) {
            self.app.input(Input::Release(dir), time(now));
        }
    }

    /// Takes a gesture at a pixel of the picture. False if it came to nothing.
    pub fn point(&mut self, gesture: Gesture, x: i32, y: i32, now: f64) -> bool {
        let click = self.picture.click(Pos::new(x, y));
        let has_moved = click != self.pointed_at;
        self.pointed_at.clone_from(&click);
        let Some(click) = click else { return false };
        let input = match gesture {
            Gesture::Click => Some(click),
            Gesture::Mark => click.marking(),
            Gesture::Hover if has_moved => click.hovering(),
            Gesture::Drag if has_moved => click.dragging(),
            Gesture::Hover | Gesture::Drag => None,
        };
        let Some(input) = input else { return false };
        self.app.input(input, time(now));
        true
    }

    /// Whether the pointer was last over a button, an entry or a field.
    #[wasm_bindgen(js_name = isOnButton)]
    pub fn is_on_button(&self) -> bool {
        self.pointed_at.as_ref().is_some_and(Input::is_from_control)
    }

    /// Gives the command of the button with this name, if that is still on offer.
    pub fn command(&mut self, name: &str, now: f64) {
        if let Some(button) = self.offer(now).buttons.iter().find(|button| button.command.name == name) {
            self.app.input(Input::Command(button.command), time(now));
        }
    }

    /// Takes the way out of the present screen or dialog, if there is one.
    #[wasm_bindgen(js_name = goBack)]
    pub fn go_back(&mut self, now: f64) {
        if let Some(command) = self.offer(now).way_back() {
            self.app.input(Input::Command(command), time(now));
        }
    }

    /// Steers this way until [`release`](Self::release).
    pub fn steer(&mut self, direction: Direction, now: f64) {
        let input = self.offer(now).input_towards(direction.into());
        self.app.input(input, time(now));
        self.app.input(Input::Hold(direction.into()), time(now));
    }

    /// Stops steering this way.
    pub fn release(&mut self, direction: Direction, now: f64) {
        self.app.input(Input::Release(direction.into()), time(now));
    }

    /// Puts this text in the field that has the focus.
    #[wasm_bindgen(js_name = setText)]
    pub fn set_text(&mut self, text: String, now: f64) {
        self.app.input(Input::Type(text), time(now));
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
        let wake = self.app.wake(time(now)).map(|wake| 1000.0 * wake.as_secs_f64());
        let mut view = View::new(&scene, wake);
        if touch {
            scene.buttons.clear();
            scene.steering = None;
        }
        self.picture.paint(&scene);
        view.point_to(&self.picture);
        view
    }

    /// The sounds that have come up: for each, its number and its delay in milliseconds.
    #[wasm_bindgen(js_name = takeCues)]
    pub fn take_cues(&mut self) -> Vec<u32> {
        self.app.take_cues().iter().flat_map(|cue| [cue.sound as u32, cue.delay.as_millis() as u32]).collect()
    }

    /// Whether the worker's present task is no longer wanted, in which case it must be stopped.
    #[wasm_bindgen(js_name = withdrawTask)]
    pub fn withdraw_task(&mut self) -> bool {
        let is_withdrawn = self.is_worker_busy && self.jobs.front().is_some_and(|job| !job.is_wanted());
        if is_withdrawn {
            self.is_worker_busy = false;
        }
        is_withdrawn
    }

    /// The next task for the worker, unless it has one.
    #[wasm_bindgen(js_name = takeTask)]
    pub fn take_task(&mut self) -> Option<String> {
        self.jobs.extend(self.app.take_jobs());
        if self.is_worker_busy {
            return None;
        }
        self.jobs.retain(Job::is_wanted);
        self.is_worker_busy = !self.jobs.is_empty();
        self.jobs.front().map(Job::to_json)
    }

    /// Takes the worker's result.
    #[wasm_bindgen(js_name = finishTask)]
    pub fn finish_task(&mut self, result: &str) {
        if self.is_worker_busy
            && let Some(job) = self.jobs.pop_front()
        {
            job.finish(result);
        }
        self.is_worker_busy = false;
    }
}

/// Runs a task, in the worker.
#[wasm_bindgen(js_name = runTask)]
pub fn run_task(task: &str) -> String {
    Job::run_json(task)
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
