//! What a screen has to give to someone else.

use masmorra_core::link::{self, LinkError};
use masmorra_core::{Game, Record};

use super::Texts;

/// The end of a link to the daily games.
pub(super) const DAILY_FRAGMENT: &str = "#daily";

#[derive(Clone)]
pub(crate) struct Share {
    /// The id of the text that says what it is.
    about_id: String,
    content: Content,
    file: Option<Download>,
}

#[derive(Clone)]
enum Content {
    Record(String),
    /// The end of a link, from its `#`.
    Fragment(String),
    /// The day's results. A line's emoji stands apart, since the window's font has none.
    Daily(Vec<(Option<char>, String)>),
}

/// What is on the screen, ready to be sent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shared {
    /// What it is, or why it has no link, in the player's language.
    pub about: String,
    /// Lines that go before the link.
    pub message: Option<String>,
    /// The end of its link, from the `#`.
    pub fragment: Option<String>,
    /// What is shared, as a file.
    pub file: Option<Download>,
}

/// A file for the player to keep outside the app.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Download {
    pub name: String,
    pub text: String,
}

impl Share {
    pub(super) fn record<G: Game>(about_id: &str, record: &Record<G>) -> Self {
        let file = Download { name: format!("{}.record", G::NAME), text: record.to_string() };
        Self { about_id: about_id.to_owned(), content: Content::Record(record.to_string()), file: Some(file) }
    }

    pub(crate) fn link(about_id: &str, fragment: String) -> Self {
        Self { about_id: about_id.to_owned(), content: Content::Fragment(fragment), file: None }
    }

    pub(super) fn daily(lines: Vec<(Option<char>, String)>) -> Self {
        Self { about_id: "share-daily".to_owned(), content: Content::Daily(lines), file: None }
    }

    /// This share with another file beside its link.
    pub(crate) fn with_file(self, name: String, text: String) -> Self {
        Self { file: Some(Download { name, text }), ..self }
    }

    /// The message, a line at a time, with no emoji.
    pub(super) fn plain_lines(&self) -> Vec<String> {
        match &self.content {
            Content::Record(_) | Content::Fragment(_) => Vec::new(),
            Content::Daily(lines) => lines.iter().map(|(_, words)| words.clone()).collect(),
        }
    }

    pub(super) fn message(&self) -> Option<String> {
        let Content::Daily(lines) = &self.content else { return None };
        let lines = lines.iter().map(|(emoji, words)| match emoji {
            Some(emoji) => format!("{emoji} {words}"),
            None => words.clone(),
        });
        Some(Vec::from_iter(lines).join("\n"))
    }

    /// This share with another text to say what it is.
    pub(crate) fn described_as(self, about_id: &str) -> Self {
        Self { about_id: about_id.to_owned(), ..self }
    }

    pub(super) fn in_words(self, texts: &Texts) -> Shared {
        let fragment = match &self.content {
            Content::Record(record) => link::encode(record),
            Content::Fragment(fragment) => Ok(fragment.clone()),
            Content::Daily(_) => Ok(DAILY_FRAGMENT.to_owned()),
        };
        let (about, fragment) = match fragment {
            Ok(fragment) => (say!(texts, &self.about_id), Some(fragment)),
            Err(error) => (link_problem(error, texts), None),
        };
        Shared { about, message: self.message(), fragment, file: self.file }
    }
}

pub(super) fn link_problem(error: LinkError, texts: &Texts) -> String {
    let id = match error {
        LinkError::TooLarge => "link-too-large",
        LinkError::Newer => "link-newer",
        _ => "link-damaged",
    };
    say!(texts, id)
}
