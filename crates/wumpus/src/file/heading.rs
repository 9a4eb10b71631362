//! What a file may hold besides the world: comments, and above it a title, the rules and the scoring.

use std::str::FromStr;

use masmorra_core::text::{self, Line, Word};

use super::format::{Format, has_word};
use super::spreadsheet::{is_empty_row, with_spaces};
use super::{WorldError, WorldFault};
use crate::{Rules, Scoring};

pub(super) const RULES: &str = "rules";
pub(super) const SCORING: &str = "scoring";

/// What stands above a world.
#[derive(Default)]
pub(super) struct Heading<'a> {
    /// The line of words at the top. A reader must still make sure that it is no faulty line of its world.
    pub(super) title: Option<Line<'a>>,
    pub(super) rules: Option<Rules>,
    pub(super) scoring: Option<Scoring>,
    /// Whether there is any text above the world, if only a comment.
    pub(super) has_text: bool,
}

impl<'a> Heading<'a> {
    /// The heading, and the text without it and without comments. The rest keeps its lines and columns.
    pub(super) fn split_off(text: &'a str) -> Result<(Self, String), WorldError> {
        let mut heading = Self::default();
        let mut lines: Vec<Line> = text::lines(text).map(without_comment).collect();
        let mut is_below_a_row = false;
        for (index, written) in text::lines(text).enumerate() {
            let line = lines[index];
            if is_empty_row(line) {
                is_below_a_row |= !line.is_blank();
                heading.has_text |= !is_below_a_row && line.text != written.text;
                continue;
            }
            // Excel reads a file's separator from such a line, and does not show it.
            if !line.text.starts_with("sep=") {
                if !heading.read_setting(line)? {
                    if is_below_a_row || heading.title.is_some() || !is_title(line, &lines[index + 1..]) {
                        break;
                    }
                    heading.title = Some(line);
                }
                heading.has_text = true;
            }
            lines[index].text = "";
        }
        let kept: Vec<&str> = lines.iter().map(|line| line.text).collect();
        Ok((heading, kept.join("\n")))
    }

    /// Takes in a `rules` or `scoring` line, and says whether this is one.
    fn read_setting(&mut self, line: Line) -> Result<bool, WorldError> {
        let spaced = with_spaces(line.text);
        match setting(Line { text: &spaced, ..line }) {
            Some((RULES, value)) => set(&mut self.rules, RULES, value, WorldFault::UnknownRules)?,
            Some((_, value)) => set(&mut self.scoring, SCORING, value, WorldFault::UnknownScoring)?,
            None => return Ok(false),
        }
        if self.rules == Some(Rules::Mine) && self.scoring.is_some() {
            return Err(WorldFault::ScoringUnderMine.in_line(line));
        }
        Ok(true)
    }
}

/// The keyword and the value of a line that has only those.
fn setting(line: Line<'_>) -> Option<(&'static str, Word<'_>)> {
    let [first, value] = line.words().take(3).collect::<Vec<_>>()[..] else { return None };
    let first = first.text.trim_end_matches(':');
    let keyword = [RULES, SCORING].into_iter().find(|keyword| keyword.eq_ignore_ascii_case(first))?;
    Some((keyword, value))
}

fn set<T: FromStr>(
    slot: &mut Option<T>,
    keyword: &'static str,
    value: Word,
    unknown: fn(String) -> WorldFault,
) -> Result<(), WorldError> {
    let parsed = value.text.parse().map_err(|_| unknown(value.text.to_owned()).at(value))?;
    match slot.replace(parsed) {
        Some(_) => Err(WorldFault::SecondLine { keyword }.at(value)),
        None => Ok(()),
    }
}

/// "Wumpus 2" is a title above a grid, but a faulty line among Holder's.
fn is_title(line: Line, below: &[Line]) -> bool {
    let is_setting = |line: Line| setting(Line { text: &with_spaces(line.text), ..line }).is_some();
    let next = below.iter().find(|&&line| !is_empty_row(line) && !is_setting(line));
    let format = next.and_then(|&next| Format::of_line(next));
    // "Week" has only one letter that no cell has.
    let is_word = |word: &str| word.chars().filter(|letter| letter.is_alphabetic()).count() >= 3;
    let is_text = has_word(line) || with_spaces(line.text).split_whitespace().any(is_word);
    is_text && format.is_some() && Format::of_line(line) != format
}

fn without_comment(line: Line) -> Line {
    let text = line.text.split_once('#').map_or(line.text, |(before, _)| before);
    // A spreadsheet quotes a comment that has a comma.
    Line { text: if text == "\"" { "" } else { text }, ..line }
}
