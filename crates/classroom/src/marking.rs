//! Playing every student's agent in the same worlds.

use std::ops::ControlFlow;
use std::slice;

use masmorra_arena::{Arena, CachedWorlds, Entrant, Options, PlayError, Report, Stats, WorldSet};
use masmorra_process::ConfineError;
use masmorra_submission::{BuildError, ProgramOptions, Submission};
use rayon::prelude::*;

use crate::class::Class;
use crate::grading::Grading;
use crate::mark::{Mark, Problem};
use crate::ranking::{Ranking, WorldsSummary};
use crate::student::{Student, Work, file_of};

/// The most agents of one student's that are tried after the first has failed to compile.
const MAX_ALTERNATIVES: usize = 3;

/// What a class is marked on.
pub struct MarkOptions<'a> {
    /// The worlds.
    pub worlds: &'a dyn WorldSet,
    /// What the pages say of them.
    pub summary: WorldsSummary,
    /// The built-in agents to compare with.
    pub built_in: Vec<Entrant>,
    /// The tries, the seed and each student's budget. Its threads are shared among the students.
    pub arena: Options,
    /// How a submission is run. Its `stop` ends the marking.
    pub program: ProgramOptions,
    /// How a mean becomes a grade, if grades are wanted.
    pub grading: Option<Grading>,
}

/// Why a class could not be marked.
#[derive(Debug, thiserror::Error)]
pub enum MarkError {
    /// A world could not be made or read.
    #[error(transparent)]
    Play(#[from] PlayError),
    /// This system cannot confine a submission, which must not cost its student the marks.
    #[error(transparent)]
    Unconfinable(ConfineError),
    /// The system gave no threads.
    #[error(transparent)]
    Threads(#[from] rayon::ThreadPoolBuildError),
}

/// A mark with the sum of its scores in each world, which pairs it with another.
type Scored = (Mark, Vec<i64>);

struct Marker<'a> {
    options: &'a MarkOptions<'a>,
    worlds: CachedWorlds<&'a dyn WorldSet>,
    refuses_course_shells: bool,
    on_progress: &'a (dyn Fn(u64) + Sync),
}

/// Each thread plays one agent through all the worlds, in their order, as a course's own shell does. `on_progress`
/// is told how many more worlds an agent has done. After a stop there are only the marks that were finished.
pub fn mark<'a>(
    class: Class,
    options: MarkOptions<'a>,
    on_progress: impl Fn(u64) + Sync,
) -> Result<Ranking<'a>, MarkError> {
    let class_size = class.students.len();
    let marker = Marker {
        options: &options,
        worlds: CachedWorlds::new(options.worlds),
        refuses_course_shells: class.refuses_course_shells,
        on_progress: &on_progress,
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(options.arena.threads).build()?;
    let scored: Result<Vec<Option<Scored>>, MarkError> = pool.install(|| {
        let mut scored: Vec<_> =
            options.built_in.par_iter().map(|entrant| marker.play(entrant, true)).collect();
        scored
            .par_extend(class.students.into_iter().par_bridge().map(|student| marker.mark_student(student)));
        scored.into_iter().collect()
    });
    let marks = ranked(scored?.into_iter().flatten().collect());
    Ok(Ranking {
        marks,
        class_size,
        worlds: options.worlds,
        summary: options.summary,
        tries: options.arena.tries,
        is_class: true,
        grading: options.grading,
    })
}

/// The marks with the best first, each with its difference from that one.
fn ranked(mut scored: Vec<Scored>) -> Vec<Mark> {
    scored.sort_by(|(one, _), (other, _)| {
        other.mean().total_cmp(&one.mean()).then_with(|| one.report.name.cmp(&other.report.name))
    });
    let best_totals = scored.first().map(|(_, totals)| totals.clone()).unwrap_or_default();
    let paired = |(mut mark, totals): Scored| {
        mark.report.difference = Stats::of_differences(&totals, &best_totals, mark.report.tries);
        mark
    };
    scored.into_iter().map(paired).collect()
}

impl Marker<'_> {
    /// `None` after a stop.
    fn mark_student(
        &self,
        Student { name, mut work, submission, .. }: Student,
    ) -> Result<Option<Scored>, MarkError> {
        if (self.options.program.stop)() {
            return Ok(None);
        }
        let built = submission.map_err(Problem::Find).and_then(|submission| {
            if self.refuses_course_shells && submission.kind().course().is_some() {
                return Err(Problem::MineRules);
            }
            self.build(&name, &submission, &mut work).map_err(Problem::Build)
        });
        let scored = match built.map(|entrant| self.play(&entrant, false)) {
            Ok(Err(MarkError::Play(PlayError::CannotStart { reason, .. }))) => {
                self.forfeit(&name, Problem::CannotStart(reason))
            }
            Ok(played) => played?,
            Err(Problem::Build(BuildError::Unconfinable(cause))) => {
                return Err(MarkError::Unconfinable(cause));
            }
            Err(problem) => self.forfeit(&name, problem),
        };
        Ok(scored.map(|(mark, totals)| (Mark { work, ..mark }, totals)))
    }

    /// A draft that does not compile gives way to another of the student's agents, which `work` then names.
    fn build(&self, name: &str, submission: &Submission, work: &mut Work) -> Result<Entrant, BuildError> {
        let built = submission.build(name, self.options.program.clone());
        if matches!(built, Err(BuildError::Compile(_))) {
            for other in submission.alternatives().take(MAX_ALTERNATIVES) {
                if let Ok(entrant) = other.build(name, self.options.program.clone()) {
                    work.uncompiled_file = work.file.replace(file_of(&other));
                    return Ok(entrant);
                }
            }
        }
        built
    }

    /// `None` after a stop.
    fn play(&self, entrant: &Entrant, is_built_in: bool) -> Result<Option<Scored>, MarkError> {
        let mut totals = Vec::new();
        let mut arena = Arena::new(slice::from_ref(entrant), Options { threads: 1, ..self.options.arena });
        let mut reports = arena.play(&self.worlds, &self.options.program.stop, |world| {
            totals.extend(world.totals());
            (self.on_progress)(1);
            ControlFlow::Continue(())
        })?;
        if (totals.len() as u64) < self.worlds.count() {
            return Ok(None);
        }
        Ok(Some((
            Mark { report: reports.remove(0), is_built_in, problem: None, work: Work::default() },
            totals,
        )))
    }

    /// The mark of a submission that could play no game, unless a stop may be the reason.
    fn forfeit(&self, name: &str, problem: Problem) -> Option<Scored> {
        if (self.options.program.stop)() {
            return None;
        }
        let (report, totals) = Report::forfeited(name, self.worlds.count(), self.options.arena.tries);
        (self.on_progress)(self.worlds.count());
        Some((Mark { report, is_built_in: false, problem: Some(problem), work: Work::default() }, totals))
    }
}
