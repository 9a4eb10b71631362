//! Every agent on every world, on many threads, with the results handed on in the worlds' order.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;

use indicatif::ProgressBar;

use super::set::Set;
use super::worst::Worst;
use crate::failure::{Failure, Result, io_cause};
use crate::interrupt;
use crate::wumpus::player::{Ending, Entrant, Player};

/// The worlds whose results are held at once, to be put in order.
const BATCH: u64 = 8192;
/// For each agent and set. A broken agent fails alike in every world.
pub(super) const MOST_MESSAGES: u64 = 3;

/// The play on one set of worlds.
pub(super) struct Contest<'a> {
    set: &'a Set,
    entrants: &'a [Entrant],
    /// One for each agent, or none at all.
    worst: &'a [Worst],
    bar: ProgressBar,
    faults: Vec<AtomicU64>,
    abandoned: AtomicBool,
}

/// A world's index, and each agent's ending in it.
type Played = (u64, Vec<Ending>);

impl<'a> Contest<'a> {
    pub(super) fn new(set: &'a Set, entrants: &'a [Entrant], worst: &'a [Worst]) -> Self {
        let bar = crate::output::progress_bar(set.count(), "playing");
        bar.set_message(set.size().map(|size| size.to_string()).unwrap_or_default());
        let faults = entrants.iter().map(|_| AtomicU64::new(0)).collect();
        Self { set, entrants, worst, bar, faults, abandoned: AtomicBool::new(false) }
    }

    /// Each team is a thread's own players, one for each agent.
    pub(super) fn run(
        self,
        teams: &mut [Vec<Player>],
        mut take: impl FnMut(u64, &[Ending]) -> Result,
    ) -> Result {
        for first in (0..self.set.count()).step_by(BATCH as usize) {
            let played = self.batch(teams, first..self.set.count().min(first + BATCH))?;
            played.iter().try_for_each(|(world, endings)| take(*world, endings))?;
        }
        Ok(())
    }

    fn batch(&self, teams: &mut [Vec<Player>], worlds: Range<u64>) -> Result<Vec<Played>> {
        let (next, end) = (&AtomicU64::new(worlds.start), worlds.end);
        let abandon = |_: &Failure| self.abandoned.store(true, Relaxed);
        let mut played = thread::scope(|scope| {
            let mut threads = Vec::new();
            for (team, _) in teams.iter_mut().zip(worlds) {
                let work = move || self.work(team, next, end).inspect_err(abandon);
                let thread = thread::Builder::new().spawn_scoped(scope, work);
                let refused = |error| Failure::Usage(format!("cannot start a thread: {}", io_cause(&error)));
                threads.push(thread.map_err(refused).inspect_err(abandon)?);
            }
            let mut played = Vec::new();
            for thread in threads {
                played.extend(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?);
            }
            Ok(played)
        })?;
        if interrupt::requested() {
            return Err(Failure::Reported);
        }
        played.sort_by_key(|&(world, _)| world);
        Ok(played)
    }

    fn work(&self, team: &mut [Player], next: &AtomicU64, end: u64) -> Result<Vec<Played>> {
        let give_up = || self.abandoned.load(Relaxed) || interrupt::requested();
        let (mut played, mut actions) = (Vec::new(), Vec::new());
        for world in std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&world| world < end) {
            let (setup, mut endings) = (self.set.setup(world)?, Vec::with_capacity(team.len()));
            for (agent, player) in team.iter_mut().enumerate() {
                let (entrant, worst) = (&self.entrants[agent], self.worst.get(agent));
                actions.clear();
                let note = |action| actions.extend(worst.map(|_| action));
                let Some(ending) = player.play(&setup, give_up, note)? else { return Ok(played) };
                if let Some(fault) = &ending.fault
                    && self.faults[agent].fetch_add(1, Relaxed) < MOST_MESSAGES
                {
                    let place = self.set.world_place(world);
                    self.bar
                        .suspend(|| remark!("\x1b[1;33mwarning:\x1b[0m `{entrant}` lost {place}: {fault}"));
                }
                if let Some(worst) = worst {
                    worst.offer(ending.score, world, || {
                        let mut session = entrant.session(setup.clone(), &actions, &ending)?;
                        session.set_note("world", &self.set.world_place(world));
                        Ok(session)
                    })?;
                }
                endings.push(ending);
            }
            played.push((world, endings));
            self.bar.inc(1);
        }
        Ok(played)
    }
}
