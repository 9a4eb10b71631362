//! `masmorra wumpus mark`.

pub(super) mod folder;
mod report;
mod secrets;

use std::path::{Path, PathBuf};
use std::time::Duration;

use masmorra_arena::Options;
use masmorra_classroom::{
    CSV_FILE, Class, ClassError, Grading, INDEX_FILE, MarkError, MarkOptions, Notice, Pages, Ranking,
};
use masmorra_core::Size;
use masmorra_process::{ConfineError, ConfineOptions, Confinement};
use masmorra_submission::ProgramOptions;
use masmorra_wumpus::{AgentKind, RecipeOptions, Review, Rules};

use super::agent_spec::{AgentSpec, DEFAULT_AGENTS};
use super::limits::{ProgramLimits, TriesArg, some_seconds, unconfinable};
use super::options::{LanguageArg, one_of};
use super::rules::ResolvedRules;
use super::world_set::{WorldSetArgs, Worlds};
use crate::failure::{Failure, Result};
use crate::files::{self, Target};
use crate::interrupt;
use crate::limits::ThreadsArg;
use crate::links::SiteArg;
use crate::output::{counted, printable_path, progress_bar, warn};

/// UC Irvine's course allows two hours for its tournament of 10,000.
const DEFAULT_BUDGET_PER_GAME: Duration = Duration::from_millis(720);

const DEFAULT_POINTS: u32 = 100;

#[derive(clap::Args)]
#[command(after_help = "Each submission is confined to a private copy of itself, with no network.")]
pub(crate) struct Args {
    /// A folder or an archive with each student's work, also as Canvas, Moodle or Blackboard gives it; with --gradescope, one submission
    class: PathBuf,
    /// The size of the random worlds [default: 4; under --rules uci, the tournament's]
    #[arg(long, value_name = "N|WxH")]
    size: Option<Size>,
    #[command(flatten)]
    worlds: WorldSetArgs,
    /// Read the seed from this file, so that it is not among the arguments, which other programs may see
    #[arg(long, value_name = "FILE", conflicts_with = "seed")]
    seed_file: Option<PathBuf>,
    /// A built-in agent to compare with; may be repeated [default: random, reactive, logic and planner]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of::<AgentKind>())]
    agent: Vec<AgentKind>,
    #[command(flatten)]
    limits: ProgramLimits,
    /// The processor time of each submission for all its games; those that are left then score 0 [default: 0.72 a game]
    #[arg(long, value_name = "SECONDS", value_parser = some_seconds())]
    budget: Option<Duration>,
    #[command(flatten)]
    tries: TriesArg,
    #[command(flatten)]
    threads: ThreadsArg,
    /// Write a page for each student to this folder, and index.html, marks.csv and any grades to import for you
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    language: LanguageArg,
    #[command(flatten)]
    site: SiteArg,
    /// Mark one submission, and write its grade to this file for Gradescope
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "results.json")]
    gradescope: Option<PathBuf>,
    /// Give grades, with this one for reaching the target [default: 100]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    points: Option<u32>,
    /// Give grades, with all the points for this mean; a mean of 0 earns none [default: that of the agent logic]
    #[arg(long, value_name = "MEAN", value_parser = clap::value_parser!(u32).range(1..))]
    target: Option<u32>,
    /// The title of the assignment's column in the gradebook of Canvas or Blackboard
    #[arg(long, value_name = "TITLE", default_value = "Wumpus World", requires = "out")]
    assignment: String,
    /// Print a line of JSON for each submission
    #[arg(long)]
    json: bool,
}

impl Args {
    pub(crate) fn run(mut self) -> Result {
        if self.size.is_none() && self.worlds.given_rules() == Some(Rules::Uci) {
            self.worlds.default_to_tournament();
        }
        if let Some(file) = &self.seed_file {
            self.worlds.set_seed(secrets::read_seed(file)?);
        }
        self.worlds.refuse_output_among_worlds(self.out.as_deref(), &self.gradescope)?;
        if self.gradescope.is_some() && !self.worlds.are_fixed() {
            return Err(Failure::usage(
                "a grade must not change from one upload to the next, so --gradescope needs --seed or --worlds",
            ));
        }
        let results_file = Target::reserve(self.gradescope.as_deref(), Some(&self.class))?;
        // What is unpacked must be removed.
        interrupt::defer();
        let class = self.read_class()?;
        let mut built_in = self.built_in_agents();
        let rules = self.worlds.resolved_rules(&Vec::from_iter(class.courses()))?;
        let size = self.size.unwrap_or(RecipeOptions::default().size);
        let mut worlds = self.worlds.sets(&[size], rules, &mut built_in)?.remove(0);
        // Gradescope can be set to show students what is printed.
        if self.gradescope.is_some() {
            worlds.hide_seed();
        }
        if let Err(limit) = Review::of(&worlds.set().setup(0).map_err(Failure::Usage)?, &[]) {
            warn(&limit.to_string());
        }
        if let Some(folder) = &self.out {
            files::create_folder(folder)?;
            for name in [INDEX_FILE, CSV_FILE] {
                files::refuse_same_output(&folder.join(name), &self.gradescope)?;
            }
            Target::reserve(Some(&folder.join(INDEX_FILE)), None)?;
        }

        let ranking = self.mark(class, &built_in, rules, &worlds)?;
        report::warn_of_problems(&ranking);
        report::warn_of_flags(&ranking);
        let printed = if self.json {
            report::print_json(&ranking)
        } else {
            report::print_tables(&ranking, &worlds.title(worlds.set().count(), self.tries.tries))
        };

        // A closed pipe must not cost the reports.
        let language = self.language.language;
        if let Some(folder) = &self.out {
            folder::write(folder, &ranking, &Pages::new(&ranking, language, self.site.site.as_deref()))?;
            let pages = counted(ranking.students().count(), "page");
            remark!("wrote {pages}; begin at {}", printable_path(&folder.join(INDEX_FILE)));
            folder::write_gradebooks(folder, &ranking, &self.assignment)?;
        }
        if let Some(target) = results_file
            && let Some(grading) = ranking.grading
        {
            let results =
                grading.gradescope(&ranking, language, self.site.or_local()).map_err(Failure::usage)?;
            target.write(results.to_string())?;
        }
        printed
    }

