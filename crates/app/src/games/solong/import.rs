//! A `.ber` map that is dropped or pasted.

use masmorra_core::{Session, text};
use masmorra_solong::{Dialect, Level, Report, Severity, SoLong, check};

use super::label::MapLabel;
use super::{Draft, MapFile, file_name, launch};
use crate::shell::{Opening, Texts, receive};

const MAX_PROBLEMS_SHOWN: usize = 5;

/// Goes by the file's name, which may be empty, or by a first or a last line that could be a row of walls.
pub(in crate::games) fn looks_like_map(name: &str, text: &str) -> bool {
    let mut lines = text::lines(text).map(|line| line.text.trim()).filter(|line| !line.is_empty());
    let is_separator = |letter: char| letter.is_whitespace() || letter == ',' || letter == ';';
    let is_row = |line: &str| line.len() > 2 && line.starts_with(['0', '1']) && !line.contains(is_separator);
    let is_wall = |line: &str| line.len() > 2 && line.bytes().all(|byte| byte == b'1');
    name.to_ascii_lowercase().ends_with(file_name::EXTENSION)
        || lines.next().is_some_and(is_row)
        || lines.last().is_some_and(is_wall)
}

/// Whether graders would take the file as it is.
pub fn is_strictly_valid(name: &str, text: &str) -> bool {
    !file_name::is_wrong(name) && check(None, text, &Dialect::default()).problems().is_empty()
}

/// A game with no actions yet, which remembers the name and the line endings of its map's file.
pub(in crate::games) fn session(level: Level, name: &str, text: &str) -> Session<SoLong> {
    let mut session = Session::new(level);
    MapLabel::of_file(name, text).write(session.notes_mut());
    session
}

/// A strictly valid map is played. Any other goes to the editor, which shows what is wrong, if it can hold it.
pub(super) fn open_map(name: &str, text: &str, texts: &Texts) -> Opening {
    let report = check(None, text, &Dialect::default());
    let play = report.level().map(|level| receive(session(level.clone(), name, text)));
    if !is_strictly_valid(name, text)
        && !text.trim().is_empty()
        && let Ok(draft) = text.parse::<Draft>()
    {
        let file = MapFile::Dropped { file_name: name.to_owned(), draft };
        return Opening::to_mend(launch::editor(file, Dialect::default()));
    }
    Opening::with_problems(play, problems(&report, texts))
}

fn problems(report: &Report, texts: &Texts) -> Vec<String> {
    let mut problems: Vec<_> = report.problems().iter().collect();
    if problems.is_empty() {
        return Vec::new();
    }
    problems.sort_by_key(|problem| problem.severity != Severity::Error);

    let mut sentences = vec![say!(texts, if report.is_valid() { "open-loose-map" } else { "open-bad-map" })];
    for problem in problems.iter().take(MAX_PROBLEMS_SHOWN) {
        let what = say!(texts, &format!("problem-{}", problem.code));
        sentences.push(match problem.place {
            Some(place) => say!(texts, "open-problem", line = place.line, column = place.column, what = what),
            None => what,
        });
    }
    let omitted: usize = report.omitted().map(|(_, count)| count).sum();
    let more = problems.len().saturating_sub(MAX_PROBLEMS_SHOWN) + omitted;
    if more > 0 {
        sentences.push(say!(texts, "and-more", count = more));
    }
    sentences
}
