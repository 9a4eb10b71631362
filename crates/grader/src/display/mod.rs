//! The X display on which the grader plays: a private one, or the user's own.

mod access;
mod capture;
mod desktop;
mod host;
mod keyboard;
mod owner;
mod picture;
mod private;
mod server;
mod window;

use std::collections::HashMap;
use std::path::Path;
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};

use masmorra_process::{ConfineError, Confinement};
use x11rb::CURRENT_TIME;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    ClientMessageEvent, ConnectionExt as _, EventMask, KEY_PRESS_EVENT, KEY_RELEASE_EVENT, Keycode, Keysym,
    Window,
};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use self::access::Access;
use self::capture::{ImageReader, black_picture};
use self::desktop::DesktopHost;
use self::host::Host;
use self::keyboard::Keyboard;
pub(crate) use self::picture::{Picture, Rect, looks_different};
use self::private::PrivateHost;
use self::server::Xvfb;
pub(crate) use self::window::ShownWindow;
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
    access: Access,
    atoms: Atoms,
    keyboard: Keyboard,
    state: Mutex<State>,
}

struct State {
    host: Box<dyn Host>,
    reader: ImageReader,
    /// The keys that are down, each with the window that it was pressed in.
    held: HashMap<Keycode, Window>,
}

impl Display {
    /// Starts an Xvfb. `folder` is one in which the programs may write.
    pub(crate) fn private(folder: &Path) -> Result<Self> {
        let (server, access) = Xvfb::start(folder)?;
        let connection = access.connect()?;
        Self::new(connection, access, Box::new(PrivateHost { _server: server }))
    }

    /// Uses the display that `DISPLAY` names. `folder` is one in which the programs may write.
    pub(crate) fn own(folder: &Path) -> Result<Self> {
        if !cfg!(target_os = "linux") {
            return Err(GradeError::NotLinux);
        }
        let access = desktop::access(folder)?;
        let connection = access.connect()?;
        let host = DesktopHost::new(&connection)?;
        Self::new(connection, access, Box::new(host))
    }

    fn new(connection: RustConnection, access: Access, host: Box<dyn Host>) -> Result<Self> {
        // Otherwise a game that grabs the server would leave us waiting for good. A desktop may lack XTEST.
        connection.xtest_grab_control(true).ok();
        let atoms = Atoms::new(&connection)?.reply()?;
        let keyboard = Keyboard::read(&connection)?;
        let state = State { host, reader: ImageReader::new(&connection), held: HashMap::new() };
        Ok(Self { connection, access, atoms, keyboard, state: Mutex::new(state) })
    }

    /// Whether nothing but games runs here.
    pub(crate) fn is_private(&self) -> bool {
        self.state().host.is_private()
    }

    /// Lets the confinement's children draw here.
    pub(crate) fn admit(&self, confinement: &mut Confinement) -> std::result::Result<(), ConfineError> {
        self.access.admit(confinement)
    }

    /// Leaves `command` this display and no other.
    pub(crate) fn confine(&self, command: &mut Command) {
        self.access.confine(command);
    }

    /// Throws out what is left of earlier runs: their windows, the keys that are down, and a change of auto-repeat.
    pub(crate) fn clear(&self) -> Result<()> {
        let mut state = self.state();
        for keycode in state.held.keys().copied().collect::<Vec<_>>() {
            self.release_keycode(&mut state, keycode)?;
        }
        for window in state.host.game_windows(&self.connection)? {
            self.connection.kill_client(window)?;
        }
        state.host.reset();
        self.keyboard.restore_auto_repeat(&self.connection)?;
        self.connection.sync()?;
        // Errors wait in the queue of events, which nothing else empties.
        while self.connection.poll_for_event()?.is_some() {}
        Ok(())
    }

    /// The game's largest window on show, which gets the focus as it would from a window manager.
    pub(crate) fn focus_game(&self) -> Result<Option<ShownWindow>> {
        let window = self.find_game(&mut self.state())?;
        self.connection.flush()?;
        Ok(window)
    }

