//! The X server's keyboard, as it was before any game ran.

use std::collections::HashMap;

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    AutoRepeatMode, ChangeKeyboardControlAux, ConnectionExt as _, Keycode, Keysym,
};
use x11rb::rust_connection::RustConnection;

use crate::error::{GradeError, Result};

pub(super) struct Keyboard {
    /// The first key that gives each symbol without Shift.
    keycodes: HashMap<Keysym, Keycode>,
    auto_repeat: AutoRepeatMode,
}

impl Keyboard {
    pub(super) fn read(connection: &RustConnection) -> Result<Self> {
        let all = connection.setup().min_keycode..=connection.setup().max_keycode;
        let mapping = connection.get_keyboard_mapping(*all.start(), all.len() as u8)?.reply()?;
        let unshifted = mapping.keysyms.iter().step_by(mapping.keysyms_per_keycode.max(1).into());
        let mut keycodes = HashMap::new();
        for (keycode, &keysym) in all.zip(unshifted) {
            keycodes.entry(keysym).or_insert(keycode);
        }
        let auto_repeat = connection.get_keyboard_control()?.reply()?.global_auto_repeat;
        Ok(Self { keycodes, auto_repeat })
    }

    pub(super) fn keycode(&self, key: Keysym) -> Result<Keycode> {
        let keycode = self.keycodes.get(&key).copied();
        keycode.ok_or_else(|| GradeError::Display(format!("its keyboard lacks the key {key:#x}")))
    }

    /// `mlx_do_key_autorepeatoff` acts on the whole server, and outlasts a game that is killed.
    pub(super) fn restore_auto_repeat(&self, connection: &RustConnection) -> Result<()> {
        connection
            .change_keyboard_control(&ChangeKeyboardControlAux::new().auto_repeat_mode(self.auto_repeat))?;
        Ok(())
    }
}
