//! World files, told apart by their content.

mod course;
mod error;
mod heading;
mod native;

use masmorra_core::{ParseError, text};

pub use self::error::{Expected, WorldError, WorldFault};
use crate::{Rules, World};

/// Reads a native, UC Irvine or Holder world file, and says which rules it is meant for.
pub fn read_world(text: &str) -> Result<(Rules, World), ParseError> {
    Ok(parse_world(text)?)
}

/// The same as [`read_world`], with a typed fault in place of its words.
pub fn parse_world(text: &str) -> Result<(Rules, World), WorldError> {
    let text = &*heading::without_title_and_comments(text);
    let first = text::words(text).next().ok_or(WorldFault::Empty.at_start_of(1))?;
    let first_line = text::lines(text).nth(first.line - 1).expect("a word is in a line");
    if heading::is_prose(first_line) {
        Err(WorldFault::UnknownFormat.at(first))
    } else if first.text.starts_with(|letter: char| letter.is_ascii_digit() || letter == '-') {
        Ok((Rules::Classic, course::read_irvine(text)?))
    } else if course::is_holder_keyword(first.text) && !heading::is_row(first_line) {
        Ok((Rules::Classic, course::read_holder(text)?))
    } else {
        native::read(text)
    }
}
