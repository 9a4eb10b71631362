//! Text as people really save it, and places in it.

use std::borrow::Cow;
use std::fmt::Display;

/// A fault in a text, with its place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}")]
pub struct ParseError {
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
    /// What is wrong.
    pub cause: String,
}

impl ParseError {
    /// A fault at this line and column.
    pub fn new(line: usize, column: usize, cause: impl Display) -> Self {
        Self { line, column, cause: cause.to_string() }
    }

    /// This fault, placed in a larger text, in which `lines` lines come before the part that was parsed.
    pub fn below(self, lines: usize) -> Self {
        Self { line: self.line + lines, ..self }
    }
}

/// Reads UTF-8, with or without a byte-order mark, or UTF-16 with one.
///
/// Bytes that fit neither become U+FFFD. A format that cannot hold that character reports it at its place, and
/// any other needs [`check_encoding`].
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    text
}

/// Refuses bytes that [`decode`] would garble.
pub fn check_encoding(bytes: &[u8]) -> Result<(), ParseError> {
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
    if is_garbled && let Some(place) = first_garbled(&text) {
        return Err(place.error(NOT_UTF8));
    }
    Ok(())
}

/// The cause to give for bytes that are not text.
pub const NOT_UTF8: &str = "this is not UTF-8; save the file as UTF-8";

/// Whether a [decoded](decode) file is a picture, an archive or the like. Text in a wrong encoding has NULs or
/// garbled bytes, but hardly ever both.
pub fn is_binary(text: &str) -> bool {
    text.contains('\0') && text.contains(char::REPLACEMENT_CHARACTER)
}

/// The first U+FFFD, which is what [`decode`] makes of bytes that are not text.
pub fn first_garbled(text: &str) -> Option<Word<'_>> {
    lines(text).find_map(|line| {
        let (offset, text) = line.text.match_indices(char::REPLACEMENT_CHARACTER).next()?;
        Some(Word { text, line: line.number, column: line.text[..offset].chars().count() + 1 })
    })
}

/// One line of a text, without its ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line<'a> {
    /// From 1.
    pub number: usize,
    /// The byte at which the line starts in the whole text.
    pub offset: usize,
    /// The line itself.
    pub text: &'a str,
}

impl<'a> Line<'a> {
    /// Whether there is only white space.
    pub fn is_blank(self) -> bool {
        self.text.trim().is_empty()
    }

    /// The line's words, as white space separates them.
    pub fn words(self) -> impl Iterator<Item = Word<'a>> + Clone {
        let mut column = 1;
        self.text.split(char::is_whitespace).filter_map(move |text| {
            let word = Word { text, line: self.number, column };
            column += text.chars().count() + 1;
            (!text.is_empty()).then_some(word)
        })
    }

    /// What follows the first word, if that word is `keyword` in any letter case.
    pub fn after(self, keyword: &str) -> Option<&'a str> {
        let text = self.text.trim();
        let (first, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        first.eq_ignore_ascii_case(keyword).then(|| rest.trim_start())
    }

    /// A fault at the line's first word.
    pub fn error(self, cause: impl Display) -> ParseError {
        ParseError::new(self.number, self.words().next().map_or(1, |word| word.column), cause)
    }
}

/// A run of characters without white space, and its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Word<'a> {
    /// The word itself.
    pub text: &'a str,
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
}

impl Word<'_> {
    /// A fault at this word.
    pub fn error(self, cause: impl Display) -> ParseError {
        ParseError::new(self.line, self.column, cause)
    }
}

/// The lines of a text, whether they end in LF, CRLF or CR. The last needs no ending.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let mut number = 0;
    let mut offset = 0;
    std::iter::from_fn(move || {
        let rest = text.get(offset..).filter(|rest| !rest.is_empty())?;
        let len = memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
        number += 1;
        let line = Line { number, offset, text: &rest[..len] };
        offset += len + 1 + usize::from(rest[len..].starts_with("\r\n"));
        Some(line)
    })
}

