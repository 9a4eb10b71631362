//! A game of Wumpus World as the result of a command.

use masmorra_arena::PlayedGame;
use masmorra_core::{Game, Session};
use masmorra_wumpus::{CellName, Wumpus};
use serde::Serialize;
use serde_json::{Value, json};

use super::loss::Loss;
use crate::script::Summary;

#[derive(Serialize)]
pub(super) struct WumpusSummary {
    outcome: String,
    score: i64,
    percepts: Vec<&'static str>,
    cell: String,
    actions: usize,
    #[serde(flatten)]
    loss: Option<Loss>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<String>,
    /// Empty unless there were several.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tries: Vec<TrySummary>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mean: Option<f64>,
}

#[derive(Serialize)]
struct TrySummary {
    outcome: String,
    score: i64,
}

impl WumpusSummary {
    fn new(session: &Session<Wumpus>) -> Self {
        let game = session.game();
        let view = game.view();
        let outcome = match game.status().outcome() {
            Some(outcome) => outcome.to_string(),
            None => "playing".to_owned(),
        };
        Self {
            outcome,
            score: view.score,
            percepts: view.journal.percepts().names().collect(),
            cell: CellName(view.journal.at()).to_string(),
            actions: view.journal.actions(),
            loss: Loss::of(session),
            fault: None,
            tries: Vec::new(),
            mean: None,
        }
    }

    /// The summary of `shown`, which is one of `tries` and is recorded in `session`. After a fault its outcome and score are
    /// not the game's own.
    pub(super) fn refereed(session: &Session<Wumpus>, shown: &PlayedGame, tries: &[PlayedGame]) -> Self {
        let mut summary = Self {
            outcome: shown.outcome.to_string(),
            score: shown.score,
            fault: shown.fault.as_ref().map(|fault| fault.cause.to_string()),
            ..Self::new(session)
        };
        if tries.len() > 1 {
            let summarise =
                |each: &PlayedGame| TrySummary { outcome: each.outcome.to_string(), score: each.score };
            summary.tries = tries.iter().map(summarise).collect();
            summary.mean = Some(tries.iter().map(|each| each.score as f64).sum::<f64>() / tries.len() as f64);
        }
        summary
    }
}

impl Summary for WumpusSummary {
    fn to_json(&self) -> Value {
        json!(self)
    }

    fn to_text(&self) -> String {
        let Self { outcome, score, percepts, cell, actions, .. } = self;
        let percepts = if percepts.is_empty() { "none".to_owned() } else { percepts.join(" ") };
        let mut last = format!(
            "outcome: {outcome}\nscore: {score}\npercepts: {percepts}\ncell: {cell}\nactions: {actions}"
        );
        if let Some(loss) = &self.loss {
            last += &format!("\n{loss}");
        }
        let Some(mean) = self.mean else { return last };
        let scores: Vec<String> = self.tries.iter().map(|each| each.score.to_string()).collect();
        format!("{last}\ntries: {}\nmean: {mean:.2}", scores.join(" "))
    }
}

impl Summary for Session<Wumpus> {
    fn to_json(&self) -> Value {
        WumpusSummary::new(self).to_json()
    }

    fn to_text(&self) -> String {
        WumpusSummary::new(self).to_text()
    }
}
