//! Telling a held key from a tapped one.
//!
//! A terminal reports a held key as many presses, which would run a real-time game at the keyboard's pace. Their
//! rhythm gives them away: a pause, and then gaps that are quicker or steadier than a finger's.

use std::ops::Range;
use std::time::Duration;

/// How long keyboards wait before they repeat a held key.
const PAUSE: Range<Duration> = Duration::from_millis(90)..Duration::from_millis(1100);
/// Keys that come closer than this were pasted.
const MIN_GAP: Duration = Duration::from_millis(8);
/// No finger keeps up gaps as short as this.
const QUICK_GAP: Duration = Duration::from_millis(80);
/// Nor does one keep to its beat so closely.
const STEADINESS: Duration = Duration::from_millis(6);
/// How late a repeat may come over a slow connection, once the key is known to be held.
const JITTER: Duration = Duration::from_millis(60);

/// The gaps between presses of one key.
#[derive(Default)]
pub(crate) struct RepeatDetector {
    /// The longest that may have been the keyboard's wait, or zero.
    pause: Duration,
    /// The latest first. Zero stands for none.
    recent: [Duration; 3],
    /// The time from one repeat to the next, while the key is held.
    period: Option<Duration>,
}

impl RepeatDetector {
    pub(crate) fn add(&mut self, gap: Duration) {
        if let Some(period) = self.period {
            if gap < period + JITTER {
                return;
            }
            *self = Self::default();
        }
        self.recent = [gap, self.recent[0], self.recent[1]];
        if PAUSE.contains(&gap) {
            self.pause = self.pause.max(gap);
        }
        let follows_pause = self.pause > gap * 5 / 4;
        if follows_pause && (self.is_quick() || self.is_steady()) {
            self.period = Some(gap);
        }
    }

    pub(crate) fn is_held(&self) -> bool {
        self.period.is_some()
    }

    fn is_quick(&self) -> bool {
        self.recent[..2].iter().all(|gap| (MIN_GAP..QUICK_GAP).contains(gap))
    }

    fn is_steady(&self) -> bool {
        self.recent.iter().all(|&gap| gap >= MIN_GAP && gap.abs_diff(self.recent[0]) <= STEADINESS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many count as presses, of a first one and those after these milliseconds.
    fn presses(gaps: &[u64]) -> usize {
        let mut repeats = RepeatDetector::default();
        let is_press = |gap: &&u64| {
            repeats.add(Duration::from_millis(**gap));
            !repeats.is_held()
        };
        1 + gaps.iter().filter(is_press).count()
    }

    #[test]
    fn a_held_key_is_soon_known_at_any_rate() {
        for period in [10, 16, 33, 60, 75, 90, 120, 180, 300] {
            let gaps = [&[500][..], &[period, period + 2, period - 1].repeat(20)].concat();
            assert_eq!(presses(&gaps), if period < 80 { 3 } else { 4 }, "every {period} ms");
        }
    }

    #[test]
    fn the_shortest_pause_will_do() {
        assert_eq!(presses(&[120, 30, 30, 30, 30]), 3);
    }

    #[test]
    fn a_slow_connection_does_not_let_go_of_it() {
        assert_eq!(presses(&[500, 33, 33, 33, 80, 1, 33]), 3);
        assert_eq!(presses(&[500, 33, 33, 33, 200, 40, 40, 40]), 5);
    }

    #[test]
    fn taps_and_pasted_keys_all_count() {
        assert_eq!(presses(&[300, 110, 90, 120, 100]), 6);
        assert_eq!(presses(&[300, 0, 0, 0, 0]), 6);
        assert_eq!(presses(&[20, 20, 20, 20, 20]), 6);
        assert_eq!(presses(&[200, 200, 200, 200, 200]), 6);
    }
}
