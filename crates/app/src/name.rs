//! A name that a player types.

use std::str::FromStr;

use masmorra_core::text::is_unprintable;
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthStr;

/// The name of a player or of a map: printable, and short enough to show.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    /// The width of the longest name, in columns.
    pub(crate) const COLUMNS: usize = 20;

    /// As much of any text as makes a name.
    pub(crate) fn clipped(text: &str) -> Self {
        let mut name = Self::default();
        text.trim().chars().take(4 * Self::COLUMNS).for_each(|letter| name.push(letter));
        name
    }

    pub(crate) fn as_str(&self) -> &str {
        self.0.trim()
    }

    /// With any space that was typed last.
    pub(crate) fn typed(&self) -> &str {
        &self.0
    }

    /// The name in a box of a fixed width, with or without a caret after it.
    pub(crate) fn field(&self, caret: bool) -> String {
        format!("{}{}{}", self.0, if caret { '_' } else { ' ' }, " ".repeat(Self::COLUMNS - self.0.width()))
    }

    pub(crate) fn push(&mut self, letter: char) {
        // Composing joins an accent that was typed separately to its letter, so that it takes no column.
        let longer: String = self.0.chars().chain([letter]).nfc().collect();
        if !is_unprintable(letter) && longer.width() <= Self::COLUMNS && longer.len() <= 8 * Self::COLUMNS {
            self.0 = longer;
        }
    }

    pub(crate) fn pop(&mut self) {
        self.0.pop();
    }
}

impl FromStr for Name {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = Self::clipped(text);
        if text.chars().any(is_unprintable) {
            Err("a name cannot hold control characters".to_owned())
        } else if !name.0.chars().eq(text.trim().nfc()) {
            Err(format!("a name is at most {} characters wide", Self::COLUMNS))
        } else {
            Ok(name)
        }
    }
}
