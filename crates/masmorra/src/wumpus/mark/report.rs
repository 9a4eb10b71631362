//! A class's marks in the terminal: as tables, or as JSON.

use std::collections::BTreeSet;

use masmorra_classroom::{Ranking, json_lines};
use masmorra_core::text::printable;
use serde_json::json;

use crate::failure::Result;
use crate::output::{self, indented, warn};
use crate::wumpus::table;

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

/// Says what the teacher should look at before giving the grades.
pub(super) fn warn_of_flags(ranking: &Ranking) {
    let mut named = BTreeSet::new();
    for mark in ranking.students() {
        let name = printable(&mark.report.name);
        if let (Some(uncompiled), Some(file)) = (&mark.work.uncompiled_file, &mark.work.file) {
            warn(&format!("{name} was marked by {file} after all, since {uncompiled} does not compile"));
        }
        if mark.work.is_stub {
            warn(&format!("{name} handed in only the shell's own agent, untouched"));
        }
        if !mark.work.identical_to.is_empty() && !named.contains(&mark.report.name) {
            warn(&format!("these agents have the same code: {name}, {}", mark.identical_text()));
            named.extend(&mark.work.identical_to);
        }
        if ranking.grading.is_some() && mark.markers_lack().is_some() {
            warn(&format!("{name} gets no grade, since this computer could not run the submission"));
        }
    }
}

pub(super) fn print_tables(ranking: &Ranking, title: &str) -> Result {
    let has_grades = ranking.grading.is_some();
    let is_any_late = ranking.students().any(|mark| mark.work.is_late == Some(true));
    let mut scores = Vec::new();
    let mut mistakes = Vec::new();
    for (place, mark) in ranking.marks.iter().enumerate() {
        let report = &mark.report;
        let label = if mark.is_built_in {
            vec![String::new(), format!("({})", report.name)]
        } else {
            vec![ranking.rank(mark).to_string(), table::label(report)]
        };
        let mut row =
            [label.clone(), table::score_cells(report, place == 0), vec![mark.seconds_text()]].concat();
        row.extend(has_grades.then(|| ranking.grade_text(mark)));
        row.extend(is_any_late.then(|| mark.lateness_text().to_owned()));
        scores.push(row);
        if !mark.is_built_in && report.was_reviewed() {
            mistakes.push([label, table::mistake_cells(report)].concat());
        }
    }
    let mut scores_header = [vec!["#", "name"], table::score_headings(), vec!["seconds"]].concat();
    scores_header.extend(has_grades.then_some("grade"));
    scores_header.extend(is_any_late.then_some("late"));
    let mistakes_header = [vec!["#", "mistakes"], table::mistake_headings()].concat();
    result!("{title}\n{}\n", table::render(&scores_header, scores, 1))?;
    result!("{}", table::render(&mistakes_header, mistakes, 1))
}

pub(super) fn print_json(ranking: &Ranking) -> Result {
    json_lines(ranking).try_for_each(|line| output::print_json(&json!(line)))
}
