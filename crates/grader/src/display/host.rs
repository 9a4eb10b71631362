//! What differs between a private display and the user's desktop.

use x11rb::protocol::xproto::{Keycode, Window};
use x11rb::rust_connection::RustConnection;

use super::capture::ImageReader;
use super::picture::Picture;
use super::window::ShownWindow;
use crate::error::Result;

pub(super) const LEFT_BUTTON: u8 = 1;

/// The kind of display that a game runs on. A method may leave its last requests unsent.
pub(super) trait Host: Send {
    fn is_private(&self) -> bool;

    /// The top-level windows of the programs that we started.
    fn game_windows(&self, connection: &RustConnection) -> Result<Vec<Window>>;

    /// Whether this is still a game's window. Its ID may have passed to another program's since.
    fn is_game_window(&self, connection: &RustConnection, window: Window) -> Result<bool> {
        Ok(self.game_windows(connection)?.contains(&window))
    }

    /// Asks that a window which has just been found get the focus, and does not wait.
    fn offer_focus(&mut self, connection: &RustConnection, window: Window) -> Result<()>;

    /// Sees that a window which has been offered the focus has it. False if the window has gone.
    fn require_focus(&self, connection: &RustConnection, window: Window) -> Result<bool>;

    /// Forgets the last game.
    fn reset(&mut self) {}

    /// `event` is `KEY_PRESS_EVENT` or `KEY_RELEASE_EVENT`.
    fn send_key(
        &mut self,
        connection: &RustConnection,
        window: Window,
        event: u8,
        key: Keycode,
    ) -> Result<()>;

    fn click(&mut self, connection: &RustConnection, window: ShownWindow) -> Result<()>;

    fn hide(&self, connection: &RustConnection, window: Window) -> Result<()>;

    /// Shows a hidden window, and gives what it looks like before the game can draw, if that can be seen.
    fn show(
        &self,
        connection: &RustConnection,
        reader: &mut ImageReader,
        window: ShownWindow,
    ) -> Result<Option<Picture>>;

    /// `None` if the window cannot be read now.
    fn capture(
        &self,
        connection: &RustConnection,
        reader: &mut ImageReader,
        window: ShownWindow,
    ) -> Result<Option<Picture>>;
}
