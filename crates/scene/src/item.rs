//! The parts of a panel or a dialog.

use crate::{Button, Ink, Shortcut, Sprite, Text};

/// One block of a panel or a dialog.
#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    /// The collection's name, as a picture.
    Logo,
    /// Names what follows it.
    Heading(Text),
    /// Running text.
    Paragraph(Text),
    /// Short remarks that stand apart from the text around them, each on a line of its own.
    Notes(Vec<Text>),
    /// A web address to copy, which is broken into lines only where it must be.
    Link(String),
    /// How things stand.
    Facts {
        /// What they are about.
        heading: Option<Text>,
        /// A line each.
        facts: Vec<Fact>,
    },
    /// Entries to choose from. A scene has at most one list.
    List(List),
    /// A line to type in.
    Field(Field),
    /// What has happened, from the earliest. Where there is no room for all of it, the end shows.
    Log(Vec<Text>),
    /// How something went, step by step.
    Chart(Chart),
    /// Commands that belong here rather than with the scene's own.
    Buttons(Vec<Button>),
    /// What the keys do.
    Keys(Vec<KeyHelp>),
}

/// A value, with a label unless it speaks for itself.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Fact {
    pub label: Option<String>,
    pub value: Text,
    /// Whether a front end that shows the scene's [`Hud`](crate::Hud) can leave it out.
    pub is_in_hud: bool,
}

/// Entries, of which one is chosen.
#[derive(Clone, Debug, PartialEq)]
pub struct List {
    /// In order.
    pub entries: Vec<Entry>,
    /// The index of the chosen one.
    pub chosen: usize,
}

/// One entry of a list.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    /// What choosing it does, and so how it looks.
    pub kind: EntryKind,
    /// Whether it is the one that the player most likely wants.
    pub is_primary: bool,
    /// A picture of what it stands for.
    pub icon: Option<Sprite>,
    /// Its number in a series, such as the levels.
    pub number: Option<usize>,
    /// Its name.
    pub label: String,
    /// What it is set to, or how it stands. It may be empty.
    pub value: String,
    /// More about it, for a second line. It may be empty.
    pub detail: String,
    /// A few words on it, for a front end that has room for them under every entry. It may be empty.
    pub brief: String,
    /// What it is, in full.
    pub about: Text,
    /// What it has earned.
    pub badge: Option<Sprite>,
}

/// What choosing an entry does.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum EntryKind {
    /// It starts or does something.
    #[default]
    Action,
    /// It opens another list.
    Submenu,
    /// It is a setting, which shows all its values.
    Choice {
        /// In order.
        values: Vec<ChoiceValue>,
        /// The index of the present one.
        selected: usize,
    },
    /// It starts one of a numbered series. A list of these is a grid.
    Tile,
}

/// One of the values of a setting.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ChoiceValue {
    /// Its name.
    pub label: String,
    /// What it has earned, and that in words.
    pub badge: Option<(Sprite, String)>,
}

/// A line to type in.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Field {
    /// A picture of what it stands for.
    pub icon: Option<Sprite>,
    /// What it asks for. It is empty where the heading says so.
    pub label: String,
    /// What it holds.
    pub text: String,
    /// What is added to the text, such as a file's extension.
    pub suffix: String,
    /// Whether the text cannot be changed by typing just now.
    pub read_only: bool,
    /// Whether it takes all the room that there is, as an address needs.
    pub is_wide: bool,
    /// Whether it takes what is typed.
    pub focused: bool,
}

/// A contest between two sides over time.
#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    /// What it shows, in words.
    pub label: String,
    /// Whom a value of 1 favours.
    pub top: Text,
    /// Whom a value of 0 favours.
    pub bottom: Text,
    /// One for each step, from 0 to 1. The last steps have none while the chart is filling in.
    pub values: Vec<Option<f32>>,
    /// The index of the step on show.
    pub current: usize,
    /// The indices of steps that stand out.
    pub marks: Vec<(usize, Ink)>,
}

/// Some keys, and what they do.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct KeyHelp {
    pub keys: Vec<Shortcut>,
    pub about: String,
}

impl From<Text> for Fact {
    fn from(value: Text) -> Self {
        Self { label: None, value, is_in_hud: false }
    }
}

impl Fact {
    /// A value after its label.
    pub fn labelled(label: String, value: Text) -> Self {
        Self { label: Some(label), ..value.into() }
    }

    /// This fact, marked as one that the scene's [`Hud`](crate::Hud) has too.
    #[must_use]
    pub fn in_hud(self) -> Self {
        Self { is_in_hud: true, ..self }
    }
}

impl Item {
    /// Its texts, in reading order.
    pub fn texts(&self) -> Vec<&Text> {
        match self {
            Self::Heading(text) | Self::Paragraph(text) => vec![text],
            Self::Notes(texts) | Self::Log(texts) => texts.iter().collect(),
            Self::Facts { heading, facts } => {
                heading.iter().chain(facts.iter().map(|fact| &fact.value)).collect()
            }
            Self::Chart(chart) => vec![&chart.top, &chart.bottom],
            Self::Logo
            | Self::Link(_)
            | Self::List(_)
            | Self::Field(_)
            | Self::Buttons(_)
            | Self::Keys(_) => Vec::new(),
        }
    }
}

impl List {
    /// The tiles in a row of a grid. It is the same in every front end, since the app moves through the rows.
    pub const GRID_COLUMNS: usize = 3;

    /// Whether its entries are tiles.
    pub fn is_grid(&self) -> bool {
        self.entries.first().is_some_and(|entry| entry.kind == EntryKind::Tile)
    }
}

impl From<String> for ChoiceValue {
    fn from(label: String) -> Self {
        Self { label, badge: None }
    }
}

impl Entry {
    /// The entry as a screen reader should say it.
    pub fn words(&self) -> String {
        let number = self.number.map(|number| number.to_string()).unwrap_or_default();
        let value = match &self.kind {
            EntryKind::Choice { values, selected } => &values[*selected].label,
            _ => &self.value,
        };
        format!("{number} {} {value} {}", self.label, self.detail).trim().to_owned()
    }
}
