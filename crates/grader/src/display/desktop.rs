//! The user's own display, which has a window manager and other programs' windows.
//!
//! Keys and clicks are events that are addressed to the game's window. Unlike those of a fake keyboard, they cannot
//! reach another window when the focus moves, and no key stays down if we are killed.

use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use masmorra_core::text::quoted;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    Atom, BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT, ClientMessageEvent, ConnectionExt as _, EventMask,
    KeyButMask, KeyPressEvent, Keycode, Rectangle, Timestamp, Window,
};
use x11rb::reexports::x11rb_protocol::parse_display::parse_display;
use x11rb::reexports::x11rb_protocol::xauth::{Family, get_auth};
use x11rb::rust_connection::RustConnection;
use x11rb::{CURRENT_TIME, NONE};

use super::access::{Access, Cookie};
use super::capture::ImageReader;
use super::host::{Host, LEFT_BUTTON};
use super::owner;
use super::picture::Picture;
use super::window::{ShownWindow, largest_shown, property, screen};
use crate::error::{GradeError, Result};

/// How long the window manager has to do as it is asked.
const MANAGER_TIMEOUT: Duration = Duration::from_secs(3);
const POLL_INTERVAL: Duration = Duration::from_millis(10);
/// ICCCM's state of a minimised window.
const ICONIC_STATE: u32 = 3;
/// EWMH's source of a request that stands for the user's own, which is not refused as a theft of the focus.
const FROM_PAGER: u32 = 2;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        WM_CHANGE_STATE,
        WM_STATE,
        _NET_ACTIVE_WINDOW,
        _NET_CLIENT_LIST,
        _NET_SUPPORTED,
    }
}

pub(super) struct DesktopHost {
    atoms: Atoms,
    /// The last window that was offered the focus. Each is offered it once, so that the user can take it back.
    offered: Option<Window>,
    started: Instant,
    last_event_time: Timestamp,
}

/// The display that `DISPLAY` names.
pub(super) fn access(folder: &Path) -> Result<Access> {
    let name = env::var("DISPLAY").unwrap_or_default();
    if name.is_empty() {
        return Err(unusable("`DISPLAY` is not set"));
    }
    let number = match parse_display(Some(&name)) {
        Ok(parsed) if ["", "unix"].contains(&parsed.host.as_str()) && parsed.screen == 0 => parsed.display,
        _ => return Err(unusable(&format!("{} is not a display of this computer's", quoted(&name)))),
    };
    let host_name = fs::read_to_string("/proc/sys/kernel/hostname").unwrap_or_default();
    let cookie = match get_auth(Family::LOCAL, host_name.trim().as_bytes(), number) {
        Ok(Some((protocol, data))) => Cookie { protocol, data },
        _ => Cookie::default(),
    };
    Access::new(number, cookie, folder)
}

fn unusable(cause: &str) -> GradeError {
    GradeError::OwnDisplay(cause.to_owned())
}

impl DesktopHost {
    pub(super) fn new(connection: &RustConnection) -> Result<Self> {
        let atoms = Atoms::new(connection)?.reply()?;
        let supported = property(connection, screen(connection).root, atoms._NET_SUPPORTED)?;
        if !supported.contains(&atoms._NET_CLIENT_LIST) || !supported.contains(&atoms._NET_ACTIVE_WINDOW) {
            return Err(unusable("it has no window manager that lists and activates windows"));
        }
        if !owner::server_knows_us(connection) {
            return Err(unusable(
                "it cannot tell the game's window from the others, as happens in a container",
            ));
        }
        if screen(connection).root_depth != 24 {
            return Err(unusable("its colours are not of 24 bits"));
        }
        Ok(Self { atoms, offered: None, started: Instant::now(), last_event_time: 0 })
    }

    fn activate(&self, connection: &RustConnection, window: Window) -> Result<()> {
        ask_manager(connection, window, self.atoms._NET_ACTIVE_WINDOW, [FROM_PAGER, CURRENT_TIME, NONE, 0, 0])
    }

    /// Some window managers leave a minimised window mapped.
    fn is_minimised(&self, connection: &RustConnection, window: Window) -> Result<bool> {
        Ok(property(connection, window, self.atoms.WM_STATE)?.first() == Some(&ICONIC_STATE))
    }

    fn is_on_show(&self, connection: &RustConnection, window: Window) -> Result<bool> {
        Ok(largest_shown(connection, &[window])?.is_some() && !self.is_minimised(connection, window)?)
    }

    /// Whether `is_done` held before the game's window went or the window manager's time ran out.
    fn wait_for_manager(
        &self,
        connection: &RustConnection,
        window: Window,
        is_done: impl Fn() -> Result<bool>,
    ) -> Result<bool> {
        let deadline = Instant::now() + MANAGER_TIMEOUT;
        while !is_done()? {
            if Instant::now() >= deadline || !self.is_game_window(connection, window)? {
                return Ok(false);
            }
            thread::sleep(POLL_INTERVAL);
        }
        Ok(true)
    }

