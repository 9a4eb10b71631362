//! What only this player may know of an online game. It is kept apart from the game's record, which is passed on.

use std::collections::{BTreeMap, VecDeque};

use masmorra_core::{ParseError, Seat};
use masmorra_online::{GameLink, Play, SeatName, TakeBack, Token};
use serde::{Deserialize, Serialize};
use serde_with::As;

use crate::shell::SaveStore;

const FORMAT_VERSION: u32 = 1;

/// The token that holds a player's seat, with what is yet to be sent under it.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct SeatToken {
    pub(super) token: Token,
    /// `None` until the server has said which seat the token holds.
    #[serde(with = "As::<Option<SeatName>>")]
    pub(super) seat: Option<Seat>,
    /// What the server may not have yet, from the earliest.
    pub(super) outbox: VecDeque<PendingRequest>,
}

/// Something that the player has done, and the server may not have yet.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum PendingRequest {
    Play(Play),
    TakeBack(TakeBack),
    Resign,
    Rematch,
}

/// There is one for each game id.
#[derive(Serialize, Deserialize)]
struct SeatFile {
    version: u32,
    /// By server, so that a link with this id cannot lead the token to another.
    claims: BTreeMap<String, SeatToken>,
}

impl SeatToken {
    pub(super) fn new(token: Token, seat: Option<Seat>) -> Self {
        Self { token, seat, outbox: VecDeque::new() }
    }

    pub(super) fn load(link: &GameLink, store: &mut SaveStore) -> Option<Self> {
        SeatFile::load(link, store).claims.remove(&link.server.to_string())
    }

    pub(super) fn save(&self, link: &GameLink, store: &mut SaveStore) {
        let mut file = SeatFile::load(link, store);
        file.claims.insert(link.server.to_string(), self.clone());
        file.save(link, store);
    }

    pub(super) fn forget(link: &GameLink, store: &mut SaveStore) {
        let mut file = SeatFile::load(link, store);
        file.claims.remove(&link.server.to_string());
        file.save(link, store);
    }
}

impl SeatFile {
    fn load(link: &GameLink, store: &mut SaveStore) -> Self {
        let parse = |text: &str| {
            serde_json::from_str(text)
                .map_err(|error| ParseError::new(error.line(), error.column(), "this is no seat in a game"))
        };
        let empty = || Self { version: FORMAT_VERSION, claims: BTreeMap::new() };
        store.load(&file_name(link), parse).unwrap_or_else(empty)
    }

    fn save(&self, link: &GameLink, store: &mut SaveStore) {
        if self.claims.is_empty() {
            store.remove(&file_name(link));
        } else {
            store.write(&file_name(link), &serde_json::to_string_pretty(self).expect("it is plain data"));
        }
    }
}

fn file_name(link: &GameLink) -> String {
    format!("seats/{}.json", link.id)
}
