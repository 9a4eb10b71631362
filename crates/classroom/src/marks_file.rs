//! The students' marks for other programs: as JSON, and as CSV.

use std::io::{self, Write};

use masmorra_arena::{Figures, Outcomes};
use masmorra_core::text::printable;
use masmorra_wumpus::MistakeKind;
use serde::Serialize;
use strum::VariantArray;

use crate::ranking::Ranking;
use crate::spreadsheet::{self, escape_formula};

/// The name of the CSV file beside the pages.
pub const CSV_FILE: &str = "marks.csv";

#[derive(Serialize)]
struct MarkJson<'a> {
    name: &'a str,
    id: Option<&'a str>,
    rank: usize,
    grade: Option<f64>,
    #[serde(flatten)]
    figures: Figures<'a>,
    best: &'a str,
    seconds: f64,
    problem: Option<String>,
    late: Option<bool>,
    file: Option<&'a str>,
    stub: bool,
    identical_to: &'a [String],
}

/// An object for each student, best first.
pub fn json_lines<'a>(ranking: &'a Ranking) -> impl Iterator<Item = impl Serialize> + 'a {
    ranking.students().map(|mark| MarkJson {
        name: &mark.report.name,
        id: mark.work.id.as_deref(),
        rank: ranking.rank(mark),
        grade: ranking.grade(mark),
        figures: mark.report.figures(),
        best: &ranking.marks[0].report.name,
        seconds: mark.report.time.as_secs_f64(),
        problem: mark.trouble(),
        late: mark.work.is_late,
        file: mark.work.file.as_deref(),
        stub: mark.work.is_stub,
        identical_to: &mark.work.identical_to,
    })
}

/// Writes a row for each student, best first.
pub fn write_csv(ranking: &Ranking, out: &mut dyn Write) -> io::Result<()> {
    // Without the byte-order mark, Excel garbles the accents in names.
    out.write_all("\u{feff}".as_bytes())?;
    let mut csv = spreadsheet::writer(out);
    let header =
        ["rank", "name", "worlds", "mean", "margin"].into_iter().chain(Outcomes::NAMES).chain(["seconds"]);
    let mistake_names = MistakeKind::VARIANTS.iter().map(|kind| kind.into());
    csv.write_record(header.chain(mistake_names).chain([
        "problem",
        "id",
        "grade",
        "late",
        "file",
        "stub",
        "identical-to",
    ]))?;
    for mark in ranking.students() {
        let report = &mark.report;
        let mut row = vec![
            ranking.rank(mark).to_string(),
            escape_formula(printable(&report.name)),
            report.scores.count().to_string(),
            report.scores.mean_text(),
            report.scores.margin().map(|margin| format!("{margin:.2}")).unwrap_or_default(),
        ];
        row.extend(report.outcomes.counts().map(|count| count.to_string()));
        row.push(mark.seconds_text());
        row.extend(report.mistakes.counts().map(|(_, count)| count.to_string()));
        row.push(escape_formula(mark.trouble().unwrap_or_default()));
        row.extend([
            escape_formula(printable(mark.work.id.as_deref().unwrap_or_default())),
            ranking.grade_text(mark),
            mark.lateness_text().to_owned(),
            escape_formula(mark.work.file.clone().unwrap_or_default()),
            if mark.work.is_stub { "stub" } else { "" }.to_owned(),
            escape_formula(mark.identical_text()),
        ]);
        csv.write_record(row)?;
    }
    csv.flush()
}
