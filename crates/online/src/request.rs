//! The bodies of requests, and of the answers that are no state. Each request may be sent twice, or come late.

use masmorra_core::Seat;
use masmorra_ghosts::{Action, Variant};
use serde::{Deserialize, Serialize};
use serde_with::{As, DisplayFromStr};

use crate::{GameId, SeatName, Token};

/// Makes a game.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Create {
    #[serde(default, with = "As::<DisplayFromStr>")]
    pub variant: Variant,
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub seat: SeatWish,
    /// As in [`Join`].
    pub token: Option<Token>,
}

/// The seat that the maker of a game wants.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum SeatWish {
    A,
    B,
    #[default]
    Random,
}

/// Takes a game's free seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Join {
    #[serde(default)]
    pub name: String,
    /// A client that draws its own token can ask again when an answer is lost, and so loses no seat.
    pub token: Option<Token>,
}

/// The answer to [`Create`] and to [`Join`].
#[derive(Clone, Debug, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Seated {
    pub id: GameId,
    #[serde(with = "SeatName")]
    pub seat: Seat,
    pub token: Token,
}

/// Plays an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Play {
    /// The number of actions before it.
    pub index: usize,
    #[serde(with = "As::<DisplayFromStr>")]
    pub action: Action,
    /// The state's count. With it, a copy that comes late cannot play again what has been taken back.
    pub take_backs: Option<u32>,
}

/// Asks to take back, or answers that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct TakeBack {
    pub step: TakeBackStep,
    /// The revision of the state that the player saw. In any other state the request is refused.
    pub revision: u64,
}

/// One player asks, and the other accepts or declines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum TakeBackStep {
    Ask,
    Accept,
    Decline,
}
