//! A flood fill that stays fast and small on 16 million cells: a bit a cell, and up to a word of them a step.

use std::collections::VecDeque;

use masmorra_core::{Grid, Pos};

use crate::Tile;

const WORD: usize = u64::BITS as usize;

/// The open cells that the water has not reached.
#[derive(Clone, Debug)]
pub(super) struct Flood {
    /// Laid out with a closed column after each row, and a closed row and a spare word above and below, so
    /// that the fill needs no test for the map's edge.
    dry: Vec<u64>,
    stride: usize,
}

impl Flood {
    /// A dry map, in which walls and doors are closed.
    pub(super) fn new(tiles: &Grid<Tile>) -> Self {
        let stride = tiles.size().width as usize + 1;
        let mut flood = Self { dry: vec![0; stride * (tiles.size().height as usize + 2) / WORD + 4], stride };
        for (y, row) in (0..).zip(tiles.rows()) {
            for (first, chunk) in (flood.bit(Pos::new(0, y))..).step_by(WORD).zip(row.chunks(WORD)) {
                let open =
                    |bits: u64, tile: &Tile| bits << 1 | u64::from(!matches!(tile, Tile::Wall | Tile::Door));
                flood.toggle(first, chunk.iter().rev().fold(0, open));
            }
        }
        flood
    }

    /// Opens a closed cell.
    pub(super) fn open(&mut self, pos: Pos) {
        self.toggle(self.bit(pos), 1);
    }

    /// Whether the cell, inside the map or next to it, is open and not yet reached.
    pub(super) fn is_dry(&self, pos: Pos) -> bool {
        self.word_from(self.bit(pos)) & 1 == 1
    }

    /// Whether this row has a dry cell, or one of the cells just after it is dry.
    pub(super) fn may_have_dry_cell(&self, y: i32) -> bool {
        let first = self.bit(Pos::new(0, y));
        (first..first + self.stride).step_by(WORD).any(|bit| self.word_from(bit) != 0)
    }

    /// Floods all that can be reached from this cell.
    pub(super) fn pour(&mut self, source: Pos) {
        // Breadth first, because the queue then holds only the water's edge.
        let mut seeds = VecDeque::from([self.bit(source)]);
        while let Some(mut first) = seeds.pop_front() {
            if self.word_from(first) & 1 == 0 {
                continue;
            }
            while let further @ 1.. = self.word_from(first - WORD).leading_ones() {
                first -= further as usize;
            }
            while let length @ 1.. = self.word_from(first).trailing_ones() {
                let run = u64::MAX >> (u64::BITS - length);
                self.toggle(first, run);
                for beside in [first - self.stride, first + self.stride] {
                    let dry = self.word_from(beside) & run;
                    let mut starts = dry & !(dry << 1);
                    while starts != 0 {
                        seeds.push_back(beside + starts.trailing_zeros() as usize);
                        starts &= starts - 1;
                    }
                }
                first += length as usize;
            }
        }
    }

    #[inline]
    fn word_from(&self, bit: usize) -> u64 {
        let (low, high) = (self.dry[bit / WORD], self.dry[bit / WORD + 1]);
        low >> (bit % WORD) | high << 1 << (WORD - 1 - bit % WORD)
    }

    #[inline]
    fn toggle(&mut self, first: usize, bits: u64) {
        self.dry[first / WORD] ^= bits << (first % WORD);
        self.dry[first / WORD + 1] ^= bits >> 1 >> (WORD - 1 - first % WORD);
    }

    fn bit(&self, pos: Pos) -> usize {
        (WORD + (pos.y + 1) as usize * self.stride).wrapping_add_signed(pos.x as isize)
    }
}
