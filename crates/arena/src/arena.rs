//! Every entrant in every world, on any number of threads.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use scopeguard::ScopeGuard;

use crate::agent::Attempt;
use crate::collector::{Allowance, Collector};
use crate::entrant::Entrant;
use crate::game::PlayedWorld;
use crate::report::Report;
use crate::runner::{Interruptions, PlayError, Runner};
use crate::worlds::WorldSet;

/// How many of each entrant's games may wait for an earlier world that is still being played.
const MAX_WAITING_GAMES: u64 = 8192;

/// What all the entrants of an arena are held to, and how they are played.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// How many times in a row each world is played. A world's score is the mean of its tries.
    pub tries: u32,
    /// The seed of the agents' own choices.
    pub seed: u64,
    /// The processor time that an entrant has for all its games together.
    pub budget: Option<Duration>,
    /// How many threads play, each with its own agent of every entrant. One is the caller's.
    pub threads: usize,
    /// How many of each entrant's lowest-scoring games its report keeps.
    pub worst_games: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self { tries: 1, seed: 0, budget: None, threads: 1, worst_games: 0 }
    }
}

/// Entrants that play the same worlds. Their budgets last through all the sets that they play.
pub struct Arena<'a> {
    entrants: &'a [Entrant],
    options: Options,
    allowances: Vec<Allowance>,
}

/// What the threads share while they play one set.
struct Round<'a, F> {
    arena: &'a Arena<'a>,
    worlds: &'a dyn WorldSet,
    stop: &'a (dyn Fn() -> bool + Sync),
    next_world: AtomicU64,
    is_stopped: AtomicBool,
    collector: Mutex<Collector<'a, F>>,
    /// Wakes the threads that are too far ahead.
    caught_up: Condvar,
}

impl<'a> Arena<'a> {
    /// An arena in which nobody has played yet.
    pub fn new(entrants: &'a [Entrant], options: Options) -> Self {
        Self {
            entrants,
            options,
            allowances: entrants.iter().map(|_| Allowance::new(options.budget)).collect(),
        }
    }

    /// Makes each world once, lets every entrant play it, and gives the games to `on_world` in the order of the
    /// worlds. After `stop`, or a break from `on_world`, the reports have the worlds before the first unfinished one.
    pub fn play(
        &mut self,
        worlds: &dyn WorldSet,
        stop: &(dyn Fn() -> bool + Sync),
        on_world: impl FnMut(&PlayedWorld) -> ControlFlow<()> + Send,
    ) -> Result<Vec<Report>, PlayError> {
        self.allowances.iter_mut().for_each(Allowance::begin_set);
        let Options { tries, threads, worst_games, .. } = self.options;
        let reports = self.entrants.iter().map(|entrant| Report::new(&entrant.name, tries, worst_games));
        let round = Round {
            arena: self,
            worlds,
            stop,
            next_world: AtomicU64::new(0),
            is_stopped: AtomicBool::new(false),
            collector: Mutex::new(Collector::new(reports.collect(), &self.allowances, on_world)),
            caught_up: Condvar::new(),
        };
        let outputs = round.play_on_threads(worlds.count().min(threads as u64))?;

        let mut reports = round.collector.into_inner().unwrap_or_else(PoisonError::into_inner).into_reports();
        for (report, output) in reports.iter_mut().zip(outputs) {
            report.output = output;
        }
        Ok(reports)
    }
}

impl<'a, F: FnMut(&PlayedWorld) -> ControlFlow<()> + Send> Round<'a, F> {
    /// Returns the last lines that each agent of the caller's thread printed.
    fn play_on_threads(&self, threads: u64) -> Result<Vec<Vec<String>>, PlayError> {
        thread::scope(|scope| {
            let mut helpers = Vec::new();
            for _ in 1..threads {
                let helper = thread::Builder::new().spawn_scoped(scope, || self.play_worlds());
                helpers.push(helper.map_err(PlayError::Thread).inspect_err(|_| self.stop_all())?);
            }
            let outputs = self.play_worlds();
            for helper in helpers {
                helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
            }
            outputs
        })
    }

    /// Takes one world after another, and returns the last lines that each agent printed.
    fn play_worlds(&self) -> Result<Vec<Vec<String>>, PlayError> {
        let mut runners: Vec<Runner> = self.arena.entrants.iter().map(Runner::new).collect();
        // After an error or a panic, the other threads would wait for ever for this one's world.
        let stop_others = scopeguard::guard((), |()| self.stop_all());
        loop {
            let index = self.next_world.fetch_add(1, Relaxed);
            if index >= self.worlds.count() {
                break;
            }
            match self.play_world(index, &mut runners)? {
                Some(world) => self.hand_in(world),
                None => break self.stop_all(),
            }
        }
        ScopeGuard::into_inner(stop_others);
        Ok(runners.into_iter().map(Runner::finish).collect())
    }

    /// `None` if the round was stopped.
    fn play_world(&self, index: u64, runners: &mut [Runner]) -> Result<Option<PlayedWorld>, PlayError> {
        let stop = || self.is_stopped.load(Relaxed) || (self.stop)();
        if stop() {
            return Ok(None);
        }
        let Options { tries, seed, .. } = self.arena.options;
        let setup = self.worlds.setup(index).map_err(PlayError::World)?;
        let first = Attempt { world: index, number: 1, tries, seed };
        let mut games = Vec::with_capacity(runners.len() * tries as usize);
        for (runner, allowance) in runners.iter_mut().zip(&self.arena.allowances) {
            let interruptions = Interruptions { stop: &stop, give_up: &|time| allowance.give_up(time) };
            if !runner.play_world(&setup, first, &interruptions, &mut games)? {
                return Ok(None);
            }
        }
        Ok(Some(PlayedWorld { index, tries: tries as usize, games }))
    }

    /// Gives a world to the collector, and waits while too many are waiting there.
    fn hand_in(&self, world: PlayedWorld) {
        let max_lead = (MAX_WAITING_GAMES / u64::from(self.arena.options.tries)).max(1);
        let index = world.index;
        let mut collector = self.collector();
        let collected_before = collector.collected();
        if collector.add(world).is_break() {
            drop(collector);
            return self.stop_all();
        }
        // A thread sleeps only while its world waits, so it is woken when waiting worlds are collected.
        if collector.collected() > collected_before + 1 {
            self.caught_up.notify_all();
        }
        while index > collector.collected() + max_lead && !self.is_stopped.load(Relaxed) {
            collector = self.caught_up.wait(collector).unwrap_or_else(PoisonError::into_inner);
        }
    }

    fn stop_all(&self) {
        let _collector = self.collector();
        self.is_stopped.store(true, Relaxed);
        self.caught_up.notify_all();
    }

    fn collector(&self) -> MutexGuard<'_, Collector<'a, F>> {
        self.collector.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
