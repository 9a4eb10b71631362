//! `masmorra wumpus eval`.

mod contest;
mod csv;
mod plot;
mod report;
mod roster;
mod set;
mod tally;
mod worst;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use masmorra_core::Size;
use masmorra_wumpus::Guarantee;

use self::contest::Contest;
use self::report::Report;
use self::roster::Roster;
use self::set::Set;
use self::tally::Tally;
use self::worst::Worst;
use super::player::{Ending, TimeoutArg};
use super::worlds::{RANDOM_ONLY, RecipeArgs};
use crate::failure::{Failure, Result, io_cause};
use crate::files::{self, Target};
use crate::interrupt;
use crate::limits::ThreadsArg;
use crate::output::shown;

/// Within this, the sums of squared scores cannot overflow.
const MOST_WORLDS: u64 = 1_000_000_000;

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
    #[arg(long, value_name = "K", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=MOST_WORLDS))]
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
        self.keep_outputs_from_worlds()?;
        let [csv, svg] = Target::reserve_all([&self.csv, &self.svg], Path::new(""))?;
        let sets = self.sets()?;
        if let Some(folder) = &self.worst {
            files::create_folder(folder)?;
            Target::reserve(Some(&folder.join("record")), None)?;
        }
        // Not sooner: preparation cannot be stopped politely, and has nothing to clear away.
        interrupt::defer();

        let reports = match csv {
            None => self.play(&sets, None)?,
            Some(csv) => {
                // The rows go straight into the draft, which a failure of any kind must discard.
                let mut played = Ok(Vec::new());
                let written = csv.write_with(|out| {
                    writeln!(out, "{}", csv::HEADER)?;
                    played = self.play(&sets, Some(out));
                    if played.is_ok() { Ok(()) } else { Err(io::ErrorKind::Other.into()) }
                });
                played.and_then(|reports| written.map(|()| reports))?
            }
        };
        svg.map_or(Ok(()), |svg| svg.write_with(|out| plot::write(out, &reports)))
    }

    /// A result among the worlds could replace one, and would be taken for one the next time.
    fn keep_outputs_from_worlds(&self) -> Result {
        let real = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
        let Some(worlds) = &self.worlds else { return Ok(()) };
        let files = [&self.csv, &self.svg].into_iter().flatten();
        let folders = files.filter_map(|file| Some(real(file)?.parent()?.to_owned()));
        if folders.chain(self.worst.clone()).any(|folder| real(&folder) == real(worlds)) {
            return Err(Failure::Usage(format!(
                "{} is the folder being read; write to another",
                shown(worlds)
            )));
        }
        Ok(())
    }

    fn sets(&self) -> Result<Vec<Set>> {
        if let Some(folder) = &self.worlds {
            return Ok(vec![Set::folder(folder, self.recipe.rules, &self.roster.0)?]);
        }
        let recipes = self.size.iter().map(|&size| Ok((size, self.recipe.recipe(size, Guarantee::None)?)));
        let recipes = recipes.collect::<Result<Vec<_>>>()?;
        let (rules, seed, count) = (self.recipe.rules(), self.recipe.announced_seed(), self.count);
        let set = |(size, recipe)| Set::Random { recipe, rules, size, seed, count }.prepared(&self.roster.0);
        recipes.into_iter().map(set).collect()
    }

    /// Plays each set, and reports on it as soon as it is done.
    fn play<'a>(&'a self, sets: &'a [Set], mut csv: Option<&mut dyn Write>) -> Result<Vec<Report<'a>>> {
        let entrants = &self.roster.0[..];
        let seed = self.agent_seed.or(self.recipe.seed.filter(|_| self.worlds.is_some())).unwrap_or(0);
        let team = |_| entrants.iter().map(|entrant| entrant.player(seed, self.limit.timeout)).collect();
        let mut teams: Vec<_> = (0..self.threads.get()).map(team).collect();

        let mut reports = Vec::new();
        for set in sets {
            let kept = entrants.iter().filter(|_| self.worst.is_some());
            let worst: Vec<_> = kept.map(|_| Worst::new(self.keep.into())).collect();
            let mut tallies = vec![Tally::default(); entrants.len()];
            Contest::new(set, entrants, &worst).run(&mut teams, |world, endings: &[Ending]| {
                tallies.iter_mut().zip(endings).for_each(|(tally, own)| tally.add(own, endings));
                csv.as_mut()
                    .map_or(Ok(()), |out| csv::write_world(out, set, world, entrants, endings))
                    .map_err(|error| {
                        Failure::Usage(format!("cannot write the CSV file: {}", io_cause(&error)))
                    })
            })?;

            let report = Report { set, entrants, tallies };
            report.warn_of_unshown_faults();
            if !self.json && !reports.is_empty() {
                result!("")?;
            }
            if self.json { report.print_json() } else { report.print_table() }?;
            reports.push(report);
            if let Some(folder) = &self.worst {
                for (place, worst) in worst.into_iter().enumerate() {
                    worst.write(folder, set, &entrants[place], place)?;
                }
            }
        }
        Ok(reports)
    }
}
