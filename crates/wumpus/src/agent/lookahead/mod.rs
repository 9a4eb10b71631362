//! How much of the mine a step would open, if it is survived: a Monte Carlo estimate. Likely mines are
//! sampled, and each is explored as far as it is safe, on a window of the mine that fits in a word.

mod sampler;
mod window;

use masmorra_core::{Pos, Rng};

use self::sampler::Sampler;
use self::window::Window;
use crate::{Journal, Odds, Thing};

/// The mines that are sampled between two looks at the estimate.
const BATCH: f64 = 24.0;
const MAX_SAMPLES: f64 = 360.0;

/// The means over the sampled mines.
pub(super) struct Estimate {
    /// The heaps of gold in the cells that are opened.
    pub(super) gold: f64,
    /// The standard error of `gold`.
    pub(super) gold_error: f64,
    /// The cells that are opened.
    pub(super) cells: f64,
}

pub(super) struct Lookahead<'a> {
    journal: &'a Journal,
    odds: &'a Odds,
    /// The last estimate's, which the next can usually share.
    window: Option<Window>,
    /// For each of the odds' hypotheses, once a sample in this window has needed it.
    samplers: Vec<Option<Sampler>>,
}

impl<'a> Lookahead<'a> {
    pub(super) fn new(journal: &'a Journal, odds: &'a Odds) -> Self {
        Self { journal, odds, window: None, samplers: Vec::new() }
    }

    /// What a step into the cell would open. Sampling stops early once the estimate `is_precise_enough`.
    pub(super) fn estimate(
        &mut self,
        cell: Pos,
        shoots_first: bool,
        mut rng: Rng,
        is_precise_enough: impl Fn(&Estimate) -> bool,
    ) -> Estimate {
        let hypotheses = self.odds.hypotheses();
        let corner = Window::corner_for(cell, self.journal.bounds());
        let window = match self.window {
            Some(window) if window.corner == corner => window,
            _ => {
                self.samplers = hypotheses.iter().map(|_| None).collect();
                *self.window.insert(Window::new(self.journal, corner))
            }
        };
        let entered = window.cell(cell);
        let has_arrow = self.journal.arrows() > usize::from(shoots_first);
        let weights = self.weights_if_survived(cell);
        let total_weight: f64 = weights.iter().sum();

        let mut sums = Sums::default();
        loop {
            // Systematic sampling: a batch is shared out among the hypotheses by weight, from a random offset.
            let mut quota = sums.samples + rng.below(1024) as f64 / 1024.0;
            for ((hypothesis, weight), sampler) in hypotheses.iter().zip(&weights).zip(&mut self.samplers) {
                quota += BATCH * weight / total_weight;
                while sums.samples + 1.0 <= quota + 1e-6 {
                    let sampler = sampler.get_or_insert_with(|| Sampler::new(hypothesis, &window));
                    let opened = sampler.explore(&window, entered, has_arrow, &mut rng);
                    sums.add(sampler.expected_gold(opened), opened.count_ones());
                }
            }
            let estimate = sums.estimate();
            // A batch falls short only if no hypothesis lets the step be survived.
            let is_batch_short = sums.samples < BATCH;
            if is_batch_short || sums.samples >= MAX_SAMPLES || is_precise_enough(&estimate) {
                return estimate;
            }
        }
    }

    /// Each hypothesis's weight, times its chance that the cell has no pit.
    fn weights_if_survived(&self, cell: Pos) -> Vec<f64> {
        let facts = self.journal.facts();
        let hypotheses = self.odds.hypotheses().iter();
        hypotheses
            .map(|hypothesis| hypothesis.weight * (1.0 - hypothesis.chance(facts, Thing::Pit, cell)))
            .collect()
    }
}

#[derive(Default)]
struct Sums {
    samples: f64,
    gold: f64,
    gold_squared: f64,
    cells: f64,
}

impl Sums {
    fn add(&mut self, gold: f64, cells: u32) {
        self.samples += 1.0;
        self.gold += gold;
        self.gold_squared += gold * gold;
        self.cells += f64::from(cells);
    }

    fn estimate(&self) -> Estimate {
        let squared_deviations = (self.gold_squared - self.gold * self.gold / self.samples).max(0.0);
        Estimate {
            gold: self.gold / self.samples,
            gold_error: squared_deviations.sqrt() / self.samples,
            cells: self.cells / self.samples,
        }
    }
}
