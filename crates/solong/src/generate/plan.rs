//! The floor plan: the map is cut in two again and again, and passages are dug through each cut.

use masmorra_core::{Dir, Grid, Pos, Rng, Size};

use super::room::{Plot, Shape};
use super::{between, inside};
use crate::Tile;

/// A cut has a passage for about every so many cells. All but one of them make loops.
const PASSAGE_EVERY: i32 = 11;
/// How far a passage runs from its cut, either way.
const LONGEST_DIG: i32 = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    Ornate,
    /// Plain rooms, which hold more.
    Bare,
}

/// Walls and floor. Every cell of floor can be reached from every other.
pub(super) struct Plan {
    pub(super) tiles: Grid<Tile>,
    /// Rooms that are close in this list are close on the map.
    pub(super) rooms: Vec<Plot>,
    style: Style,
    last_shape: Shape,
    /// The shortest side of a plot. Small maps have small rooms, so as to have several.
    least: i32,
}

impl Plan {
    pub(super) fn draw(size: Size, style: Style, rng: &mut Rng) -> Self {
        let least = match inside(size).area() {
            ..=120 => 3,
            121..=400 => 4,
            _ => 5,
        };
        let tiles = Grid::filled(size, Tile::Wall);
        let mut plan = Self { tiles, rooms: Vec::new(), style, last_shape: Shape::Plain, least };
        plan.divide(Plot { corner: Pos::new(1, 1), size: inside(size) }, rng);
        plan
    }

    /// Fills the plot with joined rooms, and returns a cell of their floor.
    fn divide(&mut self, plot: Plot, rng: &mut Rng) -> Pos {
        let Size { width, height } = plot.size;
        // Rooms are a little wider than high, as screens are.
        let across = if 4 * width >= 5 * height || height <= 2 * self.least { Dir::Right } else { Dir::Down };
        let (length, breadth) = if across == Dir::Right { (width, height) } else { (height, width) };
        let is_hall = length <= 2 * self.least + 3 && breadth <= 2 * self.least && rng.chance(1, 2);
        if length <= 2 * self.least || is_hall || breadth == 1 {
            return self.add_room(plot, rng);
        }
        let margin = self.least.max(length / 3);
        let cut = between(rng, margin, length - 1 - margin);
        let part = |from, length| Plot {
            corner: plot.corner.stride(across, from),
            size: if across == Dir::Right { Size::new(length, height) } else { Size::new(width, length) },
        };
        let first = self.divide(part(0, cut), rng);
        let second = self.divide(part(cut + 1, length - cut - 1), rng);
        if !self.pierce(plot, plot.corner.stride(across, cut), across, breadth, rng) {
            let bend = Pos::new(first.x, second.y);
            self.dig(first, bend);
            self.dig(bend, second);
        }
        first
    }

    fn add_room(&mut self, plot: Plot, rng: &mut Rng) -> Pos {
        let mut room = plot;
        if self.style == Style::Ornate {
            room = plot.shrunk(rng);
            self.last_shape = Shape::choose(room.size, self.last_shape, rng);
        }
        self.last_shape.carve(room, &mut self.tiles, rng);
        self.rooms.push(room);
        room.cells().find(|&pos| self.tiles[pos] == Tile::Floor).unwrap_or(room.corner)
    }

    /// Digs passages through the cut that begins at `first`. False if there is no good place for any.
    fn pierce(&mut self, plot: Plot, first: Pos, across: Dir, length: i32, rng: &mut Rng) -> bool {
        let along = if across == Dir::Right { Dir::Down } else { Dir::Right };
        let stretches = (length + PASSAGE_EVERY - 2) / PASSAGE_EVERY + i32::from(length == 9 || length == 10);
        let stretches = stretches.max(1);
        let mut pierced = false;
        for stretch in 0..stretches {
            let (from, to) = (stretch * length / stretches, (stretch + 1) * length / stretches);
            let passages = (from..to).filter_map(|step| {
                let gap = first.stride(along, step);
                let ends =
                    (self.breakthrough(plot, gap, across)?, self.breakthrough(plot, gap, across.opposite())?);
                // Away from the stretch's ends, so that two passages are never side by side.
                Some(((2 * step + 1 - from - to).abs() + between(rng, 0, 4), ends))
            });
            if let Some((_, (one, other))) = passages.min_by_key(|&(cost, _)| cost) {
                self.dig(one, other);
                pierced = true;
            }
        }
        pierced
    }

    /// The floor that a straight dig comes to, if it grazes no other on the way.
    fn breakthrough(&self, plot: Plot, gap: Pos, dir: Dir) -> Option<Pos> {
        let is_wall = |pos| self.tiles[pos] == Tile::Wall;
        let mut line =
            (0..=LONGEST_DIG).map(|step| gap.stride(dir, step)).take_while(|&pos| plot.contains(pos));
        line.find(|&pos| ![pos, pos.step(dir.turned(1)), pos.step(dir.turned(3))].into_iter().all(is_wall))
            .filter(|&pos| !is_wall(pos))
    }

    /// Clears a straight line.
    fn dig(&mut self, from: Pos, to: Pos) {
        let size = Size::new((from.x - to.x).abs() + 1, (from.y - to.y).abs() + 1);
        for pos in (Plot { corner: Pos::new(from.x.min(to.x), from.y.min(to.y)), size }).cells() {
            self.tiles[pos] = Tile::Floor;
        }
    }
}
