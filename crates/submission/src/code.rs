//! A source file without its comments, which is what tells its kind and whose work it is.

use std::io;
use std::path::Path;

use crate::files::{has_extension, read_start};

pub(crate) const PYTHON: &[&str] = &["py"];
pub(crate) const JAVA: &[&str] = &["java"];
pub(crate) const CPP: &[&str] = &["cpp", "cc", "hpp", "h"];
pub(crate) const PROLOG: &[&str] = &["pl", "pro", "prolog"];
pub(crate) const RUST: &[&str] = &["rs"];

pub(crate) struct Code {
    /// The first line of a script, after its `#!`.
    pub(crate) interpreter: Option<String>,
    pub(crate) is_binary: bool,
    text: String,
    /// The text without white space.
    dense: String,
}

impl Code {
    /// The code in the file at `path`, whose language its `name` tells.
    pub(crate) fn read(path: &Path, name: &Path) -> io::Result<Self> {
        let source = read_start(path)?;
        let interpreter =
            source.strip_prefix("#!").and_then(|rest| rest.split(['\n', '\r']).next()).map(str::to_owned);
        // On some disks every file is marked as executable, so it is the content that tells.
        let is_binary = source.starts_with("\x7fELF") || is_mach_o(&source) || has_extension(name, &["exe"]);
        let text = if is_binary {
            source
        } else if has_extension(name, &[JAVA, CPP, RUST].concat()) {
            without_comments(&source, "//", true)
        } else if has_extension(name, PROLOG) {
            without_comments(&source, "%", true)
        } else {
            without_comments(&source, "#", false)
        };
        let dense = text.split_whitespace().collect();
        Ok(Self { interpreter, is_binary, text, dense })
    }

    /// Whether the system can start it as it is.
    pub(crate) fn is_program(&self) -> bool {
        self.is_binary || self.interpreter.is_some()
    }

    /// The code without white space, which is the same however the file was saved.
    pub(crate) fn dense(&self) -> &str {
        &self.dense
    }

    pub(crate) fn lines(&self) -> impl Iterator<Item = &str> {
        self.text.split(['\n', '\r']).map(str::trim)
    }

    pub(crate) fn words(&self) -> impl Iterator<Item = &str> {
        words(&self.text)
    }

    pub(crate) fn has_word(&self, word: &str) -> bool {
        self.words().any(|own| own == word)
    }

    /// Whether one word follows the other, with only punctuation between them.
    pub(crate) fn has_pair(&self, first: &str, second: &str) -> bool {
        self.words().zip(self.words().skip(1)).any(|pair| pair == (first, second))
    }

    /// Whether it names an action that leads to another cell. An agent's file that names none is a first try, or
    /// leaves the work to other files.
    pub(crate) fn names_a_move(&self) -> bool {
        let text = self.text.to_ascii_lowercase();
        ["forward", "towards", "down"].iter().any(|name| text.contains(name))
    }
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').filter(|word| !word.is_empty())
}

/// A program for macOS begins with four bytes that are no UTF-8, and then the number of its processor.
fn is_mach_o(start: &str) -> bool {
    let rest = start.strip_prefix("\u{fffd}\u{fffd}\u{fffd}\u{fffd}").unwrap_or_default();
    rest.starts_with("\x07\0\0\x01") || rest.starts_with("\x0c\0\0\x01")
}

/// A string is taken to end with its line, so a stray quote misleads no further.
fn without_comments(source: &str, line_comment: &str, has_block_comments: bool) -> String {
    let mut code = String::new();
    let mut quote = None;
    let mut rest = source;
    while let Some(letter) = rest.chars().next() {
        if quote.is_none() && rest.starts_with(line_comment) {
            rest = &rest[rest.find(['\n', '\r']).unwrap_or(rest.len())..];
            continue;
        }
        if quote.is_none() && has_block_comments && rest.starts_with("/*") {
            rest = rest[2..].split_once("*/").map_or("", |(_, after)| after);
            code.push(' ');
            continue;
        }
        if quote == Some(letter) || "\n\r".contains(letter) {
            quote = None;
        } else if quote.is_none() && "\"'".contains(letter) {
            quote = Some(letter);
        }
        code.push(letter);
        rest = &rest[letter.len_utf8()..];
    }
    code
}
