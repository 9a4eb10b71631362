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
    /// What the planes from `GOLD_HELD` to `WUMPUSES` show, and the bounds that `OUTSIDE` does.
    counts: [usize; 3],
    bounds: Size,
}

impl Chart {
    /// `extent` must hold the mine.
    pub(crate) fn new(journal: &Journal, extent: Size) -> Self {
        let mut chart = Self {
            extent,
            planes: vec![0; PLANES * extent.area()],
            explorer: 0,
            counts: [0; 3],
            bounds: extent,
        };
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
        (self.explorer, self.counts, self.bounds) = (EXPLORER * self.extent.area(), [0; 3], self.extent);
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

        let scream = percepts.contains(Percepts::SCREAM).into();
        if self.planes[SCREAM * area] != scream {
            self.fill(SCREAM, scream);
        }
        let counts = [journal.gold(), journal.arrows(), journal.wumpuses_left()];
        if std::mem::replace(&mut self.counts, counts) != counts {
            (GOLD_HELD..).zip(counts).for_each(|(plane, count)| self.fill(plane, saturated(count)));
        }
        let bounds = Size::new(
            journal.bounds().width.min(self.extent.width),
            journal.bounds().height.min(self.extent.height),
        );
        if std::mem::replace(&mut self.bounds, bounds) != bounds {
            for (pos, entry) in self.extent.cells().zip(&mut self.planes[OUTSIDE * area..]) {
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
        self.planes[plane * area..][..area].fill(value);
    }
}

fn saturated(count: usize) -> u8 {
    count.try_into().unwrap_or(u8::MAX)
}
