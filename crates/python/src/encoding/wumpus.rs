//! The symbolic observation of a mine, which is made from the journal alone unless it is fully observed.

use masmorra_core::{Pos, Size};
use masmorra_wumpus::{Contents, Counts, Journal, Percepts, World};

/// The percepts that belong to a cell, as opposed to an action.
const CELL_PERCEPTS: [Percepts; 4] = [Percepts::BREEZE, Percepts::STENCH, Percepts::GLITTER, Percepts::GOLD];

// The planes. Those of `CELL_PERCEPTS` follow `VISITED`, and `EXPLORER` has one for each way of facing.
const VISITED: usize = 0;
const OUTSIDE: usize = 5;
const EXPLORER: usize = 6;
const GOLD_HELD: usize = 10;
const ARROWS: usize = 11;
const WUMPUSES: usize = 12;
const BUMP: usize = 13;
const SCREAM: usize = 14;
pub(crate) const PLANES: usize = 15;

/// A fully observed mine has a further plane for each of these, and then one for the cells outside it.
const SECRETS: [Contents; 3] = [Contents::PIT, Contents::WUMPUS, Contents::GOLD];
pub(crate) const SECRET_PLANES: usize = SECRETS.len() + 1;

/// The planes, updated after each action. An action changes little, so redrawing them would be most of a
/// step's work.
#[derive(Clone)]
pub(crate) struct Observation {
    extent: Size,
    planes: Vec<u8>,
    /// The entry that marks the explorer.
    explorer: usize,
    /// The [`status_key`] that the status planes were drawn for.
    status_key: u64,
}

impl Observation {
    /// `extent` must hold the mine.
    pub(crate) fn new(journal: &Journal, extent: Size) -> Self {
        let planes = vec![0; PLANES * extent.area()];
        let mut observation = Self { extent, planes, explorer: 0, status_key: 0 };
        observation.redraw(journal);
        observation
    }

    /// The greatest value in each plane, for mines with at most these counts.
    pub(crate) fn highs(most: Counts) -> Vec<u8> {
        let mut highs = vec![1; PLANES];
        highs[GOLD_HELD] = saturated(most.gold).max(1);
        highs[ARROWS..=WUMPUSES].fill(saturated(most.wumpuses).max(1));
        highs
    }

    pub(crate) fn planes(&self) -> &[u8] {
        &self.planes
    }

    pub(crate) fn redraw(&mut self, journal: &Journal) {
        self.planes.fill(0);
        self.explorer = EXPLORER * self.extent.area();
        self.status_key = 0;
        let far = journal.farthest();
        for pos in Size::new(far.x + 1, far.y + 1).cells() {
            if let Some(sensed) = journal.sensed(pos) {
                self.visit(pos, sensed);
            }
        }
        self.update(journal);
    }

    /// Catches up with one action.
    #[inline]
    pub(crate) fn update(&mut self, journal: &Journal) {
        let percepts = journal.percepts();
        self.visit(journal.at(), percepts);
        self.fill(BUMP, percepts.contains(Percepts::BUMP).into());

        let plane = EXPLORER + journal.facing() as usize;
        self.planes[self.explorer] = 0;
        self.explorer = plane * self.extent.area() + self.extent.index(journal.at());
        self.planes[self.explorer] = 1;

        let key = status_key(journal);
        if key != self.status_key {
            self.status_key = key;
            self.draw_status(journal);
        }
    }

    pub(crate) fn draw_secrets(&self, world: &World, out: &mut [u8]) {
        let area = self.extent.area();
        for (cell, pos) in self.extent.cells().enumerate() {
            for (plane, kind) in SECRETS.into_iter().enumerate() {
                out[plane * area + cell] = world.at(pos).contains(kind).into();
            }
            out[SECRETS.len() * area + cell] = u8::from(!world.size().contains(pos));
        }
    }

    /// Draws the planes that seldom change.
    fn draw_status(&mut self, journal: &Journal) {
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
        let area = self.extent.area();
        let cell = self.extent.index(pos);
        self.planes[VISITED * area + cell] = 1;
        for (plane, percept) in (VISITED + 1..).zip(CELL_PERCEPTS) {
            self.planes[plane * area + cell] = sensed.contains(percept).into();
        }
    }

    #[inline]
    fn fill(&mut self, plane: usize, value: u8) {
        let area = self.extent.area();
        let plane = &mut self.planes[plane * area..][..area];
        // A 4x4 mine's plane is filled by a single store, where the general case calls `memset`.
        match <&mut [u8; 16]>::try_from(&mut *plane) {
            Ok(small) => *small = [value; 16],
            Err(_) => plane.fill(value),
        }
    }
}

/// All that the status planes show, in one word so that it is compared at once. It is never 0.
#[inline]
fn status_key(journal: &Journal) -> u64 {
    // The Wumpuses' count is left out, since it changes only with a scream. A side takes 11 bits.
    let bounds = journal.bounds();
    (journal.gold() as u64) << 43
        | (journal.arrows() as u64) << 23
        | (bounds.width as u64) << 12
        | (bounds.height as u64) << 1
        | u64::from(journal.percepts().contains(Percepts::SCREAM))
}

fn saturated(count: usize) -> u8 {
    count.try_into().unwrap_or(u8::MAX)
}
