//! The one parser of `.ber` maps, with its strict and its forgiving verdict.

mod flood;
mod mend;
mod options;
mod reach;
mod report;
mod rows;
mod scan;
mod sketch;

use std::sync::Arc;

use masmorra_core::{Grid, text};

pub use mend::{Mended, mend};
pub use options::{EnemyLetters, Options};
pub use report::{Code, Place, Problem, Report, Severity};
pub use sketch::Sketch;

use crate::Level;

/// The most cells that a map may hold, in any shape.
pub const MOST_CELLS: usize = 4096 * 4096;

/// Judges a file by its name, without the folders, and its bytes. Finds every problem, not just the first.
///
/// ```
/// # use masmorra_solong::{Code, Options, check};
/// let report = check("hall.ber", b"11111\n1PCE0\n11111\n", &Options::default());
/// assert_eq!(report.problems()[0].code, Code::OpenWall);
/// ```
pub fn check(file_name: &str, bytes: &[u8], options: &Options) -> Report {
    let mut report = Report::new(options);
    check_name(file_name, &mut report);
    check_rows(&text::decode(bytes), options, report)
}

/// Judges a map that has no file.
pub fn check_text(text: &str, options: &Options) -> Report {
    check_rows(text, options, Report::new(options))
}

fn check_name(name: &str, report: &mut Report) {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    if !extension.eq_ignore_ascii_case("ber") {
        report.add(Code::Name, None, || {
            ("the file's name does not end in `.ber`", "rename it, as in `map.ber`")
        });
    } else if stem.is_empty() {
        report.add(Code::Name, None, || {
            ("the file's name has nothing before `.ber`", "rename it, as in `map.ber`")
        });
    } else if extension != "ber" {
        let cause = format!("the file's name ends in `.{extension}`, not `.ber`");
        report.add_form(Code::Name, None, || (cause, "write the extension in small letters"));
    }
}

fn check_rows(text: &str, options: &Options, mut report: Report) -> Report {
    let Some(shape) = rows::measure(text, &mut report) else { return report.finish(None) };
    let found = scan::scan(text, shape, options, &mut report);
    if !shape.is_rectangle() {
        return report.finish(None);
    }
    let tiles = Grid::from_cells(shape.size, found.tiles);
    if !found.starts.is_empty() {
        reach::check(text, &tiles, &found.starts, options, &mut report);
    }
    let level = found.starts.first().zip(found.door).map(|(&start, door)| Level {
        tiles: Arc::new(tiles),
        start,
        door,
        pieces: found.pieces,
        octoroks: found.octoroks,
        walkable_exit: options.walkable_exit,
    });
    report.finish(level)
}
