//! The results on one set of worlds, as a table or as JSON.

use comfy_table::{CellAlignment, Table, presets};
use masmorra_referee::stats::{AgentTally, RunningStats, best_agent};
use serde::Serialize;
use serde_json::json;

use super::evaluation::MAX_REPORTED_FAULTS;
use super::world_set::WorldSet;
use crate::failure::Result;
use crate::output::{counted, warn};
use crate::wumpus::entrant::Entrant;

pub(super) struct SetReport<'a> {
    pub(super) set: &'a WorldSet,
    pub(super) entrants: &'a [Entrant],
    pub(super) tallies: Vec<AgentTally>,
}

#[derive(Serialize)]
struct AgentJson<'a> {
    agent: &'a str,
    size: Option<String>,
    worlds: u64,
    mean: f64,
    stddev: f64,
    margin: Option<f64>,
    won: u64,
    left: u64,
    dead: u64,
    timeout: u64,
    failed: u64,
    best: &'a str,
    difference: f64,
    difference_margin: Option<f64>,
}

impl SetReport<'_> {
    pub(super) fn agents(&self) -> impl Iterator<Item = (&Entrant, &AgentTally)> {
        self.entrants.iter().zip(&self.tallies)
    }

    pub(super) fn warn_of_unreported_faults(&self) {
        for (entrant, tally) in self.agents() {
            if tally.failed > MAX_REPORTED_FAULTS {
                let worlds = counted(tally.failed, "world");
                warn(&format!("`{entrant}` failed in {worlds}; --csv gives each one's cause"));
            }
        }
    }

    pub(super) fn print_json(&self) -> Result {
        let best = best_agent(&self.tallies);
        for (entrant, tally) in self.agents() {
            let line = AgentJson {
                agent: entrant.name(),
                size: self.set.size().map(|size| size.to_string()),
                worlds: self.set.count(),
                mean: tally.scores.mean(),
                stddev: tally.scores.stddev(),
                margin: tally.scores.margin(),
                won: tally.won,
                left: tally.left,
                dead: tally.dead,
                timeout: tally.timeout,
                failed: tally.failed,
                best: self.entrants[best].name(),
                difference: tally.differences[best].mean(),
                difference_margin: tally.differences[best].margin(),
            };
            result!("{}", json!(line))?;
        }
        Ok(())
    }

    pub(super) fn print_table(&self) -> Result {
        let mut table = Table::new();
        table.load_style(presets::NOTHING);
        table.set_header(["agent", "mean", "95% CI", "won", "dead", "failed", "vs best", "95% CI"]);

        let best = best_agent(&self.tallies);
        for (agent, (entrant, tally)) in self.agents().enumerate() {
            let mut row = vec![
                short_label(entrant),
                mean_text(tally.scores),
                margin_text(tally.scores),
                self.percentage(tally.won),
                self.percentage(tally.dead),
                tally.failed.to_string(),
            ];
            if agent == best {
                row.push("best".to_owned());
            } else {
                row.push(mean_text(tally.differences[best]));
                row.push(margin_text(tally.differences[best]));
            }
            table.add_row(row);
        }

        for column in table.column_iter_mut() {
            if column.index == 0 {
                column.set_padding((0, 0));
            } else {
                column.set_padding((2, 0)).set_cell_alignment(CellAlignment::Right);
            }
        }
        result!("{}\n{}", self.set.title(), table.trim_fmt())
    }

    fn percentage(&self, worlds: u64) -> String {
        format!("{:.1}%", 100.0 * worlds as f64 / self.set.count() as f64)
    }
}

pub(super) fn mean_text(stats: RunningStats) -> String {
    format!("{:.2}", stats.mean())
}

/// Empty for a single world.
pub(super) fn margin_text(stats: RunningStats) -> String {
    match stats.margin() {
        Some(margin) => format!("±{margin:.2}"),
        None => String::new(),
    }
}

/// A name that fits a column. It is the middle that goes, since commands tend to differ at their ends.
pub(super) fn short_label(entrant: &Entrant) -> String {
    const HEAD: usize = 12;
    const ELLIPSIS: &str = "...";
    const TAIL: usize = 25;

    let name = entrant.to_string();
    let length = name.chars().count();
    if length <= HEAD + ELLIPSIS.len() + TAIL {
        return name;
    }
    let head: String = name.chars().take(HEAD).collect();
    let tail: String = name.chars().skip(length - TAIL).collect();
    format!("{head}{ELLIPSIS}{tail}")
}
