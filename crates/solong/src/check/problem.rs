//! What can be wrong with a map.

use strum::{Display, IntoStaticStr, VariantArray};

/// The kind of a problem. Scripts see its name, as in `open-wall`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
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
    /// The problem's kind.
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
