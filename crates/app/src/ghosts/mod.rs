//! The screens of 18 Ghosts.

mod castle;
mod naming;
mod panel;
mod picker;
mod play;
mod review;
mod sounds;
mod table;
mod thinking;
mod tutorial;
mod words;

pub(crate) use castle::Castle;
use masmorra_ghosts::{Colour, Ghost};
pub(crate) use naming::Naming;
pub(crate) use play::Play;
pub(crate) use review::Review;
pub use table::Table;
pub(crate) use table::game_name;
pub(crate) use thinking::{find_action, find_mistakes};
pub(crate) use tutorial::Tutorial;

use crate::overlay::keys_page;
use crate::stage::Stage;
use crate::texts::Texts;
use crate::{Hue, Line, Sprite};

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

/// The rules, and the keys that play by them.
fn help(castle: &Castle, texts: &Texts) -> Vec<Vec<Line>> {
    let keys = [
        ["key-arrows", "keys-point"],
        ["key-enter", "keys-choose"],
        ["key-digits", "keys-release"],
        ["key-hint", "keys-hint"],
        ["key-undo", "keys-undo"],
        ["key-mute", "keys-mute"],
        ["key-escape", "keys-escape"],
    ];
    [castle.help(texts), vec![keys_page(texts, &keys)]].concat()
}
