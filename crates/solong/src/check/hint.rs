//! Finds command-line options under which an invalid map is valid, by trying them.

use masmorra_core::text::is_unprintable;

use super::dialect::Dialect;
use super::letters::{Letters, Meaning};
use super::problem::{Code, Problem, Severity};
use super::read::check_rows;
use super::report::Report;
use crate::Tile;

/// Gives each error the options that make the whole map valid, if there are any.
pub(super) fn add(text: &str, dialect: &Dialect, report: &mut Report) {
    let is_error = |problem: &Problem| problem.severity == Severity::Error;
    let may_be_allowed =
        |problem: &Problem| matches!(problem.code, Code::Character | Code::UnreachableCollectible);
    let all_may_be_allowed = report.problems().iter().filter(|problem| is_error(problem)).all(may_be_allowed);
    if report.is_valid() || !all_may_be_allowed || report.unknown_letters.are_too_many() {
        return;
    }

    let guess = |inner| {
        let letters = dialect.letters.clone().or(report.unknown_letters.guess(inner));
        Dialect { letters, ..*dialect }
    };
    let mut as_enemies = guess(Tile::Octorok);
    let mut as_floor = guess(Tile::Floor);
    if !letters_option(&as_floor.letters).chars().all(is_easily_quoted) {
        return;
    }
    let is_valid_in = |guess: &Dialect| check_rows(text, guess, Report::new(guess.strict)).is_valid();
    if as_enemies == *dialect || !is_valid_in(&as_enemies) {
        as_enemies.walkable_exit = true;
        as_floor.walkable_exit = true;
        if dialect.walkable_exit || !is_valid_in(&as_enemies) {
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
    let enemies = enemy_option(&wanted.letters);
    if enemies != enemy_option(&given.letters) {
        options.push(format!("--enemy {}", shell_word(&enemies)));
    }
    let pairs = letters_option(&wanted.letters);
    if pairs != letters_option(&given.letters) {
        options.push(format!("--letters {}", shell_word(&pairs)));
    }
    if wanted.walkable_exit != given.walkable_exit {
        options.push("--walkable-exit".to_owned());
    }
    options.join(" ")
}

/// The value of `--enemy` that gives its share of `letters`.
fn enemy_option(letters: &Letters) -> String {
    let enemies = letters.0.iter().filter_map(|&meaning| match meaning {
        Meaning::Enemy(letter) => Some(letter),
        Meaning::Pair(..) => None,
    });
    enemies.collect()
}

/// The value of `--letters` that gives its share of `letters`.
fn letters_option(letters: &Letters) -> String {
    let pairs = letters.0.iter().filter_map(|&meaning| match meaning {
        Meaning::Pair(letter, tile) => Some(format!("{letter}={}", tile.letter())),
        Meaning::Enemy(_) => None,
    });
    pairs.collect::<Vec<_>>().join(",")
}

fn shell_word(text: &str) -> String {
    let is_plain = text.starts_with(|first: char| first.is_ascii_alphanumeric())
        && text.chars().all(|letter| letter.is_ascii_alphanumeric() || matches!(letter, '=' | ','));
    if is_plain { text.to_owned() } else { format!("'{text}'") }
}
