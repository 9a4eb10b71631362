//! The weight of a pattern of breezes, which is in proportion to its chance.

use super::bitboard::{BOARD, Cells, ENTRANCE_CELL, lowest, neighbours};
use super::problem::Problem;
use crate::rules::PIT_CHANCE;

/// What a step into each cell beside the visited ones may find of the pits.
#[derive(Clone, Copy)]
pub(super) struct PitOutlook([[f64; 2]; BOARD.area()]);

impl PitOutlook {
    /// The breezes must have some weight.
    pub(super) fn new(problem: Problem, visited: Cells, breezes: Cells) -> Self {
        let weight = weight_of_breezes(problem, visited, breezes);
        let frontier = neighbours(visited) & !visited & problem.mine;
        Self(std::array::from_fn(|index| {
            let cell = 1 << index;
            if frontier & cell == 0 {
                return [0.0; 2];
            }
            [breezes, breezes | cell].map(|next| weight_of_breezes(problem, visited | cell, next) / weight)
        }))
    }

    /// The chances that a cell has no pit and no breeze, and that it has no pit but a breeze.
    pub(super) fn chances(&self, cell: Cells) -> [f64; 2] {
        self.0[cell.trailing_zeros() as usize]
    }
}

/// The weight of the layouts in which no visited cell is a pit, and exactly `breezes` of them have a breeze.
pub(super) fn weight_of_breezes(problem: Problem, visited: Cells, breezes: Cells) -> f64 {
    let no_pit = (visited | neighbours(visited & !breezes)) & problem.mine;
    let candidates = problem.mine & !no_pit;
    let Some(pits) = problem.pits else {
        return (1.0 - PIT_CHANCE).powi(no_pit.count_ones() as i32) * chance_of_pits(breezes, candidates);
    };
    let all_layouts = count_layouts(breezes, candidates, pits);
    // The entrance's rule leaves out those with a pit in both of its neighbours.
    let both = neighbours(ENTRANCE_CELL);
    if pits < 2 || candidates & both != both {
        return all_layouts;
    }
    all_layouts - count_layouts(breezes & !neighbours(both), candidates & !both, pits - 2)
}

/// The chance that each of `breezes` has a pit beside it, if each candidate is one by a chance of its own.
fn chance_of_pits(breezes: Cells, candidates: Cells) -> f64 {
    if breezes == 0 {
        return 1.0;
    }
    let cell = lowest(neighbours(lowest(breezes)) & candidates);
    if cell == 0 {
        return 0.0;
    }
    let if_pit = chance_of_pits(breezes & !neighbours(cell), candidates & !cell);
    let if_no_pit = chance_of_pits(breezes, candidates & !cell);
    PIT_CHANCE * if_pit + (1.0 - PIT_CHANCE) * if_no_pit
}

/// The ways to put so many pits among the candidates that each of `breezes` has one beside it.
fn count_layouts(breezes: Cells, candidates: Cells, pits: usize) -> f64 {
    if breezes == 0 {
        let cells = f64::from(candidates.count_ones());
        return (0..pits).fold(1.0, |ways, placed| ways * (cells - placed as f64) / (placed + 1) as f64);
    }
    let cell = lowest(neighbours(lowest(breezes)) & candidates);
    if cell == 0 || pits == 0 {
        return 0.0;
    }
    count_layouts(breezes & !neighbours(cell), candidates & !cell, pits - 1)
        + count_layouts(breezes, candidates & !cell, pits)
}
