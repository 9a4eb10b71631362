//! Limits on the games that one address makes in an hour.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use masmorra_online::{GameId, RefusalCode as Code};

use super::{Client, lock};
use crate::refusal::Refusal;

const HOUR: Duration = Duration::from_secs(3600);
const CLEANING_INTERVAL: Duration = Duration::from_secs(10);

pub(crate) struct HourlyLimit {
    /// What it counts, in the plural.
    name: &'static str,
    max_of_address: u32,
    recent: Mutex<RecentGames>,
}

/// The games of the last hour.
struct RecentGames {
    makers: HashMap<GameId, (Client, Instant)>,
    counts: HashMap<Client, u32>,
    cleaned_at: Instant,
}

impl HourlyLimit {
    pub(super) fn new(name: &'static str, max_of_address: u32) -> Self {
        let recent =
            RecentGames { makers: HashMap::new(), counts: HashMap::new(), cleaned_at: Instant::now() };
        Self { name, max_of_address, recent: Mutex::new(recent) }
    }

    /// Counts a game once, however often its storing is tried.
    pub(crate) fn count(&self, client: Client, id: GameId, now: Instant) -> Result<(), Refusal> {
        let Self { name, max_of_address, .. } = *self;
        let mut recent = lock(&self.recent);
        recent.forget_old(now);
        if recent.makers.contains_key(&id) {
            return Ok(());
        }
        if recent.counts.get(&client).copied().unwrap_or(0) >= max_of_address {
            let cause = format!("one address may make at most {max_of_address} {name} in an hour");
            return Err(Refusal::new(Code::TooManyGames, cause));
        }
        *recent.counts.entry(client).or_default() += 1;
        recent.makers.insert(id, (client, now));
        Ok(())
    }

    /// Stops counting a game that was withdrawn, or could not be stored.
    pub(crate) fn refund(&self, id: GameId) {
        lock(&self.recent).forget(id);
    }
}

impl RecentGames {
    fn forget_old(&mut self, now: Instant) {
        if now < self.cleaned_at + CLEANING_INTERVAL {
            return;
        }
        self.cleaned_at = now;
        let old = self.makers.iter().filter(|(_, (_, made_at))| now >= *made_at + HOUR);
        for id in old.map(|(&id, _)| id).collect::<Vec<_>>() {
            self.forget(id);
        }
    }

    fn forget(&mut self, id: GameId) {
        let Some((client, _)) = self.makers.remove(&id) else { return };
        let count = self.counts.get_mut(&client).expect("the game was counted");
        *count -= 1;
        if *count == 0 {
            self.counts.remove(&client);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use super::*;

    #[test]
    fn a_game_counts_once_and_for_an_hour() {
        let limit = HourlyLimit::new("games", 2);
        let client = IpAddr::from([192, 0, 2, 1]).into();
        let start = Instant::now();
        let is_allowed = |(id, minutes): (u8, u64)| {
            limit.count(client, [id; 10].into(), start + Duration::from_secs(60 * minutes)).is_ok()
        };
        let attempts = [(1, 0), (1, 0), (2, 30), (3, 59), (3, 60), (4, 89), (4, 90)];
        assert_eq!(attempts.map(is_allowed), [true, true, true, false, true, false, true]);
    }
}
