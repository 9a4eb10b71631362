//! What the app asks of each screen, and what a screen may ask of the app.

use std::time::Duration;

use masmorra_core::Size;

use crate::texts::Texts;
use crate::{Button, Input, Job, Key, Launch, Line, Scene};

/// Something that the program around the app may want to act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// so_long's hero made the move with this number.
    Moved(u64),
    /// A game of so_long ended like this, after so many moves.
    QuestEnded(masmorra_solong::Outcome, u64),
    /// Escape was pressed during a game of so_long.
    QuestAbandoned,
    /// A game came to its end, so its record is complete.
    GameOver,
}

pub(crate) trait Screen {
    fn input(&mut self, input: Input, cx: &mut Context);

    /// Does whatever has fallen due by `cx.now`.
    fn advance(&mut self, _cx: &mut Context) {}

    /// When the picture changes next, unless it is still.
    fn wake(&self, now: Duration) -> Option<Duration>;

    fn scene(&self, frame: &Frame) -> Scene;

    /// The pages that `?` shows.
    fn help(&self, _texts: &Texts) -> Vec<Vec<Line>> {
        Vec::new()
    }

    /// Whether every key belongs to the screen just now, `?` included.
    fn takes_every_key(&self) -> bool {
        false
    }

    /// Whether a game under way takes so long that one slip of the finger must not end it.
    fn is_worth_confirming(&self) -> bool {
        false
    }

    /// How far the screen's game has come.
    fn progress(&self) -> Progress {
        Progress::Untouched
    }

    /// The record of the screen's game.
    fn record(&self) -> Option<String> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    Untouched,
    Underway,
    Over,
}

/// What a screen gets along with an input.
pub(crate) struct Context<'a> {
    pub(crate) now: Duration,
    pub(crate) notices: &'a mut Vec<Notice>,
    pub(crate) jobs: &'a mut Vec<Job>,
    pub(crate) request: Option<Request>,
}

pub(crate) enum Request {
    /// Starts this in place of the present game.
    Launch(Box<Launch>),
    /// Goes back to the game that was left for the menu.
    Resume,
    /// Goes to the menu or, failing that, ends the app.
    Leave,
}

impl Context<'_> {
    pub(crate) fn launch(&mut self, launch: Launch) {
        self.request = Some(Request::Launch(Box::new(launch)));
    }

    pub(crate) fn leave(&mut self) {
        self.request = Some(Request::Leave);
    }
}

/// What a screen needs to draw a picture.
pub(crate) struct Frame<'a> {
    pub(crate) now: Duration,
    /// The most cells that the front end can show.
    pub(crate) reach: Size,
    pub(crate) texts: &'a Texts,
    /// Whether leaving a game leads to the menu rather than out of the app.
    pub(crate) has_menu: bool,
}

impl Frame<'_> {
    /// A button for this key, labelled with the text `label_id`.
    pub(crate) fn button(&self, key: Key, label_id: &str) -> Button {
        let cap = match key {
            Key::Letter { letter: ' ', .. } => say!(self.texts, "key-space"),
            Key::Letter { letter, .. } => letter.to_ascii_uppercase().to_string(),
            Key::Arrow(dir) => {
                say!(self.texts, ["key-up", "key-right", "key-down", "key-left"][dir as usize])
            }
            Key::Enter => say!(self.texts, "key-enter"),
            Key::Escape => say!(self.texts, "key-escape"),
            Key::Backspace => say!(self.texts, "key-backspace"),
            Key::Tab => say!(self.texts, "key-tab"),
            Key::Other => say!(self.texts, "key-any"),
        };
        Button { cap, label: say!(self.texts, label_id), key: Some(key) }
    }

    pub(crate) fn letter_button(&self, letter: char, label_id: &str) -> Button {
        self.button(Key::letter(letter), label_id)
    }

    /// A reminder of several keys, which cannot be clicked.
    pub(crate) fn reminder(&self, cap_id: &str, label_id: &str) -> Button {
        Button { cap: say!(self.texts, cap_id), label: say!(self.texts, label_id), key: None }
    }

    /// The two buttons with which every game's row ends.
    pub(crate) fn help_and_leave(&self) -> [Button; 2] {
        [
            self.letter_button('?', "do-help"),
            self.button(Key::Escape, if self.has_menu { "do-menu" } else { "do-quit" }),
        ]
    }
}
