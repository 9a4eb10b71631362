//! The results on one set of worlds, as tables or as JSON.

use masmorra_arena::{Figures, Report, best_report};
use masmorra_core::Size;
use masmorra_core::text::printable;
use serde::Serialize;
use serde_json::json;

use crate::failure::Result;
use crate::output::{counted, print_json, warn};
use crate::wumpus::table;

/// For each agent and set. A broken agent fails alike in every world.
pub(super) const MAX_REPORTED_FAULTS: u64 = 3;

pub(super) struct SetReport {
    /// Says which worlds were played.
    pub(super) title: String,
    pub(super) size: Option<Size>,
    pub(super) agents: Vec<Report>,
}

#[derive(Serialize)]
struct AgentJson<'a> {
    agent: &'a str,
    size: Option<String>,
    #[serde(flatten)]
    figures: Figures<'a>,
    best: &'a str,
    given_up: Option<String>,
}

impl SetReport {
    pub(super) fn warn_of_faults(&self) {
        for report in &self.agents {
            let name = printable(&report.name);
            if let Some(ignored) = &report.ignored_answers {
                warn(&format!("`{name}` {ignored}"));
            }
            if let Some(text) = report.give_up_text() {
                warn(&format!("`{name}` {text}"));
            } else if report.outcomes.failed > MAX_REPORTED_FAULTS {
                let games = counted(report.outcomes.failed, "game");
                warn(&format!("`{name}` failed in {games}; --csv gives each one's cause"));
            }
        }
    }

    pub(super) fn print_json(&self) -> Result {
        let best = &self.agents[best_report(&self.agents)];
        for report in &self.agents {
            let mut figures = report.figures();
            // Scripts know a failed game as a death too.
            figures.outcomes.dead += figures.outcomes.failed;
            print_json(&json!(AgentJson {
                agent: &report.name,
                size: self.size.map(|size| size.to_string()),
                figures,
                best: &best.name,
                given_up: report.give_up.map(|reason| reason.to_string()),
            }))?;
        }
        Ok(())
    }

    pub(super) fn print_tables(&self) -> Result {
        let best = best_report(&self.agents);
        let mut scores = Vec::new();
        let mut mistakes = Vec::new();
        for (agent, report) in self.agents.iter().enumerate() {
            let label = vec![table::label(report)];
            scores.push([label.clone(), table::score_cells(report, agent == best)].concat());
            if report.was_reviewed() {
                mistakes.push([label, table::mistake_cells(report)].concat());
            }
        }
        result!(
            "{}\n{}",
            self.title,
            table::render(&[vec!["agent"], table::score_headings()].concat(), scores, 0)
        )?;
        if mistakes.is_empty() {
            return Ok(());
        }
        result!("\n{}", table::render(&[vec!["mistakes"], table::mistake_headings()].concat(), mistakes, 0))
    }
}
