//! What the three `run` commands and `replay` share: playing written actions, and printing the result.

use std::io;
use std::path::{Path, PathBuf};

use masmorra_core::text::{self, Word, quoted};
use masmorra_core::{Game, Session};
use serde_json::Value;

use crate::failure::{Failure, Result};
use crate::files::{self, Target};
use crate::output::print_json;

/// A game's state as a result.
pub(crate) trait Summary {
    fn to_json(&self) -> Value;

    fn to_text(&self) -> String;

    fn print(&self, json: bool) -> Result {
        if json { print_json(&self.to_json()) } else { result!("{}", self.to_text()) }
    }
}

/// The options of every `run`.
#[derive(clap::Args)]
pub(crate) struct RunArgs {
    /// Save the game to this file, for `masmorra replay`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl RunArgs {
    /// Lets `play` act, then saves and prints the game as far as it got. `source` is the file that it came from.
    pub(crate) fn run<G: Game>(
        &self,
        setup: G::Setup,
        source: Option<&Path>,
        play: impl FnOnce(&mut Session<G>) -> Result,
    ) -> Result
    where
        Session<G>: Summary,
    {
        let target = self.reserve(source)?;
        let mut session = Session::new(setup);
        let played = play(&mut session);
        self.report(target, &session, &session)?;
        played
    }

    /// The file for the record, if one is wanted.
    pub(crate) fn reserve(&self, source: Option<&Path>) -> Result<Option<Target>> {
        Target::reserve(self.record.as_deref(), source)
    }

    /// Saves the game, and prints its result.
    pub(crate) fn report<G: Game>(
        &self,
        target: Option<Target>,
        session: &Session<G>,
        result: &impl Summary,
    ) -> Result {
        if let Some(target) = target {
            target.write(session.record().to_string())?;
        }
        result.print(self.json)
    }
}

/// The value of `--actions`, where `-` stands for standard input: a long game doesn't fit in an argument.
pub(crate) fn actions_text(value: &str) -> Result<String> {
    if value != "-" {
        return Ok(value.to_owned());
    }
    let bytes = files::read_limited(io::stdin(), 0).map_err(Failure::input)?;
    text::check_encoding(&bytes).map_err(|error| Failure::in_option("--actions", &error))?;
    Ok(text::decode(&bytes).into_owned())
}

/// Plays each word as an action, and stops at the first that is unknown or refused.
pub(crate) fn play_words<'a, G: Game>(
    session: &mut Session<G>,
    words: impl Iterator<Item = Word<'a>>,
) -> Result {
    for (number, word) in (1u64..).zip(words) {
        if let Err(cause) = play_word(session, word.text) {
            return Err(Failure::in_option("--actions", &word.error(format!("action {number}: {cause}"))));
        }
    }
    Ok(())
}

fn play_word<G: Game>(session: &mut Session<G>, word: &str) -> std::result::Result<(), String> {
    let action = word.parse::<G::Action>().map_err(|unknown| unknown.to_string())?;
    session.play(action, drop).map_err(|refusal| format!("{} is not allowed: {refusal}", quoted(word)))
}