/// The words of a text, over all its lines.
pub fn words(text: &str) -> impl Iterator<Item = Word<'_>> + Clone {
    lines(text).flat_map(Line::words)
}

/// A `keyword value` line at the head of a text, and the text that follows it.
#[derive(Clone, Copy, Debug)]
pub struct Field<'a> {
    /// The whole line.
    pub line: Line<'a>,
    /// What follows the keyword.
    pub value: &'a str,
    /// The lines below.
    pub rest: &'a str,
}

impl<'a> Field<'a> {
    /// Reads the first line that is not blank, which must begin with `keyword`.
    pub fn read(text: &'a str, keyword: &str) -> Result<Self, ParseError> {
        let missing = format!("expected a line that begins with `{keyword}`");
        let mut lines = lines(text).skip_while(|line| line.is_blank());
        let line = lines.next().ok_or_else(|| ParseError::new(1, 1, &missing))?;
        let value = line.after(keyword).ok_or_else(|| line.error(&missing))?;
        Ok(Self { line, value, rest: lines.next().map_or("", |next| &text[next.offset..]) })
    }

    /// Parses the lines below, and places any fault in the whole text.
    pub fn parse_rest<T>(
        self,
        parse: impl FnOnce(&'a str) -> Result<T, ParseError>,
    ) -> Result<T, ParseError> {
        parse(self.rest).map_err(|error| error.below(self.line.number))
    }
}

/// Whether a character could move a terminal's cursor, hide, reorder the text around it, or make XML invalid.
pub fn is_unprintable(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}')
        || matches!(letter, '\u{2060}'..='\u{2069}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

/// Someone's text, with each unprintable character spelled out so that it stays text in a terminal.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for letter in text.chars() {
        if is_unprintable(letter) {
            shown.extend(letter.escape_default());
        } else {
            shown.push(letter);
        }
    }
    shown
}

/// Someone's text for a message: printable, in backticks, and cut short if it is long.
pub fn quoted(text: &str) -> String {
    const MAX_CHARACTERS: usize = 60;
    match text.char_indices().nth(MAX_CHARACTERS) {
        Some((end, _)) => format!("`{}...`", printable(&text[..end])),
        None => format!("`{}`", printable(text)),
    }
}

/// A count with its noun, which takes an `s` in the plural.
pub fn counted<N: std::fmt::Display>(count: N, noun: &str) -> String {
    let count = count.to_string();
    let ending = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn every_line_ending_counts_once() {
        let found: Vec<_> = lines("a\r\nb\rc\n\nd").map(|line| (line.number, line.text)).collect();
        assert_eq!(found, [(1, "a"), (2, "b"), (3, "c"), (4, ""), (5, "d")]);
        assert_eq!(lines("a\r\n").count(), 1);
    }

    #[test]
    fn columns_count_characters() {
        let found: Vec<_> = words("é  b\n\tc").map(|word| (word.text, word.line, word.column)).collect();
        assert_eq!(found, [("é", 1, 1), ("b", 1, 4), ("c", 2, 2)]);
    }

    #[test]
    fn escapes_cannot_reach_a_terminal() {
        assert_eq!(quoted("João\x1b[2J\n\u{202e}"), r"`João\u{1b}[2J\n\u{202e}`");
    }

    #[test]
    fn bytes_that_are_not_text_are_named_at_their_place() {
        assert_eq!(check_encoding(b"a\r\nb Jo\xe3o"), Err(ParseError::new(2, 5, NOT_UTF8)));
        assert_eq!(check_encoding("Jo\u{fffd}o".as_bytes()), Ok(()));
    }

    #[test]
    fn a_cut_utf16_file_shows_where_it_was_cut() {
        assert_eq!(decode(b"\xff\xfe1\x001"), "1\u{fffd}");
    }

    proptest! {
        #[test]
        fn every_encoding_reads_alike(text in "[^\u{feff}]{0,40}") {
            let marked = format!("\u{feff}{text}");
            let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [text.as_bytes(), marked.as_bytes(), &little, &big] {
                prop_assert_eq!(decode(bytes), text.as_str());
            }
        }
    }
}
