//! A game as it is stored: the JSON in its row. A change here needs a step in `schema`.

use masmorra_core::Seat;
use masmorra_ghosts::{Action, Variant};
use masmorra_online::{BySeat, GameId, Hex, SeatName, TakeBackRequest};
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use crate::history::History;
use crate::online_game::{OnlineGame, Player};

#[derive(Serialize, Deserialize)]
struct GameRow {
    id: GameId,
    #[serde(with = "As::<DisplayFromStr>")]
    variant: Variant,
    players: BySeat<Option<StoredPlayer>>,
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    actions: Vec<Action>,
    revision: u64,
    #[serde(with = "As::<Option<SeatName>>")]
    resigned: Option<Seat>,
    take_back: Option<StoredTakeBack>,
    declined: BySeat<bool>,
    take_backs: u32,
    #[serde(with = "As::<Option<SeatName>>")]
    rematch_asked_by: Option<Seat>,
    rematch: Option<GameId>,
    rematch_of: Option<GameId>,
}

#[derive(Serialize, Deserialize)]
struct StoredPlayer {
    name: String,
    token_hash: Hex<32>,
}

#[derive(Serialize, Deserialize)]
struct StoredTakeBack {
    #[serde(with = "SeatName")]
    by: Seat,
    declined: bool,
}

/// What is wrong with a row. It quotes nothing of the row, which may hold any text.
#[derive(Debug, thiserror::Error)]
pub(super) enum Damage {
    #[error("its row cannot be read at column {0}")]
    Unreadable(usize),
    #[error("its row has an illegal action")]
    IllegalAction,
}

pub(super) fn encode(game: &OnlineGame) -> String {
    let stored = |Player { name, token_hash }| StoredPlayer { name, token_hash };
    let row = GameRow {
        id: game.id,
        variant: game.history.variant(),
        players: BySeat::from_fn(|seat| game.players[seat].clone().map(stored)),
        actions: game.history.actions(),
        revision: game.revision,
        resigned: game.resigned,
        take_back: game.take_back.map(|TakeBackRequest { by, declined }| StoredTakeBack { by, declined }),
        declined: game.declined,
        take_backs: game.take_backs,
        rematch_asked_by: game.rematch_asked_by,
        rematch: game.rematch,
        rematch_of: game.rematch_of,
    };
    serde_json::to_string(&row).expect("a row is plain data")
}

pub(super) fn decode(json: &str) -> Result<OnlineGame, Damage> {
    let row: GameRow = serde_json::from_str(json).map_err(|error| Damage::Unreadable(error.column()))?;
    let mut history = History::new(row.variant);
    for action in row.actions {
        history.play(action).map_err(|_| Damage::IllegalAction)?;
    }
    let player = |StoredPlayer { name, token_hash }| Player { name, token_hash };
    Ok(OnlineGame {
        id: row.id,
        players: BySeat { a: row.players.a.map(player), b: row.players.b.map(player) },
        history,
        revision: row.revision,
        resigned: row.resigned,
        take_back: row.take_back.map(|StoredTakeBack { by, declined }| TakeBackRequest { by, declined }),
        declined: row.declined,
        take_backs: row.take_backs,
        rematch_asked_by: row.rematch_asked_by,
        rematch: row.rematch,
        rematch_of: row.rematch_of,
    })
}
