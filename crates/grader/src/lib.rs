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
mod door;
mod error;
mod evidence;
mod harness;
mod invocation;
mod leaks;
mod map_check;
mod own_files;
mod play;
mod probe;
mod program;
mod request;
mod runs;
mod sheet;
mod steering;
mod supervisor;
mod test_map;
mod textures;
mod trial;

use tempfile::TempDir;

use self::display::Display;
pub use self::error::{GradeError, Tool};
pub use self::evidence::{Evidence, Repeat};
use self::harness::Harness;
pub use self::invocation::{Invocation, MAX_PRINTED_MAP_BYTES};
pub use self::map_check::{FaultKind, MapFault, MapScore};
pub use self::probe::{Quirk, QuirkKind};
use self::program::Program;
pub use self::request::{Groups, Request};
pub use self::sheet::{Check, CheckResult, CheckVerdict, Screenshot, Sheet};
pub use self::supervisor::Supervisor;
pub use self::test_map::TestMap;

/// Runs the checks. The program runs in the current folder, with the user's rights.
pub fn grade(request: &Request, supervisor: &dyn Supervisor) -> Result<Sheet, GradeError> {
    let program = Program::find(request.command)?;
    if request.groups.leaks {
        Tool::Valgrind.require()?;
    }
    let scratch = TempDir::with_prefix("masmorra-maps-").map_err(GradeError::Scratch)?;
    let display = if request.groups.need_display() { Some(Display::private(scratch.path())?) } else { None };
    let harness = Harness::new(&program, scratch.path(), display.as_ref(), request.wait, supervisor);
    let mut sheet = Sheet::default();
    runs::check(harness, request.groups, &mut sheet)?;
    Ok(sheet)
}

/// Reads a text as valgrind's report, and its lines as what a game printed at each move.
#[cfg(feature = "fuzzing")]
pub fn read_as_output(text: &str) {
    leaks::memcheck::MemoryReport::default().add(text);
    steering::counts::starts(text.lines());
}
