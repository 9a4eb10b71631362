//! The SQLite file, with a row for each game.

use std::path::Path;
use std::time::Duration;

use masmorra_online::{GameId, RefusalCode as Code};
use rusqlite::{Connection, ErrorCode, OptionalExtension, TransactionBehavior, params};

use crate::hub::Update;
use crate::log::log;
use crate::online_game::OnlineGame;
use crate::refusal::Refusal;

const FILE_NAME: &str = "games.sqlite";
const VERSION: u32 = 1;
const SCHEMA: &str = "
    CREATE TABLE games (id TEXT PRIMARY KEY, changed_at INTEGER NOT NULL, game TEXT NOT NULL) STRICT;
    CREATE INDEX games_by_age ON games (changed_at);
";
/// The days after its last change at which a game is deleted.
const IDLE_DAYS: u32 = 30;
/// The most games that are deleted at once, so that no request waits long behind that.
const EXPIRY_BATCH: usize = 200;
/// Another program may hold the write lock for a moment.
const BUSY_TIMEOUT: Duration = Duration::from_secs(2);

#[derive(Debug, thiserror::Error)]
pub(crate) enum OpenError {
    #[error(transparent)]
    Folder(#[from] std::io::Error),
    #[error("{FILE_NAME}: {0}")]
    Sqlite(#[from] rusqlite::Error),
    #[error("{FILE_NAME} has version {0}, and needs a newer masmorra-server; it was left as it is")]
    Newer(u32),
}

pub(crate) struct Database(Connection);

/// The games, within a transaction.
pub(crate) struct Transaction<'a> {
    inner: rusqlite::Transaction<'a>,
    /// For the hub, after the commit.
    updates: Vec<Update>,
    /// The first error of SQLite's. It spoils the whole transaction.
    failure: Option<rusqlite::Error>,
}

impl Database {
    pub(crate) fn open(folder: &Path) -> Result<Self, OpenError> {
        std::fs::create_dir_all(folder)?;
        let mut connection = Connection::open(folder.join(FILE_NAME))?;
        connection.busy_timeout(BUSY_TIMEOUT)?;
        let version = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
        if version > VERSION {
            return Err(OpenError::Newer(version));
        }
        connection.pragma_update(None, "journal_mode", "WAL")?;
        // A commit returns only once it would outlast a power cut.
        connection.pragma_update(None, "synchronous", "FULL")?;
        connection.pragma_update(None, "fullfsync", true)?;
        if version == 0 {
            let transaction = connection.transaction()?;
            transaction.execute_batch(SCHEMA)?;
            transaction.pragma_update(None, "user_version", VERSION)?;
            transaction.commit()?;
        }
        Ok(Self(connection))
    }

    /// Does all the work or none of it. Returns what it changed.
    pub(crate) fn transact(&mut self, work: impl FnOnce(&mut Transaction)) -> rusqlite::Result<Vec<Update>> {
        let inner = self.0.transaction_with_behavior(TransactionBehavior::Deferred)?;
        let mut transaction = Transaction { inner, updates: Vec::new(), failure: None };
        work(&mut transaction);
        if let Some(error) = transaction.failure {
            return Err(error);
        }
        transaction.inner.commit()?;
        Ok(transaction.updates)
    }

    /// Deletes some idle games, and returns their ids.
    pub(crate) fn delete_idle(&mut self) -> rusqlite::Result<Vec<GameId>> {
        let idle = format!("SELECT id FROM games WHERE changed_at < unixepoch('now', '-{IDLE_DAYS} days')");
        let delete = format!("DELETE FROM games WHERE id IN ({idle} LIMIT {EXPIRY_BATCH}) RETURNING id");
        let ids: Vec<String> =
            self.0.prepare(&delete)?.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
        Ok(ids.iter().filter_map(|id| id.parse().ok()).collect())
    }
}

impl Transaction<'_> {
    pub(crate) fn load(&mut self, id: GameId) -> Result<OnlineGame, Refusal> {
        let json: Option<String> = self.attempt(|connection| {
            let mut select = connection.prepare_cached("SELECT game FROM games WHERE id = ?")?;
            select.query_row([id.to_string()], |row| row.get(0)).optional()
        })?;
        serde_json::from_str(&json.ok_or(Refusal::NO_GAME)?).map_err(|error| {
            log(format_args!("a game in {FILE_NAME} is damaged, at column {} of its row", error.column()));
            Refusal::UNAVAILABLE
        })
    }

    pub(crate) fn save(&mut self, game: &OnlineGame) -> Result<(), Refusal> {
        const UPSERT: &str = "INSERT INTO games VALUES (?1, unixepoch(), ?2)
            ON CONFLICT DO UPDATE SET changed_at = unixepoch(), game = ?2";
        let json = serde_json::to_string(game).expect("a game is plain data");
        self.attempt(|connection| {
            connection.prepare_cached(UPSERT)?.execute(params![game.id.to_string(), json])
        })?;
        self.updates.push(Update::State(Box::new(game.state())));
        Ok(())
    }

    pub(crate) fn delete(&mut self, id: GameId) -> Result<(), Refusal> {
        self.attempt(|connection| connection.execute("DELETE FROM games WHERE id = ?", [id.to_string()]))?;
        self.updates.push(Update::Missing(id));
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

pub(crate) fn refusal(error: &rusqlite::Error) -> Refusal {
    if error.sqlite_error_code() == Some(ErrorCode::DiskFull) {
        Refusal::new(Code::DiskFull, "the server's disk is full, so this was not stored; try again later")
    } else {
        Refusal::UNAVAILABLE
    }
}
