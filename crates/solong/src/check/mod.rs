//! The one parser of `.ber` maps. Its strict check refuses formatting errors; its lenient one only warns.

mod alphabet;
mod dialect;
mod dimensions;
mod encoding;
mod flood;
mod goals;
mod hint;
mod letters;
mod mend;
mod options;
mod problem;
mod reach;
mod report;
mod rows;
mod scan;
mod sketch;

use std::str::FromStr;
use std::sync::Arc;

use masmorra_core::text::Field;
use masmorra_core::{Grid, ParseError};

pub use dialect::Dialect;
pub use dimensions::MOST_CELLS;
pub use letters::Letters;
pub use mend::{Mended, mend};
pub use options::{EnemyLetters, Options};
pub use problem::{Code, Place, Problem, Severity};
pub use report::Report;
pub use sketch::Sketch;

use self::alphabet::Alphabet;
use crate::{Level, Tile};

/// Checks a file by its name, without the folders, and its bytes. Finds every problem, not just the first.
///
/// ```
/// # use masmorra_solong::{Code, Options, check};
/// let report = check("hall.ber", b"11111\n1PCE0\n11111\n", &Options::default());
/// assert_eq!(report.problems()[0].code, Code::OpenWall);
/// ```
pub fn check(file_name: &str, bytes: &[u8], options: &Options) -> Report {
    Dialect::from(options.clone()).check(file_name, bytes)
}

/// Checks a map that has no file.
pub fn check_text(text: &str, options: &Options) -> Report {
    Dialect::from(options.clone()).check_text(text)
}

/// Reads what `Display` writes, with the lenient check.
impl FromStr for Level {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if let Ok(exit) = Field::read(text, "exit")
            && exit.value.eq_ignore_ascii_case("walkable")
        {
            let options = Options { walkable_exit: true, ..Options::default() };
            return exit.parse_rest(|rows| parse_level(rows, &options));
        }
        parse_level(text, &Options::default())
    }
}

fn parse_level(rows: &str, options: &Options) -> Result<Level, ParseError> {
    check_text(rows, options).into_level().map_err(|problem| match problem.place {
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

fn check_rows(text: &str, dialect: &Dialect, mut report: Report) -> Report {
    let level = read_level(text, dialect, &mut report);
    report.finish(level)
}

/// Reports every problem in the rows. Returns a level if they have the parts of one, even with errors.
fn read_level(text: &str, dialect: &Dialect, report: &mut Report) -> Option<Level> {
    let alphabet = Alphabet::new(dialect);
    let walkable_exit = dialect.options.walkable_exit;
    let dimensions = dimensions::measure(rows::rows(text, &alphabet), report)?;
    let scanned = scan::scan(text, dimensions, &alphabet, report);
    if dialect.require_floor && !scanned.tiles.contains(&Tile::Floor) {
        report.add_error(Code::NoFloor, None, || {
            ("the map has no floor", "put at least one `0` inside the walls")
        });
    }
    if !dimensions.is_rectangle {
        return None;
    }
    let start = *scanned.starts.first()?;
    let tiles = Grid::from_cells(dimensions.size, scanned.tiles);
    goals::check(rows::rows(text, &alphabet), &tiles, &scanned.starts, walkable_exit, report);
    Some(Level {
        tiles: Arc::new(tiles),
        start,
        door: scanned.door?,
        pieces: scanned.pieces,
        octoroks: scanned.octoroks,
        walkable_exit,
    })
}
