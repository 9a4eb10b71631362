//! What a screen reader calls the game's sprites.

use masmorra_scene::{Pose, Sense, Sprite};

use crate::shell::{Texts, facing};

pub(super) fn name(sprite: Sprite, texts: &Texts) -> Option<String> {
    Some(match sprite {
        Sprite::Explorer(Pose::Facing(dir, _)) => say!(texts, "sprite-explorer", way = facing(dir, texts)),
        Sprite::Danger(level) => say!(texts, "sprite-danger", level = level),
        _ => say!(texts, plain_id(sprite)?),
    })
}

/// The id of a name that takes no variables.
fn plain_id(sprite: Sprite) -> Option<&'static str> {
    Some(match sprite {
        Sprite::Explorer(_) | Sprite::Helmet => "sprite-hero",
        Sprite::Fog(_) | Sprite::UnlitCave(_) => "sprite-unexplored",
        Sprite::Cave(_) => "sprite-explored",
        Sprite::Entrance => "sprite-entrance",
        Sprite::Pit | Sprite::PitIcon => "sprite-pit",
        Sprite::Wumpus => "sprite-wumpus",
        Sprite::Carcass => "sprite-carcass",
        Sprite::Gold => "sprite-gold",
        Sprite::SenseMark(Sense::Breeze) => "sprite-breeze",
        Sprite::SenseMark(Sense::Stench) => "sprite-stench",
        Sprite::SenseMark(Sense::Glitter) => "sprite-glitter",
        Sprite::Safe => "sprite-safe",
        Sprite::PossibleWumpus => "sprite-possible-wumpus",
        Sprite::PossibleGold => "sprite-possible-gold",
        Sprite::Clue => "sprite-clue",
        Sprite::PitFlag => "sprite-pit-flag",
        Sprite::WumpusFlag => "sprite-wumpus-flag",
        _ => return None,
    })
}
