//! Sets of cells of a small mine, as bitboards.

use masmorra_core::{Pos, Rng};

/// The longest side that fits.
pub(crate) const MAX_SIDE: i32 = 10;
/// The spare bit after each row keeps a shift from wrapping into the next.
const STRIDE: i32 = MAX_SIDE + 1;

/// A bit for each cell, in reading order.
pub(crate) type Cells = u128;

pub(crate) const fn only(pos: Pos) -> Cells {
    1 << (pos.y * STRIDE + pos.x)
}

pub(crate) fn set_of(cells: impl Iterator<Item = Pos>) -> Cells {
    cells.fold(0, |set, pos| set | only(pos))
}

/// The neighbours of these cells, including some outside the mine.
pub(crate) const fn around(cells: Cells) -> Cells {
    cells << 1 | cells >> 1 | cells << STRIDE | cells >> STRIDE
}

pub(crate) const fn count(cells: Cells) -> usize {
    cells.count_ones() as usize
}

/// Each cell as a set of its own, in reading order.
pub(crate) fn each(mut cells: Cells) -> impl Iterator<Item = Cells> {
    std::iter::from_fn(move || {
        let first = cells & cells.wrapping_neg();
        cells ^= first;
        (first != 0).then_some(first)
    })
}

/// One cell of a set that is not empty.
pub(crate) fn pick(cells: Cells, rng: &mut Rng) -> Cells {
    each(cells).nth(rng.index(count(cells))).expect("the index is below the count")
}

/// The place of the first cell, in a set that is not empty.
pub(crate) const fn first(cells: Cells) -> Pos {
    let bit = cells.trailing_zeros() as i32;
    Pos::new(bit % STRIDE, bit / STRIDE)
}

/// The cells that are 0, 1, 2 and more steps from `start`, for a walker who keeps to `floor`.
pub(crate) fn by_distance(start: Cells, floor: Cells) -> impl Iterator<Item = Cells> {
    let mut left = floor & !start;
    std::iter::successors(Some(start), move |&ring| {
        let next = around(ring) & left;
        left &= !next;
        (next != 0).then_some(next)
    })
}
