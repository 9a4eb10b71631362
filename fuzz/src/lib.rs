//! What several targets share.

use std::fmt::{Debug, Display};
use std::str::FromStr;
use std::time::Duration;

use masmorra_app::{App, Recording};
use masmorra_core::lines::MAX_LINE_LENGTH;
use masmorra_core::text::{self, is_unprintable};
use masmorra_core::{ParseError, Size};
use masmorra_layout::{Page, Shape};
use masmorra_scene::{Application, Key};

/// Nothing that is shown may carry someone else's control characters.
pub fn assert_printable(message: &str) {
    assert!(!message.chars().any(|letter| letter != '\n' && is_unprintable(letter)), "{message:?}");
}

/// A fault lies in the text, or in the line that is missing after it.
pub fn assert_placed(error: &ParseError, text: &str) {
    assert!((1..=text::lines(text).count() + 1).contains(&error.line) && error.column >= 1, "{error}");
    assert!(!error.cause.is_empty());
    assert_printable(&error.cause);
}

/// Parses the text. A value must come back from what it writes, and a fault must have a place.
pub fn round_trip<T: FromStr<Err = ParseError> + Display + Debug + PartialEq>(text: &str) -> Option<T> {
    let value = text.parse::<T>().inspect_err(|error| assert_placed(error, text)).ok()?;
    assert_eq!(value.to_string().parse().as_ref(), Ok(&value));
    Some(value)
}

/// The fuzzer's bytes as a program's output, in the chunks that a pipe might give. `|` separates them, and each
/// `~` is a quarter of the longest line, so that a short input can overrun it.
pub fn chunks(bytes: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    bytes.split(|&byte| byte == b'|').map(|written| {
        let mut chunk = Vec::new();
        for &byte in written {
            let repeats = if byte == b'~' { MAX_LINE_LENGTH / 4 } else { 1 };
            chunk.extend(std::iter::repeat_n(byte, repeats));
        }
        chunk.truncate(2 * MAX_LINE_LENGTH);
        chunk
    })
}

/// Lays out the screen before and after each key, in which `\n` is Enter, `\t` Tab and `\x1b` Escape.
pub fn tour(app: &mut App, keys: &str) {
    let mut now = Duration::ZERO;
    draw(app, now);
    for letter in keys.chars() {
        let key = match letter {
            '\n' => Key::Enter,
            '\t' => Key::Tab,
            '\x1b' => Key::Escape,
            _ => Key::letter(letter),
        };
        app.press(key, false, now);
        now += Duration::from_millis(700);
        app.advance(now);
        draw(app, now);
    }
    if let Some(record) = app.record() {
        Recording::load(&record).expect("the app's own record");
    }
    app.close().iter().for_each(|warning| assert_printable(warning));
}

fn draw(app: &App, now: Duration) {
    let page = Page::new(&app.scene(Size::new(16, 10), now), Page::MIN_LANDSCAPE);
    for run in page.runs.iter().chain(page.dialog.iter().flat_map(|dialog| &dialog.runs)) {
        match &run.shape {
            Shape::Characters(_, text) | Shape::Field { text, .. } => assert_printable(text),
            Shape::Button(face) => assert_printable(&face.label),
            _ => {}
        }
    }
}
