//! The sizes of UC Irvine's tournament worlds, and where their pits can be.

use std::ops::RangeInclusive;

use masmorra_core::{Rng, Size};

/// The lengths that a side can have.
pub(crate) const SIDES: RangeInclusive<i32> = 4..=7;
pub(crate) const MAX_SIZE: Size = Size::new(*SIDES.end(), *SIDES.end());

/// How many of every twenty worlds have this size.
pub(crate) fn weight(size: Size) -> u8 {
    if size == Size::new(4, 4) { 5 } else { 1 }
}

/// Each world's size is drawn on its own, so that earlier worlds tell an agent nothing about it.
pub(crate) fn draw_size(rng: &mut Rng) -> Size {
    let sizes = SIDES.flat_map(|height| SIDES.map(move |width| Size::new(width, height)));
    let lots: Vec<Size> = sizes.flat_map(|size| std::iter::repeat_n(size, weight(size).into())).collect();
    lots[rng.index(lots.len())]
}

/// The square at the entrance. The course's generator swaps each pit's x and y, and its shell drops those that
/// then lie outside the mine, which leaves pits only here.
pub(crate) fn pit_region(size: Size) -> Size {
    let side = size.width.min(size.height);
    Size::new(side, side)
}