    /// What the game's window shows, if it has one.
    pub(crate) fn picture(&self) -> Result<Option<Picture>> {
        let state = &mut *self.state();
        let Some(window) = self.find_game(state)? else { return Ok(None) };
        state.host.capture(&self.connection, &mut state.reader, window)
    }

    /// What a window shows, without giving it the focus. It is black if it has gone.
    pub(crate) fn capture(&self, window: ShownWindow) -> Result<Picture> {
        let state = &mut *self.state();
        if state.host.is_game_window(&self.connection, window.id)?
            && let Some(picture) = state.host.capture(&self.connection, &mut state.reader, window)?
        {
            return Ok(picture);
        }
        Ok(black_picture(window.columns.length, window.rows.length))
    }

    /// Holds a key down in the game's window, if it has one.
    pub(crate) fn press(&self, key: Keysym) -> Result<()> {
        let keycode = self.keyboard.keycode(key)?;
        let mut state = self.state();
        if let Some(window) = self.find_game(&mut state)?
            && state.host.require_focus(&self.connection, window.id)?
        {
            state.held.insert(keycode, window.id);
            state.host.send_key(&self.connection, window.id, KEY_PRESS_EVENT, keycode)?;
        }
        Ok(self.connection.sync()?)
    }

    pub(crate) fn release(&self, key: Keysym) -> Result<()> {
        self.release_keycode(&mut self.state(), self.keyboard.keycode(key)?)?;
        Ok(self.connection.sync()?)
    }

    /// Clicks the left button in the window's middle.
    pub(crate) fn click(&self, window: ShownWindow) -> Result<()> {
        let mut state = self.state();
        if state.host.is_game_window(&self.connection, window.id)? {
            state.host.click(&self.connection, window)?;
        }
        Ok(self.connection.sync()?)
    }

    /// Does what a click on the close button does: asks the window to close, or cuts off a program that
    /// cannot be asked.
    pub(crate) fn close(&self, window: ShownWindow) -> Result<()> {
        let Atoms { WM_PROTOCOLS, WM_DELETE_WINDOW } = self.atoms;
        let protocols = window::property(&self.connection, window.id, WM_PROTOCOLS)?;
        if !self.state().host.is_game_window(&self.connection, window.id)? {
            return Ok(());
        }
        if protocols.contains(&WM_DELETE_WINDOW) {
            let data = [WM_DELETE_WINDOW, CURRENT_TIME, 0, 0, 0];
            let request = ClientMessageEvent::new(32, window.id, WM_PROTOCOLS, data);
            self.connection.send_event(false, window.id, EventMask::NO_EVENT, request)?;
        } else {
            self.connection.kill_client(window.id)?;
        }
        Ok(self.connection.sync()?)
    }

    pub(crate) fn hide(&self, window: ShownWindow) -> Result<()> {
        let state = self.state();
        if state.host.is_game_window(&self.connection, window.id)? {
            state.host.hide(&self.connection, window.id)?;
        }
        Ok(self.connection.sync()?)
    }

    /// Shows a hidden window again, and gives what it looks like before the program can draw. Where that cannot be
    /// seen it is taken to be black, as a MiniLibX window is.
    pub(crate) fn show(&self, window: ShownWindow) -> Result<Picture> {
        let state = &mut *self.state();
        let mut empty = None;
        if state.host.is_game_window(&self.connection, window.id)? {
            empty = state.host.show(&self.connection, &mut state.reader, window)?;
        }
        self.connection.flush()?;
        Ok(empty.unwrap_or_else(|| black_picture(window.columns.length, window.rows.length)))
    }

    fn find_game(&self, state: &mut State) -> Result<Option<ShownWindow>> {
        let largest = window::largest_shown(&self.connection, &state.host.game_windows(&self.connection)?)?;
        if let Some(window) = largest {
            state.host.offer_focus(&self.connection, window.id)?;
        }
        Ok(largest)
    }

    fn release_keycode(&self, state: &mut State, keycode: Keycode) -> Result<()> {
        if let Some(window) = state.held.remove(&keycode)
            && state.host.is_game_window(&self.connection, window)?
        {
            state.host.send_key(&self.connection, window, KEY_RELEASE_EVENT, keycode)?;
        }
        Ok(())
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        self.clear().ok();
    }
}
