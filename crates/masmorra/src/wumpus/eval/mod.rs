//! `masmorra wumpus eval`.

mod evaluation;
mod plot;
mod report;
mod roster;
mod rows;
mod world_set;
mod worst;

use std::io;
use std::path::{Path, PathBuf};

use masmorra_core::Size;
use masmorra_referee::agent::AgentRunner;
use masmorra_referee::stats::AgentTally;
use masmorra_wumpus::Guarantee;

use self::evaluation::Evaluation;
use self::report::SetReport;
use self::roster::Roster;
use self::rows::RowWriter;
use self::world_set::WorldSet;
use self::worst::WorstGames;
use super::entrant::TimeoutArg;
use super::worlds::{RANDOM_ONLY, RecipeArgs};
use crate::failure::{Failure, Result};
use crate::files::{self, Target};
use crate::interrupt;
use crate::limits::ThreadsArg;
use crate::output::printable_path;

/// Within this, the sums of squared scores cannot overflow.
const MAX_WORLDS: u64 = 1_000_000_000;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    roster: Roster,
    /// The seed of the built-in agents' own choices [default: 0, or --seed with --worlds]
    #[arg(long, value_name = "N")]
    agent_seed: Option<u64>,
    #[command(flatten)]
    limit: TimeoutArg,
    /// Play the world files in this folder, instead of random worlds
    #[arg(long, value_name = "DIR", conflicts_with_all = RANDOM_ONLY, conflicts_with = "count")]
    worlds: Option<PathBuf>,
    /// The sizes of the random worlds; each gets its own table
    #[arg(long, value_name = "N|WxH", num_args = 1.., value_delimiter = ',', default_value = "4")]
    size: Vec<Size>,
    /// How many random worlds of each size
    #[arg(long, value_name = "K", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=MAX_WORLDS))]
    count: u64,
    #[command(flatten)]
    recipe: RecipeArgs,
    #[command(flatten)]
    threads: ThreadsArg,
    /// Write a row for each agent and world to this file
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Plot the means and their intervals in this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Save each agent's worst games in this folder, for `masmorra replay`
    #[arg(long, value_name = "DIR")]
    worst: Option<PathBuf>,
    /// How many worst games, for each agent and size
    #[arg(long, value_name = "K", default_value_t = 5, requires = "worst", value_parser = clap::value_parser!(u16).range(1..=1000))]
    keep: u16,
    /// Print a line of JSON for each agent and size
    #[arg(long)]
    json: bool,
}

impl Args {
    pub(crate) fn run(self) -> Result {
        self.refuse_output_among_worlds()?;
        let [csv, svg] = Target::reserve_all([&self.csv, &self.svg], Path::new(""))?;
        let sets = self.world_sets()?;
        if let Some(folder) = &self.worst {
            files::create_folder(folder)?;
            Target::reserve(Some(&folder.join("record")), None)?;
        }
        // Signals are deferred only now: preparation has no stop condition, and nothing to clean up.
        interrupt::defer();

        let reports = match csv {
            Some(csv) => self.play_into_csv(&sets, &csv)?,
            None => self.play(&sets, None)?,
        };
        if let Some(svg) = svg {
            svg.write_with(|out| out.write_all(plot::render(&reports)?.as_bytes()))?;
        }
        Ok(())
    }

    /// A result among the worlds could replace one, and would be taken for one the next time.
    fn refuse_output_among_worlds(&self) -> Result {
        let Some(worlds) = &self.worlds else { return Ok(()) };
        let mut output_folders: Vec<_> = self.worst.iter().cloned().collect();
        for file in [&self.csv, &self.svg].into_iter().flatten() {
            if let Some(file) = resolve(file)
                && let Some(folder) = file.parent()
            {
                output_folders.push(folder.to_owned());
            }
        }
        if output_folders.iter().any(|folder| resolve(folder) == resolve(worlds)) {
            return Err(Failure::Usage(format!(
                "{} is the folder being read; write to another",
                printable_path(worlds)
            )));
        }
        Ok(())
    }

