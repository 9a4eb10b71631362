//! `masmorra wumpus prove`.

use masmorra_app::Texts;
use masmorra_app::wumpus::{Explanation, ExplanationLine};
use masmorra_core::{Game, Pos};
use masmorra_wumpus::{
    Answer, ENTRANCE, KnowledgeBase, Literal, Outcome, PossibleMine, Proof, ProofError, Rules, Step,
};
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
        result!("{explanation}")?;
        match &answer {
            Answer::Counterexample(mine) => result!("\n{}", drawing(mine, record.setup.rules())),
            Answer::Entailed(_) => Ok(()),
        }
    }
}

fn failure(error: ProofError) -> Failure {
    match error {
        ProofError::Outside { .. } => Failure::usage(error),
        _ => Failure::Rejected(error.to_string()),
    }
}

/// The mine with its rows and columns named, the way up that its rules draw it. A dead Wumpus is `w`.
fn drawing(mine: &PossibleMine, rules: Rules) -> String {
    let letters = |cell: Pos| {
        let kinds =
            [('E', &[ENTRANCE][..]), ('P', &mine.pits), ('W', &mine.wumpuses), ('w', &mine.carcasses)];
        let word: String =
            kinds.iter().filter(|(_, cells)| cells.contains(&cell)).map(|(letter, _)| letter).collect();
        if word.is_empty() { ".".to_owned() } else { word }
    };
    let row = |label: String, word: &dyn Fn(i32) -> String| {
        (0..mine.size.width).fold(format!("{label:>4}"), |row, x| format!("{row}{:>3}", word(x)))
    };
    let mut rows: Vec<String> =
        (0..mine.size.height).map(|y| row((y + 1).to_string(), &|x| letters(Pos::new(x, y)))).collect();
    if rules.is_drawn_upwards() {
        rows.reverse();
    }
    rows.insert(0, row(String::new(), &|x| Pos::new(x, 0).column_name()));
    rows.join("\n")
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
