//! A private display, on which the grader is both the user and the window manager.

use x11rb::protocol::xproto::{
    BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT, ConnectionExt as _, InputFocus, Keycode, MOTION_NOTIFY_EVENT,
    Rectangle, Window,
};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;
use x11rb::{CURRENT_TIME, NONE};

use super::capture::ImageReader;
use super::host::{Host, LEFT_BUTTON};
use super::picture::Picture;
use super::server::Xvfb;
use super::window::{ShownWindow, screen};
use crate::error::Result;

pub(super) struct PrivateHost {
    /// Held only to be dropped.
    pub(super) _server: Xvfb,
}

impl Host for PrivateHost {
    fn is_private(&self) -> bool {
        true
    }

    /// All windows are a game's, since nothing else runs here.
    fn game_windows(&self, connection: &RustConnection) -> Result<Vec<Window>> {
        Ok(connection.query_tree(screen(connection).root)?.reply()?.children)
    }

    fn is_game_window(&self, _connection: &RustConnection, _window: Window) -> Result<bool> {
        Ok(true)
    }

    fn offer_focus(&mut self, connection: &RustConnection, window: Window) -> Result<()> {
        connection.set_input_focus(InputFocus::NONE, window, CURRENT_TIME)?;
        Ok(())
    }

    fn require_focus(&self, _connection: &RustConnection, _window: Window) -> Result<bool> {
        Ok(true)
    }

    fn send_key(
        &mut self,
        connection: &RustConnection,
        _window: Window,
        event: u8,
        key: Keycode,
    ) -> Result<()> {
        connection.xtest_fake_input(event, key, CURRENT_TIME, NONE, 0, 0, 0)?;
        Ok(())
    }

    fn click(&mut self, connection: &RustConnection, window: ShownWindow) -> Result<()> {
        let x = window.columns.middle().on_screen;
        let y = window.rows.middle().on_screen;
        connection.xtest_fake_input(
            MOTION_NOTIFY_EVENT,
            0,
            CURRENT_TIME,
            screen(connection).root,
            x,
            y,
            0,
        )?;
        for event in [BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT] {
            connection.xtest_fake_input(event, LEFT_BUTTON, CURRENT_TIME, NONE, 0, 0, 0)?;
        }
        Ok(())
    }

    fn hide(&self, connection: &RustConnection, window: Window) -> Result<()> {
        connection.unmap_window(window)?;
        Ok(())
    }

    fn show(
        &self,
        connection: &RustConnection,
        reader: &mut ImageReader,
        window: ShownWindow,
    ) -> Result<Option<Picture>> {
        // Sent together, these come before the game's answer. A grab would wait for good if the game held one.
        connection.map_window(window.id)?;
        self.capture(connection, reader, window)
    }

    /// Reads the screen, not the window, which may be gone by now.
    fn capture(
        &self,
        connection: &RustConnection,
        reader: &mut ImageReader,
        window: ShownWindow,
    ) -> Result<Option<Picture>> {
        let ShownWindow { columns, rows, .. } = window;
        let area =
            Rectangle { x: columns.on_screen, y: rows.on_screen, width: columns.length, height: rows.length };
        reader.read(connection, screen(connection).root, area)
    }
}
