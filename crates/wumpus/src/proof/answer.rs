//! What a knowledge base answers: proofs, possible mines, and refusals.

use masmorra_core::{Pos, Size};

use super::clause::Step;
use super::literal::{Literal, Symbol};
use crate::{CellName, Thing};

/// The most cells of a knowledge base. "One Wumpus at most" takes a clause for each pair of them.
pub(super) const MAX_CELLS: usize = 32 * 32;

/// Whether a knowledge base entails a literal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// It does.
    Entailed(Proof),
    /// It does not: this mine fits every percept, and the literal is false in it.
    Counterexample(PossibleMine),
}

/// Why a literal is entailed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    /// A refutation with no unused step. It begins with the negated literal, and ends with the empty clause.
    Resolution(Vec<Step>),
    /// An argument from a count above one, which resolution could only make at great length.
    Counting(Counting),
}

impl Proof {
    /// The cells that the proof speaks of, each once.
    pub fn cells(&self) -> Vec<Pos> {
        let mut cells: Vec<Pos> = match self {
            Self::Resolution(steps) => steps.iter().flat_map(Step::cells).collect(),
            Self::Counting(counting) => {
                counting.cells.iter().copied().chain([counting.supposed.cell]).collect()
            }
        };
        cells.sort_by_key(|cell| (cell.y, cell.x));
        cells.dedup();
        cells
    }
}

/// A supposition that the known number of pits or of Wumpuses refutes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counting {
    /// The negation of the literal that is proved. Its symbol's [`thing`](Symbol::thing) is what is counted.
    pub supposed: Literal,
    /// How many the mine holds.
    pub count: usize,
    /// With the supposition: the fewest that explain the signs, if that is above `count`, or else the most that
    /// there is room for, which is below it.
    pub bound: usize,
    /// The cells with the signs, or those with room.
    pub cells: Vec<Pos>,
}

/// All that can be said of stepping into one cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Nothing in the cell kills. Under `uci` it may yet lie behind a wall.
    Safe {
        /// The proof of `~P`.
        no_pit: Proof,
        /// The proof of `~W`. It is `None` where a scream shows that any Wumpus in the cell is dead.
        no_wumpus: Option<Proof>,
    },
    /// The cell holds a pit or a living Wumpus.
    #[allow(missing_docs)]
    Deadly { thing: Thing, proof: Proof },
    /// Nothing is entailed. Both mines fit every percept; the cell is safe in one, and deadly in the other.
    #[allow(missing_docs)]
    Open { safe: PossibleMine, deadly: PossibleMine },
}

/// The dangers of a mine that fits every percept. Each list is in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PossibleMine {
    /// The mine's extent. Where `uci` hides a wall, it is one that the mine may have.
    pub size: Size,
    /// The cells with a pit.
    pub pits: Vec<Pos>,
    /// The cells with a living Wumpus.
    pub wumpuses: Vec<Pos>,
    /// The cells with a dead Wumpus. Under `mine` it gives no sign, and so is left out.
    pub carcasses: Vec<Pos>,
}

impl PossibleMine {
    /// The `P` and `W` literals that are true of the mine.
    pub fn literals(&self) -> impl Iterator<Item = Literal> {
        let pits = self.pits.iter().map(|&cell| Symbol::Pit.at(cell));
        pits.chain(self.wumpuses.iter().chain(&self.carcasses).map(|&cell| Symbol::Wumpus.at(cell)))
    }
}

/// Why a question gets no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum ProofError {
    #[error("proofs are made in mines of up to {MAX_CELLS} cells, not in one of {0}")]
    TooLarge(Size),
    #[error("{} is outside the knowledge base, whose cells are a1 to {}", CellName(*cell), CellName(*last))]
    Outside { cell: Pos, last: Pos },
    #[error("the signs are too tangled to count the dangers behind them")]
    TooTangled,
    #[error("no mine fits these percepts")]
    Contradiction,
}
