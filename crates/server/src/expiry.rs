//! Deleting the games that nobody plays any more.

use std::time::Duration;

use crate::database::{IDLE_DAYS, Transaction};
use crate::log::log;
use crate::store::Store;

/// Also the most uptime that a killed server forgets.
const INTERVAL: Duration = Duration::from_secs(600);

pub(crate) async fn run(store: Store) {
    let expire = |games: &mut Transaction| {
        games.save_uptime()?;
        games.delete_idle()
    };
    loop {
        // The store logs its own failures.
        let deleted = store.run(expire).await.unwrap_or_default();
        for id in &deleted {
            log(format_args!("deleted game {id}, which had no change in {IDLE_DAYS} days of uptime"));
        }
        if deleted.is_empty() {
            tokio::time::sleep(INTERVAL).await;
        }
    }
}
