//! A `.ber` map that is dropped or pasted.

use masmorra_core::{Session, text};
use masmorra_solong::{Options, Report, Severity, SoLong, check_text};

use super::MapFile;
use crate::shell::{Opening, Texts, receive};

const MOST_PROBLEMS_SHOWN: usize = 5;

/// Goes by the file's name, which may be empty, or by a first line that could be a row of walls.
pub(in crate::games) fn looks_like_map(name: &str, text: &str) -> bool {
    let first_line = text::lines(text).find(|line| !line.is_blank()).map_or("", |line| line.text.trim());
    let is_row = first_line.len() > 2
        && first_line.starts_with(['0', '1'])
        && !first_line.contains(char::is_whitespace);
    is_row || name.to_ascii_lowercase().ends_with(".ber")
}

/// A valid map is played, and an invalid one goes to the editor, if that can hold it.
pub(super) fn open_map(text: &str, texts: &Texts) -> Opening {
    let report = check_text(text, &Options::default());
    let launch = match report.level() {
        Some(level) => Some(receive(Session::<SoLong>::new(level.clone()))),
        None => text.parse().ok().map(|draft| super::editor(MapFile::Dropped(draft))),
    };
    Opening { launch, problems: problems(&report, texts) }
}

fn problems(report: &Report, texts: &Texts) -> Vec<String> {
    let mut problems: Vec<_> = report.problems().iter().collect();
    if problems.is_empty() {
        return Vec::new();
    }
    problems.sort_by_key(|problem| problem.severity != Severity::Error);

    let mut sentences = vec![say!(texts, if report.is_valid() { "open-loose-map" } else { "open-bad-map" })];
    for problem in problems.iter().take(MOST_PROBLEMS_SHOWN) {
        let what = say!(texts, &format!("problem-{}", problem.code));
        sentences.push(match problem.place {
            Some(place) => say!(texts, "open-problem", line = place.line, column = place.column, what = what),
            None => what,
        });
    }
    let omitted: usize = report.omitted().map(|(_, count)| count).sum();
    let more = problems.len().saturating_sub(MOST_PROBLEMS_SHOWN) + omitted;
    if more > 0 {
        sentences.push(say!(texts, "and-more", count = more));
    }
    sentences
}
