//! A game as everyone may see it.

use masmorra_core::Seat;
use masmorra_ghosts::{Action, Variant};
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use crate::{BySeat, GameId, SeatName};

/// All that there is to know of a game. Each is whole, so a client that has missed some needs only the latest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct State {
    pub id: GameId,
    #[serde(with = "As::<DisplayFromStr>")]
    pub variant: Variant,
    /// `None` for a free seat.
    pub names: BySeat<Option<String>>,
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    pub actions: Vec<Action>,
    pub position: String,
    pub result: GameResult,
    /// `None` before the game begins, and after it ends.
    #[serde(with = "As::<Option<SeatName>>")]
    pub to_act: Option<Seat>,
    #[serde(with = "As::<Vec<DisplayFromStr>>")]
    pub legal: Vec<Action>,
    /// Whether the seat has a stream of events open.
    pub connected: BySeat<bool>,
    /// Counts the changes, but for those of `connected`.
    pub revision: u64,
    #[serde(with = "As::<Option<SeatName>>")]
    pub resigned: Option<Seat>,
    pub take_back: Option<TakeBackRequest>,
    /// How often actions were taken back.
    pub take_backs: u32,
    #[serde(with = "As::<Option<SeatName>>")]
    pub rematch_asked_by: Option<Seat>,
    /// The next game, once both have asked for it. The same tokens hold its seats, swapped.
    pub rematch: Option<GameId>,
    pub rematch_of: Option<GameId>,
}

/// Who has won, by the rules or by a resignation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum GameResult {
    Playing,
    A,
    B,
    Draw,
}

/// A player's wish to take back their last action, with all after it. It lasts until the next action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct TakeBackRequest {
    #[serde(with = "SeatName")]
    pub by: Seat,
    pub declined: bool,
}

impl State {
    /// Whether someone has yet to join.
    pub fn has_free_seat(&self) -> bool {
        self.names.a.is_none() || self.names.b.is_none()
    }

    /// Whether it has a result.
    pub fn is_over(&self) -> bool {
        self.result != GameResult::Playing
    }
}
