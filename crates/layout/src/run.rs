//! What a page is made of.

use masmorra_scene::{Chart, Ink, Input, Sprite};

use crate::Rect;

/// Something to draw, at its place. A later run lies over an earlier one.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    /// The cells that it takes.
    pub area: Rect,
    /// What it shows.
    pub shape: Shape,
    /// What a click on it sends. A button with none is disabled.
    pub click: Option<Input>,
}

/// What a run shows.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Shape {
    Characters(Ink, String),
    Icon(Sprite),
    /// The name of a key. It has a blank cell on each side.
    Key(String),
    Button(ButtonFace),
    /// What lies behind an entry of a list.
    Entry {
        is_chosen: bool,
    },
    /// The mark before the chosen entry's label.
    Cursor,
    /// The box of a field, and the text in it.
    Field {
        text: String,
        is_focused: bool,
        has_caret: bool,
    },
    /// A chart's plot.
    Chart(Chart),
}

/// What is written on a button.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ButtonFace {
    /// The name of its key. It may be empty.
    pub key: String,
    /// What it does. It may be empty.
    pub label: String,
    /// Whether it stands among other text, so that a terminal must set it off with brackets.
    pub is_inline: bool,
}

impl ButtonFace {
    /// The face as characters: the part for the key, and the rest.
    pub fn characters(&self) -> [String; 2] {
        let Self { key, label, is_inline } = self;
        match (key.is_empty(), is_inline) {
            (true, true) => [String::new(), format!("[{label}]")],
            (true, false) => [String::new(), format!(" {label} ")],
            (false, true) => [format!("[{key}]"), format!(" {label}")],
            (false, false) if label.is_empty() => [format!(" {key} "), String::new()],
            (false, false) => [format!(" {key} "), format!("{label} ")],
        }
    }
}
