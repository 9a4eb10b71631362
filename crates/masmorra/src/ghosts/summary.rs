//! A game of 18 Ghosts as the result of a command.

use masmorra_core::{Game, Session};
use masmorra_ghosts::{Action, Ghosts, Outcome};
use masmorra_ugi::action_list;
use serde_json::{Value, json};

use crate::script::Summary;

impl Summary for Session<Ghosts> {
    fn to_json(&self) -> Value {
        json!({
            "position": self.game().view().position.to_string(),
            "legal": action_names(&self.game().legal_actions()),
            "result": result_name(self.game()),
        })
    }

    fn to_text(&self) -> String {
        let legal = self.game().legal_actions();
        let legal = if legal.is_empty() { "none".to_owned() } else { action_list(&legal) };
        format!(
            "position: {}\nlegal: {legal}\nresult: {}",
            self.game().view().position,
            result_name(self.game())
        )
    }
}

pub(super) fn action_names(actions: &[Action]) -> Vec<String> {
    actions.iter().map(ToString::to_string).collect()
}

pub(super) fn result_name(game: &Ghosts) -> &'static str {
    match game.status().outcome() {
        None => "playing",
        Some(Outcome::Won(seat)) => seat.into(),
        Some(Outcome::Drawn(_)) => "draw",
    }
}

/// A chance without the digits that mean nothing.
pub(super) fn rounded(chance: f32) -> f64 {
    (f64::from(chance) * 1e3).round() / 1e3
}
