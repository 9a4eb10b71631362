//! The app: which screen is in front, and the help pages over it.

use std::time::Duration;

use masmorra_core::{Dir, Size};

use crate::menu::Menu;
use crate::screen::{Context, Frame, Progress, Request, Screen};
use crate::texts::Texts;
use crate::{Dialog, Ink, Input, Job, Key, Launch, Line, Notice, Scene};

const HELP_COLUMNS: i32 = 72;

/// The menu, a game, or both. Times are counted from any fixed moment, and never go back.
pub struct App {
    texts: Texts,
    menu: Option<Menu>,
    game: Option<Box<dyn Screen>>,
    menu_in_front: bool,
    help_page: Option<usize>,
    confirming_quit: bool,
    /// The record of an earlier game, in case the present one is never begun.
    earlier_record: Option<String>,
    notices: Vec<Notice>,
    jobs: Vec<Job>,
    done: bool,
}

impl App {
    /// Opens the menu. Random mines are made from `seed` and the numbers after it.
    pub fn menu(seed: u64) -> Self {
        Self { menu: Some(Menu::new(seed)), menu_in_front: true, ..Self::blank() }
    }

    /// Opens one game, and ends when the player leaves it.
    pub fn launch(launch: Launch) -> Self {
        let mut app = Self::blank();
        app.start(launch, Duration::ZERO);
        app
    }

    /// Handles something that the player did.
    pub fn input(&mut self, input: Input, now: Duration) {
        if self.confirming_quit {
            if let Input::Press(key) = input {
                self.confirming_quit = false;
                self.done = key == Key::Enter || key.command() == Some('y');
            }
        } else if let Some(page) = self.help_page {
            self.help_page = self.turn_help_page(page, input);
        } else if input.key().and_then(Key::command) == Some('?') && self.help_pages() > 0 {
            self.help_page = Some(0);
            self.with_front(now, |screen, cx| screen.input(Input::FocusLost, cx));
        } else {
            self.with_front(now, |screen, cx| screen.input(input, cx));
        }
    }

    /// Lets time pass. Call it before each [`scene`](Self::scene).
    pub fn advance(&mut self, now: Duration) {
        if self.help_page.is_none() && !self.confirming_quit {
            self.with_front(now, |screen, cx| screen.advance(cx));
        }
    }

    /// When to advance and draw again. `None` means that nothing changes until the next input.
    pub fn wake(&self, now: Duration) -> Option<Duration> {
        self.front().wake(now).filter(|_| self.help_page.is_none() && !self.confirming_quit)
    }

    /// What there is to see, for a front end that can show at most `reach` cells of a board.
    pub fn scene(&self, reach: Size, now: Duration) -> Scene {
        let frame = Frame { now, reach, texts: &self.texts, has_menu: self.menu.is_some() };
        let mut scene = Scene { too_small: say!(self.texts, "too-small"), ..self.front().scene(&frame) };
        if let Some(page) = self.help_page {
            let mut pages = self.front().help(&self.texts);
            let last = page + 1 == pages.len();
            scene.dialog = Some(Dialog { columns: HELP_COLUMNS, lines: pages.swap_remove(page) });
            scene.buttons = [
                (page > 0).then(|| frame.button(Key::Arrow(Dir::Left), "do-previous-page")),
                Some(frame.button(Key::Enter, if last { "do-continue" } else { "do-next-page" })),
                Some(frame.button(Key::Escape, "do-close")),
            ]
            .into_iter()
            .flatten()
            .collect();
        }
        if self.confirming_quit {
            let question = Line::new(Ink::Accent, say!(self.texts, "confirm-quit")).centre();
            scene.dialog = Some(Dialog { columns: 40, lines: vec![question] });
            scene.buttons =
                vec![frame.button(Key::Enter, "do-quit"), frame.button(Key::Escape, "do-play-on")];
        }
        scene
    }

    /// Whether the player has left.
    pub fn is_done(&self) -> bool {
        self.done
    }

    /// What has happened since the last call.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// The thinking that screens have asked for since the last call. They wait until each has been run.
    pub fn take_jobs(&mut self) -> Vec<Job> {
        std::mem::take(&mut self.jobs)
    }

    /// The record of the latest game in which anything was done, or else of the present one.
    pub fn record(&self) -> Option<String> {
        let game = self.game.as_ref()?;
        let earlier = self.earlier_record.clone().filter(|_| game.progress() == Progress::Untouched);
        earlier.or_else(|| game.record())
    }

    fn blank() -> Self {
        Self {
            texts: Texts::english(),
            menu: None,
            game: None,
            menu_in_front: false,
            help_page: None,
            confirming_quit: false,
            earlier_record: None,
            notices: Vec::new(),
            jobs: Vec::new(),
            done: false,
        }
    }

    fn start(&mut self, launch: Launch, now: Duration) {
        if let Some(game) = self.game.take().filter(|game| game.progress() != Progress::Untouched) {
            self.earlier_record = game.record();
        }
        self.help_page = launch.opens_with_help().then_some(0);
        self.game = Some(launch.into_screen(now));
        self.menu_in_front = false;
    }

    fn front(&self) -> &dyn Screen {
        match (&self.menu, &self.game) {
            (Some(menu), _) if self.menu_in_front => menu,
            (_, Some(game)) => game.as_ref(),
            _ => unreachable!("the app opens with the menu or a game"),
        }
    }

    fn with_front(&mut self, now: Duration, act: impl FnOnce(&mut dyn Screen, &mut Context)) {
        let screen: &mut dyn Screen = match (&mut self.menu, &mut self.game) {
            _ if self.done => return,
            (Some(menu), _) if self.menu_in_front => menu,
            (_, Some(game)) => game.as_mut(),
            _ => return,
        };
        let before = screen.progress();
        let mut cx = Context { now, notices: &mut self.notices, jobs: &mut self.jobs, request: None };
        act(screen, &mut cx);
        if before != Progress::Over && screen.progress() == Progress::Over {
            cx.notices.push(Notice::GameOver);
        }
        match cx.request {
            Some(Request::Launch(launch)) => self.start(*launch, now),
            Some(Request::Resume) => self.menu_in_front = false,
            Some(Request::Leave) => self.leave(now),
            None => {}
        }
    }

    /// A game that is left for the menu is kept, so that a slip of the finger loses nothing.
    fn leave(&mut self, now: Duration) {
        self.with_front(now, |screen, cx| screen.input(Input::FocusLost, cx));
        let underway = self.front().progress() == Progress::Underway;
        match &mut self.menu {
            Some(menu) if !self.menu_in_front => {
                menu.reopen(underway);
                self.menu_in_front = true;
            }
            None if underway && self.game.as_ref().is_some_and(|game| game.is_worth_confirming()) => {
                self.confirming_quit = true
            }
            _ => self.done = true,
        }
    }

    fn help_pages(&self) -> usize {
        if self.front().takes_every_key() { 0 } else { self.front().help(&self.texts).len() }
    }

    fn turn_help_page(&self, page: usize, input: Input) -> Option<usize> {
        let pages = self.front().help(&self.texts).len();
        match input {
            Input::Press(key) if key == Key::Escape || key.command() == Some('?') => None,
            Input::Press(key) if matches!(key.dir(), Some(Dir::Left | Dir::Up)) => {
                Some(page.saturating_sub(1))
            }
            Input::Press(_) | Input::Click(_) => Some(page + 1).filter(|&next| next < pages),
            _ => Some(page),
        }
    }
}
