//! What only this player may know of an online game. It is kept apart from the game's record, which is passed on.

use std::collections::BTreeMap;

use masmorra_core::{ParseError, Seat};
use masmorra_online::{GameId, GameLink, SeatName, Token};
use serde::{Deserialize, Serialize};
use serde_with::As;

use super::outbox::Outbox;
use crate::shell::SaveStore;

const FOLDER: &str = "seats";
const EXTENSION: &str = ".json";
/// Version 1 is the same, but that its outbox holds no withdrawal.
const FORMAT_VERSION: u32 = 2;

/// The token that holds a player's seat, with what is yet to be sent under it.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct SeatToken {
    pub(super) token: Token,
    /// `None` until the server has said which seat the token holds.
    #[serde(with = "As::<Option<SeatName>>")]
    pub(super) seat: Option<Seat>,
    pub(super) outbox: Outbox,
}

/// There is one for each game id.
#[derive(Default, Serialize, Deserialize)]
struct SeatFile {
    version: u32,
    /// By server, so that a link with this id cannot lead the token to another.
    claims: BTreeMap<String, SeatToken>,
}

/// What every version of the file has.
#[derive(Deserialize)]
struct Header {
    version: u32,
}

impl SeatToken {
    pub(super) fn new(token: Token, seat: Option<Seat>) -> Self {
        Self { token, seat, outbox: Outbox::default() }
    }

    /// Every stored seat, with its game's link.
    pub(super) fn load_all(store: &mut SaveStore) -> Vec<(GameLink, Self)> {
        let mut seats = Vec::new();
        for id in store.list(FOLDER, EXTENSION).iter().filter_map(|stem| stem.parse().ok()) {
            for (server, seat_token) in SeatFile::load(id, store).claims {
                if let Ok(server) = server.parse() {
                    seats.push((GameLink { server, id, token: None }, seat_token));
                }
            }
        }
        seats
    }

    pub(super) fn load(link: &GameLink, store: &mut SaveStore) -> Option<Self> {
        SeatFile::load(link.id, store).claims.remove(&link.server.to_string())
    }

    pub(super) fn save(&self, link: &GameLink, store: &mut SaveStore) {
        let mut file = SeatFile::load(link.id, store);
        file.claims.insert(link.server.to_string(), self.clone());
        file.save(link.id, store);
    }

    pub(super) fn forget(link: &GameLink, store: &mut SaveStore) {
        let mut file = SeatFile::load(link.id, store);
        file.claims.remove(&link.server.to_string());
        file.save(link.id, store);
    }
}

impl SeatFile {
    /// A file of a newer release reads as one with no seats.
    fn load(id: GameId, store: &mut SaveStore) -> Self {
        let parse = |text: &str| {
            let file = match serde_json::from_str(text) {
                Ok(Header { version }) if version > FORMAT_VERSION => Ok(Self { version, ..Self::default() }),
                _ => serde_json::from_str(text),
            };
            file.map_err(|error| ParseError::new(error.line(), error.column(), "this is no seat in a game"))
        };
        store.load(&file_name(id), parse).unwrap_or_default()
    }

    /// A file of a newer release is left as it is.
    fn save(mut self, id: GameId, store: &mut SaveStore) {
        if self.version > FORMAT_VERSION {
            return;
        }
        self.version = FORMAT_VERSION;
        if self.claims.is_empty() {
            store.remove(&file_name(id));
        } else {
            store.write(&file_name(id), &serde_json::to_string_pretty(&self).expect("it is plain data"));
        }
    }
}

fn file_name(id: GameId) -> String {
    format!("{FOLDER}/{id}{EXTENSION}")
}
