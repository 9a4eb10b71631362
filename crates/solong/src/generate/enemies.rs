//! Places Octoroks near the pieces, the door and the corridors, and replaces those that leave no way to win.

use std::sync::Arc;

use masmorra_core::{Dir, Pos, Rng};

use super::scores::{CLEARANCE, PlacementScores};
use super::walls;
use super::winnable::{self, Winnability};
use crate::{Level, Tile};

/// Each round replaces the Octoroks that are in the way. A floor plan that needs more is given up.
const MAX_ROUNDS: usize = 12;

/// The most steps from a cell at which an Octorok scores for being in line with it. The fewest is two.
const LINE_OF_SIGHT: i32 = 4;
const IN_LINE_WITH_GOAL_SCORE: i32 = 16;
const IN_LINE_WITH_CORRIDOR_SCORE: i32 = 2;
const NEAR_GOAL_RADIUS: i32 = 3;
const NEAR_GOAL_SCORE: i32 = 6;
/// Each adjacent wall leaves the hero less room to dodge.
const ADJACENT_WALL_SCORE: i32 = -4;

/// The level with `count` Octoroks on some of the `free` cells, proved winnable.
pub(super) fn place(mut level: Level, mut free: Vec<Pos>, count: usize, rng: &mut Rng) -> Option<Level> {
    if count == 0 {
        return Some(level);
    }
    let mut scores = octorok_scores(&level, &free);
    let mut placed = Vec::new();
    for round in 0..MAX_ROUNDS {
        let missing = count.saturating_sub(placed.len());
        if free.len() < missing {
            return None;
        }
        // Of many replacements some will be in the way too, and spares save a round.
        let spares = if round > 0 && missing > 3 { missing / 2 } else { 0 };
        let wanted = (missing + spares).min(free.len());
        let added = scores.take_best(&mut free, wanted, rng);
        set_tiles(&mut level, &added, Tile::Octorok);
        placed.extend(added);
        level.octoroks = placed.len();

        let is_winnable = remove_obstructions(&mut level);
        placed.retain(|&pos| level.tiles[pos] == Tile::Octorok);
        if is_winnable && placed.len() >= count {
            // Octoroks don't affect each other, so a way past all of them is a way past fewer.
            set_tiles(&mut level, &placed[count..], Tile::Floor);
            return Some(Level { octoroks: count, ..level });
        }
    }
    None
}

/// Removes the Octoroks that threaten the start or block the way. True if the rest are proved to leave one.
fn remove_obstructions(level: &mut Level) -> bool {
    let too_close = winnable::octoroks_threatening_start(level);
    set_tiles(level, &too_close, Tile::Floor);
    match winnable::prove(level) {
        Winnability::Proved => true,
        Winnability::BlockedBy(octoroks) => {
            set_tiles(level, &octoroks, Tile::Floor);
            false
        }
    }
}

/// A good cell leaves room to dodge, and is in line with one that the hero must come to.
fn octorok_scores(level: &Level, free: &[Pos]) -> PlacementScores {
    let mut scores = PlacementScores::new(level.size());
    for (target, tile) in level.tiles.iter() {
        let in_line_score = match tile {
            Tile::Wall => continue,
            Tile::Piece | Tile::Door => IN_LINE_WITH_GOAL_SCORE,
            _ if walls::is_corridor(&level.tiles, target) => IN_LINE_WITH_CORRIDOR_SCORE,
            _ => continue,
        };
        for dir in Dir::ALL {
            let line = (1..=LINE_OF_SIGHT).map(|steps| target.stride(dir, steps));
            for pos in line.take_while(|&pos| level.tile(pos) != Tile::Wall).skip(1) {
                scores.add(pos, in_line_score);
            }
        }
        if tile != Tile::Floor {
            scores.add_around(target, NEAR_GOAL_RADIUS, |_| NEAR_GOAL_SCORE);
        }
    }
    for &pos in free {
        scores.add(pos, ADJACENT_WALL_SCORE * walls::count_around(&level.tiles, pos));
    }
    scores.repel(level.start, CLEARANCE);
    scores
}

fn set_tiles(level: &mut Level, cells: &[Pos], tile: Tile) {
    let tiles = Arc::make_mut(&mut level.tiles);
    for &pos in cells {
        tiles[pos] = tile;
    }
}
