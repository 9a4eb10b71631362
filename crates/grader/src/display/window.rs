//! Asking the X server about windows.

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{Atom, AtomEnum, ConnectionExt as _, MapState, Screen, Window, WindowClass};
use x11rb::rust_connection::RustConnection;

use crate::error::Result;

const MAX_PROPERTY_ITEMS: u32 = 4096;

/// A window, and the part of it that is on the screen.
#[derive(Clone, Copy)]
pub(crate) struct ShownWindow {
    pub(super) id: Window,
    pub(super) columns: Span,
    pub(super) rows: Span,
}

/// The part of a window that is on the screen, along one axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Span {
    /// Where it starts, from the screen's edge.
    pub(super) on_screen: i16,
    /// Where it starts, from the window's edge.
    pub(super) in_window: i16,
    pub(super) length: u16,
}

impl Span {
    /// `None` if the window is off the screen.
    fn clip(corner: i16, length: u16, screen_length: u16) -> Option<Self> {
        let start = corner.max(0);
        let end = (i32::from(corner) + i32::from(length)).min(screen_length.into());
        let length = u16::try_from(end - i32::from(start)).ok()?;
        let in_window = start.checked_sub(corner)?;
        (length > 0).then_some(Self { on_screen: start, in_window, length })
    }

    /// The span of no length at this one's middle.
    pub(super) fn middle(self) -> Self {
        let half = self.length / 2;
        Self {
            on_screen: self.on_screen.saturating_add_unsigned(half),
            in_window: self.in_window.saturating_add_unsigned(half),
            length: 0,
        }
    }
}

pub(super) fn screen(connection: &RustConnection) -> &Screen {
    &connection.setup().roots[0]
}

/// The 32-bit items of a window's property. There are none if the window or the property is missing.
pub(super) fn property(connection: &RustConnection, window: Window, name: Atom) -> Result<Vec<u32>> {
    let request = connection.get_property(false, window, name, AtomEnum::ANY, 0, MAX_PROPERTY_ITEMS)?;
    Ok(request.reply_unchecked()?.iter().filter_map(|reply| reply.value32()).flatten().collect())
}

/// The one of `windows` that covers most of the screen, if any is on show. It takes one round trip.
pub(super) fn largest_shown(connection: &RustConnection, windows: &[Window]) -> Result<Option<ShownWindow>> {
    let screen = screen(connection);
    let mut requests = Vec::new();
    for &id in windows {
        let attributes = connection.get_window_attributes(id)?;
        let size = connection.get_geometry(id)?;
        let corner = connection.translate_coordinates(id, screen.root, 0, 0)?;
        requests.push((id, attributes, size, corner));
    }
    let mut shown = Vec::new();
    for (id, attributes, size, corner) in requests {
        let Some(attributes) = attributes.reply_unchecked()? else { continue };
        let Some(size) = size.reply_unchecked()? else { continue };
        let Some(corner) = corner.reply_unchecked()? else { continue };
        if attributes.map_state == MapState::VIEWABLE
            && attributes.class == WindowClass::INPUT_OUTPUT
            && let Some(columns) = Span::clip(corner.dst_x, size.width, screen.width_in_pixels)
            && let Some(rows) = Span::clip(corner.dst_y, size.height, screen.height_in_pixels)
        {
            shown.push(ShownWindow { id, columns, rows });
        }
    }
    Ok(shown
        .into_iter()
        .max_by_key(|window| u32::from(window.columns.length) * u32::from(window.rows.length)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_is_clipped_to_the_screen() {
        assert_eq!(Span::clip(10, 50, 100), Some(Span { on_screen: 10, in_window: 0, length: 50 }));
        assert_eq!(Span::clip(-30, u16::MAX, 100), Some(Span { on_screen: 0, in_window: 30, length: 100 }));
        for (corner, length) in [(100, 5), (-5, 5), (i16::MIN, 5), (i16::MAX, u16::MAX)] {
            assert_eq!(Span::clip(corner, length, 100), None);
        }
    }
}
