//! One way for the program to end, run by itself as a baseline and then under valgrind.

use std::fs;
use std::path::Path;
use std::time::Duration;

use masmorra_process::Exit;
use tempfile::TempDir;

use super::memcheck::{self, MemoryReport};
use crate::attempt::Attempt;
use crate::error::{GradeError, Result};
use crate::evidence::Evidence;
use crate::harness::Harness;
use crate::invocation::{Invocation, Wrapper};
use crate::play::{ExitMethod, Game};
use crate::steering::Pace;

/// Only what was seen to exit is run under valgrind, so the whole timeout is seldom spent.
const VALGRIND_PACE: Pace = Pace { timeout: Duration::from_secs(60), slowdown: 6 };

/// A way to end that works when the program runs by itself, if only by a crash.
pub(super) struct Scenario<'a> {
    pub(super) name: String,
    /// How to repeat it by hand.
    pub(super) evidence: Evidence,
    invocation: Invocation,
    folder: &'a Path,
    /// `None` if the program refuses to start a game.
    exit_method: Option<(ExitMethod, &'a Game)>,
    baseline: Exit,
}

/// Why a run under valgrind says nothing.
pub(super) enum Gap {
    Sanitized,
    /// It did not end as it does alone.
    Differs,
}

impl<'a> Scenario<'a> {
    /// `None` if the program runs on, which other checks report.
    pub(super) fn refusal(
        harness: &Harness,
        name: &str,
        folder: &'a Path,
        invocation: Invocation,
    ) -> Result<Option<Self>> {
        let exit = harness.trial_in(folder, &invocation)?.exit;
        Ok(Self::new(name.to_owned(), folder, invocation, exit))
    }

    /// `None` if the program runs on, which other checks report.
    pub(super) fn exiting(harness: &'a Harness, game: &'a Game, method: ExitMethod) -> Result<Option<Self>> {
        let Some(result) = method.try_out(harness, game)? else { return Ok(None) };
        let scenario = Self::new(method.to_string(), &harness.program.folder, game.invocation(), result.exit);
        Ok(scenario.map(|mut scenario| {
            scenario.evidence.action = result.evidence.action;
            scenario.exit_method = Some((method, game));
            scenario
        }))
    }

    fn new(name: String, folder: &'a Path, invocation: Invocation, exit: Option<Exit>) -> Option<Self> {
        let baseline = exit?;
        let evidence = Evidence::new(invocation.clone().wrapped_in(Wrapper::Valgrind), Vec::new());
        Some(Self { name, evidence, invocation, folder, exit_method: None, baseline })
    }

    pub(super) fn crashes(&self) -> bool {
        self.baseline.is_crash()
    }

    pub(super) fn measure(&self, harness: &Harness) -> Result<Result<MemoryReport, Gap>> {
        let reports = TempDir::new_in(harness.scratch()).map_err(GradeError::Scratch)?;
        let attempt =
            harness.start_under(memcheck::command(reports.path()), self.folder, &self.invocation)?;
        let exit = self.bring_to_exit(attempt)?;
        let mut report = MemoryReport::default();
        let mut has_report = false;
        for entry in fs::read_dir(&reports).map_err(GradeError::Scratch)? {
            let xml = entry.and_then(|entry| fs::read(entry.path())).map_err(GradeError::Scratch)?;
            has_report |= report.add(&String::from_utf8_lossy(&xml));
        }
        if exit.as_ref() == Some(&self.baseline) && has_report && !self.crashes() {
            return Ok(Ok(report));
        }
        if harness.program_contains("__asan_init") {
            return Ok(Err(Gap::Sanitized));
        }
        // What is left allocated by a run that went wrong says nothing of leaks.
        let invalid = report.invalid;
        Ok(if invalid.is_empty() {
            Err(Gap::Differs)
        } else {
            Ok(MemoryReport { invalid, ..MemoryReport::default() })
        })
    }

    fn bring_to_exit(&self, mut attempt: Attempt) -> Result<Option<Exit>> {
        match self.exit_method {
            None => attempt.wait_for_exit(VALGRIND_PACE.timeout),
            Some((method, game)) => {
                Ok(method.perform(game, attempt, VALGRIND_PACE)?.and_then(|result| result.exit))
            }
        }
    }
}
