//! The order in which the cells are decided, and what each does to the clues.
//!
//! A clue is *open* from its first cell to its last, and has a bit in a word for that long.

use arrayvec::ArrayVec;

/// The cells, of which at least one is filled.
pub(in crate::reason) type Clue = ArrayVec<u32, 4>;

/// The clues that mention one cell: one from each neighbour, and one from the cell itself.
type CellClues = ArrayVec<usize, 5>;

pub(super) struct Schedule {
    pub(super) steps: Vec<Step>,
    /// False if more clues were open at once than a word has bits. Those without a bit are ignored.
    pub(super) has_every_clue: bool,
}

/// The deciding of one cell.
pub(super) struct Step {
    pub(super) cell: usize,
    /// The clues whose first cell this is.
    pub(super) opens: u64,
    /// The clues that are met if it is filled.
    pub(super) meets: u64,
    /// The clues whose last cell this is.
    pub(super) closes: u64,
}

#[derive(Clone, Copy, Default)]
struct ClueProgress {
    cells_seen: usize,
    bit: u64,
}

impl Schedule {
    pub(super) fn new(cells: usize, clues: &[Clue]) -> Self {
        let mut clues_of = vec![CellClues::new(); cells];
        for (index, clue) in clues.iter().enumerate() {
            for &cell in clue {
                clues_of[cell as usize].push(index);
            }
        }

        let mut schedule = Self { steps: Vec::with_capacity(cells), has_every_clue: true };
        let mut progress = vec![ClueProgress::default(); clues.len()];
        let mut free_bits = u64::MAX;
        for cell in breadth_first_order(clues, &clues_of) {
            let mut step = Step { cell, opens: 0, meets: 0, closes: 0 };
            for &clue in &clues_of[cell] {
                let progress = &mut progress[clue];
                if progress.cells_seen == 0 {
                    if free_bits == 0 {
                        schedule.has_every_clue = false;
                    } else {
                        progress.bit = 1 << free_bits.trailing_zeros();
                    }
                    free_bits &= !progress.bit;
                    step.opens |= progress.bit;
                }
                progress.cells_seen += 1;
                step.meets |= progress.bit;
                if progress.cells_seen == clues[clue].len() {
                    step.closes |= progress.bit;
                }
            }
            free_bits |= step.closes;
            schedule.steps.push(step);
        }
        schedule
    }
}

/// Lists the cells so that those which share a clue are close together, and so few clues are open at once.
fn breadth_first_order(clues: &[Clue], clues_of: &[CellClues]) -> Vec<usize> {
    let mut order = Vec::with_capacity(clues_of.len());
    let mut is_listed = vec![false; clues_of.len()];
    let mut head = 0;
    for first in 0..clues_of.len() {
        if is_listed[first] {
            continue;
        }
        is_listed[first] = true;
        order.push(first);
        while let Some(&cell) = order.get(head) {
            head += 1;
            for &related in clues_of[cell].iter().flat_map(|&clue| &clues[clue]) {
                let related = related as usize;
                if !is_listed[related] {
                    is_listed[related] = true;
                    order.push(related);
                }
            }
        }
    }
    order
}
