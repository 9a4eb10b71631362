//! Things that the player can ask for by name, and their keys.

use masmorra_core::Dir;

/// Something that the player can ask for. It stays the same in every language and wherever it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Command {
    /// Tells it from the others in its scene.
    pub name: &'static str,
    /// The keys that give it. The first is the one to show.
    pub shortcuts: &'static [Shortcut],
    /// Whether a key that is held down gives it again and again.
    pub repeats: bool,
}

impl Command {
    /// A command that each press of a key gives once.
    pub const fn new(name: &'static str, shortcuts: &'static [Shortcut]) -> Self {
        Self { name, shortcuts, repeats: false }
    }

    /// This command, given again and again by a key that is held down.
    #[must_use]
    pub const fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }
}

/// A key, or a group of them. Each front end has its own name for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Shortcut {
    /// The key that types this digit, sign or small letter.
    Char(char),
    Space,
    Enter,
    Escape,
    Backspace,
    Tab,
    /// An arrow, or the letter that steers that way.
    Arrow(Dir),
    /// All four arrows.
    Arrows,
    /// The four letters that steer.
    Wasd,
    /// The digits from 1 to this one.
    Digits(u8),
    /// Any key that neither steers nor gives another command.
    AnyKey,
    /// The pointer's main button.
    Click,
}

/// A command that is on offer, with its words.
#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    /// What it gives.
    pub command: Command,
    /// What that does.
    pub label: String,
    /// Whether it can be given now. A button that cannot keeps its place, so that none moves under a finger.
    pub enabled: bool,
    /// What it does together with its neighbours, for a front end that is short of room.
    pub group: Option<String>,
}

impl Button {
    /// A button that is enabled, and in no group.
    pub fn new(command: Command, label: String) -> Self {
        Self { command, label, enabled: true, group: None }
    }

    /// This button, enabled only if the condition holds.
    #[must_use]
    pub fn enabled_if(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}
