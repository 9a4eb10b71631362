//! The results on one set of worlds, as a table or as JSON.

use masmorra_arena::stats::{AgentTally, best_agent};
use serde::Serialize;
use serde_json::json;

use super::evaluation::MAX_REPORTED_FAULTS;
use crate::failure::Result;
use crate::output::{counted, print_json, warn};
use crate::wumpus::entrant::Entrant;
use crate::wumpus::table::{self, OUTCOMES, margin_text, mean_text, outcome_shares, short_label};
use crate::wumpus::world_set::WorldSet;

pub(super) struct SetReport<'a> {
    pub(super) set: &'a WorldSet,
    pub(super) entrants: &'a [Entrant],
    pub(super) tallies: Vec<AgentTally>,
    pub(super) tries: u32,
}

#[derive(Serialize)]
struct AgentJson<'a> {
    agent: &'a str,
    size: Option<String>,
    worlds: u64,
    tries: u32,
    mean: f64,
    stddev: f64,
    margin: Option<f64>,
    won: u64,
    left: u64,
    /// With the failed ones.
    dead: u64,
    timeout: u64,
    failed: u64,
    given_up: Option<String>,
    best: &'a str,
    difference: f64,
    difference_margin: Option<f64>,
}

impl SetReport<'_> {
    pub(super) fn agents(&self) -> impl Iterator<Item = (&Entrant, &AgentTally)> {
        self.entrants.iter().zip(&self.tallies)
    }

    /// How many were played, which after Ctrl-C is not all.
    pub(super) fn worlds(&self) -> u64 {
        self.tallies[0].scores.count()
    }

    pub(super) fn title(&self) -> String {
        self.set.title(self.worlds(), self.tries)
    }

    pub(super) fn warn_of_faults(&self) {
        for (entrant, tally) in self.agents() {
            if let Some(reason) = tally.give_up {
                warn(&format!("`{entrant}` {reason}, so the rest count as failed"));
            } else if tally.failed > MAX_REPORTED_FAULTS {
                let games = counted(tally.failed, "game");
                warn(&format!("`{entrant}` failed in {games}; --csv gives each one's cause"));
            }
        }
    }

    pub(super) fn print_json(&self) -> Result {
        let best = best_agent(&self.tallies);
        for (entrant, tally) in self.agents() {
            let line = AgentJson {
                agent: entrant.name(),
                size: self.set.size().map(|size| size.to_string()),
                worlds: self.worlds(),
                tries: self.tries,
                mean: tally.scores.mean(),
                stddev: tally.scores.stddev(),
                margin: tally.scores.margin(),
                won: tally.won,
                left: tally.left,
                dead: tally.dead + tally.failed,
                timeout: tally.timeout,
                failed: tally.failed,
                given_up: tally.give_up.map(|reason| reason.to_string()),
                best: self.entrants[best].name(),
                difference: tally.differences[best].mean(),
                difference_margin: tally.differences[best].margin(),
            };
            print_json(&json!(line))?;
        }
        Ok(())
    }

    pub(super) fn print_table(&self) -> Result {
        let best = best_agent(&self.tallies);
        let mut rows = Vec::new();
        for (agent, (entrant, tally)) in self.agents().enumerate() {
            let mut row =
                vec![short_label(&entrant.to_string()), mean_text(tally.scores), margin_text(tally.scores)];
            row.extend(outcome_shares(tally));
            if agent == best {
                row.push("best".to_owned());
            } else {
                row.push(mean_text(tally.differences[best]));
                row.push(margin_text(tally.differences[best]));
            }
            rows.push(row);
        }
        let header = [&["agent", "mean", "95% CI"][..], &OUTCOMES, &["vs best", "95% CI"]].concat();
        result!("{}\n{}", self.title(), table::render(&header, rows, 0))
    }
}
