//! `masmorra solong`.

mod check;
mod diagnostics;
mod edit;
mod fix;
mod generate;
mod grade;
mod maps;
mod sketch;
mod solve;
mod suite;

use std::path::PathBuf;

use masmorra_app::solong::{self, Time};
use masmorra_core::text::{self, Word};
use masmorra_core::{Game, Session};
use masmorra_solong::{SoLong, campaign};
use serde_json::{Value, json};

pub(crate) use self::edit::faulty_map;
use self::maps::ReadingArgs;
pub(crate) use self::maps::check_file;
use crate::failure::{Failure, Result};
use crate::front_end::PlayArgs;
use crate::script::{self, RunArgs, Summary};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Play a map, the campaign, or endless random levels
    Play {
        /// A .ber file
        map: Option<PathBuf>,
        /// Start at this level of the campaign
        #[arg(long, value_name = "N", conflicts_with = "map")]
        level: Option<usize>,
        /// Play random levels, ever harder, until you are hit
        #[arg(long, conflicts_with_all = ["map", "level"])]
        endless: bool,
        /// The seed of the endless levels [default: a new one each time]
        #[arg(long, value_name = "N", requires = "endless")]
        seed: Option<u64>,
        /// Octoroks act only when the hero does
        #[arg(long)]
        turn_based: bool,
        #[command(flatten)]
        reading: ReadingArgs,
        #[command(flatten)]
        play: PlayArgs,
    },
    /// Draw a map, and see its problems and its par as you go
    Edit(edit::Args),
    /// Report every problem in maps, or in folders of them
    Check(check::Args),
    /// Find the route with the fewest moves, and prove it
    Solve(solve::Args),
    /// Make a random map that can be won
    Generate(generate::Args),
    /// Write a labelled set of valid and invalid maps, for testing a so_long program
    Suite(suite::Args),
    /// Grade a so_long project: build it, try maps on it, play it, and look for leaks
    Grade(grade::Args),
    /// Play written actions, and print the outcome, the moves and the pieces collected
    Run {
        /// A .ber file
        map: PathBuf,
        /// A letter a tick: w, a, s or d to step and . to wait; or - to read them from standard input
        #[arg(long, value_name = "wasd.")]
        actions: String,
        #[command(flatten)]
        reading: ReadingArgs,
        #[command(flatten)]
        run: RunArgs,
    },
}

impl Command {
    pub(crate) fn run(self) -> Result {
        match self {
            Self::Play { map, level, endless, seed, turn_based, reading, play } => {
                let time = if turn_based { Time::TurnBased } else { Time::Running };
                let launch = match &map {
                    Some(path) => {
                        let (level, bytes) = reading.load(path)?;
                        solong::map(level, &path.to_string_lossy(), &text::decode(&bytes), time)
                    }
                    None if endless => solong::endless(seed.unwrap_or_else(crate::seed::fresh), time),
                    None => solong::campaign(level_index(level.unwrap_or(1))?, time),
                };
                play.show(launch, map.as_deref())
            }
            Self::Edit(args) => args.run(),
            Self::Check(args) => args.run(),
            Self::Solve(args) => args.run(),
            Self::Generate(args) => args.run(),
            Self::Suite(args) => args.run(),
            Self::Grade(args) => args.run(),
            Self::Run { map, actions, reading, run } => {
                let (level, _) = reading.load(&map)?;
                let actions = script::actions_text(&actions)?;
                run.run::<SoLong>(level, Some(&map), |session| script::play_words(session, letters(&actions)))
            }
        }
    }
}

fn level_index(number: usize) -> Result<usize> {
    let count = campaign().len();
    if !(1..=count).contains(&number) {
        return Err(Failure::Usage(format!("--level {number}: the campaign's levels are 1 to {count}")));
    }
    Ok(number - 1)
}

/// Each character but white space, as a word of its own.
fn letters(route: &str) -> impl Iterator<Item = Word<'_>> {
    text::words(route).flat_map(|word| {
        (word.column..).zip(word.text.split_inclusive(|_| true)).map(move |(column, text)| Word {
            text,
            column,
            ..word
        })
    })
}

impl Summary for Session<SoLong> {
    fn to_json(&self) -> Value {
        let view = self.game().view();
        json!({
            "outcome": outcome_word(self.game()),
            "moves": view.moves,
            "collected": view.collected,
            "pieces": view.level.pieces(),
            "ticks": view.tick,
        })
    }

    fn to_text(&self) -> String {
        let view = self.game().view();
        format!(
            "outcome: {}\nmoves: {}\ncollected: {} of {}",
            outcome_word(self.game()),
            view.moves,
            view.collected,
            view.level.pieces()
        )
    }
}

fn outcome_word(game: &SoLong) -> String {
    game.status().outcome().map_or("playing".to_owned(), |outcome| outcome.to_string())
}
