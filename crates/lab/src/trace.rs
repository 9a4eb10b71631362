//! A played game, as it goes from the worker to the page.

use masmorra_app::say;
use masmorra_arena::PlayedGame;
use masmorra_core::Session;
use masmorra_wumpus::Wumpus;
use serde::{Deserialize, Serialize};

use crate::words::Words;

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Trace {
    /// The mine and the actions.
    pub(crate) record: String,
    /// The world's index in its set, from which the agent's random choices are seeded.
    pub(crate) world: u64,
    pub(crate) score: i64,
    /// The numbers of the actions that count as mistakes.
    pub(crate) mistakes: Vec<usize>,
    /// Why the game was lost other than by the rules, in words.
    pub(crate) fault: Option<String>,
    /// Why a test failed, at the step at which the game opens.
    pub(crate) failure: Option<String>,
    /// What else the reader should know of the game, in words.
    pub(crate) remark: Option<String>,
    /// What the agent printed for each answer.
    pub(crate) printed: Vec<String>,
    /// The labels with which each action was chosen, each as its cell's x and y and its text.
    pub(crate) labels: Vec<Vec<(i32, i32, String)>>,
    /// The count of actions before the step at which the game opens.
    pub(crate) focus: usize,
}

impl Trace {
    /// The game with no output, which opens at any fault and otherwise at its start.
    pub(crate) fn of(game: &PlayedGame, words: &Words) -> Self {
        let labels = game
            .labels
            .iter()
            .map(|labels| labels.iter().map(|(cell, text)| (cell.x, cell.y, text.to_owned())).collect());
        Self {
            record: game.session("").played().to_string(),
            world: game.world,
            score: game.score,
            mistakes: game.mistakes.iter().map(|mistake| mistake.action).collect(),
            fault: game.fault.as_ref().map(|fault| words.fault(&fault.cause)),
            failure: None,
            remark: game.ignored_answer.as_ref().map(|value| say!(words.texts, "lab-ignored", value = value)),
            printed: Vec::new(),
            labels: labels.collect(),
            focus: if game.fault.is_some() { game.actions.len() } else { 0 },
        }
    }

    pub(crate) fn session(&self) -> Result<Session<Wumpus>, String> {
        Session::load(&self.record).map_err(|error| error.to_string())
    }
}
