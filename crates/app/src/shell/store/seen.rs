//! What the player has seen of each puzzle, mine and level, in any try and in any copy of the program.

use masmorra_core::ParseError;
use serde::{Deserialize, Serialize};

use super::rejection::Rejection;
use super::{SaveStore, stable_hash};

const FORMAT_VERSION: u32 = 1;
/// The most secrets that each game remembers. 18 Ghosts has fewer puzzles than this.
const MAX_SECRETS: usize = 500;

/// Something to be found out, such as a mine's layout or a puzzle's solution.
pub(crate) struct Secret {
    game_name: &'static str,
    id: String,
}

/// How much of a [`Secret`] the player has been shown.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Seen {
    /// The actions that have explored it, in all tries together.
    #[serde(skip_serializing_if = "is_default")]
    pub(in crate::shell) actions: usize,
    /// Whether an agent, a solver, someone else's game or a lost run has given it away.
    #[serde(rename = "revealed", skip_serializing_if = "is_default")]
    pub(crate) is_revealed: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) wrong_tries: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) hints: u8,
    /// The place of the furthest hint so far, from 1, where hints come in a fixed order.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) furthest_hint: usize,
}

#[derive(Serialize, Deserialize)]
struct SeenFile {
    version: u32,
    /// By the secret's id, from the one that changed longest ago.
    secrets: Vec<(String, Seen)>,
}

#[derive(Deserialize)]
struct Version {
    version: u32,
}

impl Secret {
    /// The secret of this game that `text` spells out. Only a hash of it is stored.
    pub(crate) fn new(game_name: &'static str, text: &str) -> Self {
        Self { game_name, id: format!("{:016x}", stable_hash(text)) }
    }

    fn file_name(&self) -> String {
        format!("seen/{}.json", self.game_name)
    }
}

impl SaveStore {
    /// Changes what has been seen of a secret, and returns the result. It is read afresh and written at once, since
    /// another copy of the program may be showing the same secret.
    pub(crate) fn update_seen(&mut self, secret: &Secret, change: impl FnOnce(&mut Seen)) -> Seen {
        let mut secrets = self.load_or_reject(&secret.file_name(), parse).unwrap_or_default();
        let index = secrets.iter().position(|(id, _)| *id == secret.id);
        let before = index.map(|index| secrets.remove(index).1).unwrap_or_default();
        let mut seen = before;
        change(&mut seen);
        if seen != before {
            secrets.push((secret.id.clone(), seen));
            secrets.drain(..secrets.len().saturating_sub(MAX_SECRETS));
            let file = SeenFile { version: FORMAT_VERSION, secrets };
            self.write(&secret.file_name(), &serde_json::to_string(&file).expect("it is plain data"));
        }
        seen
    }
}

fn parse(text: &str) -> Result<Vec<(String, Seen)>, Rejection> {
    if serde_json::from_str(text).is_ok_and(|Version { version }| version > FORMAT_VERSION) {
        return Err(Rejection::Newer);
    }
    match serde_json::from_str::<SeenFile>(text) {
        Ok(file) => Ok(file.secrets),
        Err(error) => {
            let cause = "this is no list of what was seen";
            Err(Rejection::Invalid(ParseError::new(error.line(), error.column(), cause)))
        }
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
