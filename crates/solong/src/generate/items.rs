//! Places the start and the door at opposite ends of a floor plan, and the pieces in its dead ends and corners.

use std::collections::VecDeque;
use std::sync::Arc;

use masmorra_core::{Grid, Pos, Rng};

use super::floor_plan::FloorPlan;
use super::region::Region;
use super::scores::{CLEARANCE, PlacementScores};
use super::walls;
use crate::{Level, Tile};

const ROOM_CENTRE_SCORE: i32 = 24;
const DEAD_END_SCORE: i32 = 24;
const CORNER_SCORE: i32 = 10;
/// A piece in the start's room would be found without a search.
const START_ROOM_SCORE: i32 = -30;

/// The level, and the floor that is still free, room by room. `None` if the pieces don't fit.
pub(super) fn place(plan: FloorPlan, pieces: usize, rng: &mut Rng) -> Option<(Level, Vec<Pos>)> {
    let FloorPlan { mut tiles, mut rooms, .. } = plan;
    let start = choose_start(&tiles, &rooms, rng)?;
    let door = choose_door(&tiles, start);
    tiles[start] = Tile::Start;
    tiles[door] = Tile::Door;

    let mut scores = piece_scores(&tiles, &rooms, start);
    scores.repel(start, CLEARANCE);
    scores.repel(door, CLEARANCE);

    // The start's room stays empty if there are enough others.
    if rooms.len() > 2 && pieces < rooms.len() {
        rooms.retain(|room| !room.contains(start));
    }
    let mut free: Vec<Pos> = rooms.iter().flat_map(|&room| floor_of(&tiles, room)).collect();
    if free.len() < pieces {
        return None;
    }
    for pos in scores.take_best(&mut free, pieces, rng) {
        tiles[pos] = Tile::Piece;
    }
    Some((Level { tiles: Arc::new(tiles), start, door, pieces, octoroks: 0, walkable_exit: false }, free))
}

/// The cell that is farthest from a random room, or the middle of its own room if there are several.
fn choose_start(tiles: &Grid<Tile>, rooms: &[Region], rng: &mut Rng) -> Option<Pos> {
    let anywhere = floor_of(tiles, rng.pick(rooms)?).next()?;
    let remote = farthest(tiles, anywhere);
    match rooms.iter().find(|room| room.contains(remote)) {
        Some(&room) if rooms.len() > 2 => floor_of(tiles, room).min_by_key(|pos| pos.distance(room.centre())),
        _ => Some(remote),
    }
}

/// A recess in the wall next to the cell that is farthest from the start; failing that, the cell itself.
/// No shortest path crosses either, so a door there blocks nothing.
fn choose_door(tiles: &Grid<Tile>, start: Pos) -> Pos {
    let is_recess = |&pos: &Pos| {
        let is_interior = pos.neighbours().into_iter().all(|neighbour| tiles.size().contains(neighbour));
        is_interior && tiles[pos] == Tile::Wall && walls::count_around(tiles, pos) == 3
    };
    let end = farthest(tiles, start);
    end.neighbours().into_iter().find(is_recess).unwrap_or(end)
}

fn piece_scores(tiles: &Grid<Tile>, rooms: &[Region], start: Pos) -> PlacementScores {
    let mut scores = PlacementScores::new(tiles.size());
    for &room in rooms {
        let room_score = if room.contains(start) { START_ROOM_SCORE } else { 0 };
        for pos in floor_of(tiles, room) {
            let cell_score = match walls::count_around(tiles, pos) {
                _ if pos == room.centre() => ROOM_CENTRE_SCORE,
                3 => DEAD_END_SCORE,
                2 if !walls::is_corridor(tiles, pos) => CORNER_SCORE,
                _ => 0,
            };
            scores.add(pos, room_score + cell_score);
        }
    }
    scores
}

fn floor_of(tiles: &Grid<Tile>, room: Region) -> impl Iterator<Item = Pos> {
    room.cells().filter(|&pos| tiles[pos] == Tile::Floor)
}

/// The last cell that a breadth-first search reaches.
fn farthest(tiles: &Grid<Tile>, from: Pos) -> Pos {
    // Visited cells become walls in this copy.
    let mut unvisited = tiles.clone();
    unvisited[from] = Tile::Wall;
    let mut open = VecDeque::from([from]);
    let mut last = from;
    while let Some(pos) = open.pop_front() {
        last = pos;
        for neighbour in pos.neighbours() {
            if unvisited[neighbour] != Tile::Wall {
                unvisited[neighbour] = Tile::Wall;
                open.push_back(neighbour);
            }
        }
    }
    last
}
