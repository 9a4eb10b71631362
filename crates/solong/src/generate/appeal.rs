//! Choosing good places that are also spread out, in time that does not depend on how many.

use masmorra_core::{Grid, Pos, Rng, Size};

use super::room::Plot;

/// How good a place each cell is for the thing being placed.
pub(super) struct Appeal(Grid<i16>);

impl Appeal {
    pub(super) fn new(size: Size) -> Self {
        Self(Grid::filled(size, 0))
    }

    pub(super) fn add(&mut self, pos: Pos, amount: i32) {
        self.0[pos] = self.0[pos].saturating_add(amount as i16);
    }

    /// Adds to each cell within so many steps of `centre`, as the crow flies.
    pub(super) fn add_around(&mut self, centre: Pos, radius: i32, amount: impl Fn(Pos) -> i32) {
        let corner = Pos::new(centre.x - radius, centre.y - radius);
        for pos in (Plot { corner, size: Size::new(2 * radius + 1, 2 * radius + 1) }).cells() {
            if pos.distance(centre) <= radius && self.0.size().contains(pos) {
                self.add(pos, amount(pos));
            }
        }
    }

    pub(super) fn repel(&mut self, centre: Pos, radius: i32) {
        self.add_around(centre, radius, |pos| -8 * (radius + 1 - pos.distance(centre)));
    }

    /// Takes the best cell from each of `count` equal stretches of `spots`, which must hold that many.
    pub(super) fn take(&mut self, spots: &mut Vec<Pos>, count: usize, rng: &mut Rng) -> Vec<Pos> {
        let radius = (spots.len() / count.max(1)).isqrt().min(8) as i32 - 1;
        // In 64 bits, so that 32-bit platforms agree.
        let bound = |stretch: usize| (stretch as u64 * spots.len() as u64 / count as u64) as usize;
        let mut taken = Vec::with_capacity(count);
        for stretch in 0..count {
            let scored = spots[bound(stretch)..bound(stretch + 1)]
                .iter()
                .map(|&pos| (i32::from(self.0[pos]) + rng.below(6) as i32, pos));
            if let Some((_, best)) = scored.max_by_key(|&(score, _)| score) {
                self.repel(best, radius);
                taken.push(best);
            }
        }
        let mut leaving = taken.iter().peekable();
        spots.retain(|pos| leaving.next_if_eq(&pos).is_none());
        taken
    }
}
