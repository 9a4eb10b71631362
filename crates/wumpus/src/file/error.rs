//! Why a world file is refused, as data that can be put into any language.

use masmorra_core::text::{Line, NOT_UTF8, Word, quoted};
use masmorra_core::{ParseError, Size};

use crate::SizeRefused;
use crate::rules::MAX_SIDE;

/// A fault in a world file, with its place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {fault}")]
pub struct WorldError {
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
    /// What is wrong.
    pub fault: WorldFault,
}

/// What is wrong with a world file. Each variant's message says what it means.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum WorldFault {
    #[error("there is no world: the file is empty")]
    Empty,
    #[error(transparent)]
    Size(SizeRefused),

    #[error("a mine's side is at most {max_side} cells")]
    TooLarge { max_side: i32 },
    #[error(
        "{} is not a cell; write `.`, `E` alone, or any of `P`, `W` and `G` together",
        quoted(.0)
    )]
    NotACell(String),
    #[error("this row has {cells} cells, but line {first_line} has {first_cells}")]
    UnevenRow { cells: usize, first_line: usize, first_cells: usize },
    #[error(
        "there is no entrance: put an `E` in the top-left or bottom-left corner, or choose the rules, with `--rules` or a first line such as `rules classic`"
    )]
    NoEntrance,
    #[error("the entrance belongs in the top-left or bottom-left corner")]
    MisplacedEntrance,
    #[error("a second entrance; the first is in line {first_line}")]
    SecondEntrance { first_line: usize },

    #[error("{} is not a cell; if this line is a title and not a row, begin it with `#`", quoted(.0))]
    NotACellOrTitle(String),
    #[error("this may be a row, or the title's underline; remove it, or begin the title with `#`")]
    Underline,
    #[error("this empty row may or may not be part of the mine; remove it, or put a `.` in one of its cells")]
    BlankRow,
    #[error(
        "every row ends in a separator, which may or may not begin a cell; remove them, or put a `.` after one"
    )]
    BlankColumn,
    #[error(
        "this may be an empty cell, or stand between cells; use only one of `.`, `-` and `_`, or put spaces between cells"
    )]
    MixedMarks,
    #[error("{} is no rule set; there are mine, classic and uci", quoted(.0))]
    UnknownRules(String),
    #[error("{} is no scoring; there are irvine and holder", quoted(.0))]
    UnknownScoring(String),
    #[error("the mine rules have a scoring of their own")]
    ScoringUnderMine,

    #[error("expected {0} after this")]
    MissingNumber(Expected),
    #[error("expected {expected}, not {}", quoted(.found))]
    NotANumber { expected: Expected, found: String },
    #[error("the number of pits cannot be negative")]
    NegativePits,
    #[error("the file lists {pits} pits, and should end after them")]
    TextAfterPits { pits: i32 },
    #[error("the size is one number")]
    TextAfterSize,
    #[error("x and y should end the line")]
    TextAfterCell,
    #[error("there is no `{keyword}` line")]
    MissingLine { keyword: &'static str },
    #[error("a second `{keyword}` line")]
    SecondLine { keyword: &'static str },
    #[error("expected `wumpus X Y`, `gold X Y` or `pit X Y`, not {}", quoted(.0))]
    UnknownLine(String),
    #[error("this cell is outside the {0} mine")]
    Outside(Size),
    #[error("this cell is outside the {0} mine; UC Irvine's files count x and y from 0, not from 1")]
    OutsideFromZero(Size),
    #[error(
        "this cell is the entrance; a course's own shell lets it hold something, but masmorra's rules and agents need it empty"
    )]
    OnEntrance,

    #[error(
        "this is in none of the formats of a world: a grid of cells, UC Irvine's numbers, or Holder's `size`, `wumpus`, `gold` and `pit` lines"
    )]
    UnknownFormat,
    #[error("{NOT_UTF8}")]
    NotUtf8,
    #[error("this is not a text file, so it holds no world")]
    Binary,
}

/// The numbers that belong at a place in a course's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Expected {
    WidthAndHeight,
    WumpusCell,
    GoldCell,
    PitCount,
    PitCell { number: i32, count: i32 },
    Side,
    Cell,
}

impl std::fmt::Display for Expected {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::WidthAndHeight => f.write_str("the width and the height"),
            Self::WumpusCell => f.write_str("x and y of the Wumpus"),
            Self::GoldCell => f.write_str("x and y of the gold"),
            Self::PitCount => f.write_str("the number of pits"),
            Self::PitCell { number, count } => write!(f, "x and y of pit {number} of {count}"),
            Self::Side => f.write_str("the size"),
            Self::Cell => f.write_str("x and y"),
        }
    }
}

impl WorldFault {
    pub(super) const TOO_LARGE: Self = Self::TooLarge { max_side: MAX_SIDE };

    pub(super) fn at(self, word: Word) -> WorldError {
        WorldError { line: word.line, column: word.column, fault: self }
    }

    /// The fault at the line's first word.
    pub(super) fn in_line(self, line: Line) -> WorldError {
        let column = line.words().next().map_or(1, |word| word.column);
        WorldError { line: line.number, column, fault: self }
    }

    pub(super) fn at_start_of(self, line: usize) -> WorldError {
        WorldError { line, column: 1, fault: self }
    }
}

impl From<WorldError> for ParseError {
    fn from(error: WorldError) -> Self {
        Self::new(error.line, error.column, error.fault)
    }
}
