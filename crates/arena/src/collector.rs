//! Puts the threads' games in the order of the worlds, and judges them in that order. So neither a report nor the
//! world at which an agent is given up depends on which thread finished first.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use crate::fault::{FaultCause, GiveUp};
use crate::game::{PlayedGame, PlayedWorld};
use crate::report::{Report, best_report};
use crate::stats::Stats;
use crate::time::Time;

const MAX_FAULTS_IN_A_ROW: u64 = 10;
/// Fewer than of other faults, since each of these takes the whole timeout.
const MAX_TIMEOUTS_IN_A_ROW: u64 = 3;

/// How far an entrant is from being given up. The collector writes it, and every thread reads it.
pub(crate) struct Allowance {
    budget: Option<Duration>,
    /// The entrant's time in the worlds that have been collected.
    time_used: Mutex<Time>,
    give_up: OnceLock<GiveUp>,
}

impl Allowance {
    pub(crate) fn new(budget: Option<Duration>) -> Self {
        Self { budget, time_used: Mutex::default(), give_up: OnceLock::new() }
    }

    /// Forgets the faults, for another set of worlds. The time stays used.
    pub(crate) fn begin_set(&mut self) {
        self.give_up.take();
    }

    /// Why the entrant does not go on in a world that has not been collected, and has taken `time` so far.
    pub(crate) fn give_up(&self, time: Time) -> Option<GiveUp> {
        if let Some(&reason) = self.give_up.get() {
            return Some(reason);
        }
        let budget = self.budget?;
        (*self.time_used() + time).give_up(budget)
    }

    fn time_used(&self) -> MutexGuard<'_, Time> {
        self.time_used.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The worlds in a row, up to the last collected, that an entrant has lost by a fault.
#[derive(Clone, Copy, Default)]
struct Streak {
    faults: u64,
    timeouts: u64,
}

impl Streak {
    fn add(&mut self, tries: &[PlayedGame]) -> Option<GiveUp> {
        let cause = tries.iter().find_map(|game| Some(&game.fault.as_ref()?.cause));
        if let Some(&FaultCause::GivenUp(reason)) = cause {
            return Some(reason);
        }
        self.faults = if cause.is_some() { self.faults + 1 } else { 0 };
        self.timeouts = if cause.is_some_and(FaultCause::is_timeout) { self.timeouts + 1 } else { 0 };
        if self.timeouts == MAX_TIMEOUTS_IN_A_ROW {
            return Some(GiveUp::Timeouts(self.timeouts));
        }
        (self.faults == MAX_FAULTS_IN_A_ROW).then_some(GiveUp::Faults(self.faults))
    }
}

fn give_up_in(game: &PlayedGame) -> Option<GiveUp> {
    match game.fault.as_ref()?.cause {
        FaultCause::GivenUp(reason) => Some(reason),
        _ => None,
    }
}

pub(crate) struct Collector<'a, F> {
    allowances: &'a [Allowance],
    on_world: F,
    /// The worlds that were finished before an earlier one.
    waiting: BTreeMap<u64, PlayedWorld>,
    collected: u64,
    is_stopped: bool,
    reports: Vec<Report>,
    streaks: Vec<Streak>,
    /// Each entrant's score less each other's, row by row. Which of them is the best is known only at the end.
    differences: Vec<Stats>,
}

impl<'a, F: FnMut(&PlayedWorld) -> ControlFlow<()>> Collector<'a, F> {
    /// `reports` are empty, and `allowances` has one for each.
    pub(crate) fn new(reports: Vec<Report>, allowances: &'a [Allowance], on_world: F) -> Self {
        Self {
            allowances,
            on_world,
            waiting: BTreeMap::new(),
            collected: 0,
            is_stopped: false,
            streaks: vec![Streak::default(); reports.len()],
            differences: reports.iter().flat_map(|report| vec![report.scores; reports.len()]).collect(),
            reports,
        }
    }

    /// How many worlds, from the first, are in the reports.
    pub(crate) fn collected(&self) -> u64 {
        self.collected
    }

    /// Takes a world, in any order. Breaks once the caller's `on_world` has.
    pub(crate) fn add(&mut self, world: PlayedWorld) -> ControlFlow<()> {
        if world.index == self.collected {
            self.collect(world);
        } else {
            self.waiting.insert(world.index, world);
        }
        while let Some(next) = self.waiting.remove(&self.collected) {
            self.collect(next);
        }
        if self.is_stopped { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    pub(crate) fn into_reports(mut self) -> Vec<Report> {
        let best = best_report(&self.reports);
        let rows = self.differences.chunks(self.reports.len().max(1));
        for (report, row) in self.reports.iter_mut().zip(rows) {
            report.difference = row[best];
        }
        self.reports
    }

    fn collect(&mut self, mut world: PlayedWorld) {
        if self.is_stopped {
            return;
        }
        for (entrant, tries) in world.games.chunks_mut(world.tries).enumerate() {
            let allowance = &self.allowances[entrant];
            // This thread may have played on while another met the faults for which the agent is given up.
            let earlier = allowance.give_up(Time::default());
            // A world whose last try was cut short is not played at all.
            if let Some(reason) = earlier.or(tries.last().and_then(give_up_in)) {
                for game in tries.iter_mut() {
                    let time = if earlier.is_some() { Time::default() } else { game.time };
                    let cause = FaultCause::GivenUp(reason);
                    *game =
                        PlayedGame { time, ..PlayedGame::forfeited(game.world, game.setup.clone(), cause) };
                }
            }
            if allowance.budget.is_some() {
                *allowance.time_used() += tries.iter().fold(Time::default(), |sum, game| sum + game.time);
            }
            if let Some(reason) = self.streaks[entrant].add(tries) {
                allowance.give_up.get_or_init(|| reason);
            }
            self.reports[entrant].add_world(tries);
        }
        for (row, own) in self.differences.chunks_mut(self.reports.len()).zip(world.totals()) {
            for (difference, other) in row.iter_mut().zip(world.totals()) {
                difference.add(own - other);
            }
        }
        self.collected += 1;
        self.is_stopped = (self.on_world)(&world).is_break();
    }
}
