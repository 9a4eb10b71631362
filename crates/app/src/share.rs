//! What a screen has to give to someone else.

use masmorra_core::link;

use crate::Recording;
use crate::opening::link_fault;
use crate::texts::Texts;

pub(crate) struct Share {
    /// The id of the text that says what it is.
    pub(crate) about_id: &'static str,
    pub(crate) record: String,
    /// A name, and the text to save under it.
    pub(crate) file: (String, String),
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
    /// The game up to its cursor.
    pub(crate) fn game(about_id: &'static str, game: Recording) -> Self {
        let record = game.played();
        Self { about_id, file: (format!("{}.record", game.title().name()), record.clone()), record }
    }

    pub(crate) fn in_words(self, texts: &Texts) -> Shared {
        let fragment = link::encode(&self.record);
        Shared {
            about: fragment
                .as_ref()
                .map_or_else(|&error| link_fault(error, texts), |_| say!(texts, self.about_id)),
            fragment: fragment.ok(),
            file_name: self.file.0,
            file_text: self.file.1,
        }
    }
}
