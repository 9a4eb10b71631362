//! How much one address may take of the server. The defaults suit a class that shares one address.

mod client;
mod hourly;
mod quota;

use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};

use axum::http::HeaderMap;

pub(crate) use self::client::Client;
use self::hourly::HourlyLimit;
pub(crate) use self::quota::Permit;
use self::quota::Quota;
use crate::log::log;

const MAX_CONNECTIONS: u64 = 20_000;
/// For the database, the site's files and the like.
const SPARE_DESCRIPTORS: u64 = 100;
/// The rematches that an address may agree to for each of its games in an hour. With no limit, a chain of them
/// could fill the disk.
const REMATCHES_PER_GAME: u32 = 20;
/// The streams that an address may hold for each of its games in an hour.
const STREAMS_PER_GAME: usize = 4;
const MIN_STREAMS_OF_ADDRESS: usize = 240;
/// The connections that an address may hold for each of its streams. A browser keeps so many open.
const CONNECTIONS_PER_STREAM: usize = 6;

pub(crate) struct Limits {
    is_behind_proxy: bool,
    proxy_warning: Once,
    pub(crate) new_games: HourlyLimit,
    pub(crate) rematches: HourlyLimit,
    pub(crate) connections: Arc<Quota>,
    pub(crate) streams: Arc<Quota>,
}

impl Limits {
    pub(crate) fn new(games_per_hour: u32, is_behind_proxy: bool) -> Self {
        let wanted = MAX_CONNECTIONS + SPARE_DESCRIPTORS;
        let descriptors = rlimit::increase_nofile_limit(wanted).unwrap_or(wanted).min(wanted);
        let connections = descriptors.saturating_sub(SPARE_DESCRIPTORS) as usize;
        if descriptors < wanted / 2 {
            log(format_args!("warning: the limit on open files allows only {connections} connections"));
        }
        let streams_of_address = (STREAMS_PER_GAME * games_per_hour as usize).max(MIN_STREAMS_OF_ADDRESS);
        // A proxy's connections all come from one address.
        let connections_of_address =
            if is_behind_proxy { connections } else { CONNECTIONS_PER_STREAM * streams_of_address };
        Self {
            is_behind_proxy,
            proxy_warning: Once::new(),
            new_games: HourlyLimit::new("games", games_per_hour),
            rematches: HourlyLimit::new("rematches", games_per_hour.saturating_mul(REMATCHES_PER_GAME)),
            connections: Quota::new("connections", connections, connections_of_address),
            // The other half is for actions.
            streams: Quota::new("streams", connections / 2, streams_of_address),
        }
    }

    pub(crate) fn client(&self, peer: IpAddr, headers: &HeaderMap) -> Client {
        if !self.is_behind_proxy {
            return peer.into();
        }
        Client::forwarded(headers).unwrap_or_else(|| {
            self.proxy_warning.call_once(|| {
                log(
                    "warning: a request has no address in X-Forwarded-For; all such share the proxy's limits",
                );
            });
            peer.into()
        })
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
