//! Text with icons in it.

use crate::{Input, Sprite};

/// A paragraph. It wraps between words; one that begins with an icon hangs from it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    /// Its pieces, in order.
    pub spans: Vec<Span>,
    /// Whether it is centred rather than set at the left.
    pub centred: bool,
}

/// A piece of a line in one style.
#[derive(Clone, Debug, PartialEq)]
pub struct Span {
    /// What it shows.
    pub content: Content,
    /// How text is coloured.
    pub ink: Ink,
    /// What a click on it does.
    pub click: Option<Input>,
}

/// What a span shows.
#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    /// Text, with no control characters.
    Text(String),
    /// A sprite at the size of the text.
    Icon(Sprite),
}

/// The role of some text, which each front end turns into its own colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// Ordinary text.
    Plain,
    /// Of little interest now.
    Dim,
    /// Stressed.
    Strong,
    /// A heading or a key.
    Accent,
    /// Success.
    Good,
    /// Danger, failure or a refusal.
    Bad,
    /// The chosen entry of a list, shown inverted.
    Chosen,
}

impl Line {
    /// The text without the icons.
    pub(crate) fn words(&self) -> String {
        let texts =
            self.spans.iter().map(|span| if let Content::Text(text) = &span.content { text } else { " " });
        texts.collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn new(ink: Ink, text: impl Into<String>) -> Self {
        Self::default().text(ink, text)
    }

    pub(crate) fn with_icon(sprite: Sprite, ink: Ink, text: impl Into<String>) -> Self {
        Self::default().icon(sprite).text(Ink::Plain, " ").text(ink, text)
    }

    pub(crate) fn text(mut self, ink: Ink, text: impl Into<String>) -> Self {
        self.spans.push(Span { content: Content::Text(text.into()), ink, click: None });
        self
    }

    pub(crate) fn icon(mut self, sprite: Sprite) -> Self {
        self.spans.push(Span { content: Content::Icon(sprite), ink: Ink::Plain, click: None });
        self
    }

    /// Adds a sentence, after a space if it is not the first.
    pub(crate) fn sentence(self, ink: Ink, text: impl Into<String>) -> Self {
        if self.spans.is_empty() { self } else { self.text(Ink::Plain, " ") }.text(ink, text)
    }

    pub(crate) fn then(mut self, other: Self) -> Self {
        self.spans.extend(other.spans);
        self
    }

    pub(crate) fn on_click(mut self, input: Input) -> Self {
        self.spans.iter_mut().for_each(|span| span.click = Some(input));
        self
    }

    pub(crate) fn centre(self) -> Self {
        Self { centred: true, ..self }
    }
}
