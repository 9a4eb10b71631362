//! Writing into the screen's buffer.

use masmorra_core::{Pos, Size};
use ratatui::buffer::Buffer;
use ratatui::style::Style;

pub(crate) fn size_of(buffer: &Buffer) -> Size {
    Size::new(buffer.area.width.into(), buffer.area.height.into())
}

/// Writes text, as far as it lies on the screen.
pub(crate) fn write(buffer: &mut Buffer, at: Pos, text: &str, style: Style) {
    if size_of(buffer).contains(at) {
        buffer.set_string(at.x as u16, at.y as u16, text, style);
    }
}
