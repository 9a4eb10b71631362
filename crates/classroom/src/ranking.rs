//! All the marks, best first.

use masmorra_arena::{Report, WorldSet};
use masmorra_core::Size;
use masmorra_wumpus::Rules;

use crate::grading::Grading;
use crate::mark::Mark;
use crate::student::Work;

/// A class's marks, with those of the built-in agents among them.
pub struct Ranking<'a> {
    /// The best comes first, and each one's difference is from that.
    pub marks: Vec<Mark>,
    pub(crate) class_size: usize,
    pub(crate) worlds: &'a dyn WorldSet,
    pub(crate) summary: WorldsSummary,
    pub(crate) tries: u32,
    /// Whether the marks are students', whose pages must not tell of each other.
    pub(crate) is_class: bool,
    /// How a mean becomes a grade, if grades are wanted.
    pub grading: Option<Grading>,
}

/// What students are told of the worlds.
#[derive(Clone, Copy, Debug)]
pub struct WorldsSummary {
    /// The size, if all have the same.
    pub size: Option<Size>,
    /// Whether they are drawn as UC Irvine's tournament draws them.
    pub is_tournament: bool,
    /// The rules, unless each file has its own.
    pub rules: Option<Rules>,
    /// Whether all have Holder's scoring.
    pub has_holders_scoring: bool,
    /// The seed of random worlds.
    pub seed: Option<u64>,
}

impl<'a> Ranking<'a> {
    /// The ranking of one person's agents, each of which gets a page as a student does.
    pub fn of_agents(
        reports: &[Report],
        worlds: &'a dyn WorldSet,
        summary: WorldsSummary,
        tries: u32,
    ) -> Self {
        let mark = |report: &Report| Mark {
            report: report.clone(),
            is_built_in: false,
            problem: None,
            work: Work::default(),
        };
        let mut marks: Vec<Mark> = reports.iter().map(mark).collect();
        marks.sort_by(|one, other| other.mean().total_cmp(&one.mean()));
        Self { class_size: marks.len(), marks, worlds, summary, tries, is_class: false, grading: None }
    }

    /// How many students a stop left without a mark.
    pub fn unmarked(&self) -> usize {
        self.class_size - self.students().count()
    }

    /// The students' marks, best first.
    pub fn students(&self) -> impl Iterator<Item = &Mark> {
        self.marks.iter().filter(|mark| !mark.is_built_in)
    }

    /// A student's grade, unless none are wanted or the marker could not run the submission.
    pub fn grade(&self, mark: &Mark) -> Option<f64> {
        self.grading?.grade(mark, &self.marks)
    }

    /// A student's grade as a table shows it, or nothing.
    pub fn grade_text(&self, mark: &Mark) -> String {
        self.grade(mark).map(|grade| format!("{grade:.2}")).unwrap_or_default()
    }

    /// A student's place, from 1. Equal means share one.
    pub fn rank(&self, mark: &Mark) -> usize {
        1 + self.students().filter(|other| other.mean() > mark.mean()).count()
    }
}
