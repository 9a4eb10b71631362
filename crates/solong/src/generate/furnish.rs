//! The start and the door at opposite ends of the plan, and pieces in its nooks.

use std::collections::VecDeque;
use std::sync::Arc;

use masmorra_core::{Grid, Pos, Rng};

use super::appeal::Appeal;
use super::plan::Plan;
use super::room::Plot;
use crate::{Level, Tile};

/// The level, and the floor that its rooms have left, room by room. `None` if the pieces don't fit.
pub(super) fn furnish(plan: Plan, pieces: usize, rng: &mut Rng) -> Option<(Level, Vec<Pos>)> {
    let Plan { mut tiles, rooms, .. } = plan;
    let anywhere = floor(&tiles, &[rng.pick(&rooms)?]).next()?;
    let remote = farthest(&tiles, anywhere);
    let start = match rooms.iter().find(|room| room.contains(remote)) {
        Some(&room) if rooms.len() > 2 => {
            floor(&tiles, &[room]).min_by_key(|pos| pos.distance(room.centre()))?
        }
        _ => remote,
    };
    let door = doorway(&tiles, farthest(&tiles, start));
    (tiles[start], tiles[door]) = (Tile::Start, Tile::Door);

    let mut appeal = Appeal::new(tiles.size());
    for &room in &rooms {
        // A piece in the first room would be found without a search.
        let base = if room.contains(start) { -30 } else { 0 };
        for pos in floor(&tiles, &[room]) {
            let nook = match walls(&tiles, pos) {
                _ if pos == room.centre() => 24,
                [true, false, true, false] | [false, true, false, true] => 0,
                walls => [0, 0, 10, 24, 0][walls.into_iter().filter(|&wall| wall).count()],
            };
            appeal.add(pos, base + nook);
        }
    }
    appeal.repel(start, 7);
    appeal.repel(door, 7);

    let is_home = |room: &Plot| rooms.len() > 2 && pieces < rooms.len() && room.contains(start);
    let away: Vec<Plot> = rooms.iter().copied().filter(|room| !is_home(room)).collect();
    let mut spots: Vec<Pos> = floor(&tiles, &away).collect();
    if spots.len() < pieces {
        return None;
    }
    for pos in appeal.take(&mut spots, pieces, rng) {
        tiles[pos] = Tile::Piece;
    }
    Some((Level { tiles: Arc::new(tiles), start, door, pieces, octoroks: 0, walkable_exit: false }, spots))
}

/// Which of an inner cell's neighbours are walls.
pub(super) fn walls(tiles: &Grid<Tile>, pos: Pos) -> [bool; 4] {
    pos.neighbours().map(|beside| tiles[beside] == Tile::Wall)
}

fn floor(tiles: &Grid<Tile>, rooms: &[Plot]) -> impl Iterator<Item = Pos> {
    rooms.iter().flat_map(|room| room.cells()).filter(|&pos| tiles[pos] == Tile::Floor)
}

/// The cell at the end of the longest walk. No shortest walk crosses it, so a door there blocks nothing.
fn farthest(tiles: &Grid<Tile>, from: Pos) -> Pos {
    let (mut unseen, mut open, mut last) = (tiles.clone(), VecDeque::from([from]), from);
    unseen[from] = Tile::Wall;
    while let Some(pos) = open.pop_front() {
        last = pos;
        for beside in pos.neighbours() {
            if std::mem::replace(&mut unseen[beside], Tile::Wall) != Tile::Wall {
                open.push_back(beside);
            }
        }
    }
    last
}

/// A recess in the wall beside this cell, where a door looks at home; failing that, the cell itself.
fn doorway(tiles: &Grid<Tile>, end: Pos) -> Pos {
    let is_recess = |&pos: &Pos| {
        let is_inner = pos.neighbours().into_iter().all(|beside| tiles.size().contains(beside));
        is_inner
            && tiles[pos] == Tile::Wall
            && walls(tiles, pos).into_iter().filter(|&wall| !wall).count() == 1
    };
    end.neighbours().into_iter().find(is_recess).unwrap_or(end)
}
