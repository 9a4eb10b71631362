//! What a web page asks of the app besides input and scenes: files, links, and words of its own.

use std::time::Duration;

use super::App;
use crate::opening::Opening;
use crate::overlay::Overlay;
use crate::{Content, Ink, Input, Language, Launch, Line, Shared, Span, Sprite};

impl App {
    /// Opens a link, or a file that holds a record, a map or a world, in place of the present game. What is
    /// wrong with it is shown to the player. `name` may be empty.
    pub fn open_file(&mut self, name: &str, bytes: &[u8], now: Duration) {
        let Opening { launch, alert } =
            Opening::read(name, bytes, self.library.settings().turn_based, &self.texts);
        self.with_front(now, |screen, cx| screen.input(Input::FocusLost, cx));
        if let Some(launch) = launch {
            self.overlay.take_if(|overlay| !matches!(overlay, Overlay::Alert(_)));
            while self.main_layer().is_some() {
                self.pop();
            }
            let slot =
                if let Launch::Resume(game) = &launch { self.library.take_up_earlier(game) } else { None };
            self.push(launch, slot, now);
            self.with_front(now, |_, cx| cx.changed());
        }
        if !alert.is_empty() {
            self.overlay = Some(Overlay::Alert(alert));
        }
    }

    /// Pauses the game on the screen, and gives it as a link and as a file, if there is one to give.
    pub fn share(&mut self, now: Duration) -> Option<Shared> {
        self.with_front(now, |screen, cx| screen.input(Input::FocusLost, cx));
        Some(self.front().shared()?.in_words(&self.texts))
    }

    /// The language that the app speaks now.
    pub fn language(&self) -> Language {
        self.texts.language()
    }

    /// Has the texts speak of taps instead of keys.
    pub fn set_touch(&mut self, touch: bool) {
        self.texts.touch = touch;
    }

    /// A line as a screen reader should say it, with words for the icons that mean something.
    pub fn spoken(&self, line: &Line) -> String {
        let word = |(index, span): (usize, &Span)| match span.content {
            Content::Text(ref text) => text.clone(),
            // A ghost that begins a line only stands for its owner.
            Content::Icon(Sprite::Ghost(..)) if index == 0 => String::new(),
            Content::Icon(Sprite::Ghost(_, hue) | Sprite::Emblem(hue)) => {
                format!(
                    " {} ",
                    say!(self.texts, ["colour-red", "colour-blue", "colour-yellow"][hue as usize])
                )
            }
            Content::Icon(_) => " ".to_owned(),
        };
        Line::new(Ink::Plain, line.spans.iter().enumerate().map(word).collect::<String>()).words()
    }

    /// A word of the page around the app, such as `share` or `copy`, in that language.
    pub fn page_text(&self, name: &str) -> String {
        say!(self.texts, &format!("page-{name}"))
    }
}
