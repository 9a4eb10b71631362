//! The results on one set of worlds, as a table or as JSON.

use serde_json::json;

use super::contest::MOST_MESSAGES;
use super::set::Set;
use super::tally::{self, Sample, Tally};
use crate::failure::Result;
use crate::output::counted;
use crate::wumpus::player::Entrant;

const LONGEST_LABEL: usize = 40;

pub(super) struct Report<'a> {
    pub(super) set: &'a Set,
    pub(super) entrants: &'a [Entrant],
    pub(super) tallies: Vec<Tally>,
}

impl Report<'_> {
    pub(super) fn rows(&self) -> impl Iterator<Item = (&Entrant, &Tally)> {
        self.entrants.iter().zip(&self.tallies)
    }

    pub(super) fn warn_of_unshown_faults(&self) {
        for (entrant, tally) in self.rows().filter(|(_, tally)| tally.failed > MOST_MESSAGES) {
            let worlds = counted(tally.failed, "world");
            remark!("\x1b[1;33mwarning:\x1b[0m `{entrant}` failed in {worlds}; --csv gives each one's cause");
        }
    }

    pub(super) fn print_json(&self) -> Result {
        let best = tally::best(&self.tallies);
        self.rows().try_for_each(|(entrant, tally)| {
            let line = json!({
                "agent": entrant.name(),
                "size": self.set.size().map(|size| size.to_string()),
                "worlds": self.set.count(),
                "mean": tally.scores.mean(),
                "stddev": tally.scores.stddev(),
                "margin": tally.scores.margin(),
                "won": tally.won,
                "left": tally.left,
                "dead": tally.dead,
                "timeout": tally.timeout,
                "failed": tally.failed,
                "best": self.entrants[best].name(),
                "difference": tally.differences[best].mean(),
                "difference_margin": tally.differences[best].margin(),
            });
            result!("{line}")
        })
    }

    pub(super) fn print_table(&self) -> Result {
        let best = tally::best(&self.tallies);
        let share = |count| format!("{:.1}%", 100.0 * count as f64 / self.set.count() as f64);
        let mut rows =
            vec![["agent", "mean", "95% CI", "won", "dead", "failed", "vs best", "95% CI"].map(String::from)];
        for (agent, (entrant, tally)) in self.rows().enumerate() {
            let [mean, margin] = estimate(tally.scores);
            let [behind, behind_margin] = if agent == best {
                ["best".to_owned(), String::new()]
            } else {
                estimate(tally.differences[best])
            };
            let (won, dead, failed) = (share(tally.won), share(tally.dead), tally.failed.to_string());
            rows.push([label(entrant), mean, margin, won, dead, failed, behind, behind_margin]);
        }

        result!("{}", self.set.title())?;
        let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
        rows.iter().try_for_each(|row| {
            let figures = (1..row.len()).map(|column| format!("  {:>1$}", row[column], width(column)));
            result!("{:2$}{}", row[0], figures.collect::<String>().trim_end(), width(0))
        })
    }
}

/// A mean, and the margin around it.
pub(super) fn estimate(sample: Sample) -> [String; 2] {
    [
        format!("{:.2}", sample.mean()),
        sample.margin().map(|margin| format!("±{margin:.2}")).unwrap_or_default(),
    ]
}

/// A name that fits a column. It is the middle that goes, since commands tend to differ at their ends.
pub(super) fn label(entrant: &Entrant) -> String {
    let mut letters: Vec<_> = entrant.to_string().chars().collect();
    if letters.len() > LONGEST_LABEL {
        let (head, tail) = (12, LONGEST_LABEL - 15);
        letters.splice(head..letters.len() - tail, ['.'; 3]);
    }
    letters.into_iter().collect()
}
