//! Fixes formatting errors, and keeps a file's encoding and line endings.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use masmorra_core::text;

use super::alphabet::Alphabet;
use super::dialect::Dialect;
use super::problem::Code;
use super::rows::MapRow;

/// A map file without its formatting errors.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mended {
    /// The whole file.
    pub bytes: Vec<u8>,
    /// How many blank lines went, rows lost their padding, and letters became capitals. Zeros are left out.
    pub counts: Vec<(Code, usize)>,
}

/// Does [`mend_text`] to a file. `None` also if the file is not text and could not be written back as it was.
pub fn mend(bytes: &[u8], dialect: &Dialect) -> Option<Mended> {
    let (text, _, is_garbled) = UTF_8.decode(bytes);
    let (mended, counts) = mend_text(&text, dialect).filter(|_| !is_garbled)?;
    Some(Mended { bytes: encode_like(bytes, &mended), counts })
}

/// Removes blank lines and the spaces and tabs around rows, and writes map letters as capitals. Returns the new
/// text with its [`counts`](Mended::counts), or `None` if nothing needs mending.
pub fn mend_text(text: &str, dialect: &Dialect) -> Option<(String, Vec<(Code, usize)>)> {
    // A NUL means that this is not text, or is in an encoding whose characters would be cut in two.
    if text.contains('\0') {
        return None;
    }
    let alphabet = Alphabet::new(dialect);
    let mut mended = String::with_capacity(text.len());
    let mut blank_lines = 0;
    let mut padded_rows = 0;
    let mut small_letters = 0;
    let mut lines = text::lines(text).peekable();
    while let Some(line) = lines.next() {
        let row = MapRow::new(line, &alphabet);
        if row.is_blank() {
            blank_lines += 1;
            continue;
        }
        if row.letters != line.text {
            padded_rows += 1;
        }
        for letter in row.letters.chars() {
            let capital = letter.to_ascii_uppercase();
            if alphabet.tile(letter).is_none() && alphabet.tile(capital).is_some() {
                small_letters += 1;
                mended.push(capital);
            } else {
                mended.push(letter);
            }
        }
        let next_offset = lines.peek().map_or(text.len(), |next| next.offset);
        let line_ending = &text[line.offset + line.text.len()..next_offset];
        mended.push_str(line_ending);
    }

    let mut counts = vec![
        (Code::BlankLine, blank_lines),
        (Code::Whitespace, padded_rows),
        (Code::LetterCase, small_letters),
    ];
    counts.retain(|&(_, count)| count > 0);
    // A stray U+FEFF that has moved to the front would pass for a byte-order mark.
    if counts.is_empty() || mended.is_empty() || mended.starts_with('\u{feff}') {
        return None;
    }
    Some((mended, counts))
}

/// `text` with the byte-order mark and the encoding of `original`. encoding_rs writes no UTF-16.
fn encode_like(original: &[u8], text: &str) -> Vec<u8> {
    let (encoding, mark_length) = Encoding::for_bom(original).unwrap_or((UTF_8, 0));
    let mut bytes = original[..mark_length].to_vec();
    if encoding == UTF_16LE {
        bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes));
    } else if encoding == UTF_16BE {
        bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes));
    } else {
        bytes.extend(text.bytes());
    }
    bytes
}
