//! A scanline flood fill that stays fast and small on 16 million cells: a bit a cell, and up to a word of
//! them a step.

use std::collections::VecDeque;

use masmorra_core::{Grid, Pos};

use crate::Tile;

const WORD_BITS: usize = u64::BITS as usize;

pub(super) struct FloodFill {
    /// A bit for each open cell that is not filled yet. There is a closed column after each row, and a closed
    /// row and a spare word above and below, so that the fill needs no test for the map's edge.
    unfilled: Vec<u64>,
    /// The bits from one row to the next.
    stride: usize,
}

impl FloodFill {
    /// An unfilled map, in which walls and doors are closed.
    pub(super) fn new(tiles: &Grid<Tile>) -> Self {
        let stride = tiles.size().width as usize + 1;
        let padded_rows = tiles.size().height as usize + 2;
        let mut flood = Self { unfilled: vec![0; stride * padded_rows / WORD_BITS + 4], stride };
        for (y, row) in (0..).zip(tiles.rows()) {
            let row_start = flood.bit(Pos::new(0, y));
            for (index, chunk) in row.chunks(WORD_BITS).enumerate() {
                flood.toggle(row_start + index * WORD_BITS, open_bits(chunk));
            }
        }
        flood
    }

    /// Opens a closed cell.
    pub(super) fn open(&mut self, pos: Pos) {
        self.toggle(self.bit(pos), 1);
    }

    /// Whether the cell, inside the map or next to it, is open and not filled.
    pub(super) fn is_unfilled(&self, pos: Pos) -> bool {
        self.word_from(self.bit(pos)) & 1 == 1
    }

    /// False only if the row has no unfilled cell. It reads whole words, so it may see into later rows.
    pub(super) fn may_have_unfilled_cell(&self, y: i32) -> bool {
        let first = self.bit(Pos::new(0, y));
        (first..first + self.stride).step_by(WORD_BITS).any(|bit| self.word_from(bit) != 0)
    }

    /// Fills all that can be reached from this cell.
    pub(super) fn fill_from(&mut self, source: Pos) {
        // Breadth first, because the queue then holds only the frontier.
        let mut seeds = VecDeque::from([self.bit(source)]);
        while let Some(seed) = seeds.pop_front() {
            if self.word_from(seed) & 1 == 1 {
                self.fill_span(self.span_start(seed), &mut seeds);
            }
        }
    }

    /// The left end of the span of unfilled cells that holds this one.
    fn span_start(&self, mut bit: usize) -> usize {
        loop {
            let unfilled_before = self.word_from(bit - WORD_BITS).leading_ones();
            if unfilled_before == 0 {
                return bit;
            }
            bit -= unfilled_before as usize;
        }
    }

    /// Fills a span from its left end, and adds a seed for each span that it touches above and below.
    fn fill_span(&mut self, mut first: usize, seeds: &mut VecDeque<usize>) {
        loop {
            let length = self.word_from(first).trailing_ones();
            if length == 0 {
                return;
            }
            let mask = u64::MAX >> (u64::BITS - length);
            self.toggle(first, mask);
            for adjacent in [first - self.stride, first + self.stride] {
                let unfilled = self.word_from(adjacent) & mask;
                let mut span_starts = unfilled & !(unfilled << 1);
                while span_starts != 0 {
                    seeds.push_back(adjacent + span_starts.trailing_zeros() as usize);
                    span_starts &= span_starts - 1;
                }
            }
            first += length as usize;
        }
    }

    /// The 64 bits from this one on.
    #[inline]
    fn word_from(&self, bit: usize) -> u64 {
        let (word, offset) = (bit / WORD_BITS, bit % WORD_BITS);
        let low = self.unfilled[word] >> offset;
        // In two shifts, because one of 64 would overflow.
        let high = (self.unfilled[word + 1] << 1) << (WORD_BITS - 1 - offset);
        low | high
    }

    /// Flips those of the 64 bits from `first` on that are in the mask.
    #[inline]
    fn toggle(&mut self, first: usize, mask: u64) {
        let (word, offset) = (first / WORD_BITS, first % WORD_BITS);
        self.unfilled[word] ^= mask << offset;
        self.unfilled[word + 1] ^= (mask >> 1) >> (WORD_BITS - 1 - offset);
    }

    fn bit(&self, pos: Pos) -> usize {
        let row_start = WORD_BITS + (pos.y + 1) as usize * self.stride;
        row_start.wrapping_add_signed(pos.x as isize)
    }
}

/// A bit for each of up to 64 tiles, set if it is neither a wall nor a door.
fn open_bits(tiles: &[Tile]) -> u64 {
    let mut bits = 0;
    for tile in tiles.iter().rev() {
        let is_open = !matches!(tile, Tile::Wall | Tile::Door);
        bits = bits << 1 | u64::from(is_open);
    }
    bits
}
