//! What can be wrong with a map.

use std::fmt;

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
    NoFloor,
}

impl Code {
    /// Every code, in the order of their `as usize` values.
    pub(super) const ALL: [Self; 18] = [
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
        Self::NoFloor,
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
            Self::NoFloor => "no-floor",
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
    /// The map is invalid.
    Error,
    /// The map is valid here, but graders refuse it.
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
    /// Command-line options under which the whole map is valid, such as `--walkable-exit`.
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
