//! Walking the map with no Octoroks in it. Cells are numbered in reading order.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use masmorra_core::{Dir, Pos};

use crate::{Level, Tile};

pub(super) const UNREACHED: u32 = u32::MAX;

pub(super) struct Terrain<'a> {
    pub(super) level: &'a Level,
    /// The cells of the start, the pieces in reading order, and the door.
    pub(super) stops: Vec<u32>,
    /// What to add to a cell for its neighbour in each direction. The border is wall, so none wraps.
    offsets: [u32; 4],
    /// Scratch space, all `UNREACHED` between searches, and the cells that the present one has written.
    distance: Vec<u32>,
    touched: Vec<u32>,
}

impl<'a> Terrain<'a> {
    pub(super) fn new(level: &'a Level) -> Self {
        let (size, width) = (level.size(), level.size().width as u32);
        let pieces =
            (0..).zip(level.tiles.cells()).filter(|&(_, &tile)| tile == Tile::Piece).map(|(cell, _)| cell);
        let stops = [size.index(level.start) as u32]
            .into_iter()
            .chain(pieces)
            .chain([size.index(level.door) as u32])
            .collect();
        let offsets = [width.wrapping_neg(), 1, width, u32::MAX];
        Self { level, stops, offsets, distance: vec![UNREACHED; size.area()], touched: Vec::new() }
    }

    pub(super) fn place(&self, stop: usize) -> Pos {
        self.level.size().pos(self.stops[stop] as usize)
    }

    /// The stop in this cell.
    #[inline]
    pub(super) fn stop_at(&self, cell: u32) -> Option<usize> {
        match self.level.tiles.cells()[cell as usize] {
            Tile::Start => Some(0),
            Tile::Door => Some(self.stops.len() - 1),
            Tile::Piece => {
                Some(1 + self.stops[1..self.stops.len() - 1].partition_point(|&piece| piece < cell))
            }
            _ => None,
        }
    }

    /// The neighbours that are no walls.
    #[inline]
    pub(super) fn beside(&self, cell: u32) -> impl Iterator<Item = u32> + use<'a> {
        let tiles = self.level.tiles.cells();
        self.offsets
            .map(|offset| cell.wrapping_add(offset))
            .into_iter()
            .filter(|&next| tiles[next as usize] != Tile::Wall)
    }

    /// Whether a walk may pass through this cell, and not only begin or end in it.
    #[inline]
    pub(super) fn leads_on(&self, cell: u32) -> bool {
        self.level.walkable_exit || self.level.tiles.cells()[cell as usize] != Tile::Door
    }

    /// Calls `visit` with each other stop and its distance, from the nearest, until it breaks off.
    pub(super) fn spread(&mut self, stop: usize, mut visit: impl FnMut(usize, u32) -> ControlFlow<()>) {
        self.begin(self.stops[stop]);
        let mut head = 0;
        while let Some(&cell) = self.touched.get(head) {
            let distance = self.distance[cell as usize];
            if head > 0 && self.stop_at(cell).is_some_and(|stop| visit(stop, distance).is_break()) {
                return;
            }
            if head == 0 || self.leads_on(cell) {
                for next in self.beside(cell) {
                    if self.distance[next as usize] == UNREACHED {
                        self.distance[next as usize] = distance + 1;
                        self.touched.push(next);
                    }
                }
            }
            head += 1;
        }
    }

    /// The distance from this stop to every cell.
    pub(super) fn distances_from(&mut self, stop: usize) -> Vec<u32> {
        self.spread(stop, |_, _| ControlFlow::Continue(()));
        self.distance.clone()
    }

    /// The steps that visit the stops in this order.
    pub(super) fn walk(&mut self, order: &[u32]) -> Vec<Dir> {
        let mut steps = Vec::new();
        for pair in order.windows(2) {
            let (mut cell, goal) = (self.stops[pair[0] as usize], self.stops[pair[1] as usize]);
            self.search(goal, cell);
            while cell != goal {
                let nearer = |&(_, next): &(Dir, u32)| {
                    self.distance[next as usize] == self.distance[cell as usize] - 1
                        && (next == goal || self.leads_on(next))
                };
                let ways = Dir::ALL.map(|dir| (dir, cell.wrapping_add(self.offsets[dir as usize])));
                // Going straight on where that is as short makes a route that looks like a person's.
                let straight = steps.last().map(|&dir: &Dir| ways[dir as usize]);
                let (dir, next) =
                    straight.into_iter().chain(ways).find(nearer).expect("the search left a way back");
                steps.push(dir);
                cell = next;
            }
        }
        steps
    }

    /// A* from `source` until `goal` has its distance. A step towards the goal keeps the estimate and any
    /// other adds two, so a deque orders the cells without a heap.
    fn search(&mut self, source: u32, goal: u32) {
        let size = self.level.size();
        let (target, mut open) = (size.pos(goal as usize), VecDeque::from([source]));
        self.begin(source);
        while let Some(cell) = open.pop_front().filter(|&cell| cell != goal) {
            let (pos, distance) = (size.pos(cell as usize), self.distance[cell as usize] + 1);
            let towards = [target.y < pos.y, target.x > pos.x, target.y > pos.y, target.x < pos.x];
            for (offset, towards) in self.offsets.into_iter().zip(towards) {
                let next = cell.wrapping_add(offset);
                let passable = self.level.tiles.cells()[next as usize] != Tile::Wall
                    && (next == goal || self.leads_on(next));
                if passable && distance < self.distance[next as usize] {
                    if std::mem::replace(&mut self.distance[next as usize], distance) == UNREACHED {
                        self.touched.push(next);
                    }
                    if towards { open.push_front(next) } else { open.push_back(next) }
                }
            }
        }
    }

    fn begin(&mut self, source: u32) {
        self.touched.drain(..).for_each(|cell| self.distance[cell as usize] = UNREACHED);
        self.distance[source as usize] = 0;
        self.touched.push(source);
    }
}