    fn read_class(&self) -> Result<Class> {
        let passed_over: Vec<&Path> =
            self.out.iter().chain(&self.worlds.worlds).map(PathBuf::as_path).collect();
        let read = match self.gradescope {
            Some(_) => Class::of_one(&self.class, &interrupt::requested),
            None => Class::read(&self.class, &passed_over, &interrupt::requested),
        };
        if interrupt::requested() {
            return Err(Failure::Reported);
        }
        let mut class = read.map_err(|error| match error {
            ClassError::File(_) => Failure::usage(error),
            _ => Failure::Rejected(error.to_string()),
        })?;
        for notice in &class.notices {
            match notice {
                Notice::Warning(warning) => warn(warning),
                Notice::Remark(remark) => remark!("{remark}"),
            }
        }
        class.refuses_course_shells = self.worlds.given_rules() == Some(Rules::Mine);
        Ok(class)
    }

    fn grading(&self) -> Option<Grading> {
        let is_wanted = self.gradescope.is_some() || self.points.is_some() || self.target.is_some();
        is_wanted.then(|| Grading { points: self.points.unwrap_or(DEFAULT_POINTS), target: self.target })
    }

    /// How the submissions are confined. It is a failure if this system cannot do that.
    fn checked_confinement(&self) -> Result<Option<ConfineOptions>> {
        let mut hidden = vec![self.class.clone()];
        hidden.extend([&self.worlds.worlds, &self.seed_file, &self.out].into_iter().flatten().cloned());
        hidden.extend(self.gradescope.iter().flat_map(|results| secrets::of_gradescope(results)));
        let is_seed_an_argument = self.worlds.seed().is_some() && self.seed_file.is_none();
        let options = self.limits.confinement(hidden, is_seed_an_argument);
        match options.as_ref().map(Confinement::check) {
            Some(Err(cause @ ConfineError::ArgumentsExposed)) => {
                Err(unconfinable(format!("{cause}; give --seed-file in place of --seed")))
            }
            Some(Err(cause)) => Err(unconfinable(cause)),
            _ => Ok(options),
        }
    }

    fn built_in_agents(&self) -> Vec<AgentSpec> {
        let mut kinds = if self.agent.is_empty() { DEFAULT_AGENTS.to_vec() } else { self.agent.clone() };
        let is_logic_the_target = self.grading().is_some_and(|grading| grading.target.is_none());
        if is_logic_the_target && !kinds.contains(&AgentKind::Logic) {
            kinds.push(AgentKind::Logic);
        }
        kinds.into_iter().map(AgentSpec::built_in).collect()
    }

    /// After Ctrl-C the ranking has the students who were finished, and it is a failure if there are none.
    fn mark<'a>(
        &self,
        class: Class,
        built_in: &[AgentSpec],
        rules: ResolvedRules,
        worlds: &'a Worlds,
    ) -> Result<Ranking<'a>> {
        let program =
            ProgramOptions { confinement: self.checked_confinement()?, ..self.limits.options(rules, None) };
        let built_in =
            built_in.iter().map(|agent| agent.entrant(program.clone())).collect::<Result<Vec<_>>>()?;
        let class_size = class.size();
        let bar = progress_bar((class_size + built_in.len()) as u64 * worlds.set().count(), "marking");
        let arena = self.options(worlds.set().count());
        let options = MarkOptions {
            worlds: worlds.set(),
            summary: worlds.summary(),
            built_in,
            arena,
            program,
            grading: self.grading(),
        };
        let ranking = masmorra_classroom::mark(class, options, |worlds| bar.inc(worlds)).map_err(
            |error| match error {
                MarkError::Unconfinable(cause) => unconfinable(cause),
                error => Failure::usage(error),
            },
        )?;
        bar.finish_and_clear();

        if ranking.unmarked() > 0 {
            let unmarked = counted(ranking.unmarked(), "submission");
            warn(&format!("stopped, with {unmarked} of {class_size} unmarked"));
        }
        if ranking.unmarked() == class_size { Err(Failure::Reported) } else { Ok(ranking) }
    }

    fn options(&self, worlds: u64) -> Options {
        let tries = self.tries.tries;
        let games = worlds as f64 * f64::from(tries);
        let default_budget = DEFAULT_BUDGET_PER_GAME.mul_f64(games);
        Options {
            tries,
            seed: self.worlds.agent_seed(),
            budget: Some(self.budget.unwrap_or(default_budget)),
            threads: self.threads.get(),
            worst_games: 0,
        }
    }
}
