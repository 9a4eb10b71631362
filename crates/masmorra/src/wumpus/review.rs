//! `masmorra wumpus review`.

use masmorra_app::Texts;
use masmorra_wumpus::Review;
use serde_json::json;

use super::loss::MistakeSummary;
use super::options::{LanguageArg, RecordArg};
use crate::failure::{Failure, Result};
use crate::output::{counted, print_json};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    record: RecordArg,
    #[command(flatten)]
    language: LanguageArg,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub(crate) fn run(self) -> Result {
        let session = self.record.read()?;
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
