//! What a screen reader calls the game's sprites.

use masmorra_core::Seat;
use masmorra_scene::{Hue, Sprite};

use crate::shell::{Texts, facing};

pub(super) fn name(sprite: Sprite, texts: &Texts) -> Option<String> {
    let colour = |hue: Hue| say!(texts, ["sprite-red", "sprite-blue", "sprite-yellow"][hue as usize]);
    Some(match sprite {
        Sprite::Carpet(hue) => say!(texts, "sprite-carpet", colour = colour(hue)),
        Sprite::Portal(hue, dir) | Sprite::TurningPortal(hue, dir) => {
            say!(texts, "sprite-portal", colour = colour(hue), way = facing(dir, texts))
        }
        Sprite::Ghost(seat, hue) | Sprite::MoodyGhost(seat, hue, _) => {
            let id = if seat == Seat::A { "sprite-ghost-a" } else { "sprite-ghost-b" };
            say!(texts, id, colour = colour(hue))
        }
        Sprite::Mirror => say!(texts, "sprite-mirror"),
        Sprite::LastAction => say!(texts, "sprite-last-action"),
        _ => return None,
    })
}
