//! What there is to see, as plain data with no pixels. Every front end draws the same scene.

mod board;
mod line;
mod sprite;

pub use board::{Board, BoardKind, Effect, Lamp, Light, Piece, Spot};
pub use line::{Content, Ink, Line, Span};
pub(crate) use sprite::variant;
pub use sprite::{Hue, Joins, Medal, Mood, Pose, Sense, Sprite};

use crate::Key;

/// One picture of the app.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Scene {
    /// At the top left.
    pub title: String,
    /// In place of the title and the status, when the screen is too small for all the text.
    pub too_small: String,
    /// At the top right.
    pub status: Line,
    /// The game's grid.
    pub board: Option<Board>,
    /// Beside the board.
    pub panel: Vec<Line>,
    /// Below the board: what happened, or what to do.
    pub message: Line,
    /// Along the bottom.
    pub buttons: Vec<Button>,
    /// More buttons for where there is no keyboard, in place of a reminder of several keys.
    pub touch_buttons: Vec<Button>,
    /// Over everything else.
    pub dialog: Option<Dialog>,
    /// What only the board shows, in words, for a screen reader.
    pub narration: String,
    /// The text of the field that letters go to, if there is one, for an on-screen keyboard.
    pub typing: Option<String>,
    /// Whether a drag across the board means something, so that a finger's is no swipe.
    pub paints: bool,
}

/// A reminder of a key, which can be clicked in its place.
#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    /// What is written on the key.
    pub cap: String,
    /// What it does.
    pub label: String,
    /// What a click presses. `None` for a reminder of several keys.
    pub key: Option<Key>,
}

/// A box of text in the middle of the screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Dialog {
    /// Its width inside the frame, in columns.
    pub columns: i32,
    /// Its lines, which wrap.
    pub lines: Vec<Line>,
}
