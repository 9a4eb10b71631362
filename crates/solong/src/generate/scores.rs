//! Choosing good cells that are also spread out, in time that does not depend on how many.

use masmorra_core::{Grid, Pos, Rng, Size};

use super::region::Region;

/// The radius within which the start and the door discourage anything else.
pub(super) const CLEARANCE: i32 = 7;
/// A cell within a repulsion's radius loses this much for each step that it is too close.
const REPULSION_PER_STEP: i32 = 8;
/// Chosen cells are kept apart by as much as their number allows, up to this.
const MAX_SPACING: usize = 8;
/// A random number below this is added to each score.
const JITTER: u64 = 6;

/// How good each cell is for the thing being placed.
pub(super) struct PlacementScores(Grid<i16>);

impl PlacementScores {
    pub(super) fn new(size: Size) -> Self {
        Self(Grid::filled(size, 0))
    }

    pub(super) fn add(&mut self, pos: Pos, amount: i32) {
        self.0[pos] = self.0[pos].saturating_add(amount as i16);
    }

    /// Adds to each cell within this Manhattan distance of `centre`.
    pub(super) fn add_around(&mut self, centre: Pos, radius: i32, amount: impl Fn(Pos) -> i32) {
        let side = 2 * radius + 1;
        let square =
            Region { corner: Pos::new(centre.x - radius, centre.y - radius), size: Size::new(side, side) };
        for pos in square.cells() {
            if pos.distance(centre) <= radius && self.0.size().contains(pos) {
                self.add(pos, amount(pos));
            }
        }
    }

    /// Lowers the scores around `centre`, the nearest most.
    pub(super) fn repel(&mut self, centre: Pos, radius: i32) {
        self.add_around(centre, radius, |pos| -REPULSION_PER_STEP * (radius + 1 - pos.distance(centre)));
    }

    /// Cuts `free` into `count` equal slices, and removes and returns the best cell of each. There must be
    /// that many cells.
    pub(super) fn take_best(&mut self, free: &mut Vec<Pos>, count: usize, rng: &mut Rng) -> Vec<Pos> {
        let spacing = (free.len() / count.max(1)).isqrt().min(MAX_SPACING) as i32;
        // The product is in 64 bits, so that 32-bit platforms agree.
        let slice_start = |slice: usize| (slice as u64 * free.len() as u64 / count as u64) as usize;
        let mut taken = Vec::with_capacity(count);
        for slice in 0..count {
            let cells = &free[slice_start(slice)..slice_start(slice + 1)];
            if let Some(&best) =
                cells.iter().max_by_key(|&&pos| i32::from(self.0[pos]) + rng.below(JITTER) as i32)
            {
                self.repel(best, spacing - 1);
                taken.push(best);
            }
        }
        // Both lists are in the same order, so one pass removes them all.
        let mut to_remove = taken.iter().peekable();
        free.retain(|pos| to_remove.next_if_eq(&pos).is_none());
        taken
    }
}
