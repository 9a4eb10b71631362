//! Every agent on every world, on many threads, with the results handed on in the worlds' order.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;

use indicatif::ProgressBar;
use masmorra_referee::agent::{AgentRunner, Fault, WorldResult};
use masmorra_wumpus::Setup;

use super::world_set::WorldSet;
use super::worst::WorstGames;
use crate::failure::{Failure, Result};
use crate::interrupt;
use crate::output::{progress_bar, warn};
use crate::wumpus::entrant::Entrant;

/// How many worlds' results are held at once, to be put in order.
const BATCH_SIZE: u64 = 8192;
/// For each agent and set. A broken agent fails alike in every world.
pub(super) const MAX_REPORTED_FAULTS: u64 = 3;

/// The play on one set of worlds.
pub(super) struct Evaluation<'a> {
    set: &'a WorldSet,
    entrants: &'a [Entrant],
    /// One for each agent, or none at all.
    worst_games: &'a [WorstGames],
    bar: ProgressBar,
    fault_counts: Vec<AtomicU64>,
    has_failed: AtomicBool,
}

struct PlayedWorld {
    index: u64,
    /// One for each agent.
    results: Vec<WorldResult>,
}

impl<'a> Evaluation<'a> {
    pub(super) fn new(set: &'a WorldSet, entrants: &'a [Entrant], worst_games: &'a [WorstGames]) -> Self {
        let bar = progress_bar(set.count(), "playing");
        if let Some(size) = set.size() {
            bar.set_message(size.to_string());
        }
        let fault_counts = entrants.iter().map(|_| AtomicU64::new(0)).collect();
        Self { set, entrants, worst_games, bar, fault_counts, has_failed: AtomicBool::new(false) }
    }

    /// Each thread has a runner for each agent. `on_world` is given a world's index, and every agent's result.
    pub(super) fn run(
        self,
        runners_by_thread: &mut [Vec<AgentRunner>],
        mut on_world: impl FnMut(u64, &[WorldResult]) -> Result,
    ) -> Result {
        for start in (0..self.set.count()).step_by(BATCH_SIZE as usize) {
            let end = self.set.count().min(start + BATCH_SIZE);
            let mut batch = self.play_batch(runners_by_thread, start..end)?;
            if interrupt::requested() {
                return Err(Failure::Reported);
            }
            batch.sort_by_key(|world| world.index);
            for world in &batch {
                on_world(world.index, &world.results)?;
            }
        }
        Ok(())
    }

    fn play_batch(
        &self,
        runners_by_thread: &mut [Vec<AgentRunner>],
        worlds: Range<u64>,
    ) -> Result<Vec<PlayedWorld>> {
        let next_world = &AtomicU64::new(worlds.start);
        let world_count = (worlds.end - worlds.start) as usize;
        let stop_other_threads = |_: &Failure| self.has_failed.store(true, Relaxed);
        thread::scope(|scope| {
            let mut threads = Vec::new();
            for runners in runners_by_thread.iter_mut().take(world_count) {
                let work =
                    move || self.play_worlds(runners, next_world, worlds.end).inspect_err(stop_other_threads);
                let thread = thread::Builder::new().spawn_scoped(scope, work).map_err(Failure::thread);
                threads.push(thread.inspect_err(stop_other_threads)?);
            }
            let mut batch = Vec::new();
            for thread in threads {
                let played = thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
                batch.extend(played);
            }
            Ok(batch)
        })
    }

    /// Takes one world after another, until `end` or a stop.
    fn play_worlds(
        &self,
        runners: &mut [AgentRunner],
        next_world: &AtomicU64,
        end: u64,
    ) -> Result<Vec<PlayedWorld>> {
        let mut played = Vec::new();
        loop {
            let index = next_world.fetch_add(1, Relaxed);
            if index >= end {
                return Ok(played);
            }
            let setup = self.set.setup(index)?;
            let mut results = Vec::with_capacity(runners.len());
            for (agent, runner) in runners.iter_mut().enumerate() {
                match self.play_world(agent, runner, index, &setup)? {
                    Some(result) => results.push(result),
                    None => return Ok(played),
                }
            }
            played.push(PlayedWorld { index, results });
            self.bar.inc(1);
        }
    }

    /// `None` if the evaluation was stopped meanwhile.
    fn play_world(
        &self,
        agent: usize,
        runner: &mut AgentRunner,
        world: u64,
        setup: &Setup,
    ) -> Result<Option<WorldResult>> {
        let worst_games = self.worst_games.get(agent);
        let mut actions = Vec::new();
        let keep_action = |action| {
            if worst_games.is_some() {
                actions.push(action);
            }
        };
        let stop = || self.has_failed.load(Relaxed) || interrupt::requested();
        let Some(result) = runner.play(setup, stop, keep_action)? else { return Ok(None) };

        if let Some(fault) = &result.fault {
            self.report_fault(agent, world, fault);
        }
        if let Some(worst_games) = worst_games {
            worst_games.offer(result.score, world, || {
                let mut session = self.entrants[agent].session(setup.clone(), &actions, &result)?;
                session.set_note("world", &self.set.world_location(world));
                Ok(session)
            })?;
        }
        Ok(Some(result))
    }

    fn report_fault(&self, agent: usize, world: u64, fault: &Fault) {
        let earlier_faults = self.fault_counts[agent].fetch_add(1, Relaxed);
        if earlier_faults < MAX_REPORTED_FAULTS {
            let message =
                format!("`{}` lost {}: {fault}", self.entrants[agent], self.set.world_location(world));
            self.bar.suspend(|| warn(&message));
        }
    }
}
