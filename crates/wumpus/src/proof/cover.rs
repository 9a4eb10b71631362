//! Hitting sets: a few cells among which each clue has one of its own.

use std::cmp::Reverse;

use masmorra_core::Pos;
use rustc_hash::FxHashMap;

use super::answer::ProofError;

/// The most clues that the exact search looks at, over all its branches.
const MAX_WORK: usize = 1_000_000;

/// A hitting set of at most `enough` cells if there is one, and otherwise a smallest one. No clue is empty.
pub(super) fn cover(clues: &[Vec<Pos>], enough: usize) -> Result<Vec<Pos>, ProofError> {
    let mut search = Search { clues, clues_of: FxHashMap::default(), solved: FxHashMap::default(), work: 0 };
    for (index, clue) in clues.iter().enumerate() {
        for &cell in clue {
            search.clues_of.entry(cell).or_default().push(index);
        }
    }
    let all: Vec<usize> = (0..clues.len()).collect();
    let quick = search.greedy(all.clone());
    if quick.len() <= enough { Ok(quick) } else { search.smallest(all) }
}

/// Sets of clues are sorted lists of their indices.
struct Search<'a> {
    clues: &'a [Vec<Pos>],
    clues_of: FxHashMap<Pos, Vec<usize>>,
    /// The smallest hitting set of each connected set of clues that has been met.
    solved: FxHashMap<Vec<usize>, Vec<Pos>>,
    work: usize,
}

impl Search<'_> {
    fn greedy(&self, mut unmet: Vec<usize>) -> Vec<Pos> {
        let mut cells = Vec::new();
        while let Some(&clue) = unmet.iter().min_by_key(|&&clue| self.clues[clue].len())
            && let Some(&cell) = self.choices(clue, &unmet).first()
        {
            cells.push(cell);
            unmet = self.left_by(cell, &unmet);
        }
        cells
    }

    fn smallest(&mut self, mut unmet: Vec<usize>) -> Result<Vec<Pos>, ProofError> {
        self.work += unmet.len();
        if self.work > MAX_WORK {
            return Err(ProofError::TooTangled);
        }
        let mut cells = Vec::new();
        while !unmet.is_empty() {
            let part = self.take_connected(&mut unmet);
            cells.extend(self.smallest_of_connected(part)?);
        }
        Ok(cells)
    }

    /// A clue that leaves no choice goes first. Otherwise the first does, so that branches meet the same remainders.
    fn smallest_of_connected(&mut self, part: Vec<usize>) -> Result<Vec<Pos>, ProofError> {
        if let Some(cells) = self.solved.get(&part) {
            return Ok(cells.clone());
        }
        let forced = part.iter().find(|&&clue| self.clues[clue].len() == 1);
        let mut best = Vec::new();
        for cell in self.choices(*forced.unwrap_or(&part[0]), &part) {
            let mut cells = self.smallest(self.left_by(cell, &part))?;
            cells.push(cell);
            if best.is_empty() || cells.len() < best.len() {
                best = cells;
            }
        }
        self.solved.insert(part, best.clone());
        Ok(best)
    }

    /// A clue's cells, those that meet most clues first, without any that meets only what an earlier one does.
    fn choices(&self, clue: usize, unmet: &[usize]) -> Vec<Pos> {
        let met_by = |cell: Pos| self.clues_of[&cell].iter().filter(|clue| unmet.binary_search(clue).is_ok());
        let mut cells = self.clues[clue].clone();
        cells.sort_by_key(|&cell| Reverse(met_by(cell).count()));
        let mut choices: Vec<Pos> = Vec::new();
        for cell in cells {
            if !choices.iter().any(|better| met_by(cell).all(|clue| self.clues_of[better].contains(clue))) {
                choices.push(cell);
            }
        }
        choices
    }

    fn left_by(&self, cell: Pos, unmet: &[usize]) -> Vec<usize> {
        let met = &self.clues_of[&cell];
        unmet.iter().copied().filter(|clue| !met.contains(clue)).collect()
    }

    /// Removes the first clue and all that are tied to it through shared cells.
    fn take_connected(&self, unmet: &mut Vec<usize>) -> Vec<usize> {
        let mut part = vec![unmet.remove(0)];
        let mut head = 0;
        while let Some(&clue) = part.get(head) {
            head += 1;
            for related in self.clues[clue].iter().flat_map(|cell| &self.clues_of[cell]) {
                if let Ok(place) = unmet.binary_search(related) {
                    part.push(unmet.remove(place));
                }
            }
        }
        part.sort_unstable();
        part
    }
}
