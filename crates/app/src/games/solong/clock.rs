//! When ticks fall in a game of so_long, and which action each one carries.

use std::collections::VecDeque;
use std::time::Duration;

use masmorra_core::Dir;
use masmorra_solong::Action;

use crate::shell::motion::{FRAME, millis};

pub(super) const TICK: Duration = millis(150);
/// A key must stay down a little longer than a tick to walk on, so that a slow tap is one step.
const FIRST_REPEAT: Duration = millis(200);

/// A key press is a tick at once. The clock supplies the ticks in between: steps while a key is held or a
/// walk goes on, and waits while time runs.
#[derive(Default)]
pub(super) struct Clock {
    /// Steering keys that are down, the latest last.
    held: Vec<Dir>,
    /// A key repeat that came too soon after the last tick to be one itself.
    repeated: Option<Dir>,
    /// The steps that are left of the walk to a clicked cell.
    walk: VecDeque<Dir>,
    last_tick: Duration,
    last_press: Option<Duration>,
    /// Whether ticks pass without the player. It starts with the first key.
    running: bool,
}

impl Clock {
    pub(super) fn press(&mut self, now: Duration, real_time: bool) {
        self.repeated = None;
        self.walk.clear();
        self.last_tick = now;
        self.last_press = Some(now);
        self.running = real_time;
    }

    /// Gives the next ticks these steps, until the player does something else.
    pub(super) fn walk_on(&mut self, steps: &[Dir]) {
        self.held.clear();
        self.walk = steps.iter().copied().collect();
    }

    pub(super) fn steps_to_walk(&self) -> impl ExactSizeIterator<Item = Dir> {
        self.walk.iter().copied()
    }

    pub(super) fn repeat(&mut self, dir: Dir) {
        self.walk.clear();
        self.repeated = Some(dir);
    }

    pub(super) fn hold(&mut self, dir: Dir) {
        self.release(dir);
        // A key that went down to close the help has not asked for a step.
        if self.last_press.is_some() {
            self.walk.clear();
            self.held.push(dir);
        }
    }

    pub(super) fn release(&mut self, dir: Dir) {
        self.held.retain(|&held| held != dir);
        self.repeated = None;
    }

    pub(super) fn stop(&mut self) {
        *self = Self::default();
    }

    pub(super) fn is_running(&self) -> bool {
        self.running
    }

    pub(super) fn next_tick(&self) -> Option<Duration> {
        let next = self.last_tick + TICK;
        if self.held.is_empty() {
            (self.running || self.repeated.is_some() || !self.walk.is_empty()).then_some(next)
        } else {
            self.last_press.map(|press| next.max(press + FIRST_REPEAT))
        }
    }

    /// The action of the tick that is due, if one is.
    pub(super) fn tick(&mut self, now: Duration) -> Option<Action> {
        let due = self.next_tick()?;
        if now < due {
            return None;
        }
        self.last_tick = tick_time(due, now);
        let repeated = self.repeated.take();
        let dir = self.held.last().copied().or(repeated).or_else(|| self.walk.pop_front());
        Some(dir.map_or(Action::Wait, Action::Step))
    }
}

/// When a tick counts as having come. After a stall the game goes on from where it was; it doesn't rush to
/// catch up.
pub(super) fn tick_time(due: Duration, now: Duration) -> Duration {
    if now - due <= FRAME { due } else { now }
}
