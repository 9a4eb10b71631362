//! Octoroks by the pieces, the door and the passages, and the proof that they leave a way to win.

use std::sync::Arc;

use masmorra_core::{Dir, Grid, Pos, Rng};

use super::appeal::Appeal;
use super::furnish::walls;
use crate::timetable::{ALWAYS, Timetable};
use crate::{Level, Patrol, Tile};

/// Each round replaces the Octoroks that are in the way. A plan that needs more is given up.
const ROUNDS: usize = 12;

/// The level with so many Octoroks on some of these spots, proved winnable.
pub(super) fn post(mut level: Level, mut spots: Vec<Pos>, count: usize, rng: &mut Rng) -> Option<Level> {
    if count == 0 {
        return Some(level);
    }
    let mut appeal = posts(&level, &spots);
    let mut guards = Vec::new();
    for round in 0..ROUNDS {
        let missing = count.saturating_sub(guards.len());
        if spots.len() < missing {
            return None;
        }
        // Of many newcomers some will be in the way too, and spares save a round.
        let spares = if round > 0 && missing > 3 { missing / 2 } else { 0 };
        let wanted = (missing + spares).min(spots.len());
        let newcomers = appeal.take(&mut spots, wanted, rng);
        set(&mut level, &newcomers, Tile::Octorok);
        guards.extend(newcomers);
        level.octoroks = guards.len();

        let start = level.start;
        let too_close = touching(&level, (start, start), |pos| pos.distance(start) <= 1);
        set(&mut level, &too_close, Tile::Floor);
        let blockers = blockers(&level);
        set(&mut level, blockers.as_deref().unwrap_or_default(), Tile::Floor);
        guards.retain(|&pos| level.tiles[pos] == Tile::Octorok);
        if blockers.is_none() && guards.len() >= count {
            // Octoroks don't affect each other, so a way past all of them is a way past fewer.
            set(&mut level, &guards[count..], Tile::Floor);
            return Some(Level { octoroks: count, ..level });
        }
    }
    None
}

/// Good posts have room to dodge, and are in line with something that the hero must come to.
fn posts(level: &Level, spots: &[Pos]) -> Appeal {
    let mut appeal = Appeal::new(level.size());
    for (centre, tile) in level.tiles.iter().filter(|&(_, tile)| tile != Tile::Wall) {
        let worth = match (tile, walls(&level.tiles, centre)) {
            (Tile::Piece | Tile::Door, _) => 16,
            (_, [true, false, true, false] | [false, true, false, true]) => 2,
            _ => continue,
        };
        for dir in Dir::ALL {
            let line = (1..=4).map(|steps| centre.stride(dir, steps));
            for pos in line.take_while(|&pos| level.tile(pos) != Tile::Wall).skip(1) {
                appeal.add(pos, worth);
            }
        }
        if tile != Tile::Floor {
            appeal.add_around(centre, 3, |_| 6);
        }
    }
    for &pos in spots {
        appeal.add(pos, -4 * walls(&level.tiles, pos).into_iter().map(i32::from).sum::<i32>());
    }
    appeal.repel(level.start, 7);
    appeal
}

/// `None` if the level is proved winnable: the hero can wait at the start for any moment, fetch each piece
/// and come back, and then get to the door. Otherwise the Octoroks at the edge of where that is possible.
fn blockers(level: &Level) -> Option<Vec<Pos>> {
    let Some(table) = Timetable::new(level, &|| false) else { return Some(Vec::new()) };
    let (there, back) = (table.reachable(), table.leading_to(table.start));
    let round_trips = there.iter().zip(&back).map(|(there, back)| there & back != 0);
    let round_trip = Grid::from_cells(level.size(), round_trips.collect());
    let mut cells = level.tiles.cells().iter().zip(round_trip.cells());
    if table.safe(table.start) == ALWAYS
        && there[table.door] != 0
        && cells.all(|(&tile, &round_trip)| tile != Tile::Piece || round_trip)
    {
        return None;
    }
    let whole = (Pos::new(0, 0), Pos::new(level.size().width, level.size().height));
    Some(touching(level, whole, |pos| {
        !round_trip[pos]
            && pos.neighbours().into_iter().any(|beside| round_trip[beside] && beside != level.door)
    }))
}

/// The starts of the Octoroks near this rectangle that ever walk or spit into such a cell.
fn touching(level: &Level, (top_left, bottom_right): (Pos, Pos), is_such: impl Fn(Pos) -> bool) -> Vec<Pos> {
    Patrol::near(level, top_left, bottom_right)
        .filter(|patrol| {
            (0..Patrol::PERIOD).flat_map(|tick| patrol.threats(tick)).any(|(.., is)| is_such(is))
        })
        .map(|patrol| patrol.at(0).octorok.at)
        .collect()
}

fn set(level: &mut Level, cells: &[Pos], tile: Tile) {
    let tiles = Arc::make_mut(&mut level.tiles);
    cells.iter().for_each(|&pos| tiles[pos] = tile);
}
