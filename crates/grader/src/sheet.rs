//! The evaluation sheet: all that a grade found.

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
    /// One for each check of play and of leaks.
    pub results: Vec<CheckResult>,
    /// If so, the rest says little.
    pub accepts_no_valid_map: bool,
    /// Every map that the program was given.
    pub maps_used: Vec<TestMap>,
}

impl Sheet {
    /// Whether every check was made and passed.
    pub fn is_clean(&self) -> bool {
        self.maps.as_ref().is_none_or(|score| score.faults.is_empty())
            && self
                .results
                .iter()
                .all(|result| matches!(result.verdict, CheckVerdict::Pass | CheckVerdict::Warn))
            && self.quirks.iter().all(|quirk| !quirk.is_crash)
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

/// Displays as the word that scripts see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "kebab-case")]
pub enum CheckVerdict {
    /// The program was seen to do right.
    Pass,
    /// It was seen to have this check's own fault.
    Fail,
    /// Evaluators or desktops differ on what it was seen to do.
    Warn,
    /// Something else kept it from being seen.
    Unknown,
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
