//! The evaluation sheet: all that a grade found.

use std::ffi::OsString;
use std::path::PathBuf;

use crate::display::Picture;
use crate::evidence::Evidence;
use crate::map_check::MapScore;
use crate::probe::Quirk;
use crate::test_map::TestMap;

/// The results of a grade.
#[derive(Default)]
pub struct Sheet {
    /// Where the program reads the format otherwise than we do.
    pub quirks: Vec<Quirk>,
    /// `None` if the labelled maps were not asked for.
    pub maps: Option<MapScore>,
    /// One for each check of the project, of play and of leaks.
    pub results: Vec<CheckResult>,
    /// If so, the rest says little.
    pub accepts_no_valid_map: bool,
    /// Every map that the program was given.
    pub maps_used: Vec<TestMap>,
    /// What was not checked, and why.
    pub left_out: Vec<LeftOut>,
    /// Whether the program ran on a display that the grader watched.
    pub had_display: bool,
    /// The program and its arguments, as the user would write them. It is empty if a build made no program.
    pub command: Vec<OsString>,
    /// The shell's line that builds the program, if a project was graded.
    pub build_command: Option<String>,
    /// Where the project's copy was. What a tool or the program printed may name it.
    pub copy_folder: Option<PathBuf>,
}

/// Groups or checks that were left out for one reason.
pub struct LeftOut {
    /// Their names.
    pub names: Vec<&'static str>,
    /// Why, and how to get them.
    pub reason: String,
}

impl Sheet {
    /// The worst of all that was found. A fault on a map, or a crash on how maps are saved, is a failure too.
    pub fn verdict(&self) -> CheckVerdict {
        let has_map_fault = self.maps.as_ref().is_some_and(|score| !score.faults.is_empty());
        if has_map_fault || self.quirks.iter().any(|quirk| quirk.is_crash) {
            return CheckVerdict::Fail;
        }
        self.results.iter().map(|result| result.verdict).min().unwrap_or(CheckVerdict::Pass)
    }

    pub(crate) fn leave_out(&mut self, name: &'static str, reason: String) {
        match self.left_out.iter_mut().find(|known| known.reason == reason) {
            Some(known) => known.names.push(name),
            None => self.left_out.push(LeftOut { names: vec![name], reason }),
        }
    }
}

/// A line of the sheet. Displays as the word that scripts see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
#[allow(missing_docs)]
pub enum Check {
    Build,
    Relink,
    Functions,
    Norm,
    Window,
    Picture,
    Moves,
    Walls,
    Win,
    Escape,
    Close,
    Minimise,
    Arguments,
    Environment,
    Textures,
    Leaks,
    Memory,
}

/// Displays as the word that scripts see. The worst comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "kebab-case")]
pub enum CheckVerdict {
    /// The program was seen to have this check's own fault.
    Fail,
    /// Something else kept the check from being made.
    Unknown,
    /// Evaluators or desktops differ on what the program was seen to do.
    Warn,
    /// The program was seen to do right.
    Pass,
}

/// What one check found.
pub struct CheckResult {
    /// The check.
    pub check: Check,
    /// Its verdict.
    pub verdict: CheckVerdict,
    /// What was seen, as a clause.
    pub message: String,
    /// How to see it again. A pass has none.
    pub evidence: Vec<Evidence>,
    /// What the window showed.
    pub screenshot: Option<Screenshot>,
}

impl CheckResult {
    pub(crate) fn pass(check: Check, message: impl Into<String>) -> Self {
        Self::new(check, CheckVerdict::Pass, message.into())
    }

    pub(crate) fn fail(check: Check, message: impl Into<String>) -> Self {
        Self::new(check, CheckVerdict::Fail, message.into())
    }

    pub(crate) fn warn(check: Check, message: impl Into<String>) -> Self {
        Self::new(check, CheckVerdict::Warn, message.into())
    }

    pub(crate) fn unknown(check: Check, message: impl Into<String>) -> Self {
        Self::new(check, CheckVerdict::Unknown, message.into())
    }

    fn new(check: Check, verdict: CheckVerdict, message: String) -> Self {
        Self { check, verdict, message, evidence: Vec::new(), screenshot: None }
    }

    pub(crate) fn passed(&self) -> bool {
        self.verdict == CheckVerdict::Pass
    }

    /// Adds the evidence, unless the check passed.
    pub(crate) fn with_evidence(mut self, evidence: Evidence) -> Self {
        if !self.passed() {
            self.evidence.push(evidence);
        }
        self
    }

    /// Adds the picture, if there was a window to take one of.
    pub(crate) fn with_screenshot(self, caption: &'static str, picture: Option<&Picture>) -> Self {
        Self { screenshot: picture.map(|picture| Screenshot { caption, png: picture.to_png() }), ..self }
    }
}

/// A picture of the program's window.
pub struct Screenshot {
    /// When it was taken, in a few lower-case words.
    pub caption: &'static str,
    /// A PNG file.
    pub png: Vec<u8>,
}
