//! All the marks, best first: as a table, as JSON and as CSV.

use std::io::{self, Write};

use masmorra_core::text::printable;
use masmorra_submission::BuildError;
use masmorra_wumpus::MistakeKind;
use serde_json::{Map, Value, json};
use strum::VariantArray;

use super::class::Problem;
use super::marking::Mark;
use crate::failure::Result;
use crate::output::{counted, print_json, warn};
use crate::spreadsheet::{self, escape_formula};
use crate::wumpus::contestant::indented;
use crate::wumpus::table::{
    self, OUTCOMES, margin_text, mean_text, outcome_counts, outcome_shares, short_label,
};
use crate::wumpus::world_set::WorldSet;

/// The page has the rest.
const COMPILER_LINES_SHOWN: usize = 5;

pub(super) struct Ranking<'a> {
    pub(super) marks: Vec<Mark>,
    class_size: usize,
    pub(super) set: &'a WorldSet,
    pub(super) tries: u32,
}

impl<'a> Ranking<'a> {
    pub(super) fn new(mut marks: Vec<Mark>, class_size: usize, set: &'a WorldSet, tries: u32) -> Self {
        marks.sort_by(|one, other| mean(other).total_cmp(&mean(one)).then_with(|| one.name.cmp(&other.name)));
        Self { marks, class_size, set, tries }
    }

    /// How many students Ctrl-C left without a mark.
    pub(super) fn unmarked(&self) -> usize {
        self.class_size - self.students().count()
    }

    pub(super) fn students(&self) -> impl Iterator<Item = &Mark> {
        self.marks.iter().filter(|mark| !mark.is_built_in)
    }

    /// A student's place, from 1. Equal means share one.
    pub(super) fn rank(&self, mark: &Mark) -> usize {
        1 + self.students().filter(|other| mean(other) > mean(mark)).count()
    }

    pub(super) fn warn_of_problems(&self) {
        for mark in self.students() {
            let Some(mut trouble) = trouble(mark) else { continue };
            if let Some(Problem::Build(BuildError::Compile(lines))) = &mark.problem {
                trouble += &format!(":{}", indented(&lines[..lines.len().min(COMPILER_LINES_SHOWN)]));
            }
            warn(&format!("{} {trouble}", printable(&mark.name)));
        }
    }

    pub(super) fn print_table(&self) -> Result {
        let label = |mark: &Mark| match mark.is_built_in {
            true => vec![String::new(), format!("({})", mark.name)],
            false => vec![self.rank(mark).to_string(), short_label(&printable(&mark.name))],
        };
        let mut scores = Vec::new();
        let mut mistakes = Vec::new();
        for mark in &self.marks {
            let mut row = label(mark);
            row.extend([mean_text(mark.tally.scores), margin_text(mark.tally.scores)]);
            row.extend(outcome_shares(&mark.tally));
            row.push(seconds_text(mark));
            scores.push(row);
            if !mark.is_built_in && mark.was_reviewed() {
                mistakes.push(label(mark).into_iter().chain(mistake_counts(mark)).collect());
            }
        }
        let scores_header = [&["#", "name", "mean", "95% CI"][..], &OUTCOMES, &["seconds"]].concat();
        let mistakes_header: Vec<&str> = ["#", "mistakes"].into_iter().chain(mistake_names()).collect();
        result!("{}", self.set.title(self.set.count(), self.tries))?;
        result!("{}\n", table::render(&scores_header, scores, 1))?;
        result!("{}", table::render(&mistakes_header, mistakes, 1))
    }

    pub(super) fn print_json(&self) -> Result {
        for mark in self.students() {
            let Mark { name, tally, .. } = mark;
            let counts =
                MistakeKind::VARIANTS.iter().map(|&kind| (kind.to_string(), mark.mistake_count(kind).into()));
            let line = json!({
                "name": name,
                "rank": self.rank(mark),
                "worlds": tally.scores.count(),
                "tries": self.tries,
                "mean": mean(mark),
                "stddev": tally.scores.stddev(),
                "margin": tally.scores.margin(),
                "won": tally.won,
                "left": tally.left,
                "dead": tally.dead,
                "timeout": tally.timeout,
                "failed": tally.failed,
                "seconds": mark.time.as_secs_f64(),
                "mistakes": counts.collect::<Map<String, Value>>(),
                "problem": trouble(mark),
            });
            print_json(&line)?;
        }
        Ok(())
    }

    pub(super) fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        // Without the byte-order mark, Excel garbles the accents in names.
        out.write_all("\u{feff}".as_bytes())?;
        let mut csv = spreadsheet::writer(out);
        let header =
            ["rank", "name", "worlds", "mean", "margin"].into_iter().chain(OUTCOMES).chain(["seconds"]);
        csv.write_record(header.chain(mistake_names()).chain(["problem"]))?;
        for mark in self.students() {
            let scores = mark.tally.scores;
            let mut row = vec![
                self.rank(mark).to_string(),
                escape_formula(printable(&mark.name)),
                scores.count().to_string(),
                mean_text(scores),
                scores.margin().map(|margin| format!("{margin:.2}")).unwrap_or_default(),
            ];
            row.extend(outcome_counts(&mark.tally).map(|count| count.to_string()));
            row.push(seconds_text(mark));
            row.extend(mistake_counts(mark));
            row.push(escape_formula(trouble(mark).unwrap_or_default()));
            csv.write_record(row)?;
        }
        csv.flush()
    }
}

pub(super) fn mean(mark: &Mark) -> f64 {
    mark.tally.scores.mean()
}

pub(super) fn seconds_text(mark: &Mark) -> String {
    format!("{:.1}", mark.time.as_secs_f64())
}

fn mistake_names() -> impl Iterator<Item = &'static str> {
    MistakeKind::VARIANTS.iter().map(|kind| kind.into())
}

fn mistake_counts(mark: &Mark) -> impl Iterator<Item = String> {
    MistakeKind::VARIANTS.iter().map(|&kind| mark.mistake_count(kind).to_string())
}

/// Why it has failed games, as what follows its name in a sentence.
fn trouble(mark: &Mark) -> Option<String> {
    if let Some(problem) = &mark.problem {
        return Some(problem.to_string());
    }
    let summary = match mark.tally.give_up {
        Some(reason) => format!("{reason}, so the rest count as failed"),
        None if mark.tally.failed > 0 => format!("failed in {}", counted(mark.tally.failed, "game")),
        None => return None,
    };
    match mark.faults.iter().max_by_key(|group| group.games) {
        Some(commonest) => Some(format!("{summary}: {}", commonest.first.cause)),
        None => Some(summary),
    }
}
