//! Supposing one literal: either a layout of the danger that fits, or the proof that none does.

use masmorra_core::Pos;

use super::answer::{Counting, Proof, ProofError};
use super::clause::{Justification, Step};
use super::cover::cover;
use super::hazard::Hazard;
use super::literal::Literal;
use super::refutation::Refutation;
use crate::ENTRANCE;

pub(super) enum Finding {
    /// The cells that hold the danger, in reading order.
    Layout(Vec<Pos>),
    Refuted(Proof),
}

/// What says that the danger is in one of some cells.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Clue {
    Supposed(Pos),
    Sign(Pos),
    Scream,
    Somewhere,
}

pub(super) struct Supposition<'a> {
    hazard: &'a Hazard,
    supposed: Literal,
    clues: Vec<Clue>,
}

impl<'a> Supposition<'a> {
    pub(super) fn new(hazard: &'a Hazard, supposed: Literal) -> Self {
        let mut supposition = Self { hazard, supposed, clues: Vec::new() };
        let signs = hazard.cells().filter(|&cell| supposition.is_given(hazard.sign.at(cell)));
        let mut clues: Vec<Clue> = signs.map(Clue::Sign).collect();
        if supposed == hazard.danger.at(supposed.cell) {
            clues.insert(0, Clue::Supposed(supposed.cell));
        }
        if !hazard.scream.is_empty() {
            clues.push(Clue::Scream);
        }
        if clues.is_empty() && hazard.count == Some(1) {
            clues.push(Clue::Somewhere);
        }
        supposition.clues = clues;
        supposition
    }

    pub(super) fn examine(&self) -> Result<Finding, ProofError> {
        if let Some(steps) = self.shortest_refutation() {
            return Ok(Finding::Refuted(Proof::Resolution(steps)));
        }
        let places = |&clue| self.cells_of(clue).into_iter().filter(|&cell| self.has_room(cell)).collect();
        let clues: Vec<Vec<Pos>> = self.clues.iter().map(places).collect();
        let mut layout = cover(&clues, self.hazard.count.unwrap_or(usize::MAX))?;
        if let Some(count) = self.hazard.count {
            let refuted = |bound, cells| {
                Ok(Finding::Refuted(Proof::Counting(Counting {
                    supposed: self.supposed,
                    count,
                    bound,
                    cells,
                })))
            };
            if layout.len() > count {
                let has_sign = |&cell: &Pos| self.hazard.signs[cell] == Some(true);
                return refuted(layout.len(), self.hazard.cells().filter(has_sign).collect());
            }
            let mut room: Vec<Pos> = self.hazard.cells().filter(|&cell| self.has_room(cell)).collect();
            if room.len() < count {
                return refuted(room.len(), room);
            }
            // Where walls are hidden, the nearest cells are the likeliest to exist.
            room.sort_by_key(|cell| cell.distance(ENTRANCE));
            room.retain(|cell| !layout.contains(cell));
            room.truncate(count - layout.len());
            layout.extend(room);
        }
        layout.sort_by_key(|cell| (cell.y, cell.x));
        Ok(Finding::Layout(layout))
    }

    fn is_given(&self, literal: Literal) -> bool {
        self.given(literal).is_some()
    }

    /// The clause that holds this literal alone, whether it is supposed or known.
    fn given(&self, literal: Literal) -> Option<Step> {
        if literal == self.supposed {
            return Some(Step::new(Justification::Supposed, [literal]));
        }
        self.hazard.fact(literal)
    }

    /// A cell that would have the sign of a danger in this one, and has none.
    fn witness(&self, cell: Pos) -> Option<Pos> {
        self.hazard.around(cell).find(|&beside| self.is_given(!self.hazard.sign.at(beside)))
    }

    fn has_room(&self, cell: Pos) -> bool {
        !self.is_given(!self.hazard.danger.at(cell)) && self.witness(cell).is_none()
    }

