//! Running text, with stress, icons and buttons in it.

use strum::Display;

use crate::{Button, Command, Sprite};

/// A sentence or a few.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text {
    /// A picture of what it is about, which goes before it.
    pub icon: Option<Sprite>,
    /// Its pieces, in order.
    pub spans: Vec<Span>,
}

/// A piece of a text.
#[derive(Clone, Debug, PartialEq)]
pub struct Span {
    /// What it shows.
    pub content: Content,
    /// What a click on it gives.
    pub command: Option<Command>,
}

/// What a span shows.
#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    /// Words, with no control characters.
    Words(Ink, String),
    /// A sprite at the size of the text.
    Icon {
        /// The picture.
        sprite: Sprite,
        /// What it means, unless the words around it say so.
        alt: String,
    },
    /// A thing and its count. It keeps its room even while there are none.
    Count {
        /// A picture of the thing.
        sprite: Sprite,
        /// Its name.
        alt: String,
        /// How many there are.
        count: u8,
    },
    /// The label of the span's command.
    Button(String),
}

/// The role of some words, which each front end turns into its own colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Ink {
    /// Ordinary text.
    Plain,
    /// Of little interest now.
    Dim,
    /// Stressed.
    Strong,
    /// A heading or a prompt.
    Accent,
    /// Success.
    Good,
    /// Danger, failure or a refusal.
    Bad,
    /// The chosen one of several, shown inverted.
    Chosen,
}

impl Text {
    /// A text in one ink.
    pub fn new(ink: Ink, words: impl Into<String>) -> Self {
        Self::default().words(ink, words)
    }

    /// Words in one ink, after a picture of what they are about.
    pub fn with_icon(icon: Sprite, ink: Ink, words: impl Into<String>) -> Self {
        Self { icon: Some(icon), ..Self::new(ink, words) }
    }

    /// Adds words.
    #[must_use]
    pub fn words(self, ink: Ink, words: impl Into<String>) -> Self {
        self.span(Content::Words(ink, words.into()), None)
    }

    /// Adds words, after a space unless they are the first.
    #[must_use]
    pub fn sentence(self, ink: Ink, words: impl Into<String>) -> Self {
        self.space().words(ink, words)
    }

    /// Adds an icon that means `alt`.
    #[must_use]
    pub fn icon(self, sprite: Sprite, alt: impl Into<String>) -> Self {
        self.span(Content::Icon { sprite, alt: alt.into() }, None)
    }

    /// Adds a button, after a space unless it is the first thing.
    #[must_use]
    pub fn button(self, button: Button) -> Self {
        self.space().span(Content::Button(button.label), Some(button.command))
    }

    /// Adds any content.
    #[must_use]
    pub fn span(mut self, content: Content, command: Option<Command>) -> Self {
        self.spans.push(Span { content, command });
        self
    }

    /// The text as a screen reader should say it. It finds buttons among the scene's own.
    pub fn spoken(&self) -> String {
        let mut spoken = String::new();
        for span in &self.spans {
            match &span.content {
                Content::Words(_, words) => spoken += words,
                Content::Icon { alt, .. } => spoken += &format!(" {alt} "),
                Content::Count { alt, count, .. } if *count > 0 && !alt.is_empty() => {
                    spoken += &format!(" {count} {alt} ");
                }
                Content::Count { .. } | Content::Button(_) => {}
            }
        }
        spoken.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    fn space(self) -> Self {
        if self.spans.is_empty() { self } else { self.words(Ink::Plain, " ") }
    }
}
