//! Grades somebody's `so_long` as an evaluator would: on maps, by playing it, and under valgrind.
//!
//! [`grade`] first probes how the program reads the format, and then fills in a [`Sheet`]. A false accusation
//! is worse than no answer, so a check fails only on evidence of its own fault, and is unknown when another
//! fault hides it.
//!
//! Nothing here prints or handles a signal.
//!
//! This crate is a part of masmorra's programs. It promises nothing: its interface may change in any release.

mod attempt;
mod display;
mod error;
mod harness;
mod invocation;
mod leaks;
mod map_check;
mod play;
mod probe;
mod program;
mod sheet;
mod test_map;
mod trial;

use std::ffi::OsString;
use std::time::Duration;

pub use self::error::{GradeError, Tool};
use self::harness::Harness;
pub use self::harness::Supervisor;
pub use self::invocation::Invocation;
pub use self::map_check::{FaultKind, MapFault, MapScore};
pub use self::probe::{Quirk, QuirkKind};
pub use self::sheet::{Check, CheckVerdict, Evidence, Row, Screenshot, Sheet};
pub use self::test_map::TestMap;

/// What to grade, and how.
pub struct Request<'a> {
    /// The program and its arguments, to which each map's path is added. It must not be empty.
    pub command: &'a [OsString],
    /// The checks to make.
    pub groups: Groups,
    /// How long the program has to refuse a map. `None` fits that to how fast it starts.
    pub wait: Option<Duration>,
}

/// The groups of checks that are wanted.
#[derive(Clone, Copy, Debug)]
pub struct Groups {
    /// Whether to try the labelled maps.
    pub maps: bool,
    /// Whether to play the game.
    pub play: bool,
    /// Whether to look for leaks.
    pub leaks: bool,
}

impl Groups {
    /// Whether the program is run on a display of its own.
    pub fn need_display(self) -> bool {
        self.play || self.leaks
    }
}

/// Runs the checks. The program runs in the current folder, with the user's rights.
pub fn grade(request: &Request, supervisor: &dyn Supervisor) -> Result<Sheet, GradeError> {
    let groups = request.groups;
    let mut harness = Harness::new(request, supervisor)?;
    let probed = probe::run(&mut harness)?;

    let mut sheet = Sheet { quirks: probed.quirks, ..Sheet::default() };
    let mut accepts_valid_map = probed.refusal.is_none();
    if groups.maps {
        let (score, quirk) = map_check::run(&harness)?;
        accepts_valid_map = score.accepts_valid_map;
        sheet.maps = Some(score);
        sheet.quirks.extend(quirk);
    }
    sheet.accepts_no_valid_map = !accepts_valid_map;

    if groups.need_display() {
        let first_game = play::FirstGame::play(&harness, probed.refusal)?;
        if groups.play {
            sheet.rows = play::check(&harness, &first_game)?;
        }
        if groups.leaks {
            sheet.rows.push(leaks::check(&harness, &first_game)?);
        }
    }
    sheet.maps_used = harness.into_maps_used();
    Ok(sheet)
}

/// Reads a text as valgrind's report, and its lines as what a game printed at each move.
#[cfg(feature = "fuzzing")]
pub fn read_as_output(text: &str) {
    leaks::memcheck::MemoryReport::default().add(text);
    play::counts::starts(text.lines());
    play::counts::rises(text.lines());
}
