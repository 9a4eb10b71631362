//! How the lines of a map's file end, so that it can be written as it was read.

use masmorra_core::text;
use strum::{Display, EnumString};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Newline {
    #[default]
    Lf,
    Crlf,
    Cr,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct LineEndings {
    pub(super) newline: Newline,
    pub(super) lacks_final_newline: bool,
}

impl LineEndings {
    /// In a text with several kinds of newline, the first counts.
    pub(super) fn of(text: &str) -> Self {
        let Some(first_line) = text::lines(text).next() else { return Self::default() };
        let newline = match &text.as_bytes()[first_line.text.len()..] {
            [b'\r', b'\n', ..] => Newline::Crlf,
            [b'\r', ..] => Newline::Cr,
            _ => Newline::Lf,
        };
        Self { newline, lacks_final_newline: !text.ends_with(['\n', '\r']) }
    }

    /// The lines of `text`, with these endings.
    pub(super) fn apply(self, text: &str) -> String {
        let newline = match self.newline {
            Newline::Lf => "\n",
            Newline::Crlf => "\r\n",
            Newline::Cr => "\r",
        };
        let lines: Vec<&str> = text::lines(text).map(|line| line.text).collect();
        let mut joined = lines.join(newline);
        if !self.lacks_final_newline {
            joined += newline;
        }
        joined
    }
}
