//! World files, told apart by their content.

mod course;
mod native;

use masmorra_core::{ParseError, text};

use crate::{Rules, World};

/// Reads a native, UC Irvine or Holder world file, and says which rules it is meant for.
pub fn read_world(text: &str) -> Result<(Rules, World), ParseError> {
    let first = text::words(text)
        .next()
        .ok_or_else(|| ParseError::new(1, 1, "there is no world: the file is empty"))?;
    if first.text.starts_with(|letter: char| letter.is_ascii_digit() || letter == '-') {
        Ok((Rules::Classic, course::read_irvine(text)?))
    } else if course::is_holder_keyword(first.text) {
        Ok((Rules::Classic, course::read_holder(text)?))
    } else {
        native::read(text)
    }
}
