//! Reading `.ber` files.

use std::io;
use std::path::Path;

use masmorra_core::text;
use masmorra_solong::{Code, Dialect, Letters, Level, Report, check};

use super::diagnostics;
use crate::failure::{Failure, Result, io_cause};
use crate::files;

/// The options of every command that reads a map.
#[derive(clap::Args)]
pub(crate) struct ReadingArgs {
    /// Let the hero cross the door while it is closed, as some graders do
    #[arg(long)]
    walkable_exit: bool,
    /// Read these letters as Octoroks too
    #[arg(long, value_name = "LETTERS", value_parser = Letters::enemies)]
    enemy: Option<Letters>,
    /// Read other characters as ours, as in '#=1, =0,T=0'
    #[arg(long, value_name = "PAIRS", allow_hyphen_values = true)]
    letters: Option<Letters>,
    /// Refuse a map with no `0`, as some graders do
    #[arg(long)]
    require_floor: bool,
}

impl ReadingArgs {
    pub(super) fn dialect(&self, strict: bool) -> Dialect {
        let pairs = self.letters.clone().unwrap_or_default();
        let letters = pairs.or(self.enemy.clone().unwrap_or_default());
        Dialect { strict, walkable_exit: self.walkable_exit, require_floor: self.require_floor, letters }
    }

    pub(super) fn has_own_letters(&self) -> bool {
        self.enemy.is_some() || self.letters.is_some()
    }

    /// The level in a file, checked without `--strict`. Its problems go to standard error.
    /// Also gives what the file holds, since a pipe can be read only once.
    pub(super) fn load(&self, path: &Path) -> Result<(Level, Vec<u8>)> {
        let (report, bytes) = check_file(path, &self.dialect(false));
        if !report.problems().is_empty() {
            remark!("{}", diagnostics::render(path, &bytes, &report));
        }
        let level = report.into_level().map_err(|_| Failure::Reported)?;
        Ok((level, bytes))
    }
}

/// Checks a file. Also gives the bytes that the report is about.
pub(crate) fn check_file(path: &Path, dialect: &Dialect) -> (Report, Vec<u8>) {
    match files::read(path) {
        Ok(bytes) => {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            (check(Some(&name), &text::decode(&bytes), dialect), bytes)
        }
        Err(error) => (unreadable(&error), Vec::new()),
    }
}

/// Whether the name ends in `.ber`, in any letter case.
pub(super) fn has_map_name(path: &Path) -> bool {
    path.as_os_str().as_encoded_bytes().to_ascii_lowercase().ends_with(b".ber")
}

/// The report on a file that could not be read.
pub(super) fn unreadable(error: &io::Error) -> Report {
    let cause = format!("the map cannot be read: {}", io_cause(error));
    match error.kind() {
        io::ErrorKind::FileTooLarge => {
            Report::unread(Code::TooLarge, cause, "keep it within the area of 4096 x 4096")
        }
        io::ErrorKind::Other | io::ErrorKind::IsADirectory => {
            Report::unread(Code::Unreadable, cause, "check the path")
        }
        _ => Report::unread(Code::Unreadable, cause, "check the path, and the file's permissions"),
    }
}
