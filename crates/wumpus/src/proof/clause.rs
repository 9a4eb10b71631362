//! Clauses, and the reason to believe each.

use std::fmt;

use masmorra_core::Pos;

use super::literal::Literal;

/// Literals of which at least one is true. It is written `~P_b1 | B_a1`, and the empty one `[]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clause(pub Vec<Literal>);

impl Clause {
    /// The clause that follows from this one, which holds `pivot`, and `other`, which holds its negation.
    pub(super) fn resolvent(&self, other: &Self, pivot: Literal) -> Self {
        let kept = self.0.iter().filter(|&&literal| literal != pivot);
        let added = other.0.iter().filter(|&&literal| literal != !pivot && !self.0.contains(&literal));
        Self(kept.chain(added).copied().collect())
    }
}

impl fmt::Display for Clause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((first, rest)) = self.0.split_first() else { return f.write_str("[]") };
        write!(f, "{first}")?;
        rest.iter().try_for_each(|literal| write!(f, " | {literal}"))
    }
}

/// Why a clause holds. The examples are about pits, and the Wumpus has the same clauses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Justification {
    /// The opposite of what is to be proved, supposed in order to refute it.
    Supposed,
    /// `B_a1` or `~B_a1`: what was sensed in a visited cell.
    Sensed,
    /// `~P_a1`: the explorer stood there and lived.
    Survived,
    /// `~P_b1 | B_a1`: a danger gives its sign.
    GivesSign,
    /// `~B_a1 | P_b1 | P_a2`: a sign has a cause.
    HasCause,
    /// `W_a1 | W_b1 | ...`: the mine holds one.
    AtLeastOne,
    /// `~W_b1 | ~W_a2`: the mine holds no second one.
    AtMostOne,
    /// `~W_b1`: the mine holds none, or under `mine` all have screamed.
    NoneLeft,
    /// `~W_b1`: an arrow went there, and missed or, under `mine`, killed what it found.
    Arrow,
    /// `W_b1 | W_c1 | W_d1`: the arrow flew through these cells, and there was a scream.
    Scream,
    /// `~W_a2`: the only Wumpus screamed, and the arrow did not fly through this cell.
    ScreamElsewhere,
    /// The resolvent of two earlier steps.
    Resolved {
        /// The steps' places in the proof, from 0, the earlier first.
        from: [usize; 2],
        /// The positive literal that one of them affirms and the other denies.
        pivot: Literal,
    },
}

/// A clause of the knowledge base or of a proof, with its reason.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Step {
    pub clause: Clause,
    pub why: Justification,
}

impl Step {
    pub(super) fn new(why: Justification, literals: impl IntoIterator<Item = Literal>) -> Self {
        Self { clause: Clause(literals.into_iter().collect()), why }
    }

    /// The two steps that this one resolves, numbered from 0; none for a clause that is known or supposed.
    pub fn parents(&self) -> &[usize] {
        match &self.why {
            Justification::Resolved { from, .. } => from,
            _ => &[],
        }
    }

    /// The cells that the clause speaks of, each once. Those of the empty clause are its pivot's.
    pub fn cells(&self) -> Vec<Pos> {
        let mut cells = Vec::new();
        for literal in &self.clause.0 {
            if !cells.contains(&literal.cell) {
                cells.push(literal.cell);
            }
        }
        if let Justification::Resolved { pivot, .. } = self.why
            && cells.is_empty()
        {
            cells.push(pivot.cell);
        }
        cells
    }
}
