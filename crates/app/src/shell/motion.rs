//! The arithmetic of animation. Every picture is a function of the time since an action.

use std::time::Duration;

use masmorra_core::Pos;
use masmorra_scene::Spot;

/// The gap between pictures while something moves.
pub(crate) const FRAME: Duration = Duration::from_micros(16_666);

pub(crate) const fn millis(count: u64) -> Duration {
    Duration::from_millis(count)
}

/// How much of an animation has passed, from 0 to 1.
pub(crate) fn progress(age: Duration, length: Duration) -> f32 {
    age.div_duration_f32(length).min(1.0)
}

/// Which of an animation's frames shows at this age, or `None` once it has ended.
pub(crate) fn frame(age: Duration, length: Duration, frames: u8) -> Option<u8> {
    (age < length).then(|| (age.as_micros() * u128::from(frames) / length.as_micros()) as u8)
}

/// How much of an animation has passed, while it runs. It starts at `start` on the clock that tells `now`.
pub(crate) fn during(now: Duration, start: Duration, length: Duration) -> Option<f32> {
    let age = now.checked_sub(start)?;
    (age < length).then(|| progress(age, length))
}

/// The progress of a part of an animation, which runs from `start` to `end` of the whole.
pub(crate) fn part(progress: f32, start: f32, end: f32) -> f32 {
    ((progress - start) / (end - start)).clamp(0.0, 1.0)
}

/// Which of a burst's three frames shows.
pub(crate) fn burst_frame(progress: f32) -> u8 {
    ((3.0 * progress) as u8).min(2)
}

/// Fast at first, and slowing to a stop.
pub(crate) fn ease_out(progress: f32) -> f32 {
    progress * (2.0 - progress)
}

/// The height of a jump: 0 at both ends, and 1 in the middle.
pub(crate) fn arc(progress: f32) -> f32 {
    4.0 * progress * (1.0 - progress)
}

/// A jolt of a pixel or two that dies away.
pub(crate) fn jolt(progress: f32) -> Pos {
    const JOLTS: [Pos; 4] = [Pos::new(2, 1), Pos::new(-2, 0), Pos::new(1, -1), Pos::new(-1, 0)];
    JOLTS.get((4.0 * progress) as usize).copied().unwrap_or_default()
}

/// The place that far along the way from one cell to another.
pub(crate) fn glide(from: Pos, to: Pos, progress: f32) -> Spot {
    let left = 1.0 - progress;
    Spot { cell: to, offset: [(from.x - to.x) as f32 * left, (from.y - to.y) as f32 * left] }
}

/// A stride for a figure on its `step`th step: legs alternate, and come together on arrival.
pub(crate) fn stride(step: u64, progress: f32) -> u8 {
    if progress < 0.7 { 1 + (step % 2) as u8 } else { 0 }
}

/// When to draw next for an animation that ends at `end`.
pub(crate) fn wake_until(end: Duration, now: Duration) -> Option<Duration> {
    (now < end).then(|| (now + FRAME).min(end))
}

/// The earliest of several wake-up times.
pub(crate) fn soonest(times: impl IntoIterator<Item = Option<Duration>>) -> Option<Duration> {
    times.into_iter().flatten().min()
}

/// A number below `variants` that is fixed for a cell and shows no pattern across cells.
pub(crate) fn variant(pos: Pos, variants: u32) -> u8 {
    let mixed = (pos.x as u32).wrapping_mul(0x9e37_79b1) ^ (pos.y as u32).wrapping_mul(0x85eb_ca6b);
    let scrambled = (mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d) >> 16;
    (scrambled % variants) as u8
}
