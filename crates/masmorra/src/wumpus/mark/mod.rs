//! `masmorra wumpus mark`.

mod class;
mod folder;
mod gradescope;
mod index_page;
mod marking;
mod page;
mod ranking;
mod student_page;
mod words;

use std::path::{Path, PathBuf};
use std::time::Duration;

use masmorra_core::Size;
use masmorra_submission::BuildError;
use masmorra_wumpus::Solver;
use masmorra_wumpus::{AgentKind, Review, Rules};
use rayon::prelude::*;

use self::class::{Problem, Student};
use self::marking::{Mark, Marker};
use self::ranking::Ranking;
use self::words::Words;
use super::contestant::{Terms, TimeoutArg, TriesArg, some_seconds};
use super::entrant::Entrant;
use super::world_set::{WorldSet, WorldSetArgs};
use super::{DEFAULT_AGENTS, LanguageArg, one_of};
use crate::failure::{Failure, Result};
use crate::files::{self, Target};
use crate::interrupt;
use crate::limits::ThreadsArg;
use crate::links::SiteArg;
use crate::output::{counted, printable_path, progress_bar, warn};

/// The default budget is this for each game, and at least [`MIN_DEFAULT_BUDGET`].
const DEFAULT_BUDGET_PER_GAME: Duration = Duration::from_millis(120);
const MIN_DEFAULT_BUDGET: Duration = Duration::from_secs(120);

#[derive(clap::Args)]
#[command(after_help = "Submissions run with your rights: they can read and change all that you can.")]
pub(crate) struct Args {
    /// A folder with a file or a folder for each student; with --gradescope, one submission
    class: PathBuf,
    /// The size of the random worlds
    #[arg(long, value_name = "N|WxH", default_value = "4")]
    size: Size,
    #[command(flatten)]
    worlds: WorldSetArgs,
    /// A built-in agent to compare with; may be repeated [default: random, reactive, logic and planner]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of::<AgentKind>())]
    agent: Vec<AgentKind>,
    #[command(flatten)]
    limit: TimeoutArg,
    /// How long each submission may take over all its games [default: 120 for each 1000 games, and at least 120]
    #[arg(long, value_name = "SECONDS", value_parser = some_seconds())]
    budget: Option<Duration>,
    #[command(flatten)]
    tries: TriesArg,
    #[command(flatten)]
    threads: ThreadsArg,
    /// Write a page for each student to this folder, and index.html and marks.csv for you
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    language: LanguageArg,
    #[command(flatten)]
    site: SiteArg,
    #[command(flatten)]
    gradescope: gradescope::Args,
    /// Print a line of JSON for each submission
    #[arg(long)]
    json: bool,
}

impl Args {
    pub(crate) fn run(self) -> Result {
        self.worlds.refuse_output_among_worlds(self.out.as_deref(), &self.gradescope.file)?;
        let results_file = Target::reserve(self.gradescope.file.as_deref(), Some(&self.class))?;
        let students = self.students()?;
        let built_in = self.built_in_entrants();
        let entrants: Vec<Entrant> =
            students.iter().filter_map(Student::entrant).chain(built_in.clone()).collect();
        let mut solver = Solver::default();
        let set = self.worlds.sets(&[self.size], &entrants, &mut solver)?.remove(0);
        if let Err(limit) = Review::of(&set.setup(0)?, &[]) {
            warn(&limit.to_string());
        }
        if let Some(folder) = &self.out {
            files::create_folder(folder)?;
            for name in [folder::INDEX, folder::CSV] {
                files::refuse_same_output(&folder.join(name), &self.gradescope.file)?;
            }
            Target::reserve(Some(&folder.join(folder::INDEX)), None)?;
        }

        interrupt::defer();
        let class_size = students.len();
        let marks = self.mark_all(students, &built_in, &set, solver)?;
        let ranking = Ranking::new(marks, class_size, &set, self.tries.tries);
        if ranking.unmarked() > 0 {
            warn(&format!(
                "stopped, with {} of {class_size} unmarked",
                counted(ranking.unmarked(), "submission")
            ));
        }
        if ranking.students().next().is_none() {
            return Err(Failure::Reported);
        }
        ranking.warn_of_problems();
        let printed = if self.json { ranking.print_json() } else { ranking.print_table() };

        // A closed pipe must not cost the reports.
        let words = Words::new(self.language.language);
        if let Some(folder) = &self.out {
            folder::write(folder, &ranking, &words, &self.site.site)?;
            let pages = counted(ranking.students().count(), "page");
            remark!("wrote {pages}; begin at {}", printable_path(&folder.join(folder::INDEX)));
        }
        if let Some(target) = results_file {
            refuse_unearned_zero(&ranking)?;
            target.write(self.gradescope.results(&ranking, &words, &self.site.site).to_string())?;
        }
        printed
    }

    fn students(&self) -> Result<Vec<Student>> {
        let mut students = if self.gradescope.file.is_some() {
            vec![Student::only(&self.class)?]
        } else {
            let passed_over: Vec<&Path> =
                self.out.iter().chain(&self.worlds.worlds).map(PathBuf::as_path).collect();
            class::read(&self.class, &passed_over)?
        };
        if self.worlds.given_rules() == Some(Rules::Mine) {
            students.iter_mut().for_each(Student::refuse_course_shell);
        }
        Ok(students)
    }

    fn built_in_entrants(&self) -> Vec<Entrant> {
        let mut kinds = if self.agent.is_empty() { DEFAULT_AGENTS.to_vec() } else { self.agent.clone() };
        if self.gradescope.needs_logic() && !kinds.contains(&AgentKind::Logic) {
            kinds.push(AgentKind::Logic);
        }
        kinds.into_iter().map(Entrant::BuiltIn).collect()
    }

    /// Each thread plays one agent through all the worlds, in their order, as a course's own shell does.
    /// After Ctrl-C there are only the marks that were finished.
    fn mark_all(
        &self,
        students: Vec<Student>,
        built_in: &[Entrant],
        set: &WorldSet,
        solver: Solver,
    ) -> Result<Vec<Mark>> {
        let bar = progress_bar((students.len() + built_in.len()) as u64 * set.count(), "marking");
        let marker = Marker { set, solver, terms: self.terms(set), bar };
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads.get())
            .build()
            .map_err(Failure::usage)?;
        let marks: Result<Vec<Option<Mark>>> = pool.install(|| {
            let mut marks: Vec<_> = built_in.par_iter().map(|entrant| marker.mark_entrant(entrant)).collect();
            marks.par_extend(students.into_iter().par_bridge().map(|student| marker.mark_student(student)));
            marks.into_iter().collect()
        });
        Ok(marks?.into_iter().flatten().collect())
    }

    fn terms(&self, set: &WorldSet) -> Terms {
        let tries = self.tries.tries;
        let games = set.count() as f64 * f64::from(tries);
        let default_budget = DEFAULT_BUDGET_PER_GAME.mul_f64(games).max(MIN_DEFAULT_BUDGET);
        let budget = Some(self.budget.unwrap_or(default_budget));
        Terms { timeout: self.limit.timeout, budget, tries, seed: self.worlds.agent_seed() }
    }
}

/// A missing compiler is the course's fault, and must not be handed in as the student's grade.
fn refuse_unearned_zero(ranking: &Ranking) -> Result {
    for mark in ranking.students() {
        if let Some(Problem::Build(missing @ BuildError::MissingTool(_))) = &mark.problem {
            return Err(Failure::Usage(format!("no grade was written, since the submission {missing}")));
        }
    }
    Ok(())
}
