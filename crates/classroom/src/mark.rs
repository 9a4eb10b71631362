//! How one student, or one built-in agent, did.

use std::fmt;

use masmorra_arena::Report;
use masmorra_core::text::{counted, printable};
use masmorra_submission::{BuildError, FindError};

use crate::student::Work;

/// A row of the ranking.
pub struct Mark {
    /// The results, under the student's name.
    pub report: Report,
    /// Whether it is one of the built-in agents that the students are compared with.
    pub is_built_in: bool,
    /// Why the submission played no game.
    pub problem: Option<Problem>,
    /// Who handed in what. It is empty for a built-in agent.
    pub work: Work,
}

/// Why a submission played no game. Displays as what follows its name in a sentence.
#[derive(Debug)]
pub enum Problem {
    /// No agent was found in it.
    Find(FindError),
    /// It was not compiled.
    Build(BuildError),
    /// It is written for a course's shell, and the rules are `mine`.
    MineRules,
    /// The system's reason for not starting it.
    CannotStart(String),
}

impl Mark {
    pub(crate) fn mean(&self) -> f64 {
        self.report.scores.mean()
    }

    /// The time of a student's games, without compiling, as a table shows it.
    pub fn seconds_text(&self) -> String {
        if self.is_built_in { String::new() } else { format!("{:.1}", self.report.time.as_secs_f64()) }
    }

    /// What the compiler said of a submission that it refused. The lines are printable.
    pub fn compiler_lines(&self) -> &[String] {
        match &self.problem {
            Some(Problem::Build(BuildError::Compile(lines))) => lines,
            _ => &[],
        }
    }

    /// What kept the marker from running the submission, if that is no fault of the student's, who then gets no grade.
    /// It is what follows the name in a sentence.
    pub fn markers_lack(&self) -> Option<String> {
        if let Some(package) = self.report.missing_package() {
            return Some(BuildError::MissingPackage(package.to_owned()).to_string());
        }
        let problem = self.problem.as_ref()?;
        let is_markers = match problem {
            Problem::Find(error) => error.is_markers_lack(),
            Problem::Build(error) => matches!(
                error,
                BuildError::MissingTool(_) | BuildError::MissingPackage(_) | BuildError::System(_)
            ),
            Problem::CannotStart(_) => true,
            Problem::MineRules => false,
        };
        is_markers.then(|| problem.to_string())
    }

    /// `late` or nothing, as a table shows it.
    pub fn lateness_text(&self) -> &'static str {
        if self.work.is_late == Some(true) { "late" } else { "" }
    }

    /// The students whose agents have the same code, as printable text with commas between them.
    pub fn identical_text(&self) -> String {
        printable(&self.work.identical_to.join(", "))
    }

    /// What went wrong apart from its play, as what follows its name in a sentence.
    pub fn trouble(&self) -> Option<String> {
        if let Some(problem) = &self.problem {
            return Some(problem.to_string());
        }
        let report = &self.report;
        let failed = report.outcomes.failed;
        let mut clauses = Vec::from_iter(report.ignored_answers.as_ref().map(ToString::to_string));
        let is_cut_off = report.give_up.is_some_and(|reason| !reason.leaves_unplayed());
        if let Some(commonest) = report.faults.iter().max_by_key(|group| group.games) {
            let extent = match report.give_up_text() {
                Some(text) if is_cut_off => text,
                _ => format!("failed in {}", counted(failed, "game")),
            };
            clauses.push(format!("{extent}: {}", commonest.first.cause));
        }
        if !is_cut_off {
            clauses.extend(report.give_up_text());
        }
        (!clauses.is_empty()).then(|| clauses.join("; it "))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Find(error) => error.fmt(f),
            Self::Build(error) => error.fmt(f),
            Self::MineRules => f.write_str("is written for a course's shell, and cannot play the mine rules"),
            Self::CannotStart(reason) => write!(f, "cannot be started: {reason}"),
        }
    }
}
