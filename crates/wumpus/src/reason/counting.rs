//! Exact chances of cells, given clues of the form "at least one of these is filled".
//!
//! The cells are decided one at a time, each independent part of the frontier after the other. All that the
//! later cells need to know of the earlier is which clues are begun but unmet, and how many cells are
//! filled, so the weights are summed by that state, forwards and then backwards. A frontier is a thin
//! line, so there are few states.

use arrayvec::ArrayVec;

/// The cells, of which at least one is filled.
pub(super) type Clue = ArrayVec<u32, 4>;

/// With more states than this at one cell, the lightest are dropped.
const MOST_STATES: usize = 1024;
/// With more weights than this in all, a known total is treated as a density.
const MOST_WEIGHTS: usize = 2_000_000;
const DEAD: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub(super) enum Prior {
    /// Each cell is filled with this chance, whatever the others are.
    Independent(f64),
    /// So many are filled, among the clues' cells and so many `others`.
    Total { filled: usize, others: usize },
}

pub(super) struct Chances {
    pub(super) cells: Vec<f64>,
    /// Of each cell that no clue mentions.
    pub(super) others: f64,
    /// With an independent prior, the chance that the clues are all met.
    pub(super) evidence: f64,
    /// Whether nothing was approximated, so that a chance of 0 is a proof.
    pub(super) exact: bool,
}

/// `None` if the clues cannot be met.
pub(super) fn chances(cells: usize, clues: &[Clue], prior: Prior) -> Option<Chances> {
    let plan = Plan::new(cells, clues);
    let (filled, others) = match prior {
        Prior::Independent(chance) => return plan.sum(chance, None),
        Prior::Total { filled, others } => (filled, others),
    };
    // Any density gives the same result, since it cancels. The true one keeps the weights near 1.
    let density = (filled as f64 / (cells + others).max(1) as f64).clamp(1e-9, 0.999);
    let counted =
        (cells * filled.min(cells) < MOST_WEIGHTS).then(|| plan.sum(density, Some((filled, others))));
    counted.flatten().or_else(|| plan.sum(density, None).map(|chances| Chances { exact: false, ..chances }))
}

/// The order of the cells, and what each does to the unmet clues, which have a bit each while they are open.
struct Plan {
    steps: Vec<Step>,
    complete: bool,
}

#[derive(Clone, Copy, Default)]
struct Step {
    cell: usize,
    opens: u64,
    meets: u64,
    closes: u64,
}

impl Plan {
    fn new(cells: usize, clues: &[Clue]) -> Self {
        let mut clues_of = vec![ArrayVec::<usize, 5>::new(); cells];
        clues
            .iter()
            .enumerate()
            .for_each(|(index, clue)| clue.iter().for_each(|&cell| clues_of[cell as usize].push(index)));
        let (mut order, mut listed, mut head) = (Vec::with_capacity(cells), vec![false; cells], 0);
        for first in 0..cells {
            order.extend((!std::mem::replace(&mut listed[first], true)).then_some(first));
            while let Some(&cell) = order.get(head) {
                let related = clues_of[cell].iter().flat_map(|&clue| &clues[clue]).map(|&cell| cell as usize);
                order.extend(related.filter(|&cell| !std::mem::replace(&mut listed[cell], true)));
                head += 1;
            }
        }

        let mut progress: Vec<(usize, u64)> = vec![(0, 0); clues.len()];
        let (mut free, mut complete) = (u64::MAX, true);
        let step = |cell: usize| {
            let mut step = Step { cell, ..Step::default() };
            for &clue in &clues_of[cell] {
                let (seen, bit) = &mut progress[clue];
                if *seen == 0 {
                    // With no bit to spare, the clue is ignored.
                    *bit = free & free.wrapping_neg();
                    (free, complete, step.opens) = (free ^ *bit, complete && *bit != 0, step.opens | *bit);
                }
                *seen += 1;
                step.meets |= *bit;
                step.closes |= if *seen == clues[clue].len() { *bit } else { 0 };
            }
            free |= step.closes;
            step
        };
        Self { steps: order.into_iter().map(step).collect(), complete }
    }

