//! Playing a game that we did not write, by what its window shows.
//!
//! `learning` finds the game's [`Controls`] from its first step: which keys it takes, how they must be pressed, and
//! where the map lies in the picture. From then on each key has a result that can be seen, and the [`Pilot`] waits
//! for it.

mod board;
mod controls;
pub(crate) mod counts;
mod frames;
mod keys;
mod layout;
mod learning;
mod mask;
mod pilot;
mod window;

pub(crate) use self::board::Board;
pub(crate) use self::controls::{Controls, Sight};
pub(crate) use self::keys::Key;
pub(crate) use self::layout::Layout;
pub(crate) use self::learning::learn;
pub(crate) use self::pilot::{Pilot, Step, StepResult};
pub(crate) use self::window::{Pace, Press, Window};
