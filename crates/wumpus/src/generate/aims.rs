//! What makes a mine a good puzzle of its difficulty, and how far a layout is from that.

use masmorra_core::{Rng, Size};

use crate::grade::cells::{Cells, around, by_distance, count, first, only, pick, set_of};
use crate::grade::solver::{Layout, Solver};
use crate::{Difficulty, ENTRANCE, Technique};

/// The shortfall of a missing step, where that of a missing cell is 1.
const STEP_WEIGHT: usize = 6;
/// The shortfall of a pit that the count cannot use.
const UNMATCHED_PIT_WEIGHT: usize = 2;
/// Up to this area a mine is small enough for the count to be its usual hard step.
const SMALL_AREA: usize = 36;

/// What the search asks of a mine. Each mine draws its own, which makes them differ in kind.
pub(super) struct Aims {
    /// The gold cannot be reached without this, and needs nothing harder.
    technique: Technique,
    /// How often reading the signs stalls before the gold is reached.
    steps: usize,
    /// The cells that reading opens before it first stalls.
    opening: usize,
    /// The cells that each step opens.
    gain: usize,
    /// The cells that deduction opens in all.
    opened: usize,
    /// The pits that are beside those, and so take part in the puzzle.
    felt_pits: usize,
    /// Where the gold may lie. Left to the search, it would mostly be the far corner.
    gold: Cells,
    /// The length of the shortest safe walk to the gold.
    walk: usize,
    /// Whether the gold's glitter is out of sight until the technique is used. It would give that step away.
    hides_glitter: bool,
}

/// How a layout stands against the aims.
pub(super) struct Assessment {
    /// 0 if it meets them all.
    pub(super) shortfall: usize,
    pub(super) gold_places: Cells,
}

impl Aims {
    pub(super) fn draw(size: Size, pits: usize, difficulty: Difficulty, rng: &mut Rng) -> Self {
        use Technique::{Counting, Crossing, Locating, Reading, Shooting};
        let area = size.area();
        let techniques: &[Technique] = match difficulty {
            Difficulty::Easy => &[Reading],
            Difficulty::Normal => &[Crossing],
            Difficulty::Hard if area <= SMALL_AREA => &[Locating, Shooting, Shooting, Counting, Counting],
            // Counting many pits is long work, so it is asked less often.
            Difficulty::Hard => &[Locating, Locating, Shooting, Shooting, Counting],
        };
        let technique = techniques[rng.index(techniques.len())];
        let steps = match (difficulty, area) {
            (Difficulty::Easy, _) => 0,
            (_, ..25) => 1,
            (Difficulty::Normal, ..36) => 1 + rng.index(2),
            (Difficulty::Normal, ..64) | (Difficulty::Hard, ..36) => 2,
            (Difficulty::Normal, _) | (Difficulty::Hard, ..64) => 2 + rng.index(2),
            (Difficulty::Hard, _) => 3,
        };
        let is_roomy = area >= 25;
        let gold = pick(deep_cells(size), rng);
        let detour = 2 * rng.index(1 + area / 30);
        Self {
            technique,
            steps,
            opening: area / 6,
            gain: 1 + area / 25,
            opened: if is_roomy { area * (50 + rng.index(16)) / 100 } else { area.div_ceil(3) },
            felt_pits: pits * 2 / 3,
            gold,
            walk: first(gold).distance(ENTRANCE) as usize + detour,
            hides_glitter: is_roomy,
        }
    }

    /// Asks for less after `failures` rounds of searches in vain, but never for less than the difficulty and a no-guess mine
    /// promise.
    pub(super) fn lower(&mut self, size: Size, failures: usize) {
        self.gold |= around(self.gold) & deep_cells(size);
        self.walk = self.walk.saturating_sub(2);
        self.opening = self.opening * 3 / 4;
        self.gain = self.gain.div_ceil(2);
        self.opened = (self.opened * 9 / 10).max(size.area().div_ceil(3));
        self.felt_pits = self.felt_pits * 9 / 10;
        if failures >= 3 && self.technique == Technique::Counting && size.area() > SMALL_AREA {
            self.technique = Technique::Shooting;
        } else if failures >= 3 && self.steps > 1 {
            self.steps -= 1;
        } else if failures >= 3 {
            self.hides_glitter = false;
        }
    }

    pub(super) fn assess(&self, layout: Layout) -> Assessment {
        let mut solver = Solver::new(layout, self.technique);
        let mut shortfall = self.opening.saturating_sub(count(solver.visited()));
        let mut before_last_step = 0;
        for _ in 0..self.steps {
            before_last_step = solver.visited();
            solver.step();
            shortfall += match count(solver.visited() & !before_last_step) {
                0 => STEP_WEIGHT + self.gain,
                gain => self.gain.saturating_sub(gain),
            };
        }
        while solver.step() != 0 {}

        let opened = solver.visited();
        shortfall += self.opened.saturating_sub(count(opened));
        shortfall += self.felt_pits.saturating_sub(count(layout.pits & around(opened)));
        if layout.wumpus & around(opened) == 0 {
            shortfall += 1;
        }

        let mut too_easy = self.opened_without_technique(layout);
        if opened & !too_easy == 0 {
            shortfall += STEP_WEIGHT;
            if self.technique == Technique::Counting {
                let (unmatched, _) = layout.stalled_by_pits().match_breezes();
                shortfall += UNMATCHED_PIT_WEIGHT * unmatched;
            }
        }
        if self.hides_glitter {
            too_easy |= around(too_easy);
        }
        let earned = opened & !before_last_step & !too_easy & !layout.wumpus;
        let gold = self.assess_gold(layout, opened, earned);
        Assessment { shortfall: shortfall + gold.shortfall, ..gold }
    }

    /// `earned` are the cells that only the last step leads to.
    fn assess_gold(&self, layout: Layout, opened: Cells, earned: Cells) -> Assessment {
        let places = earned & self.gold;
        if places == 0 {
            // Any cell that is earned, or else opened, shows the search which way to grow.
            let (start, penalty) = if earned == 0 { (opened, STEP_WEIGHT) } else { (earned, 0) };
            let gap = by_distance(start, layout.all).take_while(|ring| ring & self.gold == 0).count();
            return Assessment { shortfall: STEP_WEIGHT + penalty + gap, gold_places: 0 };
        }
        let mut longest_walk = 0;
        let mut gold_places = 0;
        for (walk, ring) in by_distance(only(ENTRANCE), opened).enumerate() {
            if ring & places != 0 {
                longest_walk = walk;
            }
            if walk >= self.walk {
                gold_places |= ring & places;
            }
        }
        Assessment { shortfall: self.walk.saturating_sub(longest_walk).div_ceil(2), gold_places }
    }

    /// The cells that can be reached without the technique or a harder one.
    fn opened_without_technique(&self, layout: Layout) -> Cells {
        match self.technique {
            Technique::Reading => 0,
            Technique::Crossing => layout.opened_by(Technique::Reading),
            Technique::Locating => layout.opened_by(Technique::Crossing),
            Technique::Shooting => layout.opened_by(Technique::Locating),
            Technique::Counting => layout.stalled_by_pits().visited(),
        }
    }
}

/// The cells that are far enough in for the gold of a no-guess mine.
fn deep_cells(size: Size) -> Cells {
    set_of(size.cells().filter(|pos| 2 * pos.distance(ENTRANCE) >= size.width + size.height))
}
