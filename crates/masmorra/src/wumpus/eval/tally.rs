//! Sums of scores, and the statistics that follow. The sums are integers, so their order cannot matter.

use masmorra_wumpus::Outcome;

use crate::wumpus::player::Ending;

#[derive(Clone, Copy, Default)]
pub(super) struct Sample {
    count: u64,
    sum: i128,
    squares: i128,
}

impl Sample {
    fn add(&mut self, value: i64) {
        self.count += 1;
        self.sum += i128::from(value);
        self.squares += i128::from(value).pow(2);
    }

    pub(super) fn mean(self) -> f64 {
        self.sum as f64 / self.count as f64
    }

    /// The sample's standard deviation; 0 for a single value.
    pub(super) fn stddev(self) -> f64 {
        let count = i128::from(self.count);
        ((count * self.squares - self.sum.pow(2)) as f64 / (count * (count - 1)).max(1) as f64).sqrt()
    }

    /// Half the width of the mean's 95% confidence interval, of which a single value gives none.
    pub(super) fn margin(self) -> Option<f64> {
        (self.count > 1).then(|| student(self.count - 1) * self.stddev() / (self.count as f64).sqrt())
    }
}

/// The 97.5th percentile of Student's t: exact where the Cornish-Fisher series is off by more than 0.1%.
fn student(freedom: u64) -> f64 {
    let series = [1.959_964, 2.372_271, 2.822_499, 2.555_850, 1.589_534];
    match freedom {
        1 => 12.7062,
        2 => 4.3027,
        3 => 3.1824,
        _ => series.iter().rev().fold(0.0, |sum, term| sum / freedom as f64 + term),
    }
}

/// One agent's results on one set of worlds.
#[derive(Clone, Default)]
pub(super) struct Tally {
    pub(super) scores: Sample,
    /// Its score less each agent's, world by world. Which of them is the best is known only at the end.
    pub(super) differences: Vec<Sample>,
    pub(super) won: u64,
    pub(super) left: u64,
    pub(super) dead: u64,
    pub(super) timeout: u64,
    /// The worlds lost by a fault, which count as `dead` too.
    pub(super) failed: u64,
}

impl Tally {
    /// Adds this agent's ending in a world, given every agent's.
    pub(super) fn add(&mut self, own: &Ending, all: &[Ending]) {
        self.scores.add(own.score);
        self.differences.resize(all.len(), Sample::default());
        for (difference, other) in self.differences.iter_mut().zip(all) {
            difference.add(own.score - other.score);
        }
        *match own.outcome {
            Outcome::Won => &mut self.won,
            Outcome::Left => &mut self.left,
            Outcome::Dead => &mut self.dead,
            Outcome::Timeout => &mut self.timeout,
        } += 1;
        self.failed += u64::from(own.fault.is_some());
    }
}

/// The place of the first agent with the highest mean.
pub(super) fn best(tallies: &[Tally]) -> usize {
    (0..tallies.len()).min_by_key(|&agent| -tallies[agent].scores.sum).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_students() {
        for (freedom, expected) in [(4, 2.776), (9, 2.262), (30, 2.042), (100_000, 1.960)] {
            assert!((student(freedom) - expected).abs() < 0.002, "{freedom}");
        }
    }
}
