//! The explorer, and what his last action set off.

use std::time::Duration;

use masmorra_core::{Dir, Pos};
use masmorra_scene::{Board, Effect, Light, Pose, Spot, Sprite};
use masmorra_wumpus::{Contents, Event, Outcome, View};

use crate::games::wumpus::viewport::Viewport;
use crate::shell::motion::{arc, burst_frame, during, ease_out, glide, jolt, millis, part, progress, stride};

pub(super) const STEP: Duration = millis(160);
/// What follows a step or a shot: a scream, a death or the climb.
pub(super) const AFTERMATH: Duration = millis(440);
const FLIGHT: Duration = millis(220);
const TAKING: Duration = millis(400);
const SHRUG: Duration = millis(200);
/// Where he stands beside the gold or his killer, so that both can be seen.
const ASIDE: [f32; 2] = [-0.2, 0.1];

/// Places and directions are as drawn.
pub(super) struct ExplorerFigure<'a> {
    at: Pos,
    from: Pos,
    facing: Dir,
    steps: u64,
    is_on_gold: bool,
    fate: Option<Fate>,
    events: &'a [Event],
    age: Duration,
}

#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Fell,
    Eaten,
    Climbed { rich: bool },
}

impl<'a> ExplorerFigure<'a> {
    pub(super) fn new(
        view: View,
        viewport: Viewport,
        outcome: Option<Outcome>,
        events: &'a [Event],
        age: Duration,
    ) -> Self {
        let journal = view.journal;
        let from = match events.first() {
            Some(&Event::Walked { from, .. }) => from,
            _ => journal.at(),
        };
        // From the world rather than the events, which a loaded game does not have.
        let is_in_pit = view.revealed.is_some_and(|world| world.at(journal.at()).contains(Contents::PIT));
        let fate = match outcome {
            Some(Outcome::Dead) if is_in_pit && !events.contains(&Event::Eaten) => Some(Fate::Fell),
            Some(Outcome::Dead) => Some(Fate::Eaten),
            Some(outcome @ (Outcome::Won | Outcome::Left)) => {
                Some(Fate::Climbed { rich: outcome == Outcome::Won })
            }
            Some(Outcome::Timeout) | None => None,
        };
        Self {
            at: viewport.flip(journal.at()),
            from: viewport.flip(from),
            facing: journal.rules().drawn(journal.facing()),
            steps: journal.actions() as u64,
            is_on_gold: journal.is_on_gold(),
            fate,
            events,
            age,
        }
    }

    /// Where the camera and the lamp are.
    pub(super) fn focus(&self) -> Spot {
        glide(self.from, self.at, progress(self.age, STEP))
    }

    /// How much of its reach the lamp has left.
    pub(super) fn flame(&self) -> f32 {
        if matches!(self.fate, Some(Fate::Fell | Fate::Eaten)) { 1.0 - 0.5 * self.aftermath() } else { 1.0 }
    }

    /// How high a Wumpus in his cell is, in cells: it leaps on him, and then chews.
    pub(super) fn pounce(&self) -> f32 {
        let done = if self.fate == Some(Fate::Eaten) { self.aftermath() } else { 0.0 };
        0.35 * arc(part(done, 0.0, 0.3)) + 0.08 * arc((2.0 * part(done, 0.4, 1.0)).fract())
    }

    fn aftermath(&self) -> f32 {
        progress(self.age.saturating_sub(STEP), AFTERMATH)
    }

    pub(super) fn draw(&self, board: &mut Board) {
        match self.fate {
            _ if self.age < STEP => self.walk(board),
            Some(Fate::Fell) => self.fall(board, self.aftermath()),
            Some(Fate::Eaten) => self.be_eaten(board, self.aftermath()),
            Some(Fate::Climbed { rich }) => self.climb(board, rich, self.aftermath()),
            None => self.walk(board),
        }
        for &event in self.events {
            self.put_effect(board, event);
        }
    }

    fn aside(spot: Spot, share: f32) -> Spot {
        spot.shifted(ASIDE[0] * share, ASIDE[1] * share)
    }

    fn walk(&self, board: &mut Board) {
        let done = progress(self.age, STEP);
        let walked = self.from != self.at;
        let mut spot = self.focus();
        if self.is_on_gold || self.fate == Some(Fate::Eaten) {
            spot = Self::aside(spot, if walked { done } else { 1.0 });
        }
        let mut pose = Pose::Facing(self.facing, if walked { stride(self.steps, done) } else { 0 });
        match self.events.first() {
            Some(Event::Bumped(_)) => spot = spot.towards(self.facing, 0.2 * arc(done)),
            Some(Event::Shot(_)) => spot = spot.towards(self.facing, -0.08 * arc(done)),
            Some(Event::TookGold) if self.age < TAKING => {
                spot = Self::aside(spot, 1.0 - done);
                pose = Pose::Cheering;
            }
            // He shakes his head at what cannot be done.
            Some(Event::NoArrow | Event::NoGold | Event::NoWayOut) => {
                spot = spot.shifted(jolt(progress(self.age, SHRUG)).x.signum() as f32 * 0.04, 0.0);
            }
            _ => {}
        }
        board.put(spot, Sprite::Explorer(pose));
    }

