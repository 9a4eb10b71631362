//! How a mean becomes a grade.

use masmorra_wumpus::AgentKind;

use crate::mark::Mark;

/// A mean of 0 or less earns nothing, and the target earns all the points, with a straight line between.
#[derive(Clone, Copy, Debug)]
pub struct Grading {
    /// The grade for reaching the target.
    pub points: u32,
    /// The mean that earns all the points. Without one it is that of `logic`, which must be in the ranking.
    pub target: Option<u32>,
}

impl Grading {
    /// The mean that earns all the points, in a ranking with these marks.
    pub(crate) fn target_among(&self, marks: &[Mark]) -> f64 {
        let logic =
            marks.iter().find(|mark| mark.is_built_in && mark.report.name == AgentKind::Logic.to_string());
        self.target.map(f64::from).or(logic.map(Mark::mean)).expect("logic plays unless there is a target")
    }

    /// The grade of one of `marks`, to hundredths. There is none where the marker is at fault.
    pub(crate) fn grade(&self, mark: &Mark, marks: &[Mark]) -> Option<f64> {
        if mark.is_built_in || mark.markers_lack().is_some() {
            return None;
        }
        let target = self.target_among(marks);
        let share =
            if mark.mean() >= target { 1.0 } else { mark.mean().max(0.0) / target.max(f64::MIN_POSITIVE) };
        Some(to_hundredths(share * f64::from(self.points)))
    }
}

pub(crate) fn to_hundredths(number: f64) -> f64 {
    (100.0 * number).round() / 100.0
}
