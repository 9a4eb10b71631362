//! The browser front end. This turns scenes into HTML and pixels; the scripts in `site` put them in the page,
//! and own its events.
//!
//! Times are in milliseconds, as `performance.now()` gives them.

mod alerts;
mod audio;
mod board;
mod files;
mod game;
mod html;
mod input;
mod keys;
mod network;
mod store;
mod tasks;

use masmorra_app::{App, Calendar, Host, Launch};
use masmorra_core::{Pos, Size};
use masmorra_scene::{Application, Language, Scene, TapGuard};
use wasm_bindgen::prelude::wasm_bindgen;

pub use crate::audio::{loop_start, sample_rate, synthesise, synthesise_tune};
use crate::board::{Painter, Pixels, Shape};
use crate::files::Clipboard;
pub use crate::game::Game;
use crate::game::{JobQueue, time};
use crate::html::{Icons, Page, Writer};
use crate::network::Network;
use crate::store::Store;

#[wasm_bindgen]
impl Game {
    /// Opens the menu, in the first of the browser's locales that the app speaks.
    #[wasm_bindgen(constructor)]
    pub fn new(
        seed: u32,
        locales: Vec<String>,
        store: Store,
        network: Network,
        clipboard: Clipboard,
        can_notify: bool,
    ) -> Self {
        let host = Host {
            language: locales.iter().find_map(|locale| Language::of_locale(locale)).unwrap_or_default(),
            storage: Some(Box::new(store)),
            site: Some(network.site()),
            network: Some(Box::new(network)),
            audible: true,
            never_quits: true,
            can_download: true,
            can_share: true,
            has_lab: true,
            can_notify,
            clipboard: Some(Box::new(clipboard)),
            calendar: Calendar::new(|| chrono::Local::now().fixed_offset()),
            ..Host::default()
        };
        Self {
            app: App::open(Launch::menu(seed.into()), host),
            scene: Scene::default(),
            board: None,
            is_page_stale: true,
            painted: None,
            icons: Icons::default(),
            painter: Painter::default(),
            taps: TapGuard::default(),
            queue: JobQueue::default(),
        }
    }

    /// Lets time pass, and says when to do so again, unless the picture is still.
    pub fn advance(&mut self, touch: bool, now: f64) -> Option<f64> {
        self.app.set_touch(touch);
        self.app.advance(time(now));
        self.app.wake(time(now)).map(|wake| 1000.0 * wake.as_secs_f64())
    }

    /// Takes a new scene, with `columns` by `rows` cells around its board's focus, and gives that board's shape.
    pub fn look(&mut self, columns: i32, rows: i32, now: f64) -> Option<Shape> {
        let mut scene = self.app.scene(Size::new(columns, rows), time(now));
        let board = scene.board.take();
        if board != self.board {
            self.painted = None;
        }
        self.board = board;
        self.is_page_stale |= scene != self.scene;
        self.scene = scene;
        self.board.as_ref().map(Shape::of)
    }

    /// The scene's HTML, if that has changed since the last call.
    #[wasm_bindgen(js_name = takePage)]
    pub fn take_page(&mut self) -> Option<Page> {
        if !self.is_page_stale {
            return None;
        }
        self.is_page_stale = false;
        Some(Writer { scene: &self.scene, app: &self.app, icons: &self.icons }.page())
    }

    /// Paints this part of the board, which is measured in the sprites' pixels, unless it is as last painted.
    pub fn paint(&mut self, x: i32, y: i32, width: i32, height: i32) -> Option<Pixels> {
        let board = self.board.as_ref()?;
        let corner = Pos::new(x, y);
        let size = Size::new(width, height);
        let is_new = self.painted.replace((corner, size)) != Some((corner, size));
        is_new.then(|| self.painter.board(board, corner, size))
    }

    /// Paints the icon that the HTML gives this number.
    pub fn icon(&mut self, index: usize) -> Option<Pixels> {
        Some(self.painter.icon(self.icons.sprite(index)?))
    }

    /// Has the next [`paint`](Self::paint) give its pixels, for a page that has lost them.
    #[wasm_bindgen(js_name = forgetPainting)]
    pub fn forget_painting(&mut self) {
        self.painted = None;
    }

    /// The letters and numbers of the rooms from one corner to the other, and their captions if wanted, as HTML.
    pub fn writing(&self, left: i32, top: i32, right: i32, bottom: i32, has_captions: bool) -> String {
        let writing =
            |board| board::writing(board, Pos::new(left, top), Pos::new(right, bottom), has_captions);
        self.board.as_ref().map(writing).unwrap_or_default()
    }

    /// The board in words, as HTML.
    #[wasm_bindgen(js_name = boardWords)]
    pub fn board_words(&self) -> String {
        match &self.board {
            Some(board) if !self.scene.is_menu => html::board_words(board, &self.app).into_string(),
            _ => String::new(),
        }
    }

    /// One of the page's own words.
    pub fn text(&self, name: &str) -> String {
        self.app.page_text(name)
    }
}
