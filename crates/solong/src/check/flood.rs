//! A flood fill that stays fast and small on 16 million cells: a bit a cell, a whole run at a time.

use std::collections::VecDeque;

use fixedbitset::FixedBitSet;
use masmorra_core::{Grid, Pos};

use crate::Tile;

/// The open cells that the water has not reached.
#[derive(Clone, Debug)]
pub(super) struct Flood {
    /// Laid out with a closed column after each row, and a closed row above and below, so that the fill
    /// needs no test for the map's edge.
    dry: FixedBitSet,
    stride: usize,
}

impl Flood {
    /// A dry map, in which walls and doors are closed.
    pub(super) fn new(tiles: &Grid<Tile>) -> Self {
        let stride = tiles.size().width as usize + 1;
        let bits = stride * (tiles.size().height as usize + 2);
        let mut blocks = vec![0; bits / BLOCK + 2];
        for (y, row) in tiles.rows().enumerate() {
            for (chunk_index, chunk) in row.chunks(BLOCK).enumerate() {
                let open = |bits: usize, tile: &Tile| {
                    bits << 1 | usize::from(!matches!(tile, Tile::Wall | Tile::Door))
                };
                let (open, first) =
                    (chunk.iter().rev().fold(0, open), (y + 1) * stride + chunk_index * BLOCK);
                blocks[first / BLOCK] |= open << (first % BLOCK);
                blocks[first / BLOCK + 1] |= open >> 1 >> (BLOCK - 1 - first % BLOCK);
            }
        }
        Self { dry: FixedBitSet::with_capacity_and_blocks(bits, blocks), stride }
    }

    /// Opens a closed cell.
    pub(super) fn open(&mut self, pos: Pos) {
        self.dry.insert(self.bit(pos));
    }

    /// Whether the cell, inside the map or next to it, is open and not yet reached.
    pub(super) fn is_dry(&self, pos: Pos) -> bool {
        self.dry.contains(self.bit(pos))
    }

    pub(super) fn has_dry_cell(&self, y: i32) -> bool {
        let first = self.bit(Pos::new(0, y));
        self.dry.contains_any_in_range(first..first + self.stride)
    }

    /// Floods all that can be reached from this cell.
    pub(super) fn pour(&mut self, source: Pos) {
        // Breadth first, because the queue then holds only the water's edge.
        let mut seeds = VecDeque::from([self.bit(source)]);
        while let Some(seed) = seeds.pop_front() {
            if !self.dry[seed] {
                continue;
            }
            let mut bit = seed;
            while self.dry[bit - 1] {
                bit -= 1;
            }
            let mut was_dry = [false; 2];
            while self.dry[bit] {
                self.dry.remove(bit);
                for (beside, was_dry) in [bit - self.stride, bit + self.stride].into_iter().zip(&mut was_dry)
                {
                    if self.dry[beside] && !*was_dry {
                        seeds.push_back(beside);
                    }
                    *was_dry = self.dry[beside];
                }
                bit += 1;
            }
        }
    }

    fn bit(&self, pos: Pos) -> usize {
        ((pos.y + 1) as usize * self.stride).wrapping_add_signed(pos.x as isize)
    }
}

const BLOCK: usize = usize::BITS as usize;
