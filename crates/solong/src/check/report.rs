//! What the check finds.

use std::fmt;

use crate::{Level, Options, Sketch};

/// Only so many problems of one code are listed. The rest are counted, so that a report stays short.
const MOST_LISTED: usize = 10;

/// The kind of a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Code {
    Name,
    Unreadable,
    TooLarge,
    Empty,
    BlankLine,
    Whitespace,
    LetterCase,
    Character,
    NotRectangular,
    OpenWall,
    NoPlayer,
    ManyPlayers,
    NoExit,
    ManyExits,
    NoCollectible,
    UnreachableCollectible,
    UnreachableExit,
}

impl Code {
    /// Every code, in the order of their `as usize` values.
    const ALL: [Self; 17] = [
        Self::Name,
        Self::Unreadable,
        Self::TooLarge,
        Self::Empty,
        Self::BlankLine,
        Self::Whitespace,
        Self::LetterCase,
        Self::Character,
        Self::NotRectangular,
        Self::OpenWall,
        Self::NoPlayer,
        Self::ManyPlayers,
        Self::NoExit,
        Self::ManyExits,
        Self::NoCollectible,
        Self::UnreachableCollectible,
        Self::UnreachableExit,
    ];

    /// The word that scripts see.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Name => "name",
            Self::Unreadable => "unreadable",
            Self::TooLarge => "too-large",
            Self::Empty => "empty",
            Self::BlankLine => "blank-line",
            Self::Whitespace => "whitespace",
            Self::LetterCase => "letter-case",
            Self::Character => "character",
            Self::NotRectangular => "not-rectangular",
            Self::OpenWall => "open-wall",
            Self::NoPlayer => "no-player",
            Self::ManyPlayers => "many-players",
            Self::NoExit => "no-exit",
            Self::ManyExits => "many-exits",
            Self::NoCollectible => "no-collectible",
            Self::UnreachableCollectible => "unreachable-collectible",
            Self::UnreachableExit => "unreachable-exit",
        }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Whether a problem makes the map invalid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// It does.
    Error,
    /// It doesn't here, but graders refuse it.
    Warning,
}

/// A run of characters in the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    /// From 1.
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
    /// How many characters are at fault: 0 where something is missing.
    pub length: usize,
}

/// One thing wrong with a map.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// Its kind.
    pub code: Code,
    /// Whether it makes the map invalid.
    pub severity: Severity,
    /// Where it is, unless it concerns the whole file.
    pub place: Option<Place>,
    /// What is wrong.
    pub cause: String,
    /// What to do about it.
    pub cure: String,
    /// A command-line option under which it is no problem, such as `--walkable-exit`.
    pub option: Option<String>,
}

impl Problem {
    /// The cause, with the option that would allow it or the warning that graders refuse it.
    pub fn message(&self) -> String {
        match (&self.option, self.severity) {
            (Some(option), _) => format!("{}; {option} allows this", self.cause),
            (None, Severity::Warning) => format!("{}; graders refuse this", self.cause),
            (None, Severity::Error) => self.cause.clone(),
        }
    }
}

/// The verdict on a map.
#[derive(Clone, Debug)]
pub struct Report {
    problems: Vec<Problem>,
    counts: [usize; Code::ALL.len()],
    form_severity: Severity,
    level: Option<Level>,
    sketch: Option<Sketch>,
}

impl Report {
    /// The verdict on a file that could not be read at all.
    pub fn unread(code: Code, cause: String, cure: &str) -> Self {
        let mut report = Self::new(&Options::default());
        report.add(code, None, || (cause, cure));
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
        let excess =
            |(code, count): (Code, usize)| (count > MOST_LISTED).then(|| (code, count - MOST_LISTED));
        Code::ALL.into_iter().zip(self.counts).filter_map(excess)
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
        let first_error = self.problems.into_iter().find(|problem| problem.severity == Severity::Error);
        self.level.ok_or_else(|| Box::new(first_error.expect("a map with no level has an error")))
    }

    pub(super) fn new(options: &Options) -> Self {
        let form_severity = if options.strict { Severity::Error } else { Severity::Warning };
        Self { problems: Vec::new(), counts: [0; Code::ALL.len()], form_severity, level: None, sketch: None }
    }

    /// Counts an error. Its cause and cure are put into words only if it is listed.
    pub(super) fn add<Cause: Into<String>, Cure: Into<String>>(
        &mut self,
        code: Code,
        place: Option<Place>,
        words: impl FnOnce() -> (Cause, Cure),
    ) -> Option<&mut Problem> {
        self.counts[code as usize] += 1;
        if self.counts[code as usize] > MOST_LISTED {
            return None;
        }
        let (cause, cure) = words();
        let severity = Severity::Error;
        self.problems.push(Problem {
            code,
            severity,
            place,
            cause: cause.into(),
            cure: cure.into(),
            option: None,
        });
        self.problems.last_mut()
    }

    /// Counts a fault of form, which only the strict verdict refuses.
    pub(super) fn add_form<Cause: Into<String>>(
        &mut self,
        code: Code,
        place: Option<Place>,
        words: impl FnOnce() -> (Cause, &'static str),
    ) {
        let severity = self.form_severity;
        if let Some(problem) = self.add(code, place, words) {
            problem.severity = severity;
        }
    }

    pub(super) fn set_sketch(&mut self, sketch: Sketch) {
        self.sketch = Some(sketch);
    }

    pub(super) fn problems_mut(&mut self) -> &mut [Problem] {
        &mut self.problems
    }

    pub(super) fn finish(mut self, level: Option<Level>) -> Self {
        self.problems
            .sort_by_key(|problem| (problem.code != Code::Name, problem.place.is_none(), problem.place));
        self.level =
            level.filter(|_| self.problems.iter().all(|problem| problem.severity != Severity::Error));
        self
    }
}
