//! Grades somebody's `so_long` as an evaluator would: its build and sources, on maps, by playing it, and under valgrind.
//!
//! [`grade`] builds the project, probes how its program reads the format, and fills in a [`Sheet`]. A false accusation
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
mod plan;
mod play;
mod probe;
mod program;
mod project;
mod request;
mod runs;
mod scratch;
mod sheet;
mod steering;
mod supervisor;
mod test_map;
mod textures;
mod trial;

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, panic, thread};

use self::display::Display;
pub use self::error::{GradeError, Tool};
pub use self::evidence::{Evidence, Repeat};
use self::harness::Harness;
pub use self::invocation::{Invocation, MAX_PRINTED_MAP_BYTES};
pub use self::map_check::{FaultKind, MapFault, MapScore};
pub use self::probe::{Quirk, QuirkKind};
use self::program::Program;
use self::project::{Sources, Workspace};
pub use self::request::{Groups, Project, Request, Target};
pub use self::sheet::{Check, CheckResult, CheckVerdict, LeftOut, Screenshot, Sheet};
pub use self::supervisor::Supervisor;
pub use self::test_map::TestMap;

/// Runs the checks.
pub fn grade(request: &Request, supervisor: &dyn Supervisor) -> Result<Sheet, GradeError> {
    let mut sheet = Sheet::default();
    let groups = plan::groups(request, &mut sheet)?;
    let root = scratch::private_folder()?;
    let scratch = root.path().join("maps");
    fs::create_dir(&scratch).map_err(GradeError::Scratch)?;
    let grader = Grader { request, groups, root: root.path(), scratch: &scratch, supervisor };
    match request.target {
        Target::Project(project) => grader.grade_project(project, &mut sheet)?,
        Target::Command(command) => {
            let program = Program::find(command, request.is_bonus)?;
            sheet.command = command.to_vec();
            grader.run(&program, grader.display()?.as_ref(), &mut sheet)?;
        }
    }
    Ok(sheet)
}

/// One grade under way.
struct Grader<'a> {
    request: &'a Request<'a>,
    groups: Groups,
    /// The folder that a confined project may write to.
    root: &'a Path,
    /// The folder for the maps, within `root`.
    scratch: &'a Path,
    supervisor: &'a dyn Supervisor,
}

impl Grader<'_> {
    /// norminette is slow, so it runs beside the rest.
    fn grade_project(&self, project: Project, sheet: &mut Sheet) -> Result<(), GradeError> {
        let sources = Sources::of_project(project)?;
        if !self.groups.project {
            return self.build_and_run(project, &sources, sheet);
        }
        if let Err(cause) = Tool::Norminette.require() {
            sheet.leave_out("norm", cause.to_string());
            return self.build_and_run(project, &sources, sheet);
        }
        let has_failed = AtomicBool::new(false);
        let should_stop = || has_failed.load(Ordering::Relaxed) || self.supervisor.should_stop();
        thread::scope(|scope| {
            let norm = scope.spawn(|| project::norm::check(&sources, should_stop));
            self.build_and_run(project, &sources, sheet)
                .inspect_err(|_| has_failed.store(true, Ordering::Relaxed))?;
            self.supervisor.show("waiting for norminette");
            sheet.results.push(norm.join().unwrap_or_else(|cause| panic::resume_unwind(cause))?);
            Ok(())
        })
    }

    fn build_and_run(
        &self,
        project: Project,
        sources: &Sources,
        sheet: &mut Sheet,
    ) -> Result<(), GradeError> {
        let display = self.display()?;
        let workspace = Workspace::new(self.root, project, sources, display.as_ref(), self.supervisor)?;
        let run = |program: &Program, sheet: &mut Sheet| self.run(program, display.as_ref(), sheet);
        project::grade(&workspace, sources, self.groups, self.request.is_bonus, sheet, run)
    }

    fn display(&self) -> Result<Option<Display>, GradeError> {
        plan::display(self.request, self.groups, self.scratch)
    }

    fn run(&self, program: &Program, display: Option<&Display>, sheet: &mut Sheet) -> Result<(), GradeError> {
        if self.groups.that_run().is_empty() {
            return Ok(());
        }
        sheet.had_display = display.is_some();
        let harness = Harness::new(program, self.scratch, display, self.request.wait, self.supervisor);
        runs::check(harness, self.groups, sheet)
    }
}

/// Reads a text as valgrind's report, as what a game printed at each move, and as the output of a build's tools.
#[cfg(feature = "fuzzing")]
pub fn read_as_output(text: &str) {
    leaks::memcheck::MemoryReport::default().add(text);
    steering::counts::starts(text.lines());
    project::fuzzing::read(text);
}
