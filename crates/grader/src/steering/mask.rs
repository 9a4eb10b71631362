//! Which pixels differ between pictures, and sums over any rectangle in constant time.

use crate::display::{Picture, Rect, looks_different};

/// A set of a picture's pixels.
#[derive(Clone)]
pub(super) struct Mask {
    bounds: Rect,
    /// Row by row.
    is_set: Vec<bool>,
}

impl Mask {
    /// The pixels of `before` that look different in `after`. None do, if that has another size.
    pub(super) fn of_changes(before: &Picture, after: &Picture) -> Self {
        let mut mask = Self { bounds: before.bounds(), is_set: vec![false; before.pixels().len()] };
        mask.add_changes(before, after);
        mask
    }

    pub(super) fn add_changes(&mut self, before: &Picture, after: &Picture) {
        if before.bounds() != self.bounds || after.bounds() != self.bounds {
            return;
        }
        for ((is_set, &before), &after) in self.is_set.iter_mut().zip(before.pixels()).zip(after.pixels()) {
            *is_set |= looks_different(before, after);
        }
    }

    pub(super) fn remove(&mut self, other: &Self) {
        if other.bounds == self.bounds {
            self.is_set.iter_mut().zip(&other.is_set).for_each(|(is_set, is_removed)| *is_set &= !is_removed);
        }
    }

    pub(super) fn sums(&self) -> SummedArea {
        SummedArea::new(self.bounds, self.is_set.iter().map(|&is_set| u8::from(is_set)))
    }
}

/// A summed-area table.
pub(super) struct SummedArea {
    bounds: Rect,
    /// For each corner between pixels, the sum of all that is above and to the left of it.
    corners: Vec<u32>,
}

impl SummedArea {
    /// Takes a value for each pixel of `bounds`, row by row.
    pub(super) fn new(bounds: Rect, mut values: impl Iterator<Item = u8>) -> Self {
        let stride = bounds.width + 1;
        let mut corners = vec![0_u32; stride * (bounds.height + 1)];
        for row in 0..bounds.height {
            let mut row_sum = 0;
            for (column, value) in values.by_ref().take(bounds.width).enumerate() {
                row_sum += u32::from(value);
                corners[(row + 1) * stride + column + 1] =
                    corners[row * stride + column + 1].wrapping_add(row_sum);
            }
        }
        Self { bounds, corners }
    }

    pub(super) fn total(&self) -> usize {
        self.sum(self.bounds)
    }

    /// The sum over the part of `rect` that is in the picture.
    pub(super) fn sum(&self, rect: Rect) -> usize {
        let Rect { width, height, .. } = self.bounds;
        let corner = |x: usize, y: usize| self.corners[y.min(height) * (width + 1) + x.min(width)];
        let right = rect.left + rect.width;
        let bottom = rect.top + rect.height;
        let to_bottom = corner(right, bottom).wrapping_sub(corner(rect.left, bottom));
        let to_top = corner(right, rect.top).wrapping_sub(corner(rect.left, rect.top));
        to_bottom.wrapping_sub(to_top) as usize
    }
}
