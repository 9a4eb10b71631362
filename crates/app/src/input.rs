//! What a front end tells the app.

use masmorra_core::{Dir, Pos};

/// Something that the player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A key was pressed.
    Press(Key),
    /// A key that is held down repeated itself.
    Repeat(Key),
    /// A steering key is down until its [`LetGo`](Self::LetGo). Terminals cannot tell, and never send it.
    Hold(Dir),
    /// A steering key came up.
    LetGo(Dir),
    /// The pointer is over this cell of the board.
    Hover(Pos),
    /// This cell of the board was clicked.
    Click(Pos),
    /// The pointer came to this cell of the board with its button down.
    Drag(Pos),
    /// This cell of the board was clicked with the other button.
    Mark(Pos),
    /// The pointer is over this entry of a list.
    Consider(usize),
    /// This entry of a list was clicked.
    Choose(usize),
    /// The player turned to something else.
    FocusLost,
}

impl Input {
    /// What to send when the pointer merely rests where a click would send this.
    pub fn hovering(self) -> Option<Self> {
        match self {
            Self::Click(pos) => Some(Self::Hover(pos)),
            Self::Choose(index) => Some(Self::Consider(index)),
            _ => None,
        }
    }

    /// What to send when the pointer is dragged to where a click would send this.
    pub fn dragging(self) -> Option<Self> {
        if let Self::Click(pos) = self { Some(Self::Drag(pos)) } else { None }
    }

    /// What to send when the other button is clicked where a click would send this.
    pub fn marking(self) -> Option<Self> {
        if let Self::Click(pos) = self { Some(Self::Mark(pos)) } else { None }
    }

    /// The key, if this is a press, or a repeat of a key that makes sense to hold down.
    pub(crate) fn key(self) -> Option<Key> {
        match self {
            Self::Press(key) => Some(key),
            Self::Repeat(key) if key.dir().is_some() || key == Key::Backspace || key.is_undo_or_redo() => {
                Some(key)
            }
            _ => None,
        }
    }
}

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
        let [digit, qwerty] = ["digit", "key"].map(|prefix| code.strip_prefix(prefix)?.parse::<char>().ok());
        // The keys where QWERTY has WASD steer on any layout, and so do those letters wherever they are.
        let steering = qwerty.into_iter().chain([lower]).find(|&each| "wasd".contains(each));
        // AZERTY has its digits behind Shift, and Cyrillic or Greek layouts have no Latin letters at all.
        let stand_in = digit.or(qwerty.filter(|_| !letter.is_ascii())).filter(|_| !"?+-=.".contains(letter));
        Self::Letter {
            letter,
            command: stand_in.unwrap_or(lower),
            steers: steering.and_then(|each| Self::letter(each).dir()),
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

    /// The command that the key gives, unless it steers.
    pub(crate) const fn command(self) -> Option<char> {
        match self {
            Self::Letter { command, steers: None, .. } => Some(command),
            _ => None,
        }
    }

    /// Whether the key types this letter, even if it also steers. For screens on which nothing steers.
    pub(crate) const fn types(self, wanted: char) -> bool {
        matches!(self, Self::Letter { command, .. } if command == wanted)
    }

    pub(crate) const fn is_undo_or_redo(self) -> bool {
        matches!(self.command(), Some('u' | 'y'))
    }

    /// Enter or the space bar.
    pub(crate) const fn confirms(self) -> bool {
        matches!(self, Self::Enter | Self::Letter { letter: ' ', .. })
    }
}
