//! A class's marks in the terminal: as tables, or as JSON.

use masmorra_classroom::{Ranking, json_lines};
use masmorra_core::text::printable;
use serde_json::json;

use crate::failure::Result;
use crate::output::{self, indented, warn};
use crate::wumpus::table::{self, short_label};

/// The student's page has the rest.
const MAX_COMPILER_LINES: usize = 5;

pub(super) fn warn_of_problems(ranking: &Ranking) {
    for mark in ranking.students() {
        let Some(mut trouble) = mark.trouble() else { continue };
        let said = mark.compiler_lines();
        if !said.is_empty() {
            trouble += &format!(":{}", indented(&said[..said.len().min(MAX_COMPILER_LINES)]));
        }
        warn(&format!("{} {trouble}", printable(&mark.report.name)));
    }
}

pub(super) fn print_tables(ranking: &Ranking, title: &str) -> Result {
    let mut scores = Vec::new();
    let mut mistakes = Vec::new();
    for (place, mark) in ranking.marks.iter().enumerate() {
        let report = &mark.report;
        let label = if mark.is_built_in {
            vec![String::new(), format!("({})", report.name)]
        } else {
            vec![ranking.rank(mark).to_string(), short_label(&report.name)]
        };
        scores.push(
            [label.clone(), table::score_cells(report, place == 0), vec![mark.seconds_text()]].concat(),
        );
        if !mark.is_built_in && report.was_reviewed() {
            mistakes.push([label, table::mistake_cells(report)].concat());
        }
    }
    let scores_header = [vec!["#", "name"], table::score_headings(), vec!["seconds"]].concat();
    let mistakes_header = [vec!["#", "mistakes"], table::mistake_headings()].concat();
    result!("{title}\n{}\n", table::render(&scores_header, scores, 1))?;
    result!("{}", table::render(&mistakes_header, mistakes, 1))
}

pub(super) fn print_json(ranking: &Ranking) -> Result {
    json_lines(ranking).try_for_each(|line| output::print_json(&json!(line)))
}
