//! Literals such as `~P_b1`, and their text.

use std::fmt;
use std::ops::Not;
use std::str::FromStr;

use masmorra_core::Pos;

use crate::rules::MAX_SIDE;
use crate::{CellName, Thing};

/// What a literal says of its cell. It is written as its first letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    /// The cell holds a pit.
    Pit,
    /// The cell holds a Wumpus: under `mine` a living one, and otherwise dead or alive, as in the textbook.
    Wumpus,
    /// The cell has a breeze.
    Breeze,
    /// The cell has a stench.
    Stench,
}

impl Symbol {
    /// In the order of their `as usize` values.
    pub const ALL: [Self; 4] = [Self::Pit, Self::Wumpus, Self::Breeze, Self::Stench];

    /// The danger that the symbol stands for, or is the sign of.
    pub const fn thing(self) -> Thing {
        match self {
            Self::Pit | Self::Breeze => Thing::Pit,
            Self::Wumpus | Self::Stench => Thing::Wumpus,
        }
    }

    /// The literal that says that the symbol is true of this cell.
    pub const fn at(self, cell: Pos) -> Literal {
        Literal { symbol: self, cell, is_positive: true }
    }

    const fn letter(self) -> char {
        ['P', 'W', 'B', 'S'][self as usize]
    }
}

/// A statement about one cell, such as `P_b1`, or its negation, `~P_b1`. The operator `!` negates it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub struct Literal {
    pub symbol: Symbol,
    pub cell: Pos,
    pub is_positive: bool,
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self { is_positive: !self.is_positive, ..self }
    }
}

impl fmt::Display for Literal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let negation = if self.is_positive { "" } else { "~" };
        write!(f, "{negation}{}_{}", self.symbol.letter(), CellName(self.cell))
    }
}

/// Why a text is no literal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum LiteralError {
    #[error("a literal begins with P (pit), W (Wumpus), B (breeze) or S (stench), as in P_b1 or ~W_c3")]
    Symbol,
    #[error("a literal ends with one cell: its column's letter and its row, from 1, as in P_b1 or ~W_c3")]
    Cell,
}

impl FromStr for Literal {
    type Err = LiteralError;

    /// Reads either letter case, with or without the `_`. Any of `~`, `¬`, `!` and `-` negates.
    fn from_str(text: &str) -> Result<Self, LiteralError> {
        let text = text.trim().to_ascii_uppercase();
        let negated = text.strip_prefix(['~', '¬', '!', '-']);
        let atom = negated.unwrap_or(&text).trim_start();
        let symbol = Symbol::ALL.into_iter().find(|symbol| atom.starts_with(symbol.letter()));
        let symbol = symbol.ok_or(LiteralError::Symbol)?;
        let name = atom[1..].strip_prefix('_').unwrap_or(&atom[1..]);
        let cell = cell_named(name).ok_or(LiteralError::Cell)?;
        Ok(Self { symbol, cell, is_positive: negated.is_none() })
    }
}

fn cell_named(name: &str) -> Option<Pos> {
    let (column, row) = name.split_at(name.find(|letter: char| letter.is_ascii_digit())?);
    let x = (0..MAX_SIDE).find(|&x| Pos::new(x, 0).column_name().eq_ignore_ascii_case(column))?;
    let row: i32 = row.parse().ok()?;
    (1..=MAX_SIDE).contains(&row).then(|| Pos::new(x, row - 1))
}
