//! The small life of a region. It stirs when something happens and settles soon after, so that a still game
//! uses no processor.

use std::time::Duration;

use masmorra_core::Pos;
use masmorra_scene::{Board, Region, Spot, Sprite};

use crate::shell::motion::{arc, millis, progress, variant};

const BEAT: Duration = millis(100);
/// All is at rest this long after it was last stirred.
const STIR: Duration = millis(2000);
/// How long a critter takes to leave its perch, or to come back to it.
const TAKE_OFF: Duration = millis(600);
/// The period of a piece's glint, in beats. It glints for the first three.
const GLINT_BEATS: u32 = 20;

#[derive(Clone, Copy, Default)]
pub(super) struct Life {
    woke_at: Duration,
    rests_at: Duration,
}

/// Life as one picture shows it. The default is at rest.
#[derive(Clone, Copy, Default)]
pub(super) struct Pulse {
    now: Duration,
    /// From 0, at rest, to 1.
    strength: f32,
}

impl Life {
    pub(super) fn stir(&mut self, now: Duration) {
        // A critter that was about to land flies on from where it is.
        self.woke_at = now.saturating_sub(TAKE_OFF.mul_f32(self.pulse(now).strength));
        self.rests_at = now + STIR;
    }

    pub(super) fn pulse(self, now: Duration) -> Pulse {
        let from_rest = now.saturating_sub(self.woke_at).min(self.rests_at.saturating_sub(now));
        Pulse { now, strength: progress(from_rest, TAKE_OFF) }
    }

    pub(super) fn next_frame(self, now: Duration) -> Option<Duration> {
        let next_beat = BEAT * (beats(now) + 1);
        (now < self.rests_at).then(|| next_beat.min(self.rests_at))
    }
}

impl Pulse {
    /// The frame of the piece in this cell.
    pub(super) fn glint(self, pos: Pos) -> u8 {
        match self.beat_at(pos) {
            Some(beat) if beat % GLINT_BEATS < 3 => 1 + (beat % GLINT_BEATS) as u8,
            _ => 0,
        }
    }

    /// The frame of the glimmer in this cell.
    pub(super) fn flicker(self, region: Region, pos: Pos) -> u8 {
        let beats_a_frame = if region == Region::Temple { 1 } else { 4 };
        self.beat_at(pos).map_or(0, |beat| (beat / beats_a_frame % 3) as u8)
    }

    /// Draws a critter, which flies a figure of eight around its perch.
    pub(super) fn put_critter(self, board: &mut Board, region: Region, perch: Pos) {
        let Some(beat) = self.beat_at(perch) else {
            board.put(perch, Sprite::Critter(region, 0));
            return;
        };
        let (lap, beats_a_frame) = if region == Region::Shore { (4000, 3) } else { (2600, 1) };
        let part_of_lap =
            (self.now.as_millis() % lap) as f32 / lap as f32 + f32::from(variant(perch, 8)) / 8.0;
        let across = 0.9 * swing(part_of_lap);
        let down = 0.22 * swing(2.0 * part_of_lap);
        let spot = Spot::from(perch).shifted(across * self.strength, down * self.strength);
        board.put(spot, Sprite::Critter(region, 1 + (beat / beats_a_frame % 2) as u8));
    }

    /// Each cell has a beat of its own, so that no two flicker in step. At rest there is none.
    fn beat_at(self, pos: Pos) -> Option<u32> {
        (self.strength > 0.0).then(|| beats(self.now) + u32::from(variant(pos, GLINT_BEATS)))
    }
}

fn beats(time: Duration) -> u32 {
    (time.as_millis() / BEAT.as_millis()) as u32
}

/// Goes from 0 to 1, to -1 and back in each lap. Unlike a sine, it is the same on every system.
fn swing(laps: f32) -> f32 {
    let height = arc((2.0 * laps).fract());
    if laps.fract() < 0.5 { height } else { -height }
}
