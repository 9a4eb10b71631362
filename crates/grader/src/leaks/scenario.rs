//! One way for the program to end, run by itself as a baseline and then under valgrind.

use std::fs;
use std::time::Duration;

use masmorra_process::Exit;
use tempfile::TempDir;

use super::memcheck::{self, MemoryReport};
use crate::attempt::Attempt;
use crate::error::{GradeError, Result};
use crate::evidence::Evidence;
use crate::harness::Harness;
use crate::invocation::{Invocation, Wrapper};
use crate::play::{ExitMethod, ExitResult};

/// Only what was seen to exit is run under valgrind, so the whole of this is seldom spent.
const VALGRIND_TIMEOUT: Duration = Duration::from_secs(60);

pub(super) struct Scenario {
    pub(super) name: String,
    invocation: Invocation,
    /// `None` if the program should refuse to start a game.
    exit_method: Option<ExitMethod>,
}

impl Scenario {
    pub(super) fn refusal(name: &str, invocation: Invocation) -> Self {
        Self { name: name.to_owned(), invocation, exit_method: None }
    }

    pub(super) fn exiting(harness: &Harness, method: ExitMethod) -> Self {
        Self {
            name: method.to_string(),
            invocation: Invocation::on(harness.plain_map()),
            exit_method: Some(method),
        }
    }

    /// How the program exits without valgrind. `None` if it runs on or crashes, which other checks report.
    pub(super) fn run_baseline(&self, harness: &Harness) -> Result<Option<Exit>> {
        let exit = match self.exit_method {
            None => harness.trial(&self.invocation)?.exit,
            Some(_) => self.bring_to_exit(&mut harness.start(&self.invocation)?, harness.timeout())?,
        };
        Ok(exit.filter(|exit| !exit.is_crash()))
    }

    /// `None` if it did not exit as in the `baseline` run, or valgrind made no report.
    pub(super) fn measure(&self, harness: &Harness, baseline: &Exit) -> Result<Option<MemoryReport>> {
        let folder = TempDir::new_in(harness.scratch()).map_err(GradeError::Scratch)?;
        let mut attempt = harness.start_under(memcheck::command(folder.path()), &self.invocation)?;
        if self.bring_to_exit(&mut attempt, VALGRIND_TIMEOUT)?.as_ref() != Some(baseline) {
            return Ok(None);
        }
        let mut report = MemoryReport::default();
        let mut has_report = false;
        for entry in fs::read_dir(&folder).map_err(GradeError::Scratch)? {
            let xml = entry.and_then(|entry| fs::read(entry.path())).map_err(GradeError::Scratch)?;
            has_report |= report.add(&String::from_utf8_lossy(&xml));
        }
        Ok(has_report.then_some(report))
    }

    pub(super) fn evidence(&self) -> Evidence {
        let invocation = self.invocation.clone().wrapped_in(Wrapper::Valgrind);
        Evidence {
            action: self.exit_method.map(ExitMethod::instruction),
            ..Evidence::new(invocation, Vec::new())
        }
    }

    fn bring_to_exit(&self, attempt: &mut Attempt, timeout: Duration) -> Result<Option<Exit>> {
        let Some(method) = self.exit_method else { return attempt.wait_for_exit(timeout) };
        Ok(match method.perform(attempt, timeout)? {
            ExitResult::Exited(exit) => Some(exit),
            ExitResult::NotStarted | ExitResult::KeptRunning => None,
        })
    }
}
