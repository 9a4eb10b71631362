//! Mines the puzzles of 18 Ghosts from self-play.
//!
//! Saved progress and links name a puzzle by its number, so this only ever adds to the end of a collection.

mod mining;
mod selection;

use std::fs::OpenOptions;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use masmorra_ghosts::puzzle::{MAX_TURNS, Puzzle};

use self::selection::Pool;

const PER_GRADE: usize = 18;
/// The turns of each day's puzzle.
const WEEK: [u8; 7] = [2, 2, 3, 2, 3, 2, 3];
const WEEKS: usize = 53;
/// The number of games that must offer a puzzle for each that is taken.
const GAMES_PER_PUZZLE: usize = 5;

/// Proves the puzzles in this folder, and mines those that are missing.
pub(crate) fn run(folder: &Path) -> Result<()> {
    let graded_file = folder.join("graded.txt");
    let daily_file = folder.join("daily.txt");
    let graded = read_and_prove(&graded_file)?;
    let daily = read_and_prove(&daily_file)?;

    let grades = (1..=MAX_TURNS).flat_map(|turns| [turns; PER_GRADE]);
    let missing_graded: Vec<u8> = grades.skip(graded.len()).collect();
    let missing_daily: Vec<u8> = WEEK.repeat(WEEKS).into_iter().skip(daily.len()).collect();
    let missing = [&missing_graded[..], &missing_daily].concat();
    if missing.is_empty() {
        return Ok(());
    }

    let known = [graded, daily].concat();
    let games_wanted = |turns| GAMES_PER_PUZZLE * missing.iter().filter(|&&each| each == turns).count();
    // Another seed for each addition, so that it comes from new games.
    let mut pool = Pool::new(mining::mine(known.len() as u64, games_wanted), &known);
    append(&graded_file, &pool.take_graded(&missing_graded)?)?;
    append(&daily_file, &pool.take_daily(&missing_daily)?)
}

fn read_and_prove(file: &Path) -> Result<Vec<Puzzle>> {
    let text = std::fs::read_to_string(file).with_context(|| file.display().to_string())?;
    let mut puzzles = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let place = || format!("{}, line {number}", file.display());
        let puzzle: Puzzle = line.parse().with_context(place)?;
        puzzle.prove().with_context(place)?;
        puzzles.push(puzzle);
    }
    println!("{}: proved {}", file.display(), puzzles.len());
    Ok(puzzles)
}

fn append(file: &Path, puzzles: &[Puzzle]) -> Result<()> {
    let mut text = String::new();
    for puzzle in puzzles {
        puzzle.prove().with_context(|| puzzle.to_string())?;
        text += &format!("{puzzle}\n");
    }
    OpenOptions::new().append(true).open(file)?.write_all(text.as_bytes())?;
    println!("{}: added {}", file.display(), puzzles.len());
    Ok(())
}
