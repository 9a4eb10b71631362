//! The database's tables, as the steps from each version to the next. A released step never changes.

use rusqlite_migration::{M, Migrations};

const STEPS: &[M] = &[
    M::up(
        "CREATE TABLE games (id TEXT PRIMARY KEY, changed_at INTEGER NOT NULL, game TEXT NOT NULL) STRICT;
         CREATE INDEX games_by_age ON games (changed_at);",
    ),
    // Games age by the server's uptime. A date does not say how much of that has passed, so all start afresh.
    M::up(
        "CREATE TABLE uptime (seconds INTEGER NOT NULL) STRICT;
         INSERT INTO uptime VALUES (0);
         ALTER TABLE games RENAME COLUMN changed_at TO changed_at_uptime;
         UPDATE games SET changed_at_uptime = 0;",
    ),
];

pub(super) const MIGRATIONS: Migrations = Migrations::from_slice(STEPS);
pub(super) const VERSION: u32 = STEPS.len() as u32;
