//! `masmorra wumpus eval`.

mod evaluation;
mod plot;
mod report;
mod roster;
mod rows;
mod worst;

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use masmorra_arena::stats::AgentTally;
use masmorra_core::Size;
use masmorra_wumpus::Solver;

use self::evaluation::{Evaluation, Field};
use self::report::SetReport;
use self::roster::Roster;
use self::rows::RowWriter;
use self::worst::WorstGames;
use super::contestant::{Contestant, Terms, TimeoutArg, TriesArg, some_seconds};
use super::echo::LabelledOutput;
use super::entrant::Entrant;
use super::table::short_label;
use super::world_set::{WorldSet, WorldSetArgs};
use crate::failure::{Failure, Result};
use crate::files::{self, Target};
use crate::interrupt;
use crate::limits::ThreadsArg;
use crate::output::{counted, progress_bar, warn};

/// Of each agent's own output.
const MAX_OUTPUT_LINES: usize = 100;

#[derive(clap::Args)]
#[command(mut_arg("timeout", |arg| arg.requires("program")))]
pub(crate) struct Args {
    #[command(flatten)]
    roster: Roster,
    #[command(flatten)]
    limit: TimeoutArg,
    /// How long each program may take over all its games; those that are left then count as failed
    #[arg(long, value_name = "SECONDS", requires = "program", value_parser = some_seconds())]
    budget: Option<Duration>,
    #[command(flatten)]
    tries: TriesArg,
    /// The sizes of the random worlds; each gets its own table
    #[arg(long, value_name = "N|WxH", num_args = 1.., value_delimiter = ',', default_value = "4")]
    size: Vec<Size>,
    #[command(flatten)]
    worlds: WorldSetArgs,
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
        self.worlds.refuse_output_among_worlds(self.worst.as_deref(), self.csv.iter().chain(&self.svg))?;
        let [csv, svg] = Target::reserve_all([&self.csv, &self.svg], Path::new(""))?;
        let entrants = self.roster.entrants()?;
        let mut solver = Solver::default();
        let sets = self.worlds.sets(&self.size, &entrants, &mut solver)?;
        if let Some(folder) = &self.worst {
            files::create_folder(folder)?;
            Target::reserve(Some(&folder.join("record")), None)?;
            self.refuse_output_among_worst(folder, &sets, &entrants)?;
        }
        // Signals are deferred only now: preparation has nothing to clean up.
        interrupt::defer();

        let field = self.field(&entrants, solver)?;
        let reports = match csv {
            Some(csv) => self.play_into_csv(&sets, &entrants, &field, &csv)?,
            None => self.play(&sets, &entrants, &field, None)?,
        };
        if let Some(svg) = svg {
            svg.fill(|out| out.write_all(plot::render(&reports)?.as_bytes()))?;
        }
        let has_given_up =
            reports.iter().flat_map(|report| &report.tallies).any(|tally| tally.give_up.is_some());
        if has_given_up { Err(Failure::Reported) } else { Ok(()) }
    }

    fn refuse_output_among_worst(&self, folder: &Path, sets: &[WorldSet], entrants: &[Entrant]) -> Result {
        for set in sets {
            for (index, entrant) in entrants.iter().enumerate() {
                for name in worst::file_names(self.keep.into(), set, entrant, index) {
                    files::refuse_same_output(&folder.join(name), self.csv.iter().chain(&self.svg))?;
                }
            }
        }
        Ok(())
    }

    fn field<'a>(&self, entrants: &'a [Entrant], solver: Solver) -> Result<Field<'a>> {
        let tries = self.tries.tries;
        let terms =
            Terms { timeout: self.limit.timeout, budget: self.budget, tries, seed: self.worlds.agent_seed() };
        let contestants =
            entrants.iter().map(|entrant| Contestant::new(entrant, terms)).collect::<Result<_>>()?;
        let bar = progress_bar(0, "playing");
        let mut outputs = Vec::new();
        for entrant in entrants {
            outputs.push(LabelledOutput::new(
                short_label(&entrant.to_string()),
                MAX_OUTPUT_LINES,
                bar.clone(),
            ));
        }
        Ok(Field { contestants, solver, outputs, tries, bar })
    }

    /// The rows are written as they come. A failure leaves the file as it was.
    fn play_into_csv<'a>(
        &self,
        sets: &'a [WorldSet],
        entrants: &'a [Entrant],
        field: &Field,
        csv: &Target,
    ) -> Result<Vec<SetReport<'a>>> {
        let mut played = Ok(Vec::new());
        let written = csv.fill(|out| {
            let mut rows = RowWriter::new(out, field.tries);
            played = self.play(sets, entrants, field, Some(&mut rows));
            if played.is_err() {
                return Err(io::Error::other("the evaluation failed"));
            }
            rows.flush()
        });
        let reports = played?;
        written?;
        Ok(reports)
    }

    /// Plays each set, and reports on it as soon as it is done. Ctrl-C is a failure only before the first world.
    fn play<'a>(
        &self,
        sets: &'a [WorldSet],
        entrants: &'a [Entrant],
        field: &Field,
        mut rows: Option<&mut RowWriter>,
    ) -> Result<Vec<SetReport<'a>>> {
        let mut runners_by_thread: Vec<_> = (0..self.threads.get()).map(|_| field.runners()).collect();
        let mut reports = Vec::new();
        for set in sets {
            let mut worst_games = Vec::new();
            if self.worst.is_some() {
                worst_games.resize_with(entrants.len(), || WorstGames::new(self.keep.into()));
            }
            let mut tallies = vec![AgentTally::new(field.tries, entrants.len()); entrants.len()];
            Evaluation::new(set, field, &worst_games).run(&mut runners_by_thread, |world, results| {
                for (tally, own) in tallies.iter_mut().zip(results.chunks(field.tries as usize)) {
                    tally.add(own, results);
                }
                if let Some(rows) = &mut rows {
                    rows.write_world(set, world, entrants, results)?;
                }
                Ok(())
            })?;

            let report = SetReport { set, entrants, tallies, tries: field.tries };
            if report.worlds() == 0 {
                break;
            }
            if report.worlds() < set.count() {
                warn(&format!("stopped after {} of {}", report.worlds(), counted(set.count(), "world")));
            }
            self.print(&report, reports.is_empty())?;
            reports.push(report);
            if let Some(folder) = &self.worst {
                for (index, games) in worst_games.into_iter().enumerate() {
                    games.write(folder, set, &entrants[index], index)?;
                }
            }
        }
        if reports.is_empty() { Err(Failure::Reported) } else { Ok(reports) }
    }

    fn print(&self, report: &SetReport, is_first: bool) -> Result {
        report.warn_of_faults();
        if self.json {
            return report.print_json();
        }
        if !is_first {
            result!("")?;
        }
        report.print_table()
    }
}
