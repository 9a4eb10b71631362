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
mod evidence;
mod harness;
mod invocation;
mod leaks;
mod map_check;
mod play;
mod probe;
mod program;
mod request;
mod sheet;
mod supervisor;
mod test_map;
mod trial;

pub use self::error::{GradeError, Tool};
pub use self::evidence::Evidence;
use self::harness::Harness;
pub use self::invocation::Invocation;
pub use self::map_check::{FaultKind, MapFault, MapScore};
pub use self::probe::{Quirk, QuirkKind};
pub use self::request::{Groups, Request};
pub use self::sheet::{Check, CheckResult, CheckVerdict, Screenshot, Sheet};
pub use self::supervisor::Supervisor;
pub use self::test_map::TestMap;

/// Runs the checks. The program runs in the current folder, with the user's rights.
pub fn grade(request: &Request, supervisor: &dyn Supervisor) -> Result<Sheet, GradeError> {
    let groups = request.groups;
    let mut harness = Harness::new(request, supervisor)?;
    let probe_report = probe::run(&mut harness)?;

    let mut sheet = Sheet { quirks: probe_report.quirks, ..Sheet::default() };
    let mut accepts_valid_map = probe_report.refusal.is_none();
    if groups.maps {
        let (score, quirk) = map_check::run(&harness)?;
        accepts_valid_map = score.accepts_valid_map;
        sheet.maps = Some(score);
        sheet.quirks.extend(quirk);
    }
    sheet.accepts_no_valid_map = !accepts_valid_map;

    if groups.need_display() {
        let first_game = play::FirstGame::play(&harness, probe_report.refusal)?;
        if groups.play {
            sheet.results = play::check(&harness, &first_game)?;
        }
        if groups.leaks {
            sheet.results.push(leaks::check(&harness, &first_game)?);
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