    fn sum(&self, chance: f64, total: Option<(usize, usize)>) -> Option<Chances> {
        // A state has a weight for each number of filled cells, or just one if they are not counted.
        let (width, shift) = total.map_or((1, 0), |(filled, _)| (filled.min(self.steps.len()) + 1, 1));
        let factors = [1.0 - chance, chance];
        let (mut masks, mut onward, mut weights) = (vec![0u64], vec![[DEAD; 2]], vec![0.0; width]);
        let (mut starts, mut evidence, mut exact) = (vec![0], 1.0, self.complete);
        let mut moves = Vec::new();
        weights[0] = 1.0;

        for step in &self.steps {
            let (first, end) = (starts[starts.len() - 1], masks.len());
            let mass = |state: usize, weights: &[f64]| weights[state * width..][..width].iter().sum::<f64>();
            let mut states: Vec<usize> = (first..end).collect();
            if states.len() > MOST_STATES {
                states.sort_by(|&a, &b| mass(b, &weights).total_cmp(&mass(a, &weights)));
                (exact, _) = (false, states.truncate(MOST_STATES));
            }
            for state in states {
                let open = masks[state] | step.opens;
                moves.extend((open & step.closes == 0).then_some((open, state, 0)));
                moves.push((open & !step.meets, state, 1));
            }
            moves.sort_unstable();
            for (mask, state, filled) in moves.drain(..) {
                if masks.len() == end || masks[masks.len() - 1] != mask {
                    masks.push(mask);
                    onward.push([DEAD; 2]);
                    weights.resize(masks.len() * width, 0.0);
                }
                onward[state][filled] = masks.len() as u32 - 1;
                let (earlier, newest) = weights.split_at_mut((masks.len() - 1) * width);
                newest[filled * shift..]
                    .iter_mut()
                    .zip(&earlier[state * width..])
                    .for_each(|(new, old)| *new += factors[filled] * old);
            }
            evidence *= normalise(&mut weights[end * width..])?;
            starts.push(end);
            if width > 1 && weights.len() > 2 * MOST_WEIGHTS {
                return None;
            }
        }

        let last = starts[self.steps.len()];
        let mut behind =
            total.map_or(vec![1.0], |(filled, others)| ways_to_fill_others(filled, others, chance, width));
        let others = match total {
            None => chance,
            Some((filled, others)) => {
                let mut by_count: Vec<f64> = weights[last * width..]
                    .iter()
                    .zip(&behind)
                    .map(|(ahead, behind)| ahead * behind)
                    .collect();
                normalise(&mut by_count)?;
                by_count
                    .iter()
                    .enumerate()
                    .map(|(count, weight)| weight * (filled - count) as f64 / others.max(1) as f64)
                    .sum()
            }
        };
        let mut cells = vec![0.0; self.steps.len()];
        for (step, layer) in self.steps.iter().zip(starts.windows(2)).rev() {
            let (mut earlier, mut totals) = (vec![0.0; (layer[1] - layer[0]) * width], [0.0; 2]);
            for (state, sums) in (layer[0]..).zip(earlier.chunks_mut(width)) {
                for (filled, &next) in onward[state].iter().enumerate().filter(|&(_, &next)| next != DEAD) {
                    let later = &behind[(next as usize - layer[1]) * width..][filled * shift..width];
                    for ((sum, later), ahead) in sums.iter_mut().zip(later).zip(&weights[state * width..]) {
                        *sum += factors[filled] * later;
                        totals[filled] += ahead * factors[filled] * later;
                    }
                }
            }
            normalise(&mut totals)?;
            normalise(&mut earlier)?;
            (cells[step.cell], behind) = (totals[1], earlier);
        }
        Some(Chances { cells, others, evidence, exact })
    }
}

/// For each count on the frontier, the relative weight of the other cells holding the rest.
fn ways_to_fill_others(filled: usize, others: usize, chance: f64, width: usize) -> Vec<f64> {
    let (mut logs, mut log) = (vec![f64::NEG_INFINITY; width], 0.0);
    for (count, slot) in logs.iter_mut().enumerate().skip(filled.saturating_sub(others)) {
        let rest = (filled - count) as f64;
        *slot = log;
        log += (rest / (others as f64 - rest + 1.0) * (1.0 - chance) / chance).ln();
    }
    let largest = logs.iter().copied().fold(f64::MIN, f64::max);
    logs.into_iter().map(|log| (log - largest).exp()).collect()
}

/// Scales the weights to a sum of 1, and returns their sum before; `None` if that is 0.
fn normalise(weights: &mut [f64]) -> Option<f64> {
    let sum = Some(weights.iter().sum::<f64>()).filter(|&sum| sum > 0.0)?;
    weights.iter_mut().for_each(|weight| *weight /= sum);
    Some(sum)
}
