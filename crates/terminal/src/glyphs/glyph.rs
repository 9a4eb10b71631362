//! A sprite's characters, and where in a cell they go.

use ratatui::style::Style;

pub(crate) struct Glyph {
    pub(crate) text: &'static str,
    pub(crate) style: Style,
    pub(crate) role: Role,
}

/// Where in a room a glyph goes. In a field's small cells each simply covers the one before.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    /// Repeated over the whole room.
    Fill,
    /// Its style covers the room, and its text is the first mark.
    Ground,
    /// Along the top, from the left.
    Mark,
    /// At the top right.
    Corner,
    /// In the middle, beside any others.
    Figure,
    /// Two characters, this far in from the left and right edges.
    Frame(i32),
    /// A figure that shows only on a field's bare floor.
    Trace,
    /// No text of its own: what lies under it in a field is reversed.
    Reverse,
    /// Left out where there is no colour, since it could be taken for something that matters.
    Decoration,
}
