//! The mean of a series of scores, and its confidence interval.

/// Sums of scores. They are integers, so the order of adding cannot matter.
#[derive(Clone, Copy, Debug)]
pub struct RunningStats {
    count: u64,
    pub(super) sum: i128,
    sum_of_squares: i128,
    /// How many terms each added value is the sum of.
    pub(super) terms: u32,
}

impl RunningStats {
    /// For scores that are each the mean of so many terms, and are added as their sum.
    pub fn of_sums(terms: u32) -> Self {
        Self { count: 0, sum: 0, sum_of_squares: 0, terms }
    }

    /// The number of scores.
    pub fn count(self) -> u64 {
        self.count
    }

    /// Adds a score.
    pub fn add(&mut self, value: i64) {
        self.count += 1;
        self.sum += i128::from(value);
        self.sum_of_squares += i128::from(value).pow(2);
    }

    /// NaN before the first score.
    pub fn mean(self) -> f64 {
        self.sum as f64 / self.count as f64 / f64::from(self.terms)
    }

    /// The sample's standard deviation; 0 for a single score.
    pub fn stddev(self) -> f64 {
        if self.count < 2 {
            return 0.0;
        }
        let count = i128::from(self.count);
        let numerator = count * self.sum_of_squares - self.sum.pow(2);
        let variance = numerator as f64 / (count * (count - 1)) as f64;
        variance.sqrt() / f64::from(self.terms)
    }

    /// Half the width of the mean's 95% confidence interval, of which a single score gives none.
    pub fn margin(self) -> Option<f64> {
        if self.count < 2 {
            return None;
        }
        Some(t_critical_value(self.count - 1) * self.stddev() / (self.count as f64).sqrt())
    }
}

/// The 97.5th percentile of Student's t: from a table where the Cornish-Fisher series is off by more than 0.1%.
fn t_critical_value(degrees_of_freedom: u64) -> f64 {
    /// The coefficients of the powers of 1 / `degrees_of_freedom`, from the constant up.
    const SERIES: [f64; 5] = [1.959_964, 2.372_271, 2.822_499, 2.555_850, 1.589_534];
    match degrees_of_freedom {
        1 => 12.7062,
        2 => 4.3027,
        3 => 3.1824,
        _ => SERIES.iter().rev().fold(0.0, |sum, coefficient| sum / degrees_of_freedom as f64 + coefficient),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_students() {
        for (degrees_of_freedom, expected) in [(4, 2.776), (9, 2.262), (30, 2.042), (100_000, 1.960)] {
            assert!((t_critical_value(degrees_of_freedom) - expected).abs() < 0.002, "{degrees_of_freedom}");
        }
    }

    #[test]
    fn an_interval_takes_two_scores() {
        let mut stats = RunningStats::of_sums(1);
        stats.add(-3);
        assert_eq!((stats.mean(), stats.stddev(), stats.margin()), (-3.0, 0.0, None));
        stats.add(-1);
        assert_eq!((stats.mean(), stats.stddev()), (-2.0, 2f64.sqrt()));
        assert!((stats.margin().unwrap() - 12.7062).abs() < 1e-9);
    }
}
