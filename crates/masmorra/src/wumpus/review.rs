//! `masmorra wumpus review`.

use std::path::PathBuf;

use masmorra_app::{Recording, Texts};
use masmorra_wumpus::Review;
use serde_json::json;

use super::loss::MistakeSummary;
use super::options::LanguageArg;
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
        let summarise = |mistake| MistakeSummary::new(mistake, &record.actions, &texts);
        let mistakes: Vec<_> = review.mistakes().iter().map(summarise).collect();

        if self.json {
            return print_json(&json!({ "mistakes": mistakes, "actions": record.actions.len() }));
        }
        for mistake in &mistakes {
            result!("{mistake}")?;
        }
        result!(
            "{} in {}",
            counted(review.mistakes().len(), "mistake"),
            counted(record.actions.len(), "action")
        )
    }
}
