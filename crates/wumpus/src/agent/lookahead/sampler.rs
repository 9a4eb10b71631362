//! Random mines that fit the odds, and what safe exploration reaches in each.

use masmorra_core::Rng;

use super::window::{Cells, Window, members, neighbours};
use crate::Thing;
use crate::reason::{Hypothesis, Marginals};

/// Samples the window under one hypothesis.
pub(super) struct Sampler {
    in_mine: Cells,
    no_pit: Cells,
    no_wumpus: Cells,
    pits: CellChances,
    wumpuses: CellChances,
    gold: CellChances,
    /// The pits' chances in sixteenths, as four planes of bits from the lowest.
    pit_planes: [Cells; 4],
}

impl Sampler {
    pub(super) fn new(hypothesis: &Hypothesis, window: &Window) -> Self {
        let [pits, wumpuses, gold] =
            Thing::ALL.map(|thing| CellChances::new(thing, hypothesis.marginals(thing), window));
        Self {
            in_mine: window.within(hypothesis.size),
            no_pit: !pits.possible(),
            no_wumpus: !wumpuses.possible(),
            pit_planes: pits.bit_planes(),
            pits,
            wumpuses,
            gold,
        }
    }

    /// The new cells that safe exploration reaches from `entered`, in one sampled mine.
    pub(super) fn explore(&self, window: &Window, entered: Cells, has_arrow: bool, rng: &mut Rng) -> Cells {
        let breezes = neighbours(self.sample_pits(window, entered, rng));
        // With an arrow in hand, a Wumpus is no lasting obstacle.
        let wumpus = if has_arrow { 0 } else { self.wumpuses.pick(!entered, rng) };
        let stenches = neighbours(wumpus);
        let known_no_wumpus = if wumpus == 0 { Cells::MAX } else { self.no_wumpus };

        let mut visited = window.visited | (entered & self.in_mine);
        loop {
            let no_pit = self.no_pit | neighbours(visited & !breezes);
            let no_wumpus = known_no_wumpus | neighbours(visited & !stenches);
            let next = neighbours(visited) & !visited & self.in_mine & no_pit & no_wumpus;
            if next == 0 {
                return visited & !window.visited;
            }
            visited |= next;
        }
    }

    pub(super) fn expected_gold(&self, cells: Cells) -> f64 {
        f64::from(self.gold.sum(cells))
    }

    /// Pits by their chances, but none in the cell that was `entered` and survived.
    fn sample_pits(&self, window: &Window, entered: Cells, rng: &mut Rng) -> Cells {
        // All cells are drawn at once. A plane halves each cell's chance so far, and adds a half where it is set.
        let mut pits = 0;
        for plane in self.pit_planes {
            let random = rng.bits();
            pits = (plane & (pits | random)) | (pits & random);
        }
        pits &= !entered;

        // The cells were drawn independently, so a breeze may have been left without its pit.
        for breeze in members(window.breezes & !neighbours(pits)) {
            let candidates = neighbours(breeze) & !entered & !self.no_pit;
            if candidates & pits == 0 {
                let is_only_one = candidates.is_power_of_two();
                pits |= if is_only_one { candidates } else { self.pits.pick(candidates, rng) };
            }
        }
        pits
    }
}

/// The chances of one thing in the window, as groups of cells that share a chance. None of those is 0.
struct CellChances(Vec<(Cells, f32)>);

impl CellChances {
    fn new(thing: Thing, marginals: &Marginals, window: &Window) -> Self {
        let mut groups = Vec::with_capacity(marginals.candidates.len() + 1);
        let mut others = window.within(marginals.region) & !window.ruled_out[thing as usize];
        for &(pos, chance) in &marginals.candidates {
            let cell = window.cell(pos);
            groups.push((cell, chance as f32));
            others &= !cell;
        }
        groups.push((others, marginals.others as f32));
        groups.retain(|&(cells, chance)| cells != 0 && chance > 0.0);
        Self(groups)
    }

    fn possible(&self) -> Cells {
        self.0.iter().fold(0, |all, (cells, _)| all | cells)
    }

    /// The chances rounded to sixteenths, as four planes of bits from the lowest.
    fn bit_planes(&self) -> [Cells; 4] {
        let mut planes = [0; 4];
        for &(cells, chance) in &self.0 {
            let sixteenths = ((chance * 16.0 + 0.5) as u32).min(15);
            for (bit, plane) in planes.iter_mut().enumerate() {
                if sixteenths & (1 << bit) != 0 {
                    *plane |= cells;
                }
            }
        }
        planes
    }

    fn sum(&self, among: Cells) -> f32 {
        let mut sum = 0.0;
        for &(cells, chance) in &self.0 {
            if cells & among != 0 {
                sum += (cells & among).count_ones() as f32 * chance;
            }
        }
        sum
    }

    /// One of the cells, by their chances, or none if they have none.
    fn pick(&self, among: Cells, rng: &mut Rng) -> Cells {
        // 24 random bits are as many as an `f32` holds.
        let mut roll = self.sum(among) * (rng.bits() >> 40) as f32 / (1 << 24) as f32;
        let mut last = 0;
        for &(cells, chance) in &self.0 {
            for cell in members(cells & among) {
                roll -= chance;
                if roll < 0.0 {
                    return cell;
                }
                last = cell;
            }
        }
        // Rounding can leave a little of the roll over.
        last
    }
}
