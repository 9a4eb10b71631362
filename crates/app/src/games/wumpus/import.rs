//! A world file that is dropped or pasted.

use masmorra_core::text::{self, Line, quoted};
use masmorra_core::{ParseError, Session};
use masmorra_wumpus::{Expected, SizeRefused, WorldError, WorldFault, WorldFile, Wumpus};

use crate::shell::{Opening, Texts, receive};

/// Opens the world or says what is wrong with it, unless the text was never meant as one.
pub(super) fn open_world(file: &str, texts: &Texts) -> Option<Opening> {
    let world = match WorldFile::parse(file, None) {
        Ok(parsed) => parsed,
        Err(error) if is_meant_as_world(file, &error) => {
            let error = ParseError::new(error.line, error.column, cause(&error.fault, texts));
            return Some(Opening::refused_at("open-bad-world", error, texts));
        }
        Err(_) => return None,
    };
    Some(match world.setup(None) {
        Ok(setup) => Opening::clean(receive(Session::<Wumpus>::new(setup.for_person()))),
        Err(refused) => {
            let problem = say!(texts, "open-bad-world-size", cause = size_cause(refused, texts));
            Opening::with_problems(None, vec![problem])
        }
    })
}

/// Any text goes wrong at its first word, so then some line must look like a world's.
fn is_meant_as_world(file: &str, error: &WorldError) -> bool {
    let mut uncommented = text::lines(file).filter(|line| !line.text.trim_start().starts_with('#'));
    let Some(first) = uncommented.find_map(|line| line.words().next()) else { return false };
    let is_unreadable = matches!(
        error.fault,
        WorldFault::UnknownFormat | WorldFault::NotACell(_) | WorldFault::NotANumber { .. }
    );
    let fails_at_once = is_unreadable && (error.line, error.column) == (first.line, first.column);
    let may_be_anything = fails_at_once || error.fault == WorldFault::NotUtf8;
    !may_be_anything || text::lines(file).any(|line| is_row_of_cells(line) || is_course_line(line))
}

/// With any separator, or none.
fn is_row_of_cells(line: Line) -> bool {
    let mut letters = line.text.chars().filter(|letter| letter.is_alphanumeric()).peekable();
    line.text.trim().len() > 1 && letters.peek().is_some() && letters.all(|letter| "AEPWG".contains(letter))
}

/// Two numbers, or one of Holder's keywords and its numbers.
fn is_course_line(line: Line) -> bool {
    let count_numbers = |rest: &str| {
        let words = rest.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty());
        words.map(str::parse::<i32>).collect::<Result<Vec<_>, _>>().map_or(0, |numbers| numbers.len())
    };
    let mut after_keyword =
        ["size", "wumpus", "gold", "pit"].into_iter().filter_map(|keyword| line.after(keyword));
    count_numbers(line.text) == 2 || after_keyword.any(|rest| count_numbers(rest) > 0)
}

/// What the command line says, in the player's language.
fn cause(fault: &WorldFault, texts: &Texts) -> String {
    match *fault {
        WorldFault::Size(refused) => size_cause(refused, texts),
        WorldFault::TooLarge { max_side } => say!(texts, "world-too-large", most = max_side),
        WorldFault::NotACell(ref found) => say!(texts, "world-not-a-cell", found = quoted(found)),
        WorldFault::UnevenRow { cells, first_line, first_cells } => {
            say!(texts, "world-uneven-row", cells = cells, line = first_line, others = first_cells)
        }
        WorldFault::NoEntrance => say!(texts, "world-no-entrance"),
        WorldFault::MisplacedEntrance => say!(texts, "world-misplaced-entrance"),
        WorldFault::SecondEntrance { first_line } => say!(texts, "world-second-entrance", line = first_line),
        WorldFault::NotACellOrTitle(ref found) => {
            say!(texts, "world-not-a-cell-or-title", found = quoted(found))
        }
        WorldFault::Underline => say!(texts, "world-underline"),
        WorldFault::BlankRow => say!(texts, "world-blank-row"),
        WorldFault::BlankColumn => say!(texts, "world-blank-column"),
        WorldFault::MixedMarks => say!(texts, "world-mixed-marks"),
        WorldFault::UnknownRules(ref found) => say!(texts, "world-unknown-rules", found = quoted(found)),
        WorldFault::UnknownScoring(ref found) => say!(texts, "world-unknown-scoring", found = quoted(found)),
        WorldFault::ScoringUnderMine => say!(texts, "world-scoring-under-mine"),
        WorldFault::OutsideFromZero(size) => say!(texts, "world-outside-from-zero", size = size.to_string()),
        WorldFault::MissingNumber(expected) => {
            say!(texts, "world-missing-number", what = numbers(expected, texts))
        }
        WorldFault::NotANumber { expected, ref found } => {
            say!(texts, "world-not-a-number", what = numbers(expected, texts), found = quoted(found))
        }
        WorldFault::NegativePits => say!(texts, "world-negative-pits"),
        WorldFault::TextAfterPits { pits } => say!(texts, "world-text-after-pits", pits = pits),
        WorldFault::TextAfterSize => say!(texts, "world-text-after-size"),
        WorldFault::TextAfterCell => say!(texts, "world-text-after-cell"),
        WorldFault::MissingLine { keyword } => say!(texts, "world-missing-line", keyword = keyword),
        WorldFault::SecondLine { keyword } => say!(texts, "world-second-line", keyword = keyword),
        WorldFault::UnknownLine(ref found) => say!(texts, "world-unknown-line", found = quoted(found)),
        WorldFault::Outside(size) => say!(texts, "world-outside", size = size.to_string()),
        WorldFault::OnEntrance => say!(texts, "world-on-entrance"),
        WorldFault::UnknownFormat => say!(texts, "world-unknown-format"),
        WorldFault::NotUtf8 => say!(texts, "world-not-utf8"),
        _ => fault.to_string(),
    }
}

fn size_cause(refused: SizeRefused, texts: &Texts) -> String {
    let (min, max) = refused.allowed_sides().into_inner();
    let rules = refused.rules().to_string();
    let size = refused.size().to_string();
    say!(texts, "world-size", rules = rules, least = min, most = max, size = size)
}

fn numbers(expected: Expected, texts: &Texts) -> String {
    match expected {
        Expected::WidthAndHeight => say!(texts, "expected-width-and-height"),
        Expected::WumpusCell => say!(texts, "expected-wumpus-cell"),
        Expected::GoldCell => say!(texts, "expected-gold-cell"),
        Expected::PitCount => say!(texts, "expected-pit-count"),
        Expected::PitCell { number, count } => {
            say!(texts, "expected-pit-cell", number = number, count = count)
        }
        Expected::Side => say!(texts, "expected-side"),
        Expected::Cell => say!(texts, "expected-cell"),
    }
}
