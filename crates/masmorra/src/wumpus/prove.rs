//! `masmorra wumpus prove`.

use masmorra_app::Texts;
use masmorra_app::wumpus::{Explanation, ExplanationLine};
use masmorra_core::Game;
use masmorra_wumpus::{Answer, KnowledgeBase, Literal, Outcome, Proof, ProofError, Step};
use serde_json::{Value, json};

use super::options::{LanguageArg, RecordArg};
use crate::failure::{Failure, Result};
use crate::output::{counted, print_json};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    record: RecordArg,
    /// P (pit), W (Wumpus), B (breeze) or S (stench) and a cell, such as P_b1; '~P_b1' is its negation
    #[arg(required_unless_present = "dimacs")]
    literal: Option<Literal>,
    /// Use what was known after this many actions [default: all of them, short of a fatal step]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    after: Option<usize>,
    /// Print the knowledge base for a SAT solver instead, with the negation of the literal if one is given
    #[arg(long, conflicts_with = "json")]
    dimacs: bool,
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
        let length = record.actions.len();
        let after = self.after.unwrap_or(length);
        let Some(actions) = record.actions.get(..after) else {
            return Err(Failure::Usage(format!(
                "--after {after}: the record has {}",
                counted(length, "action")
            )));
        };
        let knowledge = KnowledgeBase::of(&record.setup, actions).map_err(failure)?;
        if after == length && session.game().status().outcome() == Some(Outcome::Dead) {
            remark!("Action {length} was fatal, so this is what was known before it.");
        }

        let literal = match self.literal {
            Some(literal) if !self.dimacs => literal,
            goal => return result!("{}", knowledge.dimacs(goal).map_err(failure)?.trim_end()),
        };
        let answer = knowledge.prove(literal).map_err(failure)?;
        let texts = Texts::with(self.language.language, ["", ""]);
        let explanation = Explanation::of_literal(literal, &answer, &texts);
        if self.json {
            return print_json(&to_json(&answer, &explanation));
        }
        result!("{explanation}")
    }
}

fn failure(error: ProofError) -> Failure {
    match error {
        ProofError::Outside { .. } => Failure::usage(error),
        _ => Failure::Rejected(error.to_string()),
    }
}

fn to_json(answer: &Answer, explanation: &Explanation) -> Value {
    let lines = &explanation.sections[0].lines;
    let step = |(step, line): (&Step, &ExplanationLine)| json!({ "clause": names(step.clause.0.iter().copied()), "from": step.parents(), "why": line.words });
    let mut json = json!({
        "entailed": matches!(answer, Answer::Entailed(_)),
        "proof": null,
        "counterexample": null,
        "counting": null,
    });
    match answer {
        Answer::Entailed(Proof::Resolution(steps)) => {
            json["proof"] = steps.iter().zip(lines).map(step).collect()
        }
        Answer::Entailed(Proof::Counting(_)) => json["counting"] = json!(lines[0].words),
        Answer::Counterexample(mine) => json["counterexample"] = names(mine.literals()),
    }
    json
}

fn names(literals: impl Iterator<Item = Literal>) -> Value {
    literals.map(|literal| literal.to_string()).collect()
}
