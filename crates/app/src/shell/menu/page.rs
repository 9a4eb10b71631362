//! What a list of the menu is made of. Each game builds its own from these.

use std::cell::LazyCell;
use std::rc::Rc;

use masmorra_core::Pos;
use masmorra_scene::{Board, Entry, Ink, Text};

use crate::shell::{Context, Frame, Launch, Playable, Playthrough, Setting, Share, Stage, Texts};

/// One list. It is built afresh whenever what it shows may have changed.
#[derive(Default)]
pub(crate) struct Page {
    pub(crate) entries: Vec<MenuEntry>,
    /// The index of the entry that the player most likely wants, when they come here or back here.
    pub(crate) suggested: Option<usize>,
    pub(crate) status: Vec<Text>,
    /// Whether the list needs the logo's room.
    pub(crate) is_long: bool,
    /// For the entries that have none of their own. With none here either, it is that of the list before.
    pub(crate) picture: Option<Picture>,
    pub(crate) share: Option<Share>,
}

pub(crate) struct MenuEntry {
    pub(crate) shown: Entry,
    /// What it is, for the line below the picture.
    pub(crate) about: Text,
    pub(crate) picture: Option<Picture>,
    /// Its own cell, in a picture that shows the whole list.
    pub(crate) cell: Option<Pos>,
    /// Opens what it stands for in an editor.
    pub(crate) editor: Option<Launch>,
    /// The index of its bay in the hall, if it is one of the games.
    pub(super) bay: Option<usize>,
    pub(super) action: Action,
}

/// What choosing an entry does.
#[derive(Clone)]
pub(crate) enum Action {
    Open(PageBuilder),
    Run(Rc<dyn Fn(&mut Context)>),
    /// Takes a setting to its next value, or to the one before.
    Change(SettingChanger),
    Back,
}

pub(crate) type SettingChanger = Rc<dyn Fn(&mut Context, Step)>;
pub(crate) type PageBuilder = Rc<dyn Fn(&mut Context) -> Page>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Step {
    Next,
    Previous,
}

/// What is drawn beside the list.
#[derive(Clone)]
pub(crate) struct Picture(Rc<dyn Fn(&Frame) -> Board>);

impl Page {
    pub(crate) fn new(entries: Vec<MenuEntry>) -> Self {
        Self { entries, ..Self::default() }
    }

    pub(super) fn labels(&self) -> Vec<String> {
        self.entries.iter().map(|entry| entry.shown.label.clone()).collect()
    }
}

impl MenuEntry {
    /// An entry whose label is the text `id`, and which `ID-about` explains.
    pub(crate) fn new(id: &str, action: Action, texts: &Texts) -> Self {
        Self::worded(say!(texts, id), say!(texts, &format!("{id}-about")), action)
    }

    pub(crate) fn worded(label: String, about: String, action: Action) -> Self {
        Self {
            shown: Entry { label, ..Entry::default() },
            about: Text::new(Ink::Plain, about),
            picture: None,
            cell: None,
            editor: None,
            bay: None,
            action,
        }
    }

    pub(crate) fn with_value(mut self, value: String) -> Self {
        self.shown.value = value;
        self
    }

    pub(crate) fn with_detail(mut self, detail: String) -> Self {
        self.shown.detail = detail;
        self
    }

    pub(crate) fn with_picture(self, picture: Picture) -> Self {
        Self { picture: Some(picture), ..self }
    }

    /// Adds a sentence that stands out, such as the player's best.
    pub(crate) fn with_highlight(self, sentence: Option<String>) -> Self {
        match sentence {
            Some(sentence) => Self { about: self.about.sentence(Ink::Accent, sentence), ..self },
            None => self,
        }
    }
}

impl Action {
    pub(crate) fn open(build: impl Fn(&mut Context) -> Page + 'static) -> Self {
        Self::Open(Rc::new(build))
    }

    /// Starts what `launch` gives at the moment of choosing, so that it can take a seed.
    pub(crate) fn start(launch: impl Fn(&mut Context) -> Launch + 'static) -> Self {
        Self::Run(Rc::new(move |cx| {
            let screen = launch(cx).screen(cx);
            cx.push(screen);
        }))
    }

    /// Goes round these values of a setting.
    pub(crate) fn cycle<T: Clone + PartialEq + 'static>(setting: Setting<T>, values: Vec<T>) -> Self {
        Self::Change(Rc::new(move |cx, step| {
            let present = cx.setting(&setting);
            let index = values.iter().position(|value| *value == present).unwrap_or(0);
            let next = match step {
                Step::Next => index + 1,
                Step::Previous => index + values.len() - 1,
            };
            cx.change_setting(&setting, &values[next % values.len()]);
        }))
    }
}

impl Picture {
    pub(crate) fn new(draw: impl Fn(&Frame) -> Board + 'static) -> Self {
        Self(Rc::new(draw))
    }

    /// A still of a game, which is made only once it is looked at.
    pub(crate) fn of_game<G: Playable>(game: impl FnOnce() -> Playthrough<G> + 'static) -> Self {
        let stage = LazyCell::new(|| G::Stage::new(game()));
        Self::new(move |frame| stage.board(frame))
    }

    pub(super) fn draw(&self, frame: &Frame) -> Board {
        (self.0)(frame)
    }
}
