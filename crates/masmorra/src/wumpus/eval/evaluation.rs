//! Every agent on every world, on many threads, with the results handed on in the worlds' order.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;

use indicatif::ProgressBar;
use masmorra_arena::agent::{AgentRunner, Fault, FaultCause, GameResult, RunError};
use masmorra_wumpus::{Setup, Solver};

use super::worst::WorstGames;
use crate::failure::{Failure, Result};
use crate::interrupt;
use crate::output::warn;
use crate::wumpus::contestant::Contestant;
use crate::wumpus::echo::LabelledOutput;
use crate::wumpus::world_set::WorldSet;

/// How many of each agent's games are held at once, to be put in order.
const BATCH_SIZE: u64 = 8192;
/// For each agent and set. A broken agent fails alike in every world.
pub(super) const MAX_REPORTED_FAULTS: u64 = 3;

/// What stays the same for every set of worlds.
pub(super) struct Field<'a> {
    pub(super) contestants: Vec<Contestant<'a>>,
    pub(super) solver: Solver,
    /// One for each contestant.
    pub(super) outputs: Vec<Arc<LabelledOutput>>,
    pub(super) tries: u32,
    pub(super) bar: ProgressBar,
}

/// The play on one set of worlds.
pub(super) struct Evaluation<'a> {
    set: &'a WorldSet,
    field: &'a Field<'a>,
    /// One for each agent, or none at all.
    worst_games: &'a [WorstGames],
    fault_counts: Vec<AtomicU64>,
    has_failed: AtomicBool,
}

struct PlayedWorld {
    index: u64,
    /// Each agent's tries, one agent after another.
    results: Vec<GameResult>,
}

impl Field<'_> {
    /// A runner for each agent, for one thread.
    pub(super) fn runners(&self) -> Vec<AgentRunner> {
        let agents = self.contestants.iter().zip(&self.outputs);
        agents.map(|(contestant, output)| contestant.runner(Some(output.echo()), &self.solver)).collect()
    }
}

impl<'a> Evaluation<'a> {
    pub(super) fn new(set: &'a WorldSet, field: &'a Field, worst_games: &'a [WorstGames]) -> Self {
        field.bar.reset();
        field.bar.set_length(set.count());
        field.bar.set_message(set.size().map(|size| size.to_string()).unwrap_or_default());
        for contestant in &field.contestants {
            contestant.supervisor.begin_set();
        }
        let fault_counts = field.contestants.iter().map(|_| AtomicU64::new(0)).collect();
        Self { set, field, worst_games, fault_counts, has_failed: AtomicBool::new(false) }
    }

    /// Each thread has a runner for each agent. `on_world` is given a world's index, and every agent's tries.
    /// After Ctrl-C it gets the worlds up to the first that is unfinished.
    pub(super) fn run(
        self,
        runners_by_thread: &mut [Vec<AgentRunner>],
        mut on_world: impl FnMut(u64, &[GameResult]) -> Result,
    ) -> Result {
        let batch_size = BATCH_SIZE / u64::from(self.field.tries);
        let mut start = 0;
        while start < self.set.count() && !interrupt::requested() {
            let end = self.set.count().min(start + batch_size);
            let mut batch = self.play_batch(runners_by_thread, start..end)?;
            batch.sort_by_key(|world| world.index);
            for (index, mut world) in (start..).zip(batch) {
                if world.index != index {
                    break;
                }
                self.forfeit_past_cutoffs(&mut world);
                on_world(index, &world.results)?;
            }
            start = end;
        }
        self.field.bar.finish_and_clear();
        Ok(())
    }

    /// One thread may have played on while another met the faults for which the agent is given up.
    fn forfeit_past_cutoffs(&self, world: &mut PlayedWorld) {
        let tries_by_agent = world.results.chunks_mut(self.field.tries as usize);
        for (contestant, results) in self.field.contestants.iter().zip(tries_by_agent) {
            if let Some(reason) = contestant.supervisor.cutoff_before(world.index) {
                results.fill_with(|| GameResult::forfeited(FaultCause::GivenUp(reason)));
            }
        }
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
            if index >= end || self.must_stop() {
                return Ok(played);
            }
            let setup = self.set.setup(index)?;
            let mut world = PlayedWorld { index, results: Vec::with_capacity(runners.len()) };
            for (agent, runner) in runners.iter_mut().enumerate() {
                match self.play_world(agent, runner, &setup, &mut world) {
                    Ok(()) => {}
                    Err(RunError::Stopped) => return Ok(played),
                    Err(error) => return Err(self.field.contestants[agent].failure(error)),
                }
            }
            played.push(world);
            self.field.bar.inc(1);
        }
    }

    /// Adds this agent's tries to the world's results.
    fn play_world(
        &self,
        agent: usize,
        runner: &mut AgentRunner,
        setup: &Setup,
        world: &mut PlayedWorld,
    ) -> std::result::Result<(), RunError> {
        let entrant = self.field.contestants[agent].entrant;
        let setup = self.set.ruling().setup_for(entrant, setup);
        let index = world.index;
        runner.play_world(
            &setup,
            index,
            || self.must_stop(),
            |result, actions| {
                if result.was_played()
                    && let Some(fault) = &result.fault
                {
                    self.report_fault(agent, index, fault);
                }
                if result.was_played()
                    && let Some(worst_games) = self.worst_games.get(agent)
                {
                    worst_games.offer(result.score, index, || {
                        let mut session = entrant.session(setup.as_ref().clone(), actions, &result);
                        session
                            .notes_mut()
                            .set(masmorra_wumpus::notes::WORLD, self.set.world_location(index));
                        session
                    });
                }
                world.results.push(result);
            },
        )
    }

    fn must_stop(&self) -> bool {
        self.has_failed.load(Relaxed) || interrupt::requested()
    }

    fn report_fault(&self, agent: usize, world: u64, fault: &Fault) {
        let earlier_faults = self.fault_counts[agent].fetch_add(1, Relaxed);
        if earlier_faults < MAX_REPORTED_FAULTS {
            let entrant = self.field.contestants[agent].entrant;
            let fault = self.field.outputs[agent].describe(fault);
            let message = format!("`{entrant}` lost {}: {fault}", self.set.world_location(world));
            self.field.bar.suspend(|| warn(&message));
        }
    }
}
