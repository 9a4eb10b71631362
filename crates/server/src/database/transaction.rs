//! Reading and writing games, within one transaction.

use masmorra_online::GameId;
use rusqlite::{Connection, OptionalExtension, params};

use super::row;
use crate::hub::Update;
use crate::log::log;
use crate::online_game::OnlineGame;
use crate::refusal::Refusal;

/// The days of uptime after its last change at which a game is deleted.
pub(crate) const IDLE_DAYS: i64 = 30;
/// The most games that are deleted at once, so that no request waits long behind that.
const EXPIRY_BATCH: i64 = 200;

pub(crate) struct Transaction<'a> {
    inner: rusqlite::Transaction<'a>,
    /// In seconds.
    uptime: i64,
    /// For the hub, after the commit.
    updates: Vec<Update>,
    /// The first error of SQLite's. It spoils the whole transaction.
    failure: Option<rusqlite::Error>,
}

impl<'a> Transaction<'a> {
    /// It takes the write lock at its first write, so one that only reads gets past another program's lock.
    pub(super) fn begin(connection: &'a mut Connection, uptime: i64) -> rusqlite::Result<Self> {
        Ok(Self { inner: connection.transaction()?, uptime, updates: Vec::new(), failure: None })
    }

    pub(super) fn commit(self) -> rusqlite::Result<Vec<Update>> {
        if let Some(error) = self.failure {
            return Err(error);
        }
        self.inner.commit()?;
        Ok(self.updates)
    }

    pub(crate) fn load(&mut self, id: GameId) -> Result<OnlineGame, Refusal> {
        let json: Option<String> = self.attempt(|connection| {
            let mut select = connection.prepare_cached("SELECT game FROM games WHERE id = ?")?;
            select.query_row([id.to_string()], |row| row.get(0)).optional()
        })?;
        row::decode(&json.ok_or(Refusal::NO_GAME)?).map_err(|damage| {
            log(format_args!("game {id} is damaged: {damage}"));
            Refusal::UNAVAILABLE
        })
    }

    pub(crate) fn save(&mut self, game: &OnlineGame) -> Result<(), Refusal> {
        const UPSERT: &str = "INSERT INTO games VALUES (?1, ?2, ?3)
            ON CONFLICT DO UPDATE SET changed_at_uptime = ?2, game = ?3";
        let values = (game.id.to_string(), self.uptime, row::encode(game));
        self.attempt(|connection| connection.prepare_cached(UPSERT)?.execute(values))?;
        self.updates.push(Update::State(Box::new(game.state())));
        Ok(())
    }

    pub(crate) fn delete(&mut self, id: GameId) -> Result<(), Refusal> {
        self.attempt(|connection| connection.execute("DELETE FROM games WHERE id = ?", [id.to_string()]))?;
        self.updates.push(Update::Missing(id));
        Ok(())
    }

    /// Deletes some of the idle games, and returns their ids.
    pub(crate) fn delete_idle(&mut self) -> Result<Vec<GameId>, Refusal> {
        const DELETE: &str = "DELETE FROM games
            WHERE id IN (SELECT id FROM games WHERE changed_at_uptime < ? LIMIT ?) RETURNING id";
        let idle_since = self.uptime.saturating_sub(IDLE_DAYS * 86_400);
        let ids: Vec<String> = self.attempt(|connection| {
            connection
                .prepare(DELETE)?
                .query_map(params![idle_since, EXPIRY_BATCH], |row| row.get(0))?
                .collect()
        })?;
        let ids: Vec<GameId> = ids.iter().filter_map(|id| id.parse().ok()).collect();
        self.updates.extend(ids.iter().copied().map(Update::Missing));
        Ok(ids)
    }

    /// The next run counts on from the uptime that was last saved.
    pub(crate) fn save_uptime(&mut self) -> Result<(), Refusal> {
        let uptime = self.uptime;
        self.attempt(|connection| connection.execute("UPDATE uptime SET seconds = ?", [uptime]))?;
        Ok(())
    }

    /// After an error SQLite may have rolled back by itself, and would commit each later statement alone.
    fn attempt<T>(&mut self, run: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T, Refusal> {
        if self.failure.is_some() {
            return Err(Refusal::UNAVAILABLE);
        }
        run(&self.inner).map_err(|error| {
            self.failure = Some(error);
            Refusal::UNAVAILABLE
        })
    }
}
