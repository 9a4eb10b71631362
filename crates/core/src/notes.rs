//! What a record says besides its setup and actions, and the notes that several games have.

use std::fmt;
use std::marker::PhantomData;
use std::str::FromStr;

use crate::text::printable;

/// Why a program lost the game, as a sentence.
pub const FAULT: Note<String> = Note::new("fault");
/// The seed that the setup came from, or that varies the computer's play.
pub const SEED: Note<u64> = Note::new("seed");

/// A `note KEY VALUE` line of a record: its key, and the type of its value. The rules never see it.
///
/// Declare each once, as a constant. [`Notes`] reads its value through `FromStr`, and writes it through `Display`.
#[derive(Debug)]
pub struct Note<T> {
    key: &'static str,
    value: PhantomData<fn() -> T>,
}

impl<T> Note<T> {
    /// A note whose key is this one word, in any letter case.
    pub const fn new(key: &'static str) -> Self {
        Self { key, value: PhantomData }
    }
}

// Deriving these two would ask the same of `T`.
impl<T> Clone for Note<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Note<T> {}

/// A record's notes, with any that this release does not know. `Display` writes their lines.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes(Vec<(String, String)>);

impl Notes {
    /// The value of a note, unless it is missing or does not parse.
    pub fn get<T: FromStr>(&self, note: Note<T>) -> Option<T> {
        let (_, value) = self.0.iter().find(|(key, _)| key.eq_ignore_ascii_case(note.key))?;
        value.parse().ok()
    }

    /// Gives a note a value in place of any earlier one. `None` removes the note.
    pub fn set<T: fmt::Display>(&mut self, note: Note<T>, value: impl Into<Option<T>>) {
        self.set_text(note.key, value.into().map(|value| value.to_string()).as_deref());
    }

    pub(crate) fn set_text(&mut self, key: &str, value: Option<&str>) {
        let key = printable(key);
        self.0.retain(|(noted, _)| !noted.eq_ignore_ascii_case(&key));
        if let Some(value) = value {
            self.0.push((key, printable(value.trim())));
        }
    }
}

impl fmt::Display for Notes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|(key, value)| writeln!(f, "note {key} {value}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_is_read_as_its_type_whatever_the_case_of_its_key() {
        let mut notes = Notes::default();
        notes.set_text("Seed", Some(" 7 "));
        assert_eq!(notes.get(SEED), Some(7));
        notes.set_text("SEED", Some("soon"));
        assert_eq!(notes.get(SEED), None);
    }

    #[test]
    fn a_note_keeps_to_one_line_and_replaces_only_itself() {
        let mut notes = Notes::default();
        notes.set_text("unknown", Some("kept"));
        notes.set(SEED, 1);
        notes.set(FAULT, "two\nlines".to_owned());
        notes.set(SEED, 2);
        assert_eq!(notes.to_string(), "note unknown kept\nnote fault two\\nlines\nnote seed 2\n");
        notes.set(FAULT, None);
        assert_eq!(notes.to_string(), "note unknown kept\nnote seed 2\n");
    }
}