    fn cells_of(&self, clue: Clue) -> Vec<Pos> {
        match clue {
            Clue::Supposed(cell) => vec![cell],
            Clue::Sign(cell) => self.hazard.around(cell).collect(),
            Clue::Scream => self.hazard.scream.clone(),
            Clue::Somewhere => self.hazard.cells().collect(),
        }
    }

    /// A clue's cells in the order that a person would strike them out, so that the supposition comes in last.
    fn plainest_first(&self, clue: Clue) -> Vec<Pos> {
        let mut cells = self.cells_of(clue);
        cells.sort_by_key(|&cell| {
            (cell == self.supposed.cell, self.has_room(cell), !self.is_given(!self.hazard.danger.at(cell)))
        });
        cells
    }

    /// A clue that does not point to this cell, where the mine holds only one of the danger.
    fn clue_elsewhere(&self, cell: Pos) -> Option<Clue> {
        if self.hazard.count != Some(1) {
            return None;
        }
        // A clue with no room is refuted without the count.
        let points_elsewhere = |&clue: &Clue| {
            let cells = self.cells_of(clue);
            !cells.contains(&cell) && cells.into_iter().any(|other| self.has_room(other))
        };
        let others = self.clues.iter().copied().filter(points_elsewhere);
        others.min_by_key(|&clue| (clue == Clue::Scream, self.cells_of(clue).len()))
    }

    /// Every refutation takes a clue, and denies each of its cells.
    fn shortest_refutation(&self) -> Option<Vec<Step>> {
        if let Some(fact) = self.hazard.fact(!self.supposed) {
            let mut proof = Refutation::supposing(self.supposed);
            let fact = proof.add(fact);
            let last = proof.resolve(0, fact, self.supposed);
            return Some(proof.finish(last));
        }
        let is_denied = |cell| !self.has_room(cell) || self.clue_elsewhere(cell).is_some();
        let refuted = self.clues.iter().filter(|&&clue| self.cells_of(clue).into_iter().all(is_denied));
        refuted.filter_map(|&clue| self.refute(clue)).min_by_key(Vec::len)
    }

    fn refute(&self, clue: Clue) -> Option<Vec<Step>> {
        let mut proof = Refutation::supposing(self.supposed);
        let mut last = self.state(clue, &mut proof)?;
        for cell in self.plainest_first(clue) {
            let denial = self.deny(cell, &mut proof)?;
            last = proof.resolve(last, denial, self.hazard.danger.at(cell));
        }
        Some(proof.finish(last))
    }

    /// Derives the clause that the danger is in one of the clue's cells.
    fn state(&self, clue: Clue, proof: &mut Refutation) -> Option<usize> {
        Some(match clue {
            Clue::Supposed(cell) => proof.add(self.given(self.hazard.danger.at(cell))?),
            Clue::Sign(cell) => {
                let sign = self.hazard.sign.at(cell);
                let sensed = proof.add(self.given(sign)?);
                let rule = proof.add(self.hazard.has_cause(cell));
                proof.resolve(sensed, rule, sign)
            }
            Clue::Scream => proof.add(self.hazard.screamed()),
            Clue::Somewhere => proof.add(self.hazard.at_least_one()),
        })
    }

    /// Derives the clause that the danger is not in this cell.
    fn deny(&self, cell: Pos, proof: &mut Refutation) -> Option<usize> {
        let hazard = self.hazard;
        if let Some(fact) = self.given(!hazard.danger.at(cell)) {
            return Some(proof.add(fact));
        }
        if let Some(witness) = self.witness(cell) {
            let sign = hazard.sign.at(witness);
            let rule = proof.add(hazard.gives_sign(cell, witness));
            let sensed = proof.add(self.given(!sign)?);
            return Some(proof.resolve(rule, sensed, sign));
        }
        let clue = self.clue_elsewhere(cell)?;
        let mut last = self.state(clue, proof)?;
        for other in self.plainest_first(clue) {
            let denial =
                self.given(!hazard.danger.at(other)).unwrap_or_else(|| hazard.at_most_one([cell, other]));
            let denial = proof.add(denial);
            last = proof.resolve(last, denial, hazard.danger.at(other));
        }
        Some(last)
    }
}
