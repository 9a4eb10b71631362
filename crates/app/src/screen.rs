//! What the app asks of each screen, and what a screen may ask of the app.

use std::time::Duration;

use masmorra_core::Size;

use crate::library::{Library, Settings};
use crate::share::Share;
use crate::texts::Texts;
use crate::{Button, Cue, Input, Job, Key, Launch, Line, Scene, Sound};

/// Something that the program around the app may want to act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// so_long's hero made the move with this number.
    Moved(u64),
    /// A game of so_long ended like this, after so many moves.
    QuestEnded(masmorra_solong::Outcome, u64),
    /// Escape was pressed during a game of so_long.
    QuestAbandoned,
    /// The game has changed. This comes at most twice a second.
    Changed,
    /// A game came to its end, so its record is complete.
    GameOver,
    /// The front end has ended the app. The system may end the process without more ado.
    Quit,
}

pub(crate) trait Screen {
    /// Called whenever the screen comes to the front.
    fn enter(&mut self, _cx: &mut Context) {}

    fn input(&mut self, input: Input, cx: &mut Context);

    /// Does whatever has fallen due by `cx.now`.
    fn advance(&mut self, _cx: &mut Context) {}

    /// When something next falls due.
    fn wake(&self, _now: Duration) -> Option<Duration> {
        None
    }

    /// When an animation next changes the picture.
    fn next_frame(&self, _now: Duration) -> Option<Duration> {
        None
    }

    fn scene(&self, frame: &Frame) -> Scene;

    /// The pages that `?` shows. The last is about the keys.
    fn help(&self, texts: &Texts) -> Vec<Vec<Line>>;

    fn is_menu(&self) -> bool {
        false
    }

    /// Whether every key belongs to the screen just now, `?` included.
    fn takes_every_key(&self) -> bool {
        false
    }

    /// The id of a question to ask, if one slip of the finger must not end the program just now.
    fn leaving_question(&self) -> Option<&'static str> {
        None
    }

    /// How far the screen's game has come.
    fn progress(&self) -> Progress {
        Progress::Untouched
    }

    /// The record of the screen's game.
    fn record(&self) -> Option<String> {
        None
    }

    /// What the player would want to send to someone just now.
    fn shared(&self) -> Option<Share> {
        None
    }

    /// Stores what has [changed](Context::changed).
    fn save(&self, _slot: &mut Option<String>, _library: &mut Library) {}

    /// Whether a game that replaces this one is saved in its place, because this one is not worth keeping.
    fn gives_up_slot(&self) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    Untouched,
    Underway,
    Over,
}

/// What waits for the program around the app to fetch it.
#[derive(Default)]
pub(crate) struct Outbox {
    pub(crate) notices: Vec<Notice>,
    pub(crate) jobs: Vec<Job>,
    pub(crate) cues: Vec<Cue>,
}

/// What a screen gets along with an input.
pub(crate) struct Context<'a> {
    pub(crate) now: Duration,
    pub(crate) library: &'a mut Library,
    pub(crate) out: &'a mut Outbox,
    pub(crate) can_quit: bool,
    request: Option<Request>,
    changed: bool,
}

pub(crate) enum Request {
    Replace(Box<Launch>),
    /// Opens this over the present screen, to be saved in this slot or else a new one.
    Push(Box<Launch>, Option<String>),
    Leave,
}

impl<'a> Context<'a> {
    pub(crate) fn new(now: Duration, library: &'a mut Library, out: &'a mut Outbox, can_quit: bool) -> Self {
        Self { now, library, out, can_quit, request: None, changed: false }
    }

    /// What the screen asked for, and whether it has something to save.
    pub(crate) fn finish(self) -> (Option<Request>, bool) {
        (self.request, self.changed)
    }

    /// Opens something in place of this screen.
    pub(crate) fn replace(&mut self, launch: Launch) {
        self.request = Some(Request::Replace(Box::new(launch)));
    }

    /// Opens something from which the player comes back to this screen.
    pub(crate) fn push(&mut self, launch: Launch) {
        self.request = Some(Request::Push(Box::new(launch), None));
    }

    /// The same for a game that is already saved.
    pub(crate) fn push_saved(&mut self, launch: Launch, slot: String) {
        self.request = Some(Request::Push(Box::new(launch), Some(slot)));
    }

    /// Goes to the screen below or, failing that, ends the app.
    pub(crate) fn leave(&mut self) {
        self.request = Some(Request::Leave);
    }

    /// Asks for the screen to be [saved](Screen::save) soon.
    pub(crate) fn changed(&mut self) {
        self.changed = true;
    }

    pub(crate) fn sound(&mut self, sound: Sound) {
        self.out.cues.push(sound.after(0));
    }
}

/// What a screen needs to draw a picture.
pub(crate) struct Frame<'a> {
    pub(crate) now: Duration,
    /// The most cells that the front end can show.
    pub(crate) reach: Size,
    pub(crate) texts: &'a Texts,
    pub(crate) settings: &'a Settings,
    /// The id of the word for where Escape leads.
    pub(crate) leave_id: &'static str,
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
        [self.letter_button('?', "do-help"), self.button(Key::Escape, self.leave_id)]
    }
}