    /// He hangs over the pit for a moment with his arms up, and his helmet lands on its edge.
    fn fall(&self, board: &mut Board, done: f32) {
        let drop = part(done, 0.2, 0.8);
        if drop < 1.0 {
            let spot = Spot::from(self.at).shifted(0.0, 0.2 * drop - 0.1);
            board.put(spot, Sprite::Explorer(Pose::Cheering)).effect = Effect::Shrunk(drop);
        }
        self.toss_helmet(board, part(done, 0.5, 1.0));
    }

    fn be_eaten(&self, board: &mut Board, done: f32) {
        let spot = Self::aside(self.at.into(), 1.0);
        let bite = part(done, 0.3, 0.8);
        if done < 0.3 {
            let effect = if done < 0.18 { Effect::None } else { Effect::Flashing };
            board.put(spot, Sprite::Explorer(Pose::Cheering)).effect = effect;
        } else if bite < 1.0 {
            board.shake = jolt(bite);
            board.put(spot.shifted(0.35 * bite, 0.0), Sprite::Explorer(Pose::Fallen)).effect =
                Effect::Shrunk(bite);
            board.put(spot, Sprite::Impact(burst_frame(bite)));
        }
        self.toss_helmet(board, part(done, 0.4, 1.0));
    }

    fn toss_helmet(&self, board: &mut Board, done: f32) {
        if done > 0.0 {
            let spot = Spot::from(self.at).shifted(-0.25 * done, 0.15 * done);
            board.put(spot, Sprite::Helmet).effect = Effect::Lifted(0.55 * arc(done));
        }
    }

    /// Up the ladder, to stand at its top in the daylight.
    fn climb(&self, board: &mut Board, rich: bool, done: f32) {
        let rungs = part(done, 0.0, 0.6);
        let out = part(done, 0.6, 1.0);
        let spot = Spot::from(self.at).shifted(0.0, -0.16 * rungs);
        let pose = match (rungs < 1.0, rich) {
            (true, _) => Pose::Facing(Dir::Up, stride((4.0 * rungs) as u64, 0.0)),
            (false, true) => Pose::Cheering,
            (false, false) => Pose::Facing(Dir::Down, 0),
        };
        board.put(spot, Sprite::Explorer(pose));
        board.light(self.at, 3.0 * arc(done), Light::Bright);
        if rich && 0.0 < out && out < 1.0 {
            for side in [-0.35, 0.35] {
                board.put(spot.shifted(side, 0.0), Sprite::Sparkle(burst_frame(out)));
            }
        }
    }

    fn put_effect(&self, board: &mut Board, event: Event) {
        let here = Spot::from(self.at);
        let facing = self.facing;
        let (start, length) = match event {
            Event::Shot(_) => (Duration::ZERO, FLIGHT),
            Event::TookGold => (Duration::ZERO, TAKING),
            Event::Bumped(_) => (STEP / 2, SHRUG),
            Event::Screamed => (STEP, AFTERMATH),
            _ => return,
        };
        let Some(done) = during(self.age, start, length) else { return };
        match event {
            // It fades into the dark, hit or miss: under `classic` nobody knows how far it flew.
            Event::Shot(_) => {
                let spot = glide(self.at, self.at.step(facing), 0.3 + done);
                board.put(spot, Sprite::Arrow(facing)).effect = Effect::Faded(part(done, 0.6, 1.0));
            }
            Event::TookGold => {
                let held = here.shifted(0.18 * (1.0 - done), 0.12 - 0.6 * ease_out(part(done, 0.0, 0.6)));
                board.put(held, Sprite::Gold).effect = Effect::Shrunk(part(done, 0.6, 1.0));
                board.light(here, 2.4 * arc(done), Light::Bright);
                if done > 0.55 {
                    board.put(held, Sprite::Sparkle(burst_frame(part(done, 0.55, 1.0))));
                }
            }
            Event::Bumped(_) => {
                board.put(here.towards(facing, 0.36).shifted(0.0, -0.2), Sprite::Dust(burst_frame(done)));
            }
            _ => {
                board.shake = jolt(part(done, 0.0, 0.6));
                let spot = glide(self.at, self.at.step(facing), 0.9 - 0.3 * done);
                board.put(spot, Sprite::Scream).effect = Effect::Faded(part(done, 0.7, 1.0));
            }
        }
    }
}
