//! Explores a mine with one Wumpus as a person would, with the techniques up to a given one.
//!
//! What it deduces decides which mine a seed gives, so it must never change. That is why it shares nothing
//! with the agents and the hints, which may improve.

use super::cells::{Cells, around, count, each, only};
use crate::{ENTRANCE, Technique};

/// Where the dangers are.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    /// Every cell of the mine.
    pub(crate) all: Cells,
    pub(crate) pits: Cells,
    pub(crate) wumpus: Cells,
}

pub(crate) struct Solver {
    layout: Layout,
    hardest: Technique,
    breezes: Cells,
    stenches: Cells,
    visited: Cells,
    /// The cells that the count has shown to have no pit.
    counted_out: Cells,
}

impl Layout {
    /// The cells that the techniques up to `hardest` lead to.
    pub(crate) fn opened_by(self, hardest: Technique) -> Cells {
        let mut solver = Solver::new(self, hardest);
        while solver.step() != 0 {}
        solver.visited
    }

    /// A solver that has gone as far as it can without counting, in this mine with a harmless Wumpus.
    pub(crate) fn stalled_by_pits(self) -> Solver {
        Solver::new(Self { wumpus: 0, ..self }, Technique::Reading)
    }
}

impl Solver {
    /// Starts with all that reading the signs opens.
    pub(crate) fn new(layout: Layout, hardest: Technique) -> Self {
        let mut solver = Self {
            layout,
            hardest,
            breezes: around(layout.pits),
            stenches: around(layout.wumpus),
            visited: 0,
            counted_out: 0,
        };
        solver.enter(only(ENTRANCE));
        solver
    }

    pub(crate) fn visited(&self) -> Cells {
        self.visited
    }

    /// Enters the cells that more than reading proves safe, and reads on from there. Returns those cells.
    ///
    /// It shoots only when the signs tell no more, and counts only when no shot helps.
    pub(crate) fn step(&mut self) -> Cells {
        if self.hardest == Technique::Reading {
            return 0;
        }
        let mut entered = self.enter_safe_cells();
        if entered == 0 && self.hardest >= Technique::Shooting {
            entered = self.shoot();
        }
        if entered == 0 && self.hardest >= Technique::Counting {
            // Once the pits are counted, counting them again is no new step.
            while self.count_pits() {
                entered |= self.enter_safe_cells();
            }
            if entered == 0 {
                entered = self.shoot();
            }
        }
        entered
    }

    /// Looks for a breeze for each pit, no two of which can share one. Returns how many pits are left without,
    /// and the cells that the others must be in.
    pub(crate) fn match_breezes(&self) -> (usize, Cells) {
        let suspects = self.frontier() & !self.without_pit();
        let mut unmatched = 0;
        let mut claimed = 0;
        for pit in each(self.layout.pits) {
            let taken = claimed | (self.layout.pits & !pit);
            let clues = each(around(pit) & self.visited).map(|breeze| around(breeze) & suspects);
            match clues.filter(|clue| clue & taken == 0).min_by_key(|&clue| count(clue)) {
                Some(clue) => claimed |= clue,
                None => unmatched += 1,
            }
        }
        (unmatched, claimed)
    }

    /// Enters these cells, and then all that reading the signs opens.
    fn enter(&mut self, mut cells: Cells) {
        let calm = !(self.breezes | self.stenches);
        while cells != 0 {
            self.visited |= cells;
            cells = around(self.visited & calm) & self.layout.all & !self.visited;
        }
    }

    fn enter_safe_cells(&mut self) -> Cells {
        let safe = self.without_pit() & !self.possible_lairs();
        self.enter(safe);
        safe
    }

    /// Only a sure hit counts, so that no mine hangs on which way the arrow is spent.
    fn shoot(&mut self) -> Cells {
        let lairs = self.possible_lairs();
        if count(lairs) != 1 || lairs & self.without_pit() == 0 {
            return 0;
        }
        self.stenches = 0;
        self.enter(lairs);
        lairs
    }

    /// Returns whether the count rules out a pit in any more cells.
    fn count_pits(&mut self) -> bool {
        let (0, claimed) = self.match_breezes() else { return false };
        let cleared = self.frontier() & !self.without_pit() & !claimed;
        self.counted_out |= cleared;
        cleared != 0
    }

    fn frontier(&self) -> Cells {
        around(self.visited) & self.layout.all & !self.visited
    }

    /// The cells of the frontier that are known to have no pit.
    fn without_pit(&self) -> Cells {
        self.frontier() & (around(self.visited & !self.breezes) | self.counted_out)
    }

    /// The cells of the frontier that may hold the Wumpus.
    fn possible_lairs(&self) -> Cells {
        let mut lairs = self.frontier() & !around(self.visited & !self.stenches);
        if self.hardest >= Technique::Locating {
            for stench in each(self.visited & self.stenches) {
                lairs &= around(stench);
            }
        }
        lairs
    }
}
