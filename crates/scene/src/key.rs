//! The keyboard, on any layout.

use masmorra_core::Dir;

/// A key on the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Key {
    Arrow(Dir),
    /// A key that types a character. `command` is the same in lower case or, where a layout has no such
    /// letter or digit, what QWERTY has on the key. `steers` is the direction that it stands for, as WASD do.
    Letter {
        letter: char,
        command: char,
        steers: Option<Dir>,
    },
    Enter,
    Escape,
    Backspace,
    Tab,
    /// The system's shortcut for undo, such as Ctrl-Z.
    Undo,
    /// The system's shortcut for redo, such as Ctrl-Y or Ctrl-Shift-Z.
    Redo,
    /// Any other key but a modifier. It matters only where any key will do.
    Other,
}

impl Key {
    /// The key that types this character, on a keyboard of unknown layout: both WASD and ZQSD steer.
    pub const fn letter(letter: char) -> Self {
        let steers = match letter.to_ascii_lowercase() {
            'w' | 'z' => Some(Dir::Up),
            'a' | 'q' => Some(Dir::Left),
            's' => Some(Dir::Down),
            'd' => Some(Dir::Right),
            _ => None,
        };
        Self::Letter { letter, command: letter.to_ascii_lowercase(), steers }
    }

    /// The key that types this character, at the place that the web calls `code`, as in `KeyW` or `Digit1`.
    pub fn typed(letter: char, code: &str) -> Self {
        let lower = letter.to_ascii_lowercase();
        let code = code.to_ascii_lowercase();
        let on_qwerty = |prefix: &str| code.strip_prefix(prefix)?.parse::<char>().ok();

        // The letters WASD steer wherever they are, and so do other keys where QWERTY has them.
        let steering =
            [Some(lower), on_qwerty("key")].into_iter().flatten().find(|&each| "wasd".contains(each));
        let command = if letter.is_ascii_alphanumeric() || "?+-=.".contains(letter) {
            lower
        } else if let Some(digit) = on_qwerty("digit") {
            // AZERTY has its digits behind Shift.
            digit
        } else if !letter.is_ascii() {
            // Cyrillic and Greek layouts have no Latin letters at all.
            on_qwerty("key").unwrap_or(lower)
        } else {
            lower
        };
        Self::Letter { letter, command, steers: steering.and_then(|each| Self::letter(each).dir()) }
    }

    /// What this key stands for while Control or Command is held, if it is one of the app's shortcuts.
    pub const fn with_control(self, shift: bool) -> Option<Self> {
        match self {
            Self::Letter { command: 'z', .. } if !shift => Some(Self::Undo),
            Self::Letter { command: 'z' | 'y', .. } => Some(Self::Redo),
            _ => None,
        }
    }

    /// The direction that the key stands for.
    pub const fn dir(self) -> Option<Dir> {
        match self {
            Self::Arrow(dir) => Some(dir),
            Self::Letter { steers, .. } => steers,
            _ => None,
        }
    }
}
