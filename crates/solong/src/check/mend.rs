//! Fixes formatting errors. It works on the bytes, so that all else stays exactly as it was saved.

use super::alphabet::Alphabet;
use super::dialect::Dialect;
use super::encoding::Encoding;
use super::options::Options;
use super::problem::Code;

/// A map file without its formatting errors.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mended {
    /// The whole file.
    pub bytes: Vec<u8>,
    /// How many blank lines went, rows lost their padding, and letters became capitals. Zeros are left out.
    pub counts: Vec<(Code, usize)>,
}

/// Removes blank lines and the spaces and tabs around rows, and writes map letters as capitals.
///
/// `None` if nothing needs that, or if it would not be safe.
pub fn mend(bytes: &[u8], options: &Options) -> Option<Mended> {
    mend_in(bytes, &options.clone().into())
}

pub(super) fn mend_in(bytes: &[u8], dialect: &Dialect) -> Option<Mended> {
    let encoding = Encoding::detect(bytes);
    let (bom, mut rest) = bytes.split_at(encoding.bom_length);
    // A NUL means that this is not text, or is in an encoding whose characters would be cut in two.
    if encoding.characters(rest).any(|letter| letter == Some(0)) {
        return None;
    }
    let alphabet = Alphabet::new(dialect);
    let mut mended = bom.to_vec();
    let mut blank_lines = 0;
    let mut padded_rows = 0;
    let mut small_letters = 0;
    while !rest.is_empty() {
        let split = encoding.split_line(rest);
        rest = split.rest;
        let row = encoding.trim(split.line, |byte| alphabet.is_padding(byte.into()));
        if row.is_empty() {
            blank_lines += 1;
            continue;
        }
        if row.len() < split.line.len() {
            padded_rows += 1;
        }
        let row_start = mended.len();
        mended.extend(row);
        small_letters += capitalise(&mut mended[row_start..], encoding, &alphabet);
        mended.extend(split.ending);
    }

    let mut counts = vec![
        (Code::BlankLine, blank_lines),
        (Code::Whitespace, padded_rows),
        (Code::LetterCase, small_letters),
    ];
    counts.retain(|&(_, count)| count > 0);
    let has_rows = mended.len() > bom.len();
    // Stray bytes that have moved to the front could pass for a byte-order mark.
    let keeps_encoding = Encoding::detect(&mended) == encoding;
    if counts.is_empty() || !has_rows || !keeps_encoding {
        return None;
    }
    Some(Mended { bytes: mended, counts })
}

/// Capitalises the letters that mean something only as capitals, and returns how many there were.
fn capitalise(row: &mut [u8], encoding: Encoding, alphabet: &Alphabet) -> usize {
    let is_known = |letter: u8| alphabet.ascii_tile(letter).is_some();
    let mut count = 0;
    for unit in row.chunks_mut(encoding.unit_length) {
        if let Some(letter) = encoding.ascii(unit)
            && !is_known(letter)
            && is_known(letter.to_ascii_uppercase())
        {
            unit[encoding.ascii_byte].make_ascii_uppercase();
            count += 1;
        }
    }
    count
}
