//! Finds lines and ASCII characters in UTF-8 or UTF-16 without decoding it, so that no other byte changes.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Encoding {
    /// The length of the byte-order mark.
    pub(super) bom_length: usize,
    /// The length of a code unit.
    pub(super) unit_length: usize,
    /// Which byte of a code unit holds an ASCII character.
    pub(super) ascii_byte: usize,
}

/// A line, and what follows it.
pub(super) struct SplitLine<'a> {
    pub(super) line: &'a [u8],
    pub(super) ending: &'a [u8],
    pub(super) rest: &'a [u8],
}

impl Encoding {
    /// Goes by the byte-order mark. Without one it is UTF-8.
    pub(super) fn detect(bytes: &[u8]) -> Self {
        match bytes {
            [0xff, 0xfe, ..] => Self { bom_length: 2, unit_length: 2, ascii_byte: 0 },
            [0xfe, 0xff, ..] => Self { bom_length: 2, unit_length: 2, ascii_byte: 1 },
            [0xef, 0xbb, 0xbf, ..] => Self { bom_length: 3, unit_length: 1, ascii_byte: 0 },
            _ => Self { bom_length: 0, unit_length: 1, ascii_byte: 0 },
        }
    }

    /// Each code unit as an ASCII character, or `None` if it is not one.
    pub(super) fn characters(self, bytes: &[u8]) -> impl DoubleEndedIterator<Item = Option<u8>> {
        bytes.chunks(self.unit_length).map(move |unit| self.ascii(unit))
    }

    pub(super) fn ascii(self, unit: &[u8]) -> Option<u8> {
        let is_truncated = unit.len() < self.unit_length;
        if is_truncated || (self.unit_length == 2 && unit[1 - self.ascii_byte] != 0) {
            return None;
        }
        let byte = unit[self.ascii_byte];
        byte.is_ascii().then_some(byte)
    }

    /// Splits after the first LF, CR or CRLF.
    pub(super) fn split_line(self, bytes: &[u8]) -> SplitLine<'_> {
        let Some(end) = self.characters(bytes).position(|letter| matches!(letter, Some(b'\n' | b'\r')))
        else {
            return SplitLine { line: bytes, ending: &[], rest: &[] };
        };
        let (line, rest) = bytes.split_at(end * self.unit_length);
        let is_crlf = self.characters(rest).take(2).eq([Some(b'\r'), Some(b'\n')]);
        let ending_units = if is_crlf { 2 } else { 1 };
        let (ending, rest) = rest.split_at(ending_units * self.unit_length);
        SplitLine { line, ending, rest }
    }

    /// The line without the padding around it.
    pub(super) fn trim(self, line: &[u8], is_padding: impl Fn(u8) -> bool) -> &[u8] {
        let is_padding = |letter: &Option<u8>| letter.is_some_and(&is_padding);
        let leading = self.characters(line).take_while(is_padding).count();
        let line = &line[leading * self.unit_length..];
        let trailing = self.characters(line).rev().take_while(is_padding).count();
        &line[..line.len() - trailing * self.unit_length]
    }
}
