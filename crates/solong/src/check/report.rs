//! What the check finds.

use strum::VariantArray;

use super::problem::{Code, Place, Problem, Severity};
use super::sketch::Sketch;
use super::unknown_letters::UnknownLetters;
use crate::Level;

/// The most problems of one code that are listed. The rest are counted, so that a report stays short.
const MAX_LISTED: usize = 10;

/// The result of checking a map.
#[derive(Clone, Debug)]
pub struct Report {
    problems: Vec<Problem>,
    counts: [usize; Code::VARIANTS.len()],
    formatting_severity: Severity,
    level: Option<Level>,
    sketch: Option<Sketch>,
    pub(super) unknown_letters: UnknownLetters,
}

impl Report {
    /// The report on a file that could not be read at all.
    pub fn unread(code: Code, cause: String, cure: &str) -> Self {
        let mut report = Self::new(false);
        report.add_error(code, None, || (cause, cure));
        report
    }

    /// Whether there is no error. There may be warnings.
    pub fn is_valid(&self) -> bool {
        self.level.is_some()
    }

    /// The problems in the order of the file, at most ten of each code.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// For each code that has more problems than are listed, how many more.
    pub fn omitted(&self) -> impl Iterator<Item = (Code, usize)> {
        let counts = Code::VARIANTS.iter().copied().zip(self.counts);
        counts.filter(|&(_, count)| count > MAX_LISTED).map(|(code, count)| (code, count - MAX_LISTED))
    }

    /// Where the hero can walk, if a piece or the door is out of reach.
    pub fn sketch(&self) -> Option<&Sketch> {
        self.sketch.as_ref()
    }

    /// The level, if the map is valid.
    pub fn level(&self) -> Option<&Level> {
        self.level.as_ref()
    }

    /// The level, or the first error.
    pub fn into_level(self) -> Result<Level, Box<Problem>> {
        if let Some(level) = self.level {
            return Ok(level);
        }
        let first_error = self.problems.into_iter().find(|problem| problem.severity == Severity::Error);
        Err(Box::new(first_error.expect("a map with no level has an error")))
    }

    pub(super) fn new(strict: bool) -> Self {
        let formatting_severity = if strict { Severity::Error } else { Severity::Warning };
        Self {
            problems: Vec::new(),
            counts: [0; Code::VARIANTS.len()],
            formatting_severity,
            level: None,
            sketch: None,
            unknown_letters: UnknownLetters::default(),
        }
    }

    /// Counts an error, and returns it if it is listed. Only then is `describe` asked for its cause and cure.
    pub(super) fn add_error<Cause: Into<String>, Cure: Into<String>>(
        &mut self,
        code: Code,
        place: Option<Place>,
        describe: impl FnOnce() -> (Cause, Cure),
    ) -> Option<&mut Problem> {
        self.counts[code as usize] += 1;
        if self.counts[code as usize] > MAX_LISTED {
            return None;
        }
        let (cause, cure) = describe();
        self.problems.push(Problem {
            code,
            severity: Severity::Error,
            place,
            cause: cause.into(),
            cure: cure.into(),
            option: None,
        });
        self.problems.last_mut()
    }

    /// Counts a formatting error, which is only a warning unless the check is strict.
    pub(super) fn add_formatting_error<Cause: Into<String>>(
        &mut self,
        code: Code,
        place: Option<Place>,
        describe: impl FnOnce() -> (Cause, &'static str),
    ) {
        let severity = self.formatting_severity;
        if let Some(problem) = self.add_error(code, place, describe) {
            problem.severity = severity;
        }
    }

    pub(super) fn set_sketch(&mut self, sketch: Sketch) {
        self.sketch = Some(sketch);
    }

    pub(super) fn problems_mut(&mut self) -> &mut [Problem] {
        &mut self.problems
    }

    /// Puts the problems in order, and keeps the level if none of them is an error.
    pub(super) fn finish(mut self, level: Option<Level>) -> Self {
        // The file's name comes first, and the other problems without a place come last.
        self.problems
            .sort_by_key(|problem| (problem.code != Code::Name, problem.place.is_none(), problem.place));
        let has_error = self.problems.iter().any(|problem| problem.severity == Severity::Error);
        if !has_error {
            self.level = level;
        }
        self
    }
}
