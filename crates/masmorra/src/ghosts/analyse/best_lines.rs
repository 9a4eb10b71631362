//! The best lines in a position, as text and as JSON.

use masmorra_core::Game;
use masmorra_ghosts::{Analysis, Ghosts, Score, Variation};
use masmorra_ugi::action_list;
use serde::Serialize;
use serde_json::{Value, json};

use crate::ghosts::summary::{action_names, result_name, rounded};
use crate::output::counted;
use crate::script::Summary;

pub(super) struct BestLines<'a> {
    pub(super) game: &'a Ghosts,
    pub(super) analysis: Analysis,
}

#[derive(Serialize)]
struct AnalysisJson {
    position: String,
    mover: &'static str,
    result: &'static str,
    depth: u32,
    nodes: u64,
    lines: Vec<VariationJson>,
}

#[derive(Serialize)]
struct VariationJson {
    chance: f64,
    score: i32,
    forced: Option<i32>,
    actions: Vec<String>,
}

impl From<&Variation> for VariationJson {
    fn from(variation: &Variation) -> Self {
        Self {
            chance: rounded(variation.score.chance()),
            score: variation.score.points(),
            forced: variation.score.forced(),
            actions: action_names(&variation.actions),
        }
    }
}

impl Summary for BestLines<'_> {
    fn to_json(&self) -> Value {
        let position = self.game.view().position;
        json!(AnalysisJson {
            position: position.to_string(),
            mover: position.mover().into(),
            result: result_name(self.game),
            depth: self.analysis.depth,
            nodes: self.analysis.nodes,
            lines: self.analysis.lines.iter().map(VariationJson::from).collect(),
        })
    }

    fn to_text(&self) -> String {
        let position = self.game.view().position;
        if self.analysis.lines.is_empty() {
            return format!("position: {position}\nthe game is over; result: {}", result_name(self.game));
        }
        let mut text = format!(
            "position: {position}\n{:?}'s chances, at depth {} after {}:",
            position.mover(),
            self.analysis.depth,
            counted(self.analysis.nodes, "node")
        );
        for variation in &self.analysis.lines {
            text +=
                &format!("\n{:>11}  {}", describe_score(variation.score), action_list(&variation.actions));
        }
        text
    }
}

fn describe_score(score: Score) -> String {
    match score.forced() {
        Some(distance) if distance >= 0 => format!("wins in {distance}"),
        Some(distance) => format!("loses in {}", -distance),
        None => format!("{:.0}%", 100.0 * score.chance()),
    }
}
