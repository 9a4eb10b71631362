//! The bars in a table of scores.

use masmorra_arena::{Report, Stats};
use maud::{Markup, html};

/// How far below 0 the scale may reach, as a share of the best mean.
const MAX_DEPTH: f64 = 0.25;

/// The range of scores that a table's bars are drawn in. It takes in 0, but no agent that is so far behind that the
/// others could not be told apart.
pub(crate) struct Scale {
    low: f64,
    high: f64,
}

impl Scale {
    pub(crate) fn of(reports: &[&Report]) -> Self {
        let best = reports.iter().map(|report| report.scores.mean()).fold(0.0, f64::max);
        let are_all_broken = reports.iter().all(|report| report.is_broken());
        let mut scale = Self { low: -1.0, high: 1.0 };
        for report in reports {
            let mean = report.scores.mean();
            let is_far_behind =
                if best > 0.0 { mean < -MAX_DEPTH * best } else { report.is_broken() && !are_all_broken };
            if !is_far_behind {
                let margin = report.scores.margin().unwrap_or(0.0);
                scale.low = scale.low.min(mean - margin);
                scale.high = scale.high.max(mean + margin);
            }
        }
        scale
    }

    /// The mean with its interval, or an arrow if the mean is off the scale.
    pub(crate) fn bar(&self, scores: Stats) -> Markup {
        let percent = |score: f64| (100.0 * (score - self.low) / (self.high - self.low)).clamp(0.0, 100.0);
        let margin = scores.margin().unwrap_or(0.0);
        let left = percent(scores.mean() - margin);
        let width = percent(scores.mean() + margin) - left;
        html! {
            div {
                i.zero style=(format!("left:{:.1}%", percent(0.0))) {}
                @if scores.mean() < self.low {
                    i.below {}
                } @else {
                    i.interval style=(format!("left:{left:.1}%;width:{width:.1}%")) {}
                    i.mean style=(format!("left:{:.1}%", percent(scores.mean()))) {}
                }
            }
        }
    }
}
