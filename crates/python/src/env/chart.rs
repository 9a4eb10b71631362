//! The symbolic observation of a mine, which is made from the journal alone.

use masmorra_core::{Pos, Size};
use masmorra_wumpus::{Counts, Journal, Percepts};

const LASTING: [Percepts; 4] = [Percepts::BREEZE, Percepts::STENCH, Percepts::GLITTER, Percepts::GOLD];

// The planes. The lasting percepts follow the visited cells, and there is one for each way of facing.
const VISITED: usize = 0;
const OUTSIDE: usize = 5;
const EXPLORER: usize = 6;
const GOLD_HELD: usize = 10;
const ARROWS: usize = 11;
const WUMPUSES: usize = 12;
const BUMP: usize = 13;
const SCREAM: usize = 14;
pub(crate) const PLANES: usize = 15;

/// Planes that follow a journal. An action changes little, so redrawing them would be most of a step's work.
#[derive(Clone)]
pub(crate) struct Chart {
    extent: Size,
    planes: Vec<u8>,
    /// The entry that marks the explorer.
    explorer: usize,
    /// What the planes that seldom change show, in one word so that it is compared at once.
    rarities: u64,
}

impl Chart {
    /// `extent` must hold the mine.
    pub(crate) fn new(journal: &Journal, extent: Size) -> Self {
        let mut chart = Self { extent, planes: vec![0; PLANES * extent.area()], explorer: 0, rarities: 0 };
        chart.redraw(journal);
        chart
    }

    /// The greatest value in each plane, for mines with at most these counts.
    pub(super) fn highs(most: Counts) -> Vec<u8> {
        let mut highs = vec![1; PLANES];
        highs[GOLD_HELD] = saturated(most.gold).max(1);
        highs[ARROWS..=WUMPUSES].fill(saturated(most.wumpuses).max(1));
        highs
    }

    pub(crate) fn planes(&self) -> &[u8] {
        &self.planes
    }

    pub(super) fn redraw(&mut self, journal: &Journal) {
        self.planes.fill(0);
        (self.explorer, self.rarities) = (EXPLORER * self.extent.area(), 0);
        let far = journal.farthest();
        for pos in Size::new(far.x + 1, far.y + 1).cells() {
            journal.sensed(pos).into_iter().for_each(|sensed| self.visit(pos, sensed));
        }
        self.follow(journal);
    }

    /// Catches up with one action.
    #[inline]
    pub(super) fn follow(&mut self, journal: &Journal) {
        let (area, percepts) = (self.extent.area(), journal.percepts());
        self.visit(journal.at(), percepts);
        self.planes[self.explorer] = 0;
        self.explorer = (EXPLORER + journal.facing() as usize) * area + self.extent.index(journal.at());
        self.planes[self.explorer] = 1;
        self.fill(BUMP, percepts.contains(Percepts::BUMP).into());

        // The Wumpuses' count changes only with a scream, and the bounds are at most 1024.
        let (scream, bounds) = (percepts.contains(Percepts::SCREAM), journal.bounds());
        let counts = (journal.gold() as u64) << 43 | (journal.arrows() as u64) << 23;
        let rarities = counts | (bounds.width as u64) << 12 | (bounds.height as u64) << 1 | u64::from(scream);
        if std::mem::replace(&mut self.rarities, rarities) != rarities {
            self.draw_rarities(journal);
        }
    }

    fn draw_rarities(&mut self, journal: &Journal) {
        self.fill(GOLD_HELD, saturated(journal.gold()));
        self.fill(ARROWS, saturated(journal.arrows()));
        self.fill(WUMPUSES, saturated(journal.wumpuses_left()));
        self.fill(SCREAM, journal.percepts().contains(Percepts::SCREAM).into());
        let bounds = journal.bounds();
        if bounds.width < self.extent.width || bounds.height < self.extent.height {
            for (pos, entry) in self.extent.cells().zip(&mut self.planes[OUTSIDE * self.extent.area()..]) {
                *entry = u8::from(!bounds.contains(pos));
            }
        }
    }

    #[inline]
    fn visit(&mut self, pos: Pos, sensed: Percepts) {
        let (area, cell) = (self.extent.area(), self.extent.index(pos));
        self.planes[VISITED * area + cell] = 1;
        for (plane, percept) in (VISITED + 1..).zip(LASTING) {
            self.planes[plane * area + cell] = sensed.contains(percept).into();
        }
    }

    #[inline]
    fn fill(&mut self, plane: usize, value: u8) {
        let area = self.extent.area();
        let plane = &mut self.planes[plane * area..][..area];
        // The usual mine's plane is a single store, where the general case is a call.
        match <&mut [u8; 16]>::try_from(&mut *plane) {
            Ok(small) => *small = [value; 16],
            Err(_) => plane.fill(value),
        }
    }
}

fn saturated(count: usize) -> u8 {
    count.try_into().unwrap_or(u8::MAX)
}
