//! The short animations of so_long. Several can run at once, as the hero walks on.

use std::time::Duration;

use masmorra_core::{Dir, Pos};
use masmorra_scene::{Board, Effect, Light, Spot, Sprite};

use crate::shell::motion::{arc, burst_frame, during, ease_out, jolt, millis, part};

#[derive(Clone, Copy)]
pub(super) enum Animation {
    Bump(Pos, Dir),
    Taken(Pos),
    /// The triforce has grown to this number of thirds.
    Joined(u8),
    DoorOpen(Pos),
    Hit(Pos),
    Won(Pos),
}

impl Animation {
    pub(super) const fn length(self) -> Duration {
        millis(match self {
            Self::Bump(..) => 150,
            Self::Taken(_) | Self::DoorOpen(_) | Self::Hit(_) => 360,
            Self::Won(_) => 520,
            Self::Joined(_) => 1100,
        })
    }

    pub(super) fn progress(self, start: Duration, now: Duration) -> Option<f32> {
        during(now, start, self.length())
    }

    /// Where and how the hero is drawn meanwhile.
    pub(super) fn move_hero(self, (spot, effect): (Spot, Effect), done: f32) -> (Spot, Effect) {
        match self {
            Self::Bump(_, dir) => (spot.towards(dir, 0.16 * arc(done)), effect),
            Self::Hit(_) if done < 0.22 => (spot, Effect::Flashing),
            Self::Hit(_) => (spot, Effect::Lifted(0.3 * arc(part(done, 0.22, 1.0)))),
            Self::Won(_) => (spot, Effect::Lifted(0.4 * arc((2.0 * done).fract()))),
            Self::Taken(_) | Self::Joined(_) | Self::DoorOpen(_) => (spot, effect),
        }
    }

    /// Draws what lasts too long to be allowed to hide a danger.
    pub(super) fn draw_behind(self, board: &mut Board, hero: Spot, done: f32) {
        let Self::Joined(thirds) = self else { return };
        // In the map's first row there is less room overhead.
        let height = if hero.cell.y > 1 { 1.2 } else { 0.9 };
        let overhead = hero.shifted(0.0, -height);
        let (thirds, effect) = match done {
            ..0.25 => (thirds - 1, Effect::Shrunk(1.0 - ease_out(part(done, 0.0, 0.15)))),
            ..0.33 => (thirds, Effect::Flashing),
            _ => (thirds, Effect::Faded(part(done, 0.8, 1.0))),
        };
        board.put(overhead, Sprite::Crest(thirds)).effect = effect;
        if thirds == 3 {
            board.light(overhead, 2.6 * arc(part(done, 0.25, 1.0)), Light::Bright);
        }
    }

    pub(super) fn draw(self, board: &mut Board, done: f32) {
        match self {
            Self::Joined(_) => {}
            Self::Bump(pos, dir) => {
                let wall = Spot::from(pos).towards(dir, 0.45).shifted(0.0, -0.25);
                board.put(wall, Sprite::Dust(burst_frame(done)));
            }
            Self::Taken(pos) => {
                board.light(pos, 1.8 * arc(done), Light::Bright);
                // On the cell above, so that in a terminal it does not cover the hero.
                let held = Spot { cell: pos.step(Dir::Up), offset: [0.0, 1.0 - ease_out(done)] };
                board.put(held, Sprite::Triforce(1 + burst_frame(done))).effect =
                    Effect::Shrunk(part(done, 0.55, 1.0));
                if done > 0.55 {
                    board.put(held, Sprite::Sparkle(burst_frame(part(done, 0.55, 1.0))));
                }
            }
            Self::DoorOpen(pos) => {
                board.light(pos, 2.1 + 1.4 * arc(done), Light::Bright);
                scatter_sparkles(board, pos, 1.0, done);
            }
            Self::Hit(pos) => {
                board.shake = jolt(part(done, 0.0, 0.7));
                if done > 0.22 {
                    board.put(
                        Spot::from(pos).shifted(0.0, -0.3),
                        Sprite::Impact(burst_frame(part(done, 0.22, 1.0))),
                    );
                }
            }
            Self::Won(pos) => {
                board.light(pos, 2.1 + 3.0 * arc(done), Light::Bright);
                scatter_sparkles(board, pos, 2.0, done);
            }
        }
    }
}

/// A ring of sparkles that widens to `reach` cells.
pub(in crate::games::solong) fn scatter_sparkles(board: &mut Board, from: Pos, reach: f32, done: f32) {
    let radius = 0.5 + (reach - 0.5) * ease_out(done);
    for [across, down] in [[1.0, 0.0], [0.5, 0.87], [-0.5, 0.87], [-1.0, 0.0], [-0.5, -0.87], [0.5, -0.87]] {
        let spot = Spot::from(from).shifted(across * radius, down * radius);
        board.put(spot, Sprite::Sparkle(if done < 0.6 { 0 } else { 2 }));
    }
}
