//! What a screen has to give to someone else.

use masmorra_core::{Game, Record, link};

use super::Texts;
use super::opening::link_problem;

pub(crate) struct Share {
    /// The id of the text that says what it is.
    about_id: String,
    /// What the link holds.
    record: String,
    file_name: String,
    file_text: String,
}

/// The game on the screen, ready to be sent.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shared {
    /// What it is, or why it has no link, in the player's language.
    pub about: String,
    /// The end of its link, from the `#`.
    pub fragment: Option<String>,
    /// A name for its file.
    pub file_name: String,
    /// That file's text.
    pub file_text: String,
}

impl Share {
    pub(super) fn record<G: Game>(about_id: &str, record: &Record<G>) -> Self {
        Self {
            about_id: about_id.to_owned(),
            record: record.to_string(),
            file_name: format!("{}.record", G::NAME),
            file_text: record.to_string(),
        }
    }

    /// The same link, with another file than the record.
    pub(crate) fn with_file(self, file_name: String, file_text: String) -> Self {
        Self { file_name, file_text, ..self }
    }

    /// The same, with another text to say what it is.
    pub(crate) fn described_as(self, about_id: &str) -> Self {
        Self { about_id: about_id.to_owned(), ..self }
    }

    pub(super) fn in_words(self, texts: &Texts) -> Shared {
        let (about, fragment) = match link::encode(&self.record) {
            Ok(fragment) => (say!(texts, &self.about_id), Some(fragment)),
            Err(error) => (link_problem(error, texts), None),
        };
        Shared { about, fragment, file_name: self.file_name, file_text: self.file_text }
    }
}
