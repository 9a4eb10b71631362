//! The SQLite file, with a row for each game.
//!
//! Its only clock is the uptime: the seconds for which servers have run on it. So neither a wrong date nor a
//! month in a backup ages a game.

mod folder_lock;
mod row;
mod schema;
mod transaction;

use std::path::Path;
use std::time::{Duration, Instant};

use rusqlite::{Connection, TransactionBehavior};

use self::folder_lock::FolderLock;
pub(crate) use self::transaction::{IDLE_DAYS, Transaction};
use crate::hub::Update;

const FILE_NAME: &str = "games.sqlite";
/// The longest wait for another program's lock. A client waits a little longer for its answer.
pub(crate) const LOCK_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Debug, thiserror::Error)]
pub(crate) enum OpenError {
    #[error(transparent)]
    Folder(#[from] std::io::Error),
    #[error("another masmorra-server is using that folder; stop it, or give --data another")]
    InUse,
    #[error("{FILE_NAME}: {0}")]
    Sqlite(#[from] rusqlite::Error),
    #[error("{FILE_NAME} cannot be brought up to date, and keeps its version: {0}")]
    Migration(#[from] rusqlite_migration::Error),
    #[error("{FILE_NAME} has version {0}, and needs a newer masmorra-server; it was left as it is")]
    Newer(u32),
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum CloseError {
    #[error(
        "another program is using {FILE_NAME}, so keep {FILE_NAME}-wal with it, which has the last changes"
    )]
    InUse,
    #[error("{FILE_NAME}: {0}; keep {FILE_NAME}-wal with it, which has the last changes")]
    Sqlite(#[from] rusqlite::Error),
}

pub(crate) struct Database {
    connection: Connection,
    opened_at: Instant,
    /// The uptime of the runs before this one, in seconds.
    earlier_uptime: i64,
    /// Declared last, so that it outlasts the connection.
    _lock: FolderLock,
}

impl Database {
    pub(crate) fn open(folder: &Path) -> Result<Self, OpenError> {
        std::fs::create_dir_all(folder)?;
        let lock = FolderLock::take(folder)?;
        let mut connection = Connection::open(folder.join(FILE_NAME))?;
        connection.busy_timeout(LOCK_TIMEOUT)?;
        let version = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
        if version > schema::VERSION {
            return Err(OpenError::Newer(version));
        }
        connection.pragma_update(None, "journal_mode", "WAL")?;
        // A commit returns only once it would outlast a power cut.
        connection.pragma_update(None, "synchronous", "FULL")?;
        connection.pragma_update(None, "fullfsync", true)?;
        schema::MIGRATIONS.to_latest(&mut connection)?;
        let earlier_uptime = connection.query_row("SELECT seconds FROM uptime", [], |row| row.get(0))?;
        // From here the store does the waiting, so that it can answer those who only read meanwhile.
        connection.busy_timeout(Duration::ZERO)?;
        Ok(Self { connection, opened_at: Instant::now(), earlier_uptime, _lock: lock })
    }

    /// Does all the work or none of it. Returns what it changed.
    pub(crate) fn transact(&mut self, work: impl FnOnce(&mut Transaction)) -> rusqlite::Result<Vec<Update>> {
        let uptime = self.earlier_uptime.saturating_add_unsigned(self.opened_at.elapsed().as_secs());
        let mut transaction = Transaction::begin(&mut self.connection, uptime)?;
        work(&mut transaction);
        transaction.commit()
    }

    /// Whether another program holds the write lock.
    pub(crate) fn is_locked(&mut self) -> bool {
        self.connection
            .transaction_with_behavior(TransactionBehavior::Immediate)
            .is_err_and(|error| is_lock(&error))
    }

    /// Moves every change from the write-ahead log into the one file. SQLite does so by itself only if no other
    /// program has the file open.
    pub(crate) fn close(mut self) -> Result<(), CloseError> {
        // If the uptime cannot be saved, games only last a little longer.
        self.transact(|transaction| drop(transaction.save_uptime())).ok();
        self.connection.busy_timeout(LOCK_TIMEOUT)?;
        let (logged, moved): (i64, i64) =
            self.connection
                .query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| Ok((row.get(1)?, row.get(2)?)))?;
        // Both are -1 if the checkpoint could not begin.
        if moved == logged && moved >= 0 { Ok(()) } else { Err(CloseError::InUse) }
    }
}

/// Whether the error comes of another program's lock.
pub(crate) fn is_lock(error: &rusqlite::Error) -> bool {
    error.sqlite_error_code() == Some(rusqlite::ErrorCode::DatabaseBusy)
}
