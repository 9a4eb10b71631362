//! The one parser of `.ber` maps. Its strict check refuses formatting errors; its lenient one only warns.

mod alphabet;
mod dialect;
mod dimensions;
mod flood;
mod goals;
mod hint;
mod letters;
mod mend;
mod problem;
mod reach;
mod read;
mod report;
mod rows;
mod scan;
mod sketch;
mod unknown_letters;

use std::str::FromStr;

use masmorra_core::ParseError;
use masmorra_core::text::Field;

pub use dialect::Dialect;
pub use dimensions::MAX_CELLS;
pub use letters::Letters;
pub use mend::{Mended, mend, mend_text};
pub use problem::{Code, Place, Problem, Severity};
pub use report::Report;
pub use sketch::Sketch;

use crate::Level;

/// Finds every problem of a map, and of its file's name, which is given without the folders.
///
/// ```
/// # use masmorra_core::text;
/// # use masmorra_solong::{Code, Dialect, check};
/// let bytes = b"11111\n1PCE0\n11111\n";
/// let report = check(Some("hall.ber"), &text::decode(bytes), &Dialect::default());
/// assert_eq!(report.problems()[0].code, Code::OpenWall);
/// ```
pub fn check(file_name: Option<&str>, text: &str, dialect: &Dialect) -> Report {
    let mut report = Report::new(dialect.strict);
    if let Some(name) = file_name {
        check_name(name, &mut report);
    }
    let mut report = read::check_rows(text, dialect, report);
    hint::add(text, dialect, &mut report);
    report
}

/// Reads what `Display` writes, with the lenient check.
impl FromStr for Level {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if let Ok(exit) = Field::read(text, "exit")
            && exit.value.eq_ignore_ascii_case("walkable")
        {
            let dialect = Dialect { walkable_exit: true, ..Dialect::default() };
            return exit.parse_rest(|rows| parse_level(rows, &dialect));
        }
        parse_level(text, &Dialect::default())
    }
}

fn parse_level(rows: &str, dialect: &Dialect) -> Result<Level, ParseError> {
    check(None, rows, dialect).into_level().map_err(|problem| match problem.place {
        Some(place) => ParseError::new(place.line, place.column, problem.cause),
        None => ParseError::new(1, 1, problem.cause),
    })
}

fn check_name(name: &str, report: &mut Report) {
    const RENAME: &str = "rename it, as in `map.ber`";
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    if !extension.eq_ignore_ascii_case("ber") {
        report.add_error(Code::Name, None, || ("the file's name does not end in `.ber`", RENAME));
    } else if stem.is_empty() {
        report.add_error(Code::Name, None, || ("the file's name has nothing before `.ber`", RENAME));
    } else if extension != "ber" {
        let cause = format!("the file's name ends in `.{extension}`, not `.ber`");
        report.add_formatting_error(Code::Name, None, || (cause, "write the extension in small letters"));
    }
}
