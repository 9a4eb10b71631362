//! A private X display, on which the grader is both the user and the window manager.

mod picture;
mod server;

use std::path::Path;
use std::process::Command;

use masmorra_process::{ConfineError, Confinement};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    AtomEnum, BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT, ClientMessageEvent, ConnectionExt as _, EventMask,
    ImageFormat, InputFocus, KEY_PRESS_EVENT, KEY_RELEASE_EVENT, Keycode, Keysym, MOTION_NOTIFY_EVENT,
    MapState, Screen, Window, WindowClass,
};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;
use x11rb::{CURRENT_TIME, NONE};

pub(crate) use self::picture::Picture;
use self::server::Xvfb;
use crate::error::{GradeError, Result};

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        WM_PROTOCOLS,
        WM_DELETE_WINDOW,
    }
}

/// A window may vanish between any two requests. So replies are taken unchecked, which turns the server's
/// error into `None`.
pub(crate) struct Display {
    connection: RustConnection,
    server: Xvfb,
    atoms: Atoms,
}

/// A window, and the part of the screen that it covers.
#[derive(Clone, Copy)]
pub(crate) struct ShownWindow {
    id: Window,
    x: i16,
    y: i16,
    width: u16,
    height: u16,
}

impl Display {
    /// Keeps the display's key in `folder`.
    pub(crate) fn private(folder: &Path) -> Result<Self> {
        let server = Xvfb::start(folder)?;
        let connection = server.connect()?;
        let atoms = Atoms::new(&connection)?.reply()?;
        Ok(Self { connection, server, atoms })
    }

    /// Lets the confinement's children draw here.
    #[allow(dead_code)]
    pub(crate) fn admit(&self, confinement: &mut Confinement) -> std::result::Result<(), ConfineError> {
        self.server.admit(confinement)
    }

    /// Leaves `command` this display and no other.
    pub(crate) fn confine(&self, command: &mut Command) {
        self.server.confine(command);
    }

    /// Throws out what is left of earlier runs.
    pub(crate) fn clear(&self) -> Result<()> {
        for window in self.top_level_windows()? {
            self.connection.kill_client(window)?;
        }
        self.connection.sync()?;
        // Errors wait in the queue of events, which nothing else empties.
        while self.connection.poll_for_event()?.is_some() {}
        Ok(())
    }

    /// The largest window on show, which gets the focus as it would from a window manager. It is the game's,
    /// since nothing else runs here; MiniLibX does not say which process a window belongs to.
    pub(crate) fn focus_game(&self) -> Result<Option<ShownWindow>> {
        let mut shown = Vec::new();
        for window in self.top_level_windows()? {
            shown.extend(self.locate(window)?);
        }
        let largest =
            shown.into_iter().max_by_key(|window| u32::from(window.width) * u32::from(window.height));
        if let Some(window) = largest {
            self.connection.set_input_focus(InputFocus::NONE, window.id, CURRENT_TIME)?;
            self.connection.flush()?;
        }
        Ok(largest)
    }

    /// What the game's window shows, if it has one.
    pub(crate) fn picture(&self) -> Result<Option<Picture>> {
        self.focus_game()?.map(|window| self.capture(window)).transpose()
    }

    pub(crate) fn press(&self, key: Keysym) -> Result<()> {
        self.focus_game()?;
        self.send_key(KEY_PRESS_EVENT, key)
    }

    pub(crate) fn release(&self, key: Keysym) -> Result<()> {
        self.send_key(KEY_RELEASE_EVENT, key)
    }

    /// Clicks the left button in the window's middle.
    #[allow(dead_code)]
    pub(crate) fn click(&self, window: ShownWindow) -> Result<()> {
        let x = window.x + (window.width / 2).cast_signed();
        let y = window.y + (window.height / 2).cast_signed();
        let root = self.screen().root;
        self.connection.xtest_fake_input(MOTION_NOTIFY_EVENT, 0, CURRENT_TIME, root, x, y, 0)?;
        for event in [BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT] {
            self.connection.xtest_fake_input(event, 1, CURRENT_TIME, NONE, 0, 0, 0)?;
        }
        Ok(self.connection.sync()?)
    }

