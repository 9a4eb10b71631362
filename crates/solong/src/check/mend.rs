//! Mending faults of form. It works on the bytes, so that all else stays exactly as it was saved.

use super::{Code, Options};

/// A map file without its faults of form.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mended {
    /// The whole file.
    pub bytes: Vec<u8>,
    /// How many blank lines went, rows lost their padding, and letters became capitals. None is 0.
    pub counts: Vec<(Code, usize)>,
}

/// Removes blank lines and the spaces and tabs around rows, and writes map letters as capitals.
///
/// `None` if nothing needs that, or if it would not be safe.
pub fn mend(bytes: &[u8], options: &Options) -> Option<Mended> {
    let encoding = Encoding::of(bytes);
    let (mark, mut rest) = bytes.split_at(encoding.mark);
    let Encoding { width, low, .. } = encoding;
    // A NUL means that this is not text, or is in an encoding whose characters would be cut in two.
    if rest.chunks(width).any(|unit| encoding.ascii(unit) == Some(0)) {
        return None;
    }
    let alphabet = options.alphabet();
    let is_known = |letter: u8| alphabet[usize::from(letter)].is_some();
    let is_padding = |unit: &&[u8]| matches!(encoding.ascii(unit), Some(b' ' | b'\t'));
    let (mut mended, mut blank, mut padded, mut small) = (mark.to_vec(), 0, 0, 0);

    while !rest.is_empty() {
        let (line, ending);
        (line, ending, rest) = encoding.split_line(rest);
        let unindented = &line[width * line.chunks(width).take_while(is_padding).count()..];
        let trailing = width * unindented.chunks(width).rev().take_while(is_padding).count();
        let row = &unindented[..unindented.len() - trailing];
        if row.is_empty() {
            blank += 1;
            continue;
        }
        padded += usize::from(row.len() < line.len());
        let first = mended.len();
        mended.extend(row);
        for unit in mended[first..].chunks_mut(width) {
            if encoding
                .ascii(unit)
                .is_some_and(|letter| !is_known(letter) && is_known(letter.to_ascii_uppercase()))
            {
                unit[low].make_ascii_uppercase();
                small += 1;
            }
        }
        mended.extend(ending);
    }
    let counts = [(Code::BlankLine, blank), (Code::Whitespace, padded), (Code::LetterCase, small)];
    let counts: Vec<_> = counts.into_iter().filter(|&(_, count)| count > 0).collect();
    // Stray bytes that have moved to the front could pass for a byte-order mark.
    let is_safe = mended.len() > mark.len() && Encoding::of(&mended) == encoding;
    (is_safe && !counts.is_empty()).then_some(Mended { bytes: mended, counts })
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Encoding {
    /// The length of the byte-order mark.
    mark: usize,
    /// The length of a code unit.
    width: usize,
    /// Which byte of a unit holds an ASCII character.
    low: usize,
}

impl Encoding {
    fn of(bytes: &[u8]) -> Self {
        let (mark, width, low) = match bytes {
            [0xff, 0xfe, ..] => (2, 2, 0),
            [0xfe, 0xff, ..] => (2, 2, 1),
            [0xef, 0xbb, 0xbf, ..] => (3, 1, 0),
            _ => (0, 1, 0),
        };
        Self { mark, width, low }
    }

    fn ascii(self, unit: &[u8]) -> Option<u8> {
        let is_narrow = unit.len() == self.width && (self.width == 1 || unit[1 - self.low] == 0);
        is_narrow.then(|| unit[self.low]).filter(u8::is_ascii)
    }

    /// The first line, its ending, and the rest.
    fn split_line(self, bytes: &[u8]) -> (&[u8], &[u8], &[u8]) {
        let end = bytes.chunks(self.width).position(|unit| matches!(self.ascii(unit), Some(b'\n' | b'\r')));
        let Some(end) = end else { return (bytes, &[], &[]) };
        let (line, rest) = bytes.split_at(end * self.width);
        let is_pair =
            rest.chunks(self.width).take(2).map(|unit| self.ascii(unit)).eq([Some(b'\r'), Some(b'\n')]);
        let (ending, rest) = rest.split_at(self.width * (1 + usize::from(is_pair)));
        (line, ending, rest)
    }
}
