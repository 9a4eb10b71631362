//! Mines that need a given technique, found by a Metropolis search.
//!
//! Hardly any random layout is a good puzzle, but most are some moves from one. So one danger at a time is
//! moved, until nothing falls short of the [`Aims`]. The gold is placed last, behind the last step.

use masmorra_core::{Rng, Size};

use super::aims::Aims;
use crate::grade::cells::{Cells, around, each, first, pick, set_of};
use crate::grade::solver::Layout;
use crate::{Contents, Difficulty, ENTRANCE, World};

/// The moves of one search, for each cell of the mine.
const MOVES_PER_CELL: usize = 40;
/// The most moves of one search, so that a large mine does not keep the player waiting.
const MAX_MOVES: usize = 2400;
/// The searches in vain after which the aims are lowered.
const SEARCHES_PER_AIM: usize = 2;
const MAX_SEARCHES: usize = 1000;

struct Search {
    size: Size,
    pits: usize,
    /// The cells that may hold a danger. One beside the entrance would leave nothing to deduce.
    far: Cells,
}

pub(super) fn build(size: Size, pits: usize, difficulty: Difficulty, rng: &mut Rng) -> Option<World> {
    let search = Search { size, pits, far: set_of(size.cells().filter(|pos| pos.distance(ENTRANCE) >= 2)) };
    let mut aims = Aims::draw(size, pits, difficulty, rng);
    for searches in 1..=MAX_SEARCHES {
        if let Some(world) = search.run(&aims, rng) {
            return Some(world);
        }
        if searches % SEARCHES_PER_AIM == 0 {
            aims.lower(size, searches / SEARCHES_PER_AIM);
        }
    }
    None
}

impl Search {
    /// One search, from a random layout.
    fn run(&self, aims: &Aims, rng: &mut Rng) -> Option<World> {
        let mut layout = self.random_layout(rng);
        let mut shortfall = usize::MAX;
        for _ in 0..MAX_MOVES.min(MOVES_PER_CELL * self.size.area()) {
            let moved = self.with_one_moved(layout, rng);
            let assessment = aims.assess(moved);
            if assessment.shortfall == 0 {
                return Some(self.world(moved, pick(assessment.gold_places, rng)));
            }
            // Each point that a move loses makes it a quarter as likely to be kept.
            let loss = assessment.shortfall.saturating_sub(shortfall);
            if 2 * loss <= rng.bits().trailing_zeros() as usize {
                layout = moved;
                shortfall = assessment.shortfall;
            }
        }
        None
    }

    fn random_layout(&self, rng: &mut Rng) -> Layout {
        let wumpus = pick(self.far, rng);
        let mut pits = 0;
        for _ in 0..self.pits {
            pits |= pick(self.far & !wumpus & !pits, rng);
        }
        Layout { all: set_of(self.size.cells()), pits, wumpus }
    }

    /// Moves a pit or the Wumpus, to a cell close by or to any.
    fn with_one_moved(&self, mut layout: Layout, rng: &mut Rng) -> Layout {
        let free = self.far & !layout.pits & !layout.wumpus;
        let dangers = if rng.chance(1, 6) { &mut layout.wumpus } else { &mut layout.pits };
        let from = pick(*dangers, rng);
        let close = around((from | around(from)) & layout.all) & free;
        let to = pick(if close != 0 && rng.chance(1, 2) { close } else { free }, rng);
        *dangers ^= from | to;
        layout
    }

    fn world(&self, layout: Layout, gold: Cells) -> World {
        let mut world = World::empty(self.size);
        for (kind, cells) in
            [(Contents::PIT, layout.pits), (Contents::WUMPUS, layout.wumpus), (Contents::GOLD, gold)]
        {
            for cell in each(cells) {
                world.cells[first(cell)] |= kind;
            }
        }
        world
    }
}
