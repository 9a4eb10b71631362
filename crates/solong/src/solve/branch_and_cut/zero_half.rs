//! Separation of {0, 1/2}-cuts, which include blossoms and combs, by Gaussian elimination modulo 2 (after
//! Koster, Zymolka and Kutschka).
//!
//! A sum of constraints with an odd right-hand side gains a half when it is halved and rounded down. It
//! loses half its slack, and half the value of each edge whose coefficient is odd. An odd edge above a half
//! is better made even by a tooth of its two cities, whose slack is 1 minus its value. So the cut is
//! violated if the sum's *weight*, which is its slack plus the fractionality of its odd edges, is under 1.

use std::collections::HashSet;

use fixedbitset::FixedBitSet;
use masmorra_core::Rng;

use super::combs;
use super::cut::Cut;
use super::sets::set_of;
use super::subtours::CandidateSet;
use super::support::{Edge, INTEGRALITY_TOLERANCE, SupportEdge};

/// A heavier sum is violated too little to be worth a row.
const HEAVIEST: f64 = 0.9;
/// The cities of a handle that one tooth counts as, in preferring small cuts.
const TOOTH_SIZE: usize = 3;
/// Slacks and fractionalities are sorted in steps of one over this, so that rounding breaks no ties.
const SORT_RESOLUTION: f64 = 1e4;

/// Up to `most` violated cuts, the most violated and smallest first.
pub(super) fn separate(
    cities: usize,
    support: &[SupportEdge],
    candidates: &[CandidateSet],
    most: usize,
    rng: &mut Rng,
) -> Vec<Cut> {
    let system = Mod2System {
        cities,
        support,
        teeth: candidates.iter().filter(|set| set.boundary < 2.0 + HEAVIEST).collect(),
        columns: most_fractional_first(support, rng),
    };
    let mut rows = system.initial_rows();
    rng.shuffle(&mut rows);
    let mut violated = system.eliminate(rows);
    violated.sort_by_key(|sum| (sum.weight_in_tenths, sum.size));

    let mut seen = HashSet::new();
    let mut cuts = Vec::new();
    for sum in &violated {
        if cuts.len() == most {
            break;
        }
        if seen.insert(&sum.constraints)
            && let Some(cut) = system.to_cut(&sum.constraints)
        {
            cuts.push(cut);
        }
    }
    cuts
}

/// The fractional edges. Ties are in random order.
fn most_fractional_first(support: &[SupportEdge], rng: &mut Rng) -> Vec<SupportEdge> {
    let mut edges = support.to_vec();
    edges.retain(|edge| edge.fractionality() > INTEGRALITY_TOLERANCE);
    rng.shuffle(&mut edges);
    edges.sort_by_key(|edge| -(edge.fractionality() * SORT_RESOLUTION).round() as i32);
    edges
}

/// The constraints that may be summed: each city's degree equation, then each tooth's subtour inequality.
struct Mod2System<'a> {
    cities: usize,
    support: &'a [SupportEdge],
    teeth: Vec<&'a CandidateSet>,
    /// The fractional edges. The others add nothing to a weight.
    columns: Vec<SupportEdge>,
}

/// A sum of constraints, modulo 2.
struct Mod2Row {
    constraints: FixedBitSet,
    odd_columns: FixedBitSet,
    odd_rhs: bool,
    slack: f64,
    size: usize,
}

struct ViolatedSum {
    constraints: FixedBitSet,
    weight_in_tenths: u32,
    size: usize,
}

