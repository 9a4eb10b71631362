//! The arithmetic of animation. Every picture is a function of the time since an action.

use std::time::Duration;

use masmorra_core::Pos;

use crate::Spot;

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
    now.checked_sub(start).filter(|&age| age < length).map(|age| progress(age, length))
}

/// The progress of a part of an animation, which runs from `start` to `end` of the whole.
pub(crate) fn part(progress: f32, start: f32, end: f32) -> f32 {
    ((progress - start) / (end - start)).clamp(0.0, 1.0)
}

/// Which of a burst's three frames shows.
pub(crate) fn third(progress: f32) -> u8 {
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
    let (across, down) =
        *[(2, 1), (-2, 0), (1, -1), (-1, 0)].get((4.0 * progress) as usize).unwrap_or(&(0, 0));
    Pos::new(across, down)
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
