//! How much one address may take of the server.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::http::HeaderMap;
use masmorra_online::RefusalCode as Code;

use crate::log::log;
use crate::refusal::Refusal;

const HOUR: Duration = Duration::from_secs(3600);
const MAX_CONNECTIONS: u64 = 20_000;
/// For the database, the site's files and the like.
const SPARE_DESCRIPTORS: u64 = 100;
/// The streams that an address may hold for each of its games in an hour. It may hold twice as many connections.
const STREAMS_PER_GAME: usize = 4;
const MIN_STREAMS_OF_ADDRESS: usize = 240;

/// Who is asking. One IPv6 subscriber has a whole /64, so that counts as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Client(IpAddr);

impl From<IpAddr> for Client {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

pub(crate) struct Limits {
    is_behind_proxy: bool,
    games_per_hour: u32,
    new_games: Mutex<NewGames>,
    pub(crate) connections: Arc<Quota>,
    pub(crate) streams: Arc<Quota>,
}

/// Each address's hour begins with its first game.
struct NewGames {
    counts: HashMap<Client, (Instant, u32)>,
    next_cleaning: Instant,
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
        let connections_of_address = if is_behind_proxy { connections } else { 2 * streams_of_address };
        Self {
            is_behind_proxy,
            games_per_hour,
            new_games: Mutex::new(NewGames { counts: HashMap::new(), next_cleaning: Instant::now() + HOUR }),
            connections: Quota::new("connections", connections, connections_of_address),
            // The other half is for actions.
            streams: Quota::new("streams", connections / 2, streams_of_address),
        }
    }

    /// Only the last address of `X-Forwarded-For` is the proxy's own word. The client can write the others.
    pub(crate) fn client(&self, peer: IpAddr, headers: &HeaderMap) -> Client {
        let forwarded = || {
            let header = headers.get_all("x-forwarded-for").iter().next_back()?;
            header.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
        };
        if self.is_behind_proxy { forwarded().unwrap_or(peer) } else { peer }.into()
    }

    pub(crate) fn count_new_game(&self, client: Client) -> Result<(), Refusal> {
        let now = Instant::now();
        let mut new_games = lock(&self.new_games);
        if now >= new_games.next_cleaning {
            new_games.counts.retain(|_, (since, _)| now < *since + HOUR);
            new_games.next_cleaning = now + HOUR;
        }
        let (since, count) = new_games.counts.entry(client).or_insert((now, 0));
        if now >= *since + HOUR {
            (*since, *count) = (now, 0);
        }
        if *count >= self.games_per_hour {
            let limit = self.games_per_hour;
            return Err(Refusal::new(
                Code::TooManyGames,
                format!("one address may make at most {limit} games in an hour"),
            ));
        }
        *count += 1;
        Ok(())
    }
}

/// Something that is held open, with a limit in all and one for each address.
pub(crate) struct Quota {
    name: &'static str,
    max_total: usize,
    max_of_address: usize,
    held: Mutex<PermitCounts>,
}

#[derive(Default)]
struct PermitCounts {
    total: usize,
    by_client: HashMap<Client, usize>,
}

/// Gives its place back when dropped.
pub(crate) struct Permit(Arc<Quota>, Client);

impl Quota {
    fn new(name: &'static str, max_total: usize, max_of_address: usize) -> Arc<Self> {
        Arc::new(Self { name, max_total, max_of_address, held: Mutex::default() })
    }

    pub(crate) fn take(self: &Arc<Self>, client: Client) -> Result<Permit, Refusal> {
        let Self { name, max_total, max_of_address, .. } = **self;
        let mut held = lock(&self.held);
        if held.total >= max_total {
            return Err(Refusal::new(
                Code::TooManyConnections,
                format!("the server has all the {max_total} {name} that it can"),
            ));
        }
        let of_address = held.by_client.entry(client).or_default();
        if *of_address >= max_of_address {
            return Err(Refusal::new(
                Code::TooManyConnections,
                format!("one address may have at most {max_of_address} {name}"),
            ));
        }
        *of_address += 1;
        held.total += 1;
        Ok(Permit(Arc::clone(self), client))
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let Self(quota, client) = self;
        let mut held = lock(&quota.held);
        held.total -= 1;
        let of_address = held.by_client.get_mut(client).expect("a permit was counted");
        *of_address -= 1;
        if *of_address == 0 {
            held.by_client.remove(client);
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
