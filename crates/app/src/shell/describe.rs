//! A board in words, for a screen reader. It names what is drawn, so it tells no more than the picture does.

use std::collections::BTreeMap;

use masmorra_core::{Dir, Pos, Seat};
use masmorra_scene::{Board, Hue, Pose, Sense, Sprite};

use super::Texts;

/// The words for each cell that has any, in reading order. What stands in a cell comes before its ground.
pub(super) fn cells(board: &Board, texts: &Texts) -> Vec<(Pos, String)> {
    let pieces = board.pieces.iter().rev().map(|piece| (piece.spot.cell, piece.sprite));
    let sprites = pieces.chain(board.tiles.iter().copied()).chain(board.highlights.iter().copied());
    let mut cells = BTreeMap::<(i32, i32), Vec<String>>::new();
    for (pos, sprite) in sprites {
        if board.size.contains(pos)
            && let Some(name) = name(sprite, texts)
        {
            cells.entry((pos.y, pos.x)).or_default().push(name);
        }
    }
    for (pos, lines) in &board.captions {
        cells.entry((pos.y, pos.x)).or_default().extend(lines.iter().map(|(_, line)| line.clone()));
    }
    cells.into_iter().map(|((y, x), names)| (Pos::new(x, y), names.join(", "))).collect()
}

/// `None` for what is only decoration.
fn name(sprite: Sprite, texts: &Texts) -> Option<String> {
    let way =
        |dir: Dir| say!(texts, ["sprite-up", "sprite-right", "sprite-down", "sprite-left"][dir as usize]);
    let colour = |hue: Hue| say!(texts, ["sprite-red", "sprite-blue", "sprite-yellow"][hue as usize]);
    Some(match sprite {
        Sprite::Octorok(dir, _) => say!(texts, "sprite-octorok", way = way(dir)),
        Sprite::PuffedOctorok(dir) => say!(texts, "sprite-puffed-octorok", way = way(dir)),
        Sprite::Explorer(Pose::Facing(dir, _)) => say!(texts, "sprite-explorer", way = way(dir)),
        Sprite::Danger(level) => say!(texts, "sprite-danger", level = level),
        Sprite::Carpet(hue) => say!(texts, "sprite-carpet", colour = colour(hue)),
        Sprite::Portal(hue, dir) | Sprite::TurningPortal(hue, dir) => {
            say!(texts, "sprite-portal", colour = colour(hue), way = way(dir))
        }
        Sprite::Ghost(seat, hue) | Sprite::MoodyGhost(seat, hue, _) => {
            say!(
                texts,
                if seat == Seat::A { "sprite-ghost-a" } else { "sprite-ghost-b" },
                colour = colour(hue)
            )
        }
        _ => say!(texts, plain_name(sprite)?),
    })
}

fn plain_name(sprite: Sprite) -> Option<&'static str> {
    Some(match sprite {
        Sprite::Wall(..) => "sprite-wall",
        Sprite::Door(0) => "sprite-door-closed",
        Sprite::Door(_) => "sprite-door-open",
        Sprite::Triforce(_) => "sprite-piece",
        Sprite::Hero(_) | Sprite::Explorer(_) | Sprite::Helmet => "sprite-hero",
        Sprite::Rock(_) => "sprite-rock",
        Sprite::Warning => "sprite-warning",
        Sprite::Problem => "sprite-problem",
        Sprite::Footprint => "sprite-route",
        Sprite::Mirror => "sprite-mirror",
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
        Sprite::Selected => "sprite-selected",
        Sprite::Target | Sprite::FightTarget => "sprite-target",
        Sprite::LastAction => "sprite-last-action",
        _ => return None,
    })
}
