//! The screens of 18 Ghosts.

mod castle;
mod naming;
mod panel;
mod play;
mod review;
mod thinking;
mod words;

pub(crate) use castle::Castle;
use masmorra_ghosts::{Colour, Ghost, Level, Variant};
pub use naming::Name;
pub(crate) use naming::Naming;
pub(crate) use play::Play;
pub(crate) use review::Review;

use crate::{Hue, Sprite};

/// Who sits down to a game of 18 Ghosts, and to which.
#[derive(Clone, Debug, Default)]
pub struct Table {
    /// What it takes to win.
    pub variant: Variant,
    /// The names of the people.
    pub names: [Name; 2],
    /// For each seat that the computer takes, its level.
    pub computers: [Option<Level>; 2],
    /// Varies the computer's play.
    pub seed: u64,
}

const fn hue(colour: Colour) -> Hue {
    match colour {
        Colour::Red => Hue::Red,
        Colour::Blue => Hue::Blue,
        Colour::Yellow => Hue::Yellow,
    }
}

const fn sprite(ghost: Ghost) -> Sprite {
    Sprite::Ghost(ghost.owner, hue(ghost.colour))
}

/// The digit that releases a ghost of this colour.
const fn release_key(colour: Colour) -> char {
    ['1', '2', '3'][colour as usize]
}
