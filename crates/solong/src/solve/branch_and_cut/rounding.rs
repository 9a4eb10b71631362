//! Sums that carry a bound on their own rounding error.
//!
//! A lower bound that rounding has pushed up could prune the shortest tour. No fixed margin rules that out,
//! because the error grows with the number and the size of the terms, and dual values can be far larger than
//! the bound that is left when they cancel. So each sum in the proof works out its own margin, by running
//! error analysis.

/// A floating-point sum, and an interval around it that holds the exact sum.
#[derive(Clone, Copy)]
pub(super) struct SafeSum {
    value: f64,
    /// The sizes of all the numbers that were rounded: the terms, and the partial sums.
    rounded: f64,
}

impl SafeSum {
    /// Starts from an exact value.
    pub(super) fn new(value: f64) -> Self {
        Self { value, rounded: 0.0 }
    }

    /// The term may have been rounded once, as a product of two exact numbers is.
    #[inline]
    pub(super) fn add(&mut self, term: f64) {
        self.value += term;
        self.rounded += term.abs() + self.value.abs();
    }

    /// No more than the exact sum.
    #[inline]
    pub(super) fn lower(self) -> f64 {
        self.value - self.margin()
    }

    /// No less than the exact sum.
    pub(super) fn upper(self) -> f64 {
        self.value + self.margin()
    }

    /// Rounding changes a number by at most half an epsilon of its size. The other half covers the rounding
    /// in computing and applying the margin.
    #[inline]
    fn margin(self) -> f64 {
        f64::EPSILON * self.rounded
    }
}

#[cfg(test)]
mod tests {
    use masmorra_core::Rng;

    use super::*;

    #[test]
    fn the_interval_holds_the_exact_sum_and_scales_with_the_terms() {
        // Whole numbers times a power of two, so that the exact sum is an i128.
        let mut rng = Rng::new(1);
        for scale in [2f64.powi(-70), 2f64.powi(-40), 1.0] {
            for _ in 0..100 {
                let mut sum = SafeSum::new(0.0);
                let mut exact = 0;
                for _ in 0..1000 {
                    let a = rng.bits() as i32;
                    let b = rng.bits() as i32;
                    sum.add(f64::from(a) * scale * f64::from(b));
                    exact += i128::from(a) * i128::from(b);
                }
                let lower = (sum.lower() / scale) as i128;
                let upper = (sum.upper() / scale) as i128;
                assert!((lower..=upper).contains(&exact), "{exact} is not in {lower}..={upper}");
                let largest_term = 1 << 62;
                assert!(upper - lower < largest_term / 1_000_000_000);
            }
        }
    }
}
