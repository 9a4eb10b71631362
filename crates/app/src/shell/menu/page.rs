//! What a list of the menu is made of. Each game builds its own from these.

use std::cell::LazyCell;
use std::rc::Rc;

use masmorra_core::Pos;
use masmorra_scene::{Board, ChoiceValue, Entry, EntryKind, Ink, Medal, Sprite, Text};

use crate::shell::{Context, Frame, Launch, Playable, Playthrough, Setting, Share, Stage, Texts, medals};

/// One list. It is built afresh whenever what it shows may have changed.
#[derive(Default)]
pub(crate) struct Page {
    pub(crate) entries: Vec<MenuEntry>,
    /// The index of the entry that the player most likely wants, when they come here or back here.
    pub(crate) suggested: Option<usize>,
    pub(crate) status: Vec<Text>,
    /// In a game's own list, the index of the lessons, unless the player has no need of them.
    pub(crate) lessons: Option<usize>,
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
    /// Gives a setting the value at an index.
    Change(SettingChanger),
}

pub(crate) type SettingChanger = Rc<dyn Fn(&mut Context, usize)>;
pub(crate) type PageBuilder = Rc<dyn Fn(&mut Context) -> Page>;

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
    /// An entry whose label is the text `id`. `ID-about` explains it, and so may `ID-brief`, in a few words.
    pub(crate) fn new(id: &str, action: Action, texts: &Texts) -> Self {
        Self::worded(say!(texts, id), say!(texts, &format!("{id}-about")), action)
            .with_brief(texts.optional(&format!("{id}-brief")).unwrap_or_default())
    }

    /// A control that shows these values of a setting. Its label is the text `id`, and `ID-about` may explain it.
    pub(crate) fn choice<T: Clone + PartialEq + 'static, V: Into<ChoiceValue>>(
        id: &str,
        setting: Setting<T>,
        values: impl IntoIterator<Item = (T, V)>,
        cx: &Context,
    ) -> Self {
        let (values, shown): (Vec<T>, Vec<ChoiceValue>) =
            values.into_iter().map(|(value, shown)| (value, shown.into())).unzip();
        let present = cx.setting(&setting);
        let selected = values.iter().position(|value| *value == present).unwrap_or(0);
        let change = Action::Change(Rc::new(move |cx, index| cx.change_setting(&setting, &values[index])));
        let about = cx.texts.optional(&format!("{id}-about")).unwrap_or_default();
        let mut entry = Self::worded(say!(cx.texts, id), about, change);
        entry.shown.kind = EntryKind::Choice { values: shown, selected };
        entry
    }

    /// A control for a setting that is on or off.
    pub(super) fn switch(id: &str, setting: Setting<bool>, cx: &Context) -> Self {
        let values = [(true, say!(cx.texts, "value-on")), (false, say!(cx.texts, "value-off"))];
        Self::choice(id, setting, values, cx)
    }

    pub(crate) fn worded(label: String, about: String, action: Action) -> Self {
        let kind = if matches!(action, Action::Open(_)) { EntryKind::Submenu } else { EntryKind::Action };
        Self {
            shown: Entry { kind, label, ..Entry::default() },
            about: Text::new(Ink::Plain, about),
            picture: None,
            cell: None,
            editor: None,
            bay: None,
            action,
        }
    }

    /// This entry as the one that stands out in its list.
    pub(crate) fn primary(mut self) -> Self {
        self.shown.is_primary = true;
        self
    }

    /// This entry as a tile of a grid.
    pub(crate) fn tile(mut self, number: usize, medal: Option<Medal>, texts: &Texts) -> Self {
        self.shown.kind = EntryKind::Tile;
        self.shown.number = Some(number);
        self.shown.badge = Some(medal.map_or(Sprite::MedalSlot, Sprite::Medal));
        self.with_value(medal.map(|medal| medals::name(medal, texts)).unwrap_or_default())
    }

    pub(crate) fn with_icon(mut self, icon: impl Into<Sprite>) -> Self {
        self.shown.icon = Some(icon.into());
        self
    }

    pub(crate) fn with_brief(mut self, brief: String) -> Self {
        self.shown.brief = brief;
        self
    }

    pub(crate) fn with_about(self, about: String) -> Self {
        Self { about: Text::new(Ink::Plain, about), ..self }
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