impl Mod2System<'_> {
    /// A row for each constraint that has a fractional edge.
    fn initial_rows(&self) -> Vec<Mod2Row> {
        let mut rows = Vec::new();
        for city in 0..self.cities {
            rows.push(self.row(city, |edge| edge.contains(&city), 2, 0.0));
        }
        for (constraint, tooth) in (self.cities..).zip(&self.teeth) {
            let is_inside = |[a, b]: Edge| tooth.cities[a] && tooth.cities[b];
            rows.push(self.row(constraint, is_inside, tooth.cities.count_ones(..) - 1, tooth.slack()));
        }
        rows.retain(|row| !row.odd_columns.is_clear());
        rows
    }

    fn row(&self, constraint: usize, has_edge: impl Fn(Edge) -> bool, rhs: usize, slack: f64) -> Mod2Row {
        let odd_columns = (0..self.columns.len()).filter(|&column| has_edge(self.columns[column].ends));
        // Each tooth of two cities adds 1 to the right-hand side.
        let pair_teeth =
            self.support.iter().filter(|edge| edge.rounds_to_one() && has_edge(edge.ends)).count();
        Mod2Row {
            constraints: set_of(self.cities + self.teeth.len(), [constraint]),
            odd_columns: set_of(self.columns.len(), odd_columns),
            odd_rhs: (rhs + pair_teeth) % 2 == 1,
            slack,
            size: if constraint < self.cities { 1 } else { TOOTH_SIZE },
        }
    }

    /// Eliminates the columns in turn, and returns every violated sum that arises on the way.
    fn eliminate(&self, mut rows: Vec<Mod2Row>) -> Vec<ViolatedSum> {
        let mut violated = Vec::new();
        for column in 0..self.columns.len() {
            let Some(pivot_index) = self.choose_pivot(&rows, column) else { continue };
            let pivot = rows.swap_remove(pivot_index);
            for row in rows.iter_mut().filter(|row| row.odd_columns[column]) {
                self.add_row(row, &pivot);
                if let Some(weight) = self.weight_if_violated(row) {
                    violated.push(ViolatedSum {
                        constraints: row.constraints.clone(),
                        weight_in_tenths: (weight * 10.0) as u32,
                        size: row.size,
                    });
                }
            }
        }
        violated
    }

    /// The tightest and smallest row with this column, unless its slack outweighs the column.
    fn choose_pivot(&self, rows: &[Mod2Row], column: usize) -> Option<usize> {
        let max_slack = self.columns[column].fractionality() + INTEGRALITY_TOLERANCE;
        let usable =
            rows.iter().enumerate().filter(|(_, row)| row.odd_columns[column] && row.slack < max_slack);
        let (index, _) = usable.min_by_key(|(_, row)| ((row.slack * SORT_RESOLUTION) as u32, row.size))?;
        Some(index)
    }

    fn add_row(&self, row: &mut Mod2Row, pivot: &Mod2Row) {
        row.constraints ^= &pivot.constraints;
        row.odd_columns ^= &pivot.odd_columns;
        row.odd_rhs ^= pivot.odd_rhs;
        let handle_size = row.constraints.count_ones(..self.cities);
        let teeth = row.constraints.count_ones(self.cities..);
        row.size = handle_size + TOOTH_SIZE * teeth;
        // A tooth that is in both rows cancels, so their slacks cannot just be added.
        if row.slack + pivot.slack > 0.0 {
            row.slack = self.teeth_of(&row.constraints).map(CandidateSet::slack).sum();
        }
    }

    fn weight_if_violated(&self, row: &Mod2Row) -> Option<f64> {
        if !row.odd_rhs || row.slack >= HEAVIEST {
            return None;
        }
        let mut weight = row.slack;
        for column in row.odd_columns.ones() {
            weight += self.columns[column].fractionality();
            if weight >= HEAVIEST {
                return None;
            }
        }
        Some(weight)
    }

    fn teeth_of(&self, constraints: &FixedBitSet) -> impl Iterator<Item = &CandidateSet> {
        let teeth = constraints.ones().filter(|&constraint| constraint >= self.cities);
        teeth.map(|constraint| self.teeth[constraint - self.cities])
    }

    fn to_cut(&self, constraints: &FixedBitSet) -> Option<Cut> {
        let handle =
            set_of(self.cities, constraints.ones().take_while(|&constraint| constraint < self.cities));
        let teeth: Vec<&FixedBitSet> = self.teeth_of(constraints).map(|tooth| &tooth.cities).collect();
        combs::complete(handle, &teeth, self.support)
    }
}
