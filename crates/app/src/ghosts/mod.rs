//! The screens of 18 Ghosts.

mod castle;
mod naming;
mod panel;
mod play;
mod words;

pub(crate) use castle::Castle;
use masmorra_ghosts::{Colour, Ghost};
pub use naming::Name;
pub(crate) use naming::Naming;
pub(crate) use play::Play;

use crate::{Hue, Sprite};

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
