//! A reviewed game, as text and as JSON.

use masmorra_core::Seat;
use masmorra_ghosts::{Judgement, Verdict, notes};
use serde::Serialize;
use serde_json::{Value, json};

use super::review::{Review, describe_error};
use super::text_plot;
use crate::ghosts::summary::{result_name, rounded};
use crate::output::counted;
use crate::script::Summary;

#[derive(Serialize)]
struct ReviewJson {
    a: Option<String>,
    b: Option<String>,
    result: &'static str,
    actions: Vec<JudgementJson>,
}

#[derive(Serialize)]
struct JudgementJson {
    number: usize,
    seat: &'static str,
    verdict: &'static str,
    played: String,
    chance: f64,
    best: String,
    chance_with_best: f64,
    chance_for_a: f64,
}

impl JudgementJson {
    fn new(number: usize, judgement: &Judgement) -> Self {
        Self {
            number,
            seat: judgement.seat.into(),
            verdict: judgement.verdict().into(),
            played: judgement.played.to_string(),
            chance: rounded(judgement.chance),
            best: judgement.best.to_string(),
            chance_with_best: rounded(judgement.chance_with_best),
            chance_for_a: rounded(judgement.chance_for_a()),
        }
    }
}

impl Summary for Review<'_> {
    fn to_json(&self) -> Value {
        let record = self.session.record();
        json!(ReviewJson {
            a: record.notes.get(notes::NAMES[Seat::A as usize]),
            b: record.notes.get(notes::NAMES[Seat::B as usize]),
            result: result_name(self.session.game()),
            actions: self
                .numbered()
                .map(|(number, judgement)| JudgementJson::new(number, judgement))
                .collect(),
        })
    }

    fn to_text(&self) -> String {
        let mut lines = text_plot::render(&self.judgements);
        for (number, error) in self.errors() {
            lines.push(format!("{number:>4}. {}", describe_error(error)));
        }
        for seat in Seat::BOTH {
            let mistakes = count_verdicts(&self.judgements, seat, Verdict::Mistake);
            let blunders = count_verdicts(&self.judgements, seat, Verdict::Blunder);
            lines.push(format!("{}: {mistakes}, {blunders}", self.player(seat)));
        }
        let actions = counted(self.judgements.len(), "action");
        lines.push(format!("{actions} reviewed; result: {}", result_name(self.session.game())));
        lines.join("\n")
    }
}

/// Such as "2 mistakes".
fn count_verdicts(judgements: &[Judgement], seat: Seat, verdict: Verdict) -> String {
    let matching =
        judgements.iter().filter(|judgement| judgement.seat == seat && judgement.verdict() == verdict);
    counted(matching.count(), verdict.into())
}
