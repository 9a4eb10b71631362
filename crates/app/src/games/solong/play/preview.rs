//! The Octoroks' rounds before the hero's first action, in real time.
//!
//! Only the picture moves, so a level that is merely looked at is not begun. The first action then comes after as
//! many waits as bring the game to that picture.

use std::time::Duration;

use masmorra_solong::{Level, Patrol};

use crate::games::solong::clock::{TICK, tick_time};
use crate::games::solong::danger::is_shelter;

/// The rounds after which the Octoroks stand still, so that a game that is left alone uses no processor.
const ROUNDS: u64 = 3;

#[derive(Default)]
pub(super) struct Preview {
    ticks: u64,
    next_tick: Option<Duration>,
}

impl Preview {
    /// There is none where waiting at the start would be fatal.
    pub(super) fn start(level: &Level, now: Duration) -> Self {
        Self { ticks: 0, next_tick: is_shelter(level, level.start()).then_some(now + TICK) }
    }

    pub(super) fn next_tick(&self) -> Option<Duration> {
        self.next_tick
    }

    /// The tick of the round to show, if a new one is due.
    pub(super) fn tick(&mut self, now: Duration) -> Option<u64> {
        let due = self.next_tick?;
        if now < due {
            return None;
        }
        self.ticks += 1;
        self.next_tick = (self.ticks < ROUNDS * Patrol::PERIOD).then_some(tick_time(due, now) + TICK);
        Some(self.ticks % Patrol::PERIOD)
    }

    pub(super) fn stop(&mut self) {
        self.next_tick = None;
    }
}
