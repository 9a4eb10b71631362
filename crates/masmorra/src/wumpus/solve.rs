//! `masmorra wumpus solve`.

use masmorra_core::Size;
use masmorra_wumpus::{Briefing, Rules, Scoring, Unsolvable, optimal_score_with};
use serde_json::json;

use super::entrant::thinking;
use super::one_of;
use crate::failure::{Failure, Result};
use crate::output::print_json;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The rule set; only classic can be solved
    #[arg(long, value_name = "R", default_value = "classic", ignore_case = true)]
    #[arg(value_parser = one_of(&Rules::ALL, Rules::name))]
    rules: Rules,
    /// Whose scoring
    #[arg(long, value_name = "S", default_value = "irvine", ignore_case = true)]
    #[arg(value_parser = one_of(Scoring::ALL, Scoring::name))]
    scoring: Scoring,
    /// The size of the worlds, up to 4x4
    #[arg(long, value_name = "N|WxH", default_value = "4")]
    size: Size,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub(crate) fn run(self) -> Result {
        let Self { rules, scoring, size, json } = self;
        if rules != Rules::Classic {
            return Err(Failure::usage(Unsolvable::Rules(rules)));
        }
        rules.check_size(size).map_err(Failure::usage)?;
        let score =
            thinking(|| optimal_score_with(Briefing::Classic { size }, scoring)).map_err(Failure::usage)?;
        if json {
            print_json(&json!({ "expected_score": score }))
        } else {
            result!("expected score of optimal play on {size}: {score:.4}")
        }
    }
}