    /// A key's or a button's event, which have the same form.
    fn input_event(
        &mut self,
        connection: &RustConnection,
        window: Window,
        kind: u8,
        detail: u8,
    ) -> KeyPressEvent {
        // GLFW drops a press that is no later than the last.
        let now = self.started.elapsed().as_millis() as Timestamp;
        self.last_event_time = now.max(self.last_event_time.saturating_add(1));
        KeyPressEvent {
            response_type: kind,
            detail,
            time: self.last_event_time,
            root: screen(connection).root,
            event: window,
            same_screen: true,
            ..KeyPressEvent::default()
        }
    }
}

impl Host for DesktopHost {
    fn is_private(&self) -> bool {
        false
    }

    fn game_windows(&self, connection: &RustConnection) -> Result<Vec<Window>> {
        owner::ours_among(
            connection,
            &property(connection, screen(connection).root, self.atoms._NET_CLIENT_LIST)?,
        )
    }

    fn offer_focus(&mut self, connection: &RustConnection, window: Window) -> Result<()> {
        if self.offered != Some(window) {
            self.offered = Some(window);
            self.activate(connection, window)?;
        }
        Ok(())
    }

    fn require_focus(&self, connection: &RustConnection, window: Window) -> Result<bool> {
        let has_focus = || Ok(connection.get_input_focus()?.reply()?.focus == window);
        if has_focus()? {
            return Ok(true);
        }
        self.activate(connection, window)?;
        if self.wait_for_manager(connection, window, has_focus)? {
            return Ok(true);
        }
        if self.is_game_window(connection, window)? {
            return Err(unusable(
                "the game's window cannot get the keyboard's focus; keep the screen unlocked and leave it alone",
            ));
        }
        Ok(false)
    }

    fn reset(&mut self) {
        self.offered = None;
    }

    fn send_key(
        &mut self,
        connection: &RustConnection,
        window: Window,
        event: u8,
        key: Keycode,
    ) -> Result<()> {
        let event = self.input_event(connection, window, event, key);
        // With no mask, only the window's own client gets it.
        connection.send_event(false, window, EventMask::NO_EVENT, event)?;
        Ok(())
    }

    fn click(&mut self, connection: &RustConnection, window: ShownWindow) -> Result<()> {
        let x = window.columns.middle();
        let y = window.rows.middle();
        // MLX42 asks the server where the pointer is.
        connection.warp_pointer(NONE, window.id, 0, 0, 0, 0, x.in_window, y.in_window)?;
        for (kind, state) in
            [(BUTTON_PRESS_EVENT, KeyButMask::default()), (BUTTON_RELEASE_EVENT, KeyButMask::BUTTON1)]
        {
            let event = KeyPressEvent {
                root_x: x.on_screen,
                root_y: y.on_screen,
                event_x: x.in_window,
                event_y: y.in_window,
                state,
                ..self.input_event(connection, window.id, kind, LEFT_BUTTON)
            };
            connection.send_event(false, window.id, EventMask::NO_EVENT, event)?;
        }
        Ok(())
    }

    fn hide(&self, connection: &RustConnection, window: Window) -> Result<()> {
        ask_manager(connection, window, self.atoms.WM_CHANGE_STATE, [ICONIC_STATE, 0, 0, 0, 0])?;
        self.wait_for_manager(connection, window, || self.is_minimised(connection, window))?;
        Ok(())
    }

    /// The game may draw as soon as the window manager has shown its window, so that is never seen empty.
    fn show(
        &self,
        connection: &RustConnection,
        _: &mut ImageReader,
        window: ShownWindow,
    ) -> Result<Option<Picture>> {
        connection.map_window(window.id)?;
        self.activate(connection, window.id)?;
        self.wait_for_manager(connection, window.id, || self.is_on_show(connection, window.id))?;
        Ok(None)
    }

    /// Reads the window, wherever it is now. Under XWayland the screen itself cannot be read.
    fn capture(
        &self,
        connection: &RustConnection,
        reader: &mut ImageReader,
        window: ShownWindow,
    ) -> Result<Option<Picture>> {
        let Some(ShownWindow { id, columns, rows }) = largest_shown(connection, &[window.id])? else {
            return Ok(None);
        };
        let area =
            Rectangle { x: columns.in_window, y: rows.in_window, width: columns.length, height: rows.length };
        reader.read(connection, id, area)
    }
}

fn ask_manager(connection: &RustConnection, window: Window, request: Atom, data: [u32; 5]) -> Result<()> {
    let mask = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
    let message = ClientMessageEvent::new(32, window, request, data);
    connection.send_event(false, screen(connection).root, mask, message)?;
    Ok(connection.flush()?)
}
