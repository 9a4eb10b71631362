//! A dual simplex for branch and cut: rows and columns come and go, and bounds change, without a restart.
//!
//! It is here rather than from a library because the proof needs the dual values, to price the edges that
//! are left out and to get a bound that rounding cannot falsify, and needs to drop rows. Every variable
//! has two finite bounds, so every basis can be made dual feasible and there is no first phase. The
//! problems are small enough to keep the basis's inverse whole.

/// A variable may be this far outside its bounds.
const PRIMAL_TOLERANCE: f64 = 1e-7;
/// A reduced cost may be this far on the wrong side of zero.
const DUAL_TOLERANCE: f64 = 1e-8;
const SMALLEST_PIVOT: f64 = 1e-7;
/// Anything smaller is rounding, and is dropped to keep the inverse sparse.
const NOISE: f64 = 1e-11;
const PIVOTS_BETWEEN_INVERSIONS: usize = 3000;

/// Positions and their coefficients.
pub(super) type Sparse = Vec<(u32, f32)>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Variable {
    Column(usize),
    /// What a row's sum lacks of its right-hand side.
    Slack(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    Optimal,
    /// Shown by a sum of rows that no values within the bounds can satisfy.
    Infeasible,
    /// The objective passed the cutoff, or the pivots ran out.
    Stopped,
}

#[derive(Clone, Copy, Default)]
struct Status {
    lower: f64,
    upper: f64,
    value: f64,
    reduced_cost: f64,
    is_basic: bool,
}

/// All that a solve changes, so that a trial can be taken back.
#[derive(Default)]
pub(super) struct Basis {
    /// Columns, then slacks.
    status: Vec<Status>,
    basic: Vec<usize>,
    /// A row for each basic variable and a column for each constraint.
    inverse: Vec<Vec<f64>>,
    /// The squared length of each row of the inverse, for steepest-edge pricing.
    weights: Vec<f64>,
    objective: f64,
    pivots: usize,
}

impl Basis {
    /// Copies another into the memory that this one has.
    pub(super) fn copy(&mut self, other: &Self) {
        self.status.clone_from(&other.status);
        self.basic.clone_from(&other.basic);
        self.inverse.clone_from(&other.inverse);
        self.weights.clone_from(&other.weights);
        (self.objective, self.pivots) = (other.objective, other.pivots);
    }
}

/// Minimises cost times columns, where each row's sum plus its slack is its right-hand side.
#[derive(Default)]
pub(super) struct Simplex {
    costs: Vec<f64>,
    columns: Vec<Sparse>,
    rows: Vec<Sparse>,
    sides: Vec<f64>,
    pub(super) basis: Basis,
}

impl Simplex {
    /// Adds a variable from 0 to 1.
    pub(super) fn add_column(&mut self, cost: f64, entries: Sparse) {
        let column = self.columns.len();
        entries
            .iter()
            .for_each(|&(row, coefficient)| self.rows[row as usize].push((column as u32, coefficient)));
        self.costs.push(cost);
        self.columns.push(entries);
        self.basis.status.insert(column, Status { upper: 1.0, ..Status::default() });
        self.basis.basic.iter_mut().filter(|basic| **basic >= column).for_each(|basic| *basic += 1);
    }

    /// Adds a row whose slack runs from 0 to `most_slack`.
    pub(super) fn add_row(&mut self, entries: Sparse, side: f64, most_slack: f64) {
        let row = self.rows.len();
        let mut coefficients = vec![0.0; self.columns.len()];
        for &(column, coefficient) in &entries {
            self.columns[column as usize].push((row as u32, coefficient));
            coefficients[column as usize] = f64::from(coefficient);
        }
        let mut inverse_row = self.combine_inverse(|column| -coefficients[column]);
        inverse_row.push(1.0);
        self.rows.push(entries);
        self.sides.push(side);

        let basis = &mut self.basis;
        basis.inverse.iter_mut().for_each(|row| row.push(0.0));
        basis.weights.push(inverse_row.iter().map(|entry| entry * entry).sum());
        basis.inverse.push(inverse_row);
        basis.basic.push(basis.status.len());
        basis.status.push(Status { upper: most_slack, is_basic: true, ..Status::default() });
    }

    /// Drops the rows that are marked, whose slacks must be basic.
    pub(super) fn remove_rows(&mut self, dropped: &[bool]) {
        let first_slack = self.columns.len();
        let gone: Vec<bool> =
            std::iter::repeat_n(false, first_slack).chain(dropped.iter().copied()).collect();
        let renumbered: Vec<usize> = gone
            .iter()
            .scan(0, |next, &gone| Some(std::mem::replace(next, *next + usize::from(!gone))))
            .collect();
        let basis = &mut self.basis;
        let leaving: Vec<bool> = basis.basic.iter().map(|&variable| gone[variable]).collect();
        remove_marked(&mut basis.basic, &leaving);
        remove_marked(&mut basis.inverse, &leaving);
        remove_marked(&mut basis.weights, &leaving);
        remove_marked(&mut basis.status, &gone);
        basis.inverse.iter_mut().for_each(|row| remove_marked(row, dropped));
        basis.basic.iter_mut().for_each(|variable| *variable = renumbered[*variable]);
        remove_marked(&mut self.rows, dropped);
        remove_marked(&mut self.sides, dropped);
        for column in &mut self.columns {
            column.retain(|&(row, _)| !dropped[row as usize]);
            column
                .iter_mut()
                .for_each(|(row, _)| *row = (renumbered[first_slack + *row as usize] - first_slack) as u32);
        }
    }

    pub(super) fn set_bounds(&mut self, variable: Variable, lower: f64, upper: f64) {
        let index = self.index(variable);
        self.basis.status[index] = Status { lower, upper, ..self.basis.status[index] };
    }

    pub(super) fn bounds(&self, variable: Variable) -> (f64, f64) {
        let status = self.basis.status[self.index(variable)];
        (status.lower, status.upper)
    }

    pub(super) fn value(&self, variable: Variable) -> f64 {
        self.basis.status[self.index(variable)].value
    }

    pub(super) fn is_basic(&self, variable: Variable) -> bool {
        self.basis.status[self.index(variable)].is_basic
    }

    pub(super) fn objective(&self) -> f64 {
        self.basis.objective
    }

    /// Each row's dual value.
    pub(super) fn duals(&self) -> Vec<f64> {
        self.combine_inverse(|column| self.costs[column])
    }

    /// A lower bound on the objective with these costs. It holds for any `duals` at all, so it does not
    /// depend on the simplex having been accurate.
    pub(super) fn certain_bound(&self, duals: &[f64], cost: impl Fn(usize) -> f64) -> f64 {
        let least = |(variable, status): (usize, &Status)| {
            let reduced =
                if variable < self.columns.len() { cost(variable) } else { 0.0 } - self.dot(duals, variable);
            (reduced * status.lower).min(reduced * status.upper)
        };
        duals.iter().zip(&self.sides).map(|(dual, side)| dual * side).sum::<f64>()
            + self.basis.status.iter().enumerate().map(least).sum::<f64>()
    }

    /// Pivots until the basis is optimal, the objective passes `cutoff`, or `most_pivots` are made.
    pub(super) fn solve(&mut self, cutoff: f64, most_pivots: usize) -> Outcome {
        self.refresh();
        let mut tableau_row = vec![0.0; self.basis.status.len()];
        for _ in 0..most_pivots {
            let Some((position, excess)) = self.choose_leaving() else { return Outcome::Optimal };
            if self.basis.objective > cutoff {
                break;
            }
            self.fill_tableau_row(position, &mut tableau_row);
            match self.choose_entering(&tableau_row, excess) {
                Some(entering) => self.pivot(position, entering, excess, &tableau_row),
                None if self.is_contradiction(position, &tableau_row) => return Outcome::Infeasible,
                None => {
                    self.invert();
                    self.refresh();
                    break;
                }
            }
        }
        Outcome::Stopped
    }

    /// Computes the inverse afresh if rounding has had long to build up.
    pub(super) fn maintain(&mut self) {
        if self.basis.pivots > PIVOTS_BETWEEN_INVERSIONS {
            self.invert();
        }
    }

    fn index(&self, variable: Variable) -> usize {
        match variable {
            Variable::Column(column) => column,
            Variable::Slack(row) => self.columns.len() + row,
        }
    }

    /// A value for each row, times a variable's column.
    #[inline]
    fn dot(&self, by_row: &[f64], variable: usize) -> f64 {
        match self.columns.get(variable) {
            Some(column) => {
                column.iter().map(|&(row, coefficient)| by_row[row as usize] * f64::from(coefficient)).sum()
            }
            None => by_row[variable - self.columns.len()],
        }
    }

    /// The sum of the inverse's rows, each weighted by its basic column's `factor`.
    fn combine_inverse(&self, factor: impl Fn(usize) -> f64) -> Vec<f64> {
        let mut sum = vec![0.0; self.rows.len()];
        for (&variable, row) in self
            .basis
            .basic
            .iter()
            .zip(&self.basis.inverse)
            .filter(|(variable, _)| **variable < self.columns.len())
        {
            let factor = factor(variable);
            if factor != 0.0 {
                sum.iter_mut().zip(row).for_each(|(sum, entry)| *sum += factor * entry);
            }
        }
        sum
    }

    /// Derives all values from the inverse, with each other variable at the bound that its cost asks for.
    fn refresh(&mut self) {
        let (duals, mut remaining) = (self.duals(), self.sides.clone());
        for variable in 0..self.basis.status.len() {
            let mut status = self.basis.status[variable];
            if status.is_basic {
                continue;
            }
            status.reduced_cost = self.costs.get(variable).unwrap_or(&0.0) - self.dot(&duals, variable);
            let undecided = status.reduced_cost.abs() <= 10.0 * DUAL_TOLERANCE;
            let at_upper = if undecided { status.value >= status.upper } else { status.reduced_cost < 0.0 };
            status.value = if at_upper { status.upper } else { status.lower };
            self.basis.status[variable] = status;
            match self.columns.get(variable) {
                _ if status.value == 0.0 => {}
                Some(column) => column.iter().for_each(|&(row, coefficient)| {
                    remaining[row as usize] -= status.value * f64::from(coefficient)
                }),
                None => remaining[variable - self.columns.len()] -= status.value,
            }
        }
        let basis = &mut self.basis;
        for (&variable, row) in basis.basic.iter().zip(&basis.inverse) {
            basis.status[variable].value = inner_product(row, &remaining);
        }
        basis.objective =
            self.costs.iter().zip(&basis.status).map(|(cost, status)| cost * status.value).sum();
    }

    /// The basic variable that is worst out of bounds, and by how much: positive above, negative below.
    fn choose_leaving(&self) -> Option<(usize, f64)> {
        let (mut best, mut best_score) = (None, 0.0);
        for (position, (&variable, weight)) in self.basis.basic.iter().zip(&self.basis.weights).enumerate() {
            let Status { lower, upper, value, .. } = self.basis.status[variable];
            let excess = value - value.clamp(lower, upper);
            if excess.abs() > PRIMAL_TOLERANCE && excess * excess > best_score * weight {
                (best, best_score) = (Some((position, excess)), excess * excess / weight);
            }
        }
        best
    }

    fn fill_tableau_row(&self, position: usize, tableau_row: &mut [f64]) {
        let (columns, slacks) = tableau_row.split_at_mut(self.columns.len());
        columns.fill(0.0);
        slacks.copy_from_slice(&self.basis.inverse[position]);
        for (&factor, row) in slacks.iter().zip(&self.rows).filter(|(factor, _)| **factor != 0.0) {
            row.iter().for_each(|&(column, coefficient)| {
                columns[column as usize] += factor * f64::from(coefficient)
            });
        }
    }

    /// Harris's ratio test: among the variables whose reduced cost reaches zero about first, the steadiest.
    fn choose_entering(&self, tableau_row: &[f64], excess: f64) -> Option<usize> {
        let mut candidates = Vec::new();
        let mut furthest = f64::INFINITY;
        for (variable, &entry) in
            tableau_row.iter().enumerate().filter(|(_, entry)| entry.abs() > SMALLEST_PIVOT)
        {
            let status = &self.basis.status[variable];
            let direction = if status.value == status.lower { 1.0 } else { -1.0 };
            let room = (direction * status.reduced_cost).max(0.0);
            if !status.is_basic
                && status.lower < status.upper
                && direction * entry * excess > 0.0
                && room <= furthest * entry.abs()
            {
                furthest = furthest.min((room + DUAL_TOLERANCE) / entry.abs());
                candidates.push((variable, entry.abs(), room));
            }
        }
        let close_enough = candidates.into_iter().filter(|&(_, size, room)| room <= furthest * size);
        close_enough.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(variable, ..)| variable)
    }

    /// Whether the rows, summed as in this row of the inverse, ask for more or less than the bounds allow.
    fn is_contradiction(&self, position: usize, tableau_row: &[f64]) -> bool {
        let side = inner_product(&self.basis.inverse[position], &self.sides);
        let ends = tableau_row
            .iter()
            .zip(&self.basis.status)
            .map(|(entry, status)| (entry * status.lower, entry * status.upper));
        let (least, most) =
            ends.fold((0.0, 0.0), |(least, most), (a, b)| (least + a.min(b), most + a.max(b)));
        side < least - 1e-6 || side > most + 1e-6
    }

    fn pivot(&mut self, position: usize, entering: usize, excess: f64, tableau_row: &[f64]) {
        let column = self.tableau_column(entering);
        let basis = &mut self.basis;
        let (leaving, primal_step) = (basis.basic[position], excess / tableau_row[entering]);
        let dual_step = basis.status[entering].reduced_cost / tableau_row[entering];
        basis
            .status
            .iter_mut()
            .zip(tableau_row)
            .for_each(|(status, entry)| status.reduced_cost -= dual_step * entry);
        basis
            .basic
            .iter()
            .zip(&column)
            .for_each(|(&variable, entry)| basis.status[variable].value -= primal_step * entry);
        basis.status[entering].value += primal_step;
        basis.objective += dual_step * excess;

        let status = &mut basis.status[leaving];
        (status.value, status.reduced_cost) =
            (if excess > 0.0 { status.upper } else { status.lower }, -dual_step);
        self.exchange(position, entering, &column);
    }

    fn tableau_column(&self, variable: usize) -> Vec<f64> {
        self.basis.inverse.iter().map(|row| self.dot(row, variable)).collect()
    }

    /// Puts a variable, whose column in the tableau this is, into the basis.
    fn exchange(&mut self, position: usize, entering: usize, column: &[f64]) {
        let basis = &mut self.basis;
        basis.inverse[position].iter_mut().for_each(|entry| *entry /= column[position]);
        let pivot_row: Vec<(usize, f64)> =
            basis.inverse[position].iter().copied().enumerate().filter(|&(_, entry)| entry != 0.0).collect();
        let pivot_weight: f64 = pivot_row.iter().map(|(_, entry)| entry * entry).sum();
        for (index, (row, &factor)) in basis.inverse.iter_mut().zip(column).enumerate() {
            if index == position || factor.abs() < NOISE {
                continue;
            }
            let mut overlap = 0.0;
            for &(place, entry) in &pivot_row {
                overlap += row[place] * entry;
                let new = row[place] - factor * entry;
                row[place] = if new.abs() < NOISE { 0.0 } else { new };
            }
            basis.weights[index] =
                (basis.weights[index] + factor * (factor * pivot_weight - 2.0 * overlap)).max(1e-6);
        }
        basis.weights[position] = pivot_weight;
        basis.status[basis.basic[position]].is_basic = false;
        basis.status[entering].is_basic = true;
        basis.basic[position] = entering;
        basis.pivots += 1;
    }

    /// Starts from the slacks alone, and brings the basic columns back in, each at its largest entry.
    fn invert(&mut self) {
        let (first_slack, rows) = (self.columns.len(), self.rows.len());
        let was_basic: Vec<bool> = self.basis.status.iter().map(|status| status.is_basic).collect();
        self.basis.basic = (first_slack..first_slack + rows).collect();
        self.basis.weights.fill(1.0);
        for (position, row) in self.basis.inverse.iter_mut().enumerate() {
            row.fill(0.0);
            row[position] = 1.0;
        }
        self.basis
            .status
            .iter_mut()
            .enumerate()
            .for_each(|(variable, status)| status.is_basic = variable >= first_slack);
        for entering in (0..first_slack).filter(|&column| was_basic[column]) {
            let column = self.tableau_column(entering);
            let free = (0..rows).filter(|&position| {
                !was_basic[self.basis.basic[position]] && column[position].abs() > SMALLEST_PIVOT
            });
            if let Some(position) = free.max_by(|&a, &b| column[a].abs().total_cmp(&column[b].abs())) {
                self.exchange(position, entering, &column);
            }
        }
        self.basis.pivots = 0;
    }
}

/// In four lanes, which the compiler may not do by itself with floating point.
fn inner_product(a: &[f64], b: &[f64]) -> f64 {
    let ((a_fours, a_rest), (b_fours, b_rest)) = (a.as_chunks::<4>(), b.as_chunks::<4>());
    let lanes = a_fours
        .iter()
        .zip(b_fours)
        .fold([0.0; 4], |sums, (a, b)| std::array::from_fn(|lane| sums[lane] + a[lane] * b[lane]));
    lanes.iter().sum::<f64>() + a_rest.iter().zip(b_rest).map(|(a, b)| a * b).sum::<f64>()
}

pub(super) fn remove_marked<T>(items: &mut Vec<T>, marks: &[bool]) {
    let mut marks = marks.iter();
    items.retain(|_| marks.next() != Some(&true));
}
