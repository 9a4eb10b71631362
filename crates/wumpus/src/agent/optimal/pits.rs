//! The chance of a pattern of breezes, where each cell is a pit by a chance of its own.

use super::bitboard::{Cells, neighbours};

/// The chance that a cell has no pit.
pub(super) const NO_PIT: f64 = 0.8;

/// The chance that no visited cell of the mine is a pit, and that exactly `breezes` of them have a breeze.
pub(super) fn chance_of_breezes(mine: Cells, visited: Cells, breezes: Cells) -> f64 {
    let no_pit = (visited | neighbours(visited & !breezes)) & mine;
    NO_PIT.powi(no_pit.count_ones() as i32) * chance_of_pits_beside(breezes, mine & !no_pit)
}

/// The chance that each of `breezes` has a pit beside it, among `candidates`.
fn chance_of_pits_beside(breezes: Cells, candidates: Cells) -> f64 {
    if breezes == 0 {
        return 1.0;
    }
    let cell = lowest(neighbours(lowest(breezes)) & candidates);
    if cell == 0 {
        return 0.0;
    }
    let if_pit = chance_of_pits_beside(breezes & !neighbours(cell), candidates & !cell);
    let if_no_pit = chance_of_pits_beside(breezes, candidates & !cell);
    (1.0 - NO_PIT) * if_pit + NO_PIT * if_no_pit
}

/// The set of just the first of these cells, if there is any.
fn lowest(cells: Cells) -> Cells {
    cells & cells.wrapping_neg()
}
