//! The two things that nobody can guess: a game's id and a seat's token.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Whoever has it may watch the game, and take its free seat.
pub type GameId = Hex<10>;

/// Whoever has it may act for a seat.
pub type Token = Hex<16>;

/// A fixed number of bytes, written in hexadecimal digits.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Hex<const BYTES: usize>(pub [u8; BYTES]);

impl<const BYTES: usize> Hex<BYTES> {
    /// The value with which the text begins, and the rest of the text.
    pub(crate) fn split_off(text: &str) -> Option<(Self, &str)> {
        let (digits, rest) = text.split_at_checked(2 * BYTES)?;
        let mut digits = digits.chars().map(|digit| digit.to_digit(16));
        let mut bytes = [0; BYTES];
        for byte in &mut bytes {
            *byte = (16 * digits.next()?? + digits.next()??) as u8;
        }
        Some((Self(bytes), rest))
    }
}

impl<const BYTES: usize> From<[u8; BYTES]> for Hex<BYTES> {
    fn from(bytes: [u8; BYTES]) -> Self {
        Self(bytes)
    }
}

impl<const BYTES: usize> std::str::FromStr for Hex<BYTES> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match Self::split_off(text) {
            Some((value, "")) => Ok(value),
            _ => Err(format!("expected {} hexadecimal digits", 2 * BYTES)),
        }
    }
}

impl<const BYTES: usize> TryFrom<String> for Hex<BYTES> {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl<const BYTES: usize> From<Hex<BYTES>> for String {
    fn from(value: Hex<BYTES>) -> Self {
        value.to_string()
    }
}

impl<const BYTES: usize> fmt::Display for Hex<BYTES> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

/// Shows no digit, so that none can reach a log.
impl<const BYTES: usize> fmt::Debug for Hex<BYTES> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("(secret)")
    }
}
