//! The sprites that stand for the game's things.

use masmorra_core::Seat;
use masmorra_ghosts::{Colour, Ghost};
use masmorra_scene::{Hue, Sprite};

pub(super) const fn hue(colour: Colour) -> Hue {
    match colour {
        Colour::Red => Hue::Red,
        Colour::Blue => Hue::Blue,
        Colour::Yellow => Hue::Yellow,
    }
}

pub(super) const fn sprite(ghost: Ghost) -> Sprite {
    Sprite::Ghost(ghost.owner, hue(ghost.colour))
}

/// Stands for a player: a ghost of that side, white or black.
pub(super) const fn side(seat: Seat) -> Sprite {
    Sprite::Ghost(seat, Hue::Blue)
}
