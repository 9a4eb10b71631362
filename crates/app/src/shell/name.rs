//! A name that a player types.

use std::str::FromStr;

use masmorra_core::text::is_unprintable;
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthStr;

/// The width of the longest name, in columns.
const MAX_WIDTH: usize = 20;
/// Accents take no columns, so the number of characters has a limit of its own.
const MAX_CHARACTERS: usize = 4 * MAX_WIDTH;

/// The name of a player: printable, and short enough to show.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    pub(crate) const EMPTY: Self = Self(String::new());

    /// As much of any text as makes a name. A space at the end stays, since more may be typed after it.
    pub(crate) fn clipped(text: &str) -> Self {
        let printable = text.trim_start().chars().filter(|&letter| !is_unprintable(letter));
        // Composing joins an accent that was typed separately to its letter, which the font has.
        let mut name: String = printable.take(MAX_CHARACTERS).nfc().collect();
        while name.width() > MAX_WIDTH {
            name.pop();
        }
        Self(name)
    }

    pub(crate) fn as_str(&self) -> &str {
        self.0.trim()
    }

    /// With any space that was typed last.
    pub(crate) fn as_typed(&self) -> &str {
        &self.0
    }
}

impl FromStr for Name {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.chars().any(is_unprintable) {
            return Err("a name cannot hold control characters".to_owned());
        }
        let name = Self::clipped(text.trim());
        if !name.0.chars().eq(text.trim().nfc()) {
            return Err(format!("a name is at most {MAX_WIDTH} characters wide"));
        }
        Ok(name)
    }
}
