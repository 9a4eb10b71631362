//! The floor plan, by binary space partitioning: the map is split in two again and again, each leaf gets a
//! room, and passages are dug through each dividing wall.

use masmorra_core::{Dir, Grid, Pos, Rng, Size};

use super::random::between;
use super::region::{Region, interior};
use super::room::{self, RoomShape};
use crate::Tile;

/// About how many cells a dividing wall has for each passage. All its passages but one make loops.
const CELLS_PER_PASSAGE: i32 = 11;
/// How far a passage runs from its dividing wall, either way.
const MAX_DIG_LENGTH: i32 = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RoomStyle {
    Shaped,
    /// Rectangles that fill their regions, and so hold more.
    Plain,
}

/// Walls and floor. Every cell of floor can be reached from every other.
pub(super) struct FloorPlan {
    pub(super) tiles: Grid<Tile>,
    /// Rooms that are close in this list are close on the map.
    pub(super) rooms: Vec<Region>,
    style: RoomStyle,
    last_shape: RoomShape,
    /// No split leaves a shorter side. Small maps have small rooms, so as to have several.
    shortest_side: i32,
}

/// The wall between the two parts of a region.
#[derive(Clone, Copy)]
struct Divider {
    region: Region,
    /// The divider's top or left cell.
    first: Pos,
    /// The direction from the first part to the second: right or down.
    across: Dir,
    length: i32,
}

impl FloorPlan {
    pub(super) fn generate(size: Size, style: RoomStyle, rng: &mut Rng) -> Self {
        let shortest_side = match interior(size).area() {
            ..=120 => 3,
            121..=400 => 4,
            _ => 5,
        };
        let tiles = Grid::filled(size, Tile::Wall);
        let mut plan = Self { tiles, rooms: Vec::new(), style, last_shape: RoomShape::Plain, shortest_side };
        plan.partition(Region { corner: Pos::new(1, 1), size: interior(size) }, rng);
        plan
    }

    /// Fills the region with connected rooms, and returns a cell of their floor.
    fn partition(&mut self, region: Region, rng: &mut Rng) -> Pos {
        let Size { width, height } = region.size;
        let longest_unsplittable = 2 * self.shortest_side;
        // Rooms are a little wider than high, as screens are.
        let side_by_side = 4 * width >= 5 * height || height <= longest_unsplittable;
        let across = if side_by_side { Dir::Right } else { Dir::Down };
        let (length, breadth) = if side_by_side { (width, height) } else { (height, width) };
        let could_be_hall = length <= longest_unsplittable + 3 && breadth <= longest_unsplittable;
        let is_hall = could_be_hall && rng.chance(1, 2);
        if length <= longest_unsplittable || is_hall || breadth == 1 {
            return self.add_room(region, rng);
        }

        let margin = self.shortest_side.max(length / 3);
        let split = between(rng, margin, length - 1 - margin);
        let part = |offset, length| Region {
            corner: region.corner.stride(across, offset),
            size: if side_by_side { Size::new(length, height) } else { Size::new(width, length) },
        };
        let first_floor = self.partition(part(0, split), rng);
        let second_floor = self.partition(part(split + 1, length - split - 1), rng);
        let divider = Divider { region, first: region.corner.stride(across, split), across, length: breadth };
        if !self.dig_passages(divider, rng) {
            let bend = Pos::new(first_floor.x, second_floor.y);
            self.dig(first_floor, bend);
            self.dig(bend, second_floor);
        }
        first_floor
    }

    /// Carves a room in the region, and returns a cell of its floor.
    fn add_room(&mut self, region: Region, rng: &mut Rng) -> Pos {
        let mut room = region;
        if self.style == RoomStyle::Shaped {
            room = room::shrink(region, rng);
            self.last_shape = RoomShape::choose(room.size, self.last_shape, rng);
        }
        self.last_shape.carve(room, &mut self.tiles, rng);
        self.rooms.push(room);
        room.cells().find(|&pos| self.tiles[pos] == Tile::Floor).unwrap_or(room.corner)
    }

    /// Digs a straight passage through each section of the wall that allows one. False if none does.
    fn dig_passages(&mut self, divider: Divider, rng: &mut Rng) -> bool {
        let length = divider.length;
        let sections = match length {
            ..=8 => 1,
            9 | 10 => 2,
            _ => (length + CELLS_PER_PASSAGE - 2) / CELLS_PER_PASSAGE,
        };
        let mut dug_any = false;
        for section in 0..sections {
            let from = section * length / sections;
            let to = (section + 1) * length / sections;
            if let Some([one_end, other_end]) = self.choose_passage(divider, from, to, rng) {
                self.dig(one_end, other_end);
                dug_any = true;
            }
        }
        dug_any
    }

    /// The ends of a passage through the cells `from..to` of the wall. It prefers their middle, so that two
    /// passages are not side by side.
    fn choose_passage(&self, divider: Divider, from: i32, to: i32, rng: &mut Rng) -> Option<[Pos; 2]> {
        let Divider { region, first, across, .. } = divider;
        let along = if across == Dir::Right { Dir::Down } else { Dir::Right };
        let mut best = None;
        let mut best_cost = i32::MAX;
        for offset in from..to {
            let gap = first.stride(along, offset);
            let Some(one_end) = self.passage_end(region, gap, across) else { continue };
            let Some(other_end) = self.passage_end(region, gap, across.opposite()) else { continue };
            let off_centre = (2 * offset + 1 - from - to).abs();
            let cost = off_centre + between(rng, 0, 4);
            if cost < best_cost {
                best = Some([one_end, other_end]);
                best_cost = cost;
            }
        }
        best
    }

    /// The floor that a straight passage from `gap` comes to, if it runs beside no other on the way.
    fn passage_end(&self, region: Region, gap: Pos, dir: Dir) -> Option<Pos> {
        let is_floor = |pos| self.tiles[pos] != Tile::Wall;
        for steps in 0..=MAX_DIG_LENGTH {
            let pos = gap.stride(dir, steps);
            if !region.contains(pos) {
                return None;
            }
            if is_floor(pos) {
                return Some(pos);
            }
            if is_floor(pos.step(dir.turned(1))) || is_floor(pos.step(dir.turned(3))) {
                return None;
            }
        }
        None
    }

    /// Makes floor of a straight line.
    fn dig(&mut self, from: Pos, to: Pos) {
        for pos in Region::spanning(from, to).cells() {
            self.tiles[pos] = Tile::Floor;
        }
    }
}
