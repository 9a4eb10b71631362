//! Finds command-line options under which an invalid map is valid, by trying them.

use std::collections::BTreeMap;

use masmorra_core::text::is_unprintable;

use super::check_rows;
use super::dialect::Dialect;
use super::problem::{Code, Problem, Severity};
use super::report::Report;
use crate::Tile;

/// A file with more kinds of unknown character is no map.
const MOST_UNKNOWN_LETTERS: usize = 16;

/// A map's unknown characters, and whether each is found on the border.
#[derive(Clone, Debug, Default)]
pub(super) struct UnknownLetters(BTreeMap<char, bool>);

impl UnknownLetters {
    pub(super) fn add(&mut self, letter: char, is_on_border: bool) {
        if self.0.len() <= MOST_UNKNOWN_LETTERS {
            *self.0.entry(letter).or_default() |= is_on_border;
        }
    }

    /// The dialect with a meaning for each: a wall if it is on the border, else `inner` for a letter or a digit,
    /// and floor for a sign.
    fn guess(&self, dialect: &Dialect, inner: Tile) -> Dialect {
        let mut guess = dialect.clone();
        for (&letter, &is_on_border) in &self.0 {
            if is_on_border {
                guess.letters.0.push((letter, Tile::Wall));
            } else if letter.is_ascii_alphanumeric() && inner == Tile::Octorok {
                guess.options.enemy_letters.0.push(letter);
            } else {
                guess.letters.0.push((letter, Tile::Floor));
            }
        }
        guess
    }
}

/// Gives each error the options that make the whole map valid, if there are any.
pub(super) fn add(text: &str, dialect: &Dialect, report: &mut Report) {
    let is_error = |problem: &Problem| problem.severity == Severity::Error;
    let may_be_allowed =
        |problem: &Problem| matches!(problem.code, Code::Character | Code::UnreachableCollectible);
    let all_may_be_allowed = report.problems().iter().filter(|problem| is_error(problem)).all(may_be_allowed);
    if report.is_valid() || !all_may_be_allowed || report.unknown_letters.0.len() > MOST_UNKNOWN_LETTERS {
        return;
    }

    let mut as_enemies = report.unknown_letters.guess(dialect, Tile::Octorok);
    let mut as_floor = report.unknown_letters.guess(dialect, Tile::Floor);
    if !as_floor.letters.to_string().chars().all(is_easily_quoted) {
        return;
    }
    let is_valid_in = |guess: &Dialect| check_rows(text, guess, Report::new(&guess.options)).is_valid();
    if as_enemies == *dialect || !is_valid_in(&as_enemies) {
        as_enemies.options.walkable_exit = true;
        as_floor.options.walkable_exit = true;
        if dialect.options.walkable_exit || !is_valid_in(&as_enemies) {
            return;
        }
    }

    for problem in report.problems_mut().iter_mut().filter(|problem| is_error(problem)) {
        problem.option = Some(options_for(&as_enemies, dialect));
        // The check takes an Octorok for floor, so this reading is valid too.
        if problem.code == Code::Character && as_floor != as_enemies {
            problem.cure +=
                &format!("; for things that are no enemies, use {}", options_for(&as_floor, dialect));
        }
    }
}

fn is_easily_quoted(letter: char) -> bool {
    !is_unprintable(letter) && !matches!(letter, '\'' | char::REPLACEMENT_CHARACTER)
}

/// The options in which `wanted` differs from `given`, as a shell takes them.
fn options_for(wanted: &Dialect, given: &Dialect) -> String {
    let mut options = Vec::new();
    if wanted.options.enemy_letters != given.options.enemy_letters {
        options.push(format!("--enemy {}", shell_word(&wanted.options.enemy_letters.0)));
    }
    if wanted.letters != given.letters {
        options.push(format!("--letters {}", shell_word(&wanted.letters.to_string())));
    }
    if wanted.options.walkable_exit != given.options.walkable_exit {
        options.push("--walkable-exit".to_owned());
    }
    options.join(" ")
}

fn shell_word(text: &str) -> String {
    let is_plain = text.starts_with(|first: char| first.is_ascii_alphanumeric())
        && text.chars().all(|letter| letter.is_ascii_alphanumeric() || matches!(letter, '=' | ','));
    if is_plain { text.to_owned() } else { format!("'{text}'") }
}
