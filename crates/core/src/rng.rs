//! Seeded random numbers.
//!
//! A seed must give the same world on every platform and in every release. PCG's output is fixed by
//! its definition, but `rand` may change how it samples, so the sampling is here and pinned by tests.

use rand_core::Rng as _;
use rand_pcg::Pcg64Mcg;

/// A generator whose every draw is fixed by its seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(Pcg64Mcg);

impl Rng {
    /// The generator of [`stream`](Self::stream) 0 of `seed`.
    #[inline]
    pub fn new(seed: u64) -> Self {
        Self::stream(seed, 0)
    }

    /// One of a seed's many independent sequences, so that item `index` of a batch can be made alone.
    pub fn stream(seed: u64, index: u64) -> Self {
        let high = scramble(seed);
        let low = scramble(high ^ scramble(!index));
        Self(Pcg64Mcg::new(u128::from(high) << 64 | u128::from(low)))
    }

    /// 64 random bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 to `bound - 1`, all equally likely (Lemire's method).
    ///
    /// # Panics
    /// If `bound` is 0.
    #[inline]
    pub fn below(&mut self, bound: u64) -> u64 {
        assert!(bound > 0, "nothing to choose from");
        loop {
            let product = u128::from(self.bits()) * u128::from(bound);
            let low = product as u64;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 64) as u64;
            }
        }
    }

    /// [`below`](Self::below), for a slice's length.
    #[inline]
    pub fn index(&mut self, len: usize) -> usize {
        self.below(len as u64) as usize
    }

    /// True `times` out of `of`.
    #[inline]
    pub fn chance(&mut self, times: u64, of: u64) -> bool {
        self.below(of) < times
    }

    /// One of the items, or `None` if there are none.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.index(items.len())])
    }

    /// Moves `count` items, chosen evenly and in random order, to the front, and returns them.
    pub fn draw<'a, T>(&mut self, items: &'a mut [T], count: usize) -> &'a [T] {
        for front in 0..count {
            items.swap(front, front + self.index(items.len() - front));
        }
        &items[..count]
    }

    /// Puts the items in random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.draw(items, items.len());
    }
}

/// SplitMix64's step: people choose seeds such as 1, 2 and 3, which PCG would turn into related sequences.
fn scramble(value: u64) -> u64 {
    let mut bits = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_gives_these_numbers_for_ever() {
        let mut rng = Rng::new(1);
        assert_eq!([(); 6].map(|()| rng.below(1000)), [664, 306, 410, 906, 291, 751]);
        let mut items = [0, 1, 2, 3, 4, 5];
        Rng::stream(1, 1).shuffle(&mut items);
        assert_eq!(items, [5, 1, 0, 4, 3, 2]);
    }

    #[test]
    fn the_first_draws_of_neighbouring_streams_are_even() {
        let mut counts = [0; 6];
        for index in 0..6000 {
            counts[Rng::stream(7, index).index(6)] += 1;
        }
        assert!(counts.iter().all(|count| (900..1100).contains(count)), "{counts:?}");
    }
}