    /// Does what a click on the close button does: asks the window to close, or cuts off a program that
    /// cannot be asked.
    pub(crate) fn close(&self, window: ShownWindow) -> Result<()> {
        let Atoms { WM_PROTOCOLS, WM_DELETE_WINDOW } = self.atoms;
        let protocols = self
            .connection
            .get_property(false, window.id, WM_PROTOCOLS, AtomEnum::ATOM, 0, 64)?
            .reply_unchecked()?;
        let can_be_asked = protocols
            .iter()
            .filter_map(|reply| reply.value32())
            .flatten()
            .any(|atom| atom == WM_DELETE_WINDOW);
        if can_be_asked {
            let data = [WM_DELETE_WINDOW, CURRENT_TIME, 0, 0, 0];
            let request = ClientMessageEvent::new(32, window.id, WM_PROTOCOLS, data);
            self.connection.send_event(false, window.id, EventMask::NO_EVENT, request)?;
        } else {
            self.connection.kill_client(window.id)?;
        }
        Ok(self.connection.sync()?)
    }

    pub(crate) fn hide(&self, window: ShownWindow) -> Result<()> {
        self.connection.unmap_window(window.id)?;
        Ok(self.connection.sync()?)
    }

    /// Shows a hidden window again, and gives what it looks like before the program can draw.
    pub(crate) fn show(&self, window: ShownWindow) -> Result<Picture> {
        self.connection.grab_server()?;
        self.connection.map_window(window.id)?;
        let empty = self.capture(window);
        self.connection.ungrab_server()?;
        self.connection.flush()?;
        empty
    }

    fn screen(&self) -> &Screen {
        &self.connection.setup().roots[0]
    }

    fn top_level_windows(&self) -> Result<Vec<Window>> {
        Ok(self.connection.query_tree(self.screen().root)?.reply()?.children)
    }

    /// `None` if no part of the window can be seen.
    fn locate(&self, id: Window) -> Result<Option<ShownWindow>> {
        let attributes = self.connection.get_window_attributes(id)?.reply_unchecked()?;
        let geometry = self.connection.get_geometry(id)?.reply_unchecked()?;
        let (Some(attributes), Some(geometry)) = (attributes, geometry) else { return Ok(None) };
        if attributes.map_state != MapState::VIEWABLE || attributes.class != WindowClass::INPUT_OUTPUT {
            return Ok(None);
        }
        let border = geometry.border_width;
        let (x, width) = clip(geometry.x, border, geometry.width, self.screen().width_in_pixels);
        let (y, height) = clip(geometry.y, border, geometry.height, self.screen().height_in_pixels);
        Ok((width > 0 && height > 0).then_some(ShownWindow { id, x, y, width, height }))
    }

    /// Reads the screen, not the window, which may be larger than the screen or gone by now.
    pub(crate) fn capture(&self, window: ShownWindow) -> Result<Picture> {
        let ShownWindow { x, y, width, height, .. } = window;
        let root = self.screen().root;
        let image =
            self.connection.get_image(ImageFormat::Z_PIXMAP, root, x, y, width, height, !0)?.reply()?;
        Ok(Picture::from_bgrx(width, height, &image.data))
    }

    fn send_key(&self, event: u8, key: Keysym) -> Result<()> {
        self.connection.xtest_fake_input(event, self.keycode(key)?, CURRENT_TIME, NONE, 0, 0, 0)?;
        Ok(self.connection.sync()?)
    }

    fn keycode(&self, key: Keysym) -> Result<Keycode> {
        let setup = self.connection.setup();
        let count = setup.max_keycode - setup.min_keycode + 1;
        let mapping = self.connection.get_keyboard_mapping(setup.min_keycode, count)?.reply()?;
        let unshifted = mapping.keysyms.iter().step_by(mapping.keysyms_per_keycode.into());
        (setup.min_keycode..=setup.max_keycode)
            .zip(unshifted)
            .find_map(|(keycode, &keysym)| (keysym == key).then_some(keycode))
            .ok_or_else(|| GradeError::Display(format!("its keyboard lacks the key {key:#x}")))
    }
}

/// The start and length of the part of a window's inside that is on the screen, along one axis.
fn clip(corner: i16, border: u16, length: u16, screen_length: u16) -> (i16, u16) {
    let inside = i32::from(corner) + i32::from(border);
    let start = inside.clamp(0, screen_length.into());
    let end = (inside + i32::from(length)).clamp(0, screen_length.into());
    (start as i16, (end - start) as u16)
}