    fn world_sets(&self) -> Result<Vec<WorldSet>> {
        let entrants = &self.roster.0;
        if let Some(folder) = &self.worlds {
            return Ok(vec![WorldSet::folder(folder, self.recipe.rules, entrants)?]);
        }
        // Every size is checked before a seed is announced or an agent prepared.
        let mut recipes = Vec::new();
        for &size in &self.size {
            recipes.push((size, self.recipe.recipe(size, Guarantee::None)?));
        }
        let seed = self.recipe.announced_seed();
        let mut sets = Vec::new();
        for (size, recipe) in recipes {
            let set = WorldSet::Random { recipe, rules: self.recipe.rules(), size, seed, count: self.count };
            set.prepare(entrants)?;
            sets.push(set);
        }
        Ok(sets)
    }

    fn agent_seed(&self) -> u64 {
        match (self.agent_seed, self.recipe.seed) {
            (Some(seed), _) => seed,
            // The worlds of a folder have no use for `--seed`.
            (None, Some(seed)) if self.worlds.is_some() => seed,
            (None, _) => 0,
        }
    }

    /// The rows are written as they come. A failure of any kind leaves the file as it was.
    fn play_into_csv<'a>(&'a self, sets: &'a [WorldSet], csv: &Target) -> Result<Vec<SetReport<'a>>> {
        let mut played = Ok(Vec::new());
        let written = csv.write_with(|out| {
            let mut rows = RowWriter::new(out);
            played = self.play(sets, Some(&mut rows));
            if played.is_err() {
                return Err(io::Error::other("the evaluation failed"));
            }
            rows.flush()
        });
        let reports = played?;
        written?;
        Ok(reports)
    }

    /// Plays each set, and reports on it as soon as it is done.
    fn play<'a>(
        &'a self,
        sets: &'a [WorldSet],
        mut rows: Option<&mut RowWriter>,
    ) -> Result<Vec<SetReport<'a>>> {
        let entrants = &self.roster.0[..];
        let mut runners_by_thread: Vec<_> = (0..self.threads.get()).map(|_| self.runners()).collect();

        let mut reports = Vec::new();
        for set in sets {
            let mut worst_games = Vec::new();
            if self.worst.is_some() {
                worst_games.resize_with(entrants.len(), || WorstGames::new(self.keep.into()));
            }
            let mut tallies = vec![AgentTally::default(); entrants.len()];
            Evaluation::new(set, entrants, &worst_games).run(&mut runners_by_thread, |world, results| {
                for (tally, result) in tallies.iter_mut().zip(results) {
                    tally.add(result, results);
                }
                if let Some(rows) = &mut rows {
                    rows.write_world(set, world, entrants, results)?;
                }
                Ok(())
            })?;

            let report = SetReport { set, entrants, tallies };
            self.print(&report, reports.is_empty())?;
            reports.push(report);
            if let Some(folder) = &self.worst {
                for (index, games) in worst_games.into_iter().enumerate() {
                    games.write(folder, set, &entrants[index], index)?;
                }
            }
        }
        Ok(reports)
    }

    /// A runner for each agent.
    fn runners(&self) -> Vec<AgentRunner> {
        self.roster.0.iter().map(|entrant| entrant.runner(self.agent_seed(), self.limit.timeout)).collect()
    }

    fn print(&self, report: &SetReport, is_first: bool) -> Result {
        report.warn_of_unreported_faults();
        if self.json {
            return report.print_json();
        }
        if !is_first {
            result!("")?;
        }
        report.print_table()
    }
}

/// The absolute path, through any links if it exists.
fn resolve(path: &Path) -> Option<PathBuf> {
    path.canonicalize().or_else(|_| std::path::absolute(path)).ok()
}
