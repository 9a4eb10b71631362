//! What a screen reader calls the game's sprites.

use masmorra_scene::Sprite;

use crate::shell::{Texts, facing};

pub(super) fn name(sprite: Sprite, texts: &Texts) -> Option<String> {
    Some(match sprite {
        Sprite::Octorok(dir, _) => say!(texts, "sprite-octorok", way = facing(dir, texts)),
        Sprite::PuffedOctorok(dir) => say!(texts, "sprite-puffed-octorok", way = facing(dir, texts)),
        _ => say!(texts, plain_id(sprite)?),
    })
}

/// The id of a name that takes no variables.
fn plain_id(sprite: Sprite) -> Option<&'static str> {
    Some(match sprite {
        Sprite::Wall(..) => "sprite-wall",
        Sprite::Door(0) => "sprite-door-closed",
        Sprite::Door(_) => "sprite-door-open",
        Sprite::Triforce(_) => "sprite-piece",
        Sprite::Hero(_) => "sprite-hero",
        Sprite::Rock(_) => "sprite-rock",
        Sprite::Warning => "sprite-warning",
        Sprite::Problem => "sprite-problem",
        Sprite::Footprint => "sprite-route",
        _ => return None,
    })
}
