//! The chance of one kind of thing in every cell of a mine of a given size.

use masmorra_core::{Pos, Size};

use crate::Thing;
use crate::facts::Facts;

pub(crate) struct Marginals {
    pub(super) thing: Thing,
    /// The thing can be only within this.
    pub(crate) region: Size,
    /// The cells that clues point to, in [`reading_order`], each with its chance.
    pub(crate) candidates: Vec<(Pos, f64)>,
    /// The chance in each other cell that is not ruled out.
    pub(crate) others: f64,
    /// The chance of what was sensed, for comparing sizes.
    pub(super) likelihood: f64,
    /// Whether nothing was approximated, so that a chance of 0 is a proof.
    pub(super) exact: bool,
}

impl Marginals {
    /// Gives one chance to every cell that is not ruled out.
    pub(super) fn uniform(thing: Thing, region: Size, chance: f64) -> Self {
        Self { thing, region, candidates: Vec::new(), others: chance, likelihood: 1.0, exact: true }
    }

    /// Even odds that prove nothing, for a mine that breaks the rules' assumptions.
    pub(super) fn uninformed(thing: Thing, region: Size) -> Self {
        Self { exact: false, ..Self::uniform(thing, region, 0.5) }
    }

    #[inline]
    pub(super) fn chance(&self, facts: &Facts, pos: Pos) -> f64 {
        if !self.region.contains(pos) || facts.is_ruled_out(self.thing, pos) {
            return 0.0;
        }
        match self.candidates.binary_search_by_key(&reading_order(pos), |&(cell, _)| reading_order(cell)) {
            Ok(index) => self.candidates[index].1,
            Err(_) => self.others,
        }
    }
}

/// A key that sorts cells by row, and then by column.
pub(super) fn reading_order(pos: Pos) -> (i32, i32) {
    (pos.y, pos.x)
}
