//! masmorra's sound effects and music, made from tables rather than from recordings.
//!
//! [`synthesise`] and [`Sequencer`] are pure, and run in a browser too. The default feature `device` adds `Speaker`.
//!
//! ```
//! use masmorra_scene::Sound;
//! use masmorra_sound::{RATE, synthesise};
//!
//! assert!(synthesise(Sound::Step).len() < RATE as usize / 10);
//! ```
//!
//! This crate is a part of masmorra's programs. Its interface may change in any release.

mod effects;
mod music;
#[cfg(feature = "device")]
mod speaker;
mod synth;

use masmorra_scene::Sound;
pub use music::Sequencer;
#[cfg(feature = "device")]
pub use speaker::Speaker;
pub use synth::RATE;

/// The sound's mono samples, which start and end at zero. They are the same on every machine.
pub fn synthesise(sound: Sound) -> Vec<f32> {
    let (peak, parts) = effects::effect(sound);
    synth::render(peak, &parts)
}
