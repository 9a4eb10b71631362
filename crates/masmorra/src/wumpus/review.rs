//! `masmorra wumpus review`.

use std::path::PathBuf;

use masmorra_app::wumpus::mistake_sentence;
use masmorra_app::{Recording, Texts};
use masmorra_wumpus::{CellName, Review};
use serde_json::json;

use super::LanguageArg;
use crate::failure::{Failure, Result};
use crate::links;
use crate::output::{counted, print_json, printable_path};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A record of Wumpus World, as `--record` writes it, or a link in quotes
    #[arg(value_name = "FILE|LINK")]
    record: PathBuf,
    #[command(flatten)]
    language: LanguageArg,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub(crate) fn run(self) -> Result {
        let Recording::Wumpus(session) = links::read(&self.record, Recording::load)? else {
            return Err(Failure::Rejected(format!(
                "{} is a record of another game",
                printable_path(&self.record)
            )));
        };
        let record = session.record();
        let review = Review::of(&record.setup, &record.actions)
            .map_err(|limit| Failure::Rejected(limit.to_string()))?;
        let texts = Texts::with(self.language.language, ["", ""]);

        if self.json {
            let mut mistakes = Vec::new();
            for mistake in review.mistakes() {
                mistakes.push(json!({
                    "action": mistake.action,
                    "kind": mistake.kind.to_string(),
                    "message": mistake_sentence(mistake, &texts),
                    "cell": CellName(mistake.cell).to_string(),
                }));
            }
            return print_json(&json!({ "mistakes": mistakes, "actions": record.actions.len() }));
        }
        for mistake in review.mistakes() {
            let action = record.actions[mistake.action - 1];
            result!(
                "action {} ({action}), {}: {}",
                mistake.action,
                mistake.kind,
                mistake_sentence(mistake, &texts)
            )?;
        }
        result!(
            "{} in {}",
            counted(review.mistakes().len(), "mistake"),
            counted(record.actions.len(), "action")
        )
    }
}
