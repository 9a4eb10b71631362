//! Keeps the second half of a double tap or a double click off the next screen.

use std::time::Duration;

/// Two taps that come within this time are one gesture. Most desktops allow a double click as long.
const DOUBLE_TAP: Duration = Duration::from_millis(400);

/// A front end asks this about every tap and click. Keys need no guard: nobody presses one twice by habit.
#[derive(Default)]
pub struct TapGuard {
    /// When the last tap came, and the epoch of the scene that it was meant for.
    last: Option<(Duration, u64)>,
}

impl TapGuard {
    /// Whether a tap counts, now that the app's scene has this [epoch](crate::Scene::epoch).
    pub fn admits(&mut self, epoch: u64, now: Duration) -> bool {
        if let Some((at, meant_for)) = self.last
            && now < at + DOUBLE_TAP
            && epoch != meant_for
        {
            return false;
        }
        self.last = Some((now, epoch));
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quick_taps_count_on_one_screen_and_not_across_two() {
        let mut guard = TapGuard::default();
        let taps = [(1, 0), (1, 100), (2, 200), (2, 450), (2, 501), (2, 550)];
        let admitted = taps.map(|(epoch, millis)| guard.admits(epoch, Duration::from_millis(millis)));
        assert_eq!(admitted, [true, true, false, false, true, true]);
    }
}
