//! Splitting another program's bytes into lines, so that an endless line cannot fill the memory.

use std::io::{self, BufRead};

/// The limit for a line from a child program, in bytes. No honest line comes near it.
pub const MAX_LINE_LENGTH: usize = 4096;

/// A line, without its ending or a byte-order mark.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DecodedLine {
    /// The line as UTF-8, with U+FFFD for any bad bytes.
    pub text: String,
    /// Whether any bytes were not UTF-8.
    pub has_bad_bytes: bool,
    /// Whether the line passed the limit. `text` is then only its start, and the rest is skipped.
    pub is_truncated: bool,
}

impl DecodedLine {
    fn new(bytes: &[u8], is_truncated: bool) -> Self {
        let (text, has_bad_bytes) = encoding_rs::UTF_8.decode_with_bom_removal(bytes);
        Self { text: text.into_owned(), has_bad_bytes, is_truncated }
    }
}

/// Takes bytes in chunks of any size, and gives them back as lines. It never waits.
#[derive(Debug)]
pub struct LineBuffer {
    bytes: Vec<u8>,
    /// How many of `bytes` have been given out or skipped.
    consumed: usize,
    max_length: usize,
    splits_at_cr: bool,
    /// Whether the unread bytes begin inside a truncated line.
    is_skipping: bool,
}

impl LineBuffer {
    /// For lines that end in LF, and have at most `max_length` bytes before it.
    pub fn new(max_length: usize) -> Self {
        Self { bytes: Vec::new(), consumed: 0, max_length, splits_at_cr: false, is_skipping: false }
    }

    /// Lets CR end a line too. CRLF then ends a line and an empty one.
    pub fn splitting_at_cr(self) -> Self {
        Self { splits_at_cr: true, ..self }
    }

    /// Adds bytes. The memory stays bounded only if the lines are taken between calls.
    pub fn push(&mut self, bytes: &[u8]) {
        self.bytes.drain(..self.consumed);
        self.consumed = 0;
        self.bytes.extend_from_slice(bytes);
    }

    /// The next line that has ended or passed the limit.
    pub fn next_line(&mut self) -> Option<DecodedLine> {
        if self.is_skipping {
            let Some(ending) = self.find_ending() else {
                self.consumed = self.bytes.len();
                return None;
            };
            self.consumed += ending + 1;
            self.is_skipping = false;
        }

        match self.find_ending() {
            Some(ending) if ending <= self.max_length => {
                let line = DecodedLine::new(&self.unread()[..ending], false);
                self.consumed += ending + 1;
                Some(line)
            }
            _ if self.unread().len() > self.max_length => {
                self.is_skipping = true;
                Some(DecodedLine::new(&self.unread()[..self.max_length], true))
            }
            _ => None,
        }
    }

    /// Like [`next_line`](Self::next_line), but a last line needs no ending.
    pub fn next_line_or_rest(&mut self) -> Option<DecodedLine> {
        if let Some(line) = self.next_line() {
            return Some(line);
        }
        if self.unread().is_empty() {
            return None;
        }
        let rest = DecodedLine::new(self.unread(), false);
        self.consumed = self.bytes.len();
        Some(rest)
    }

    fn unread(&self) -> &[u8] {
        &self.bytes[self.consumed..]
    }

    fn find_ending(&self) -> Option<usize> {
        if self.splits_at_cr {
            memchr::memchr2(b'\n', b'\r', self.unread())
        } else {
            memchr::memchr(b'\n', self.unread())
        }
    }
}

/// The lines of a source that may block, read through a [`LineBuffer`]. The last needs no ending.
pub struct LineReader<R> {
    source: R,
    buffer: LineBuffer,
    is_at_end: bool,
}

impl<R: BufRead> LineReader<R> {
    /// For lines of at most `max_length` bytes.
    pub fn new(source: R, max_length: usize) -> Self {
        Self { source, buffer: LineBuffer::new(max_length), is_at_end: false }
    }

    /// Waits for the next line. `None` is the end of the source.
    pub fn read_line(&mut self) -> io::Result<Option<DecodedLine>> {
        while !self.is_at_end {
            if let Some(line) = self.buffer.next_line() {
                return Ok(Some(line));
            }
            let chunk = match self.source.fill_buf() {
                Ok(chunk) => chunk,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => return Err(error),
            };
            let length = chunk.len();
            self.buffer.push(chunk);
            self.source.consume(length);
            self.is_at_end = length == 0;
        }
        Ok(self.buffer.next_line_or_rest())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn read_all(bytes: &[u8], chunk_size: usize) -> Vec<DecodedLine> {
        let mut reader = LineReader::new(io::BufReader::with_capacity(chunk_size, bytes), 4);
        std::iter::from_fn(|| reader.read_line().unwrap()).collect()
    }

    #[test]
    fn a_long_line_is_cut_and_the_next_is_whole() {
        let lines = read_all(b"1234\n123456789\n\nab", 3);
        let found: Vec<_> = lines.iter().map(|line| (line.text.as_str(), line.is_truncated)).collect();
        assert_eq!(found, [("1234", false), ("1234", true), ("", false), ("ab", false)]);
    }

    #[test]
    fn a_mark_is_dropped_and_bad_bytes_are_reported() {
        let lines = read_all(b"\xef\xbb\xbfa\n\xff\xfe\n", 1);
        let found: Vec<_> = lines.iter().map(|line| (line.text.as_str(), line.has_bad_bytes)).collect();
        assert_eq!(found, [("a", false), ("\u{fffd}\u{fffd}", true)]);
    }

    #[test]
    fn an_endless_line_is_reported_once_and_takes_no_memory() {
        let mut buffer = LineBuffer::new(10);
        let mut lines = 0;
        for _ in 0..1000 {
            buffer.push(b"xxxxxxx");
            lines += std::iter::from_fn(|| buffer.next_line()).count();
            assert!(buffer.bytes.len() <= 17);
        }
        assert_eq!(lines, 1);
    }

    proptest! {
        #[test]
        fn the_chunks_do_not_matter(text in "[aé\r\n]{0,40}", chunk_size in 1..9usize) {
            let lines = read_all(text.as_bytes(), chunk_size);
            prop_assert_eq!(lines.len(), text.split_terminator('\n').count());
            prop_assert_eq!(lines, read_all(text.as_bytes(), 100));
        }
    }
}
