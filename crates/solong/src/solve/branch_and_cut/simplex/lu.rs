//! A sparse LU factorisation of a basis, by Gaussian elimination with Markowitz's rule.

/// Indices and their nonzero entries.
pub(super) type Entries = Vec<(u32, f64)>;

/// A pivot must be at least this part of the largest entry in its row.
const STABILITY: f64 = 0.1;
/// No smaller entry is pivoted on.
const MIN_PIVOT: f64 = 1e-8;
/// A smaller entry is what rounding has left of a zero.
const DROP_TOLERANCE: f64 = 1e-12;

/// The steps of the elimination, in order. The matrix has a row for each row of the program, and a column for
/// each *position* of the basis.
#[derive(Clone, Default)]
pub(super) struct Lu {
    steps: Vec<Step>,
    /// The multiples of each step's row that were taken from other rows.
    lower: Entries,
    /// The rest of each step's row, by position.
    upper: Entries,
    /// The upper factor's entries by columns, so that a solve in either direction can skip its zeros.
    upper_columns: Entries,
    /// Where each position's column begins, and then where the last one ends.
    column_starts: Vec<usize>,
}

#[derive(Clone)]
struct Step {
    row: usize,
    position: usize,
    inverse_pivot: f64,
    lower: std::ops::Range<usize>,
    upper: std::ops::Range<usize>,
}

/// Pairs of a position and a row that got no pivot, because the matrix is singular.
pub(super) type Unpivoted = Vec<(usize, usize)>;

impl Lu {
    /// Takes a square matrix by rows. Adds the work that it does to `work`.
    pub(super) fn new(rows: Vec<Entries>, work: &mut usize) -> Result<Self, Unpivoted> {
        let mut active = ActiveMatrix::new(rows);
        let mut lu = Self::default();
        while let Some((row, position)) = active.choose_pivot() {
            active.eliminate(row, position, &mut lu);
        }
        *work += active.work;
        if lu.steps.len() == active.rows.len() {
            lu.transpose_upper();
            return Ok(lu);
        }
        let mut positions: Vec<usize> = (0..active.rows.len()).collect();
        let mut rows = positions.clone();
        positions.retain(|&position| lu.steps.iter().all(|step| step.position != position));
        rows.retain(|&row| lu.steps.iter().all(|step| step.row != row));
        Err(positions.into_iter().zip(rows).collect())
    }

    fn transpose_upper(&mut self) {
        let mut ends = vec![0; self.steps.len() + 1];
        for &(position, _) in &self.upper {
            ends[position as usize] += 1;
        }
        for position in 1..ends.len() {
            ends[position] += ends[position - 1];
        }
        // Each column is filled from its end, which leaves its start.
        self.upper_columns = vec![(0, 0.0); self.upper.len()];
        for step in &self.steps {
            for &(position, entry) in &self.upper[step.upper.clone()] {
                ends[position as usize] -= 1;
                self.upper_columns[ends[position as usize]] = (step.row as u32, entry);
            }
        }
        self.column_starts = ends;
    }

    pub(super) fn entries(&self) -> usize {
        self.steps.len() + self.lower.len() + self.upper.len()
    }

    /// The inverse times a vector.
    pub(super) fn solve(&self, mut by_row: Vec<f64>) -> Vec<f64> {
        for step in &self.steps {
            let value = by_row[step.row];
            subtract_scaled(&mut by_row, value, &self.lower[step.lower.clone()]);
        }
        let mut by_position = vec![0.0; by_row.len()];
        for step in self.steps.iter().rev() {
            let value = by_row[step.row] * step.inverse_pivot;
            if value.abs() > DROP_TOLERANCE {
                by_position[step.position] = value;
                let column = self.column_starts[step.position]..self.column_starts[step.position + 1];
                subtract_scaled(&mut by_row, value, &self.upper_columns[column]);
            }
        }
        by_position
    }

    /// A vector times the inverse.
    pub(super) fn solve_transposed(&self, mut by_position: Vec<f64>) -> Vec<f64> {
        let mut by_row = vec![0.0; by_position.len()];
        for step in &self.steps {
            let value = by_position[step.position] * step.inverse_pivot;
            by_row[step.row] = value;
            subtract_scaled(&mut by_position, value, &self.upper[step.upper.clone()]);
        }
        for step in self.steps.iter().rev() {
            by_row[step.row] -= sparse_dot(&self.lower[step.lower.clone()], &by_row);
        }
        by_row
    }
}

#[inline]
fn subtract_scaled(dense: &mut [f64], factor: f64, sparse: &[(u32, f64)]) {
    if factor.abs() > DROP_TOLERANCE {
        for &(index, entry) in sparse {
            dense[index as usize] -= factor * entry;
        }
    }
}

#[inline]
fn sparse_dot(sparse: &[(u32, f64)], dense: &[f64]) -> f64 {
    sparse.iter().map(|&(index, entry)| entry * dense[index as usize]).sum()
}

/// The part of the matrix that is yet to be eliminated.
struct ActiveMatrix {
    rows: Vec<Entries>,
    /// For each position, the rows that have an entry there.
    columns: Vec<Vec<u32>>,
    /// The rows and the positions that may still have entries.
    open_rows: Vec<usize>,
    open_positions: Vec<usize>,
    /// Positions that had one entry left when they were last changed. A pivot there causes no fill.
    singletons: Vec<usize>,
    /// The pivot's row, scattered. It is all zeros between steps.
    scattered: Vec<f64>,
    work: usize,
}

impl ActiveMatrix {
    fn new(rows: Vec<Entries>) -> Self {
        let size = rows.len();
        let mut columns = vec![Vec::new(); size];
        for (row, entries) in (0..).zip(&rows) {
            for &(position, _) in entries {
                columns[position as usize].push(row);
            }
        }
        Self {
            singletons: (0..size).filter(|&position| columns[position].len() == 1).collect(),
            work: rows.iter().map(Vec::len).sum(),
            rows,
            columns,
            open_rows: (0..size).collect(),
            open_positions: (0..size).collect(),
            scattered: vec![0.0; size],
        }
    }

    /// A row and a position. Of the stable entries in the shortest row and the shortest column, it is the one
    /// that could cause the least fill.
    fn choose_pivot(&mut self) -> Option<(usize, usize)> {
        while let Some(position) = self.singletons.pop() {
            if let [row] = self.columns[position][..]
                && self.entry(row as usize, position).abs() > MIN_PIVOT
            {
                return Some((row as usize, position));
            }
        }
        self.open_rows.retain(|&row| !self.rows[row].is_empty());
        self.open_positions.retain(|&position| !self.columns[position].is_empty());
        self.work += self.open_rows.len();
        let &shortest_row = self.open_rows.iter().min_by_key(|&&row| self.rows[row].len())?;
        let &shortest_column = self.open_positions.iter().min_by_key(|&&at| self.columns[at].len())?;

        let in_row = self.rows[shortest_row].iter().map(|&(position, _)| (shortest_row, position as usize));
        let in_column = self.columns[shortest_column].iter().map(|&row| (row as usize, shortest_column));
        let mut best = None;
        let mut least_fill = usize::MAX;
        for (row, position) in in_row.chain(in_column) {
            let fill = (self.rows[row].len() - 1) * (self.columns[position].len() - 1);
            if fill < least_fill && self.is_stable(row, position) {
                best = Some((row, position));
                least_fill = fill;
            }
        }
        best
    }

    fn is_stable(&self, row: usize, position: usize) -> bool {
        let size = self.entry(row, position).abs();
        size > MIN_PIVOT && self.rows[row].iter().all(|&(_, entry)| STABILITY * entry.abs() <= size)
    }

    fn entry(&self, row: usize, position: usize) -> f64 {
        self.rows[row].iter().find(|&&(at, _)| at as usize == position).map_or(0.0, |&(_, entry)| entry)
    }

    /// Clears the pivot's column, and records the step.
    fn eliminate(&mut self, row: usize, position: usize, lu: &mut Lu) {
        let mut pivot_row = std::mem::take(&mut self.rows[row]);
        let pivot = take_entry(&mut pivot_row, position);
        let first_lower = lu.lower.len();
        for other in std::mem::take(&mut self.columns[position]) {
            if other as usize != row {
                let multiple = take_entry(&mut self.rows[other as usize], position) / pivot;
                self.subtract_row(other, multiple, &pivot_row);
                lu.lower.push((other, multiple));
            }
        }
        for &(position, _) in &pivot_row {
            self.remove_from_column(position as usize, row as u32);
        }
        let upper = lu.upper.len()..lu.upper.len() + pivot_row.len();
        lu.upper.extend(pivot_row);
        lu.steps.push(Step {
            row,
            position,
            inverse_pivot: 1.0 / pivot,
            lower: first_lower..lu.lower.len(),
            upper,
        });
    }

    fn subtract_row(&mut self, row: u32, multiple: f64, pivot_row: &Entries) {
        if pivot_row.is_empty() {
            return;
        }
        for &(position, entry) in pivot_row {
            self.scattered[position as usize] = entry;
        }
        let mut entries = std::mem::take(&mut self.rows[row as usize]);
        entries.retain_mut(|(position, entry)| {
            *entry -= multiple * std::mem::take(&mut self.scattered[*position as usize]);
            let has_cancelled = entry.abs() < DROP_TOLERANCE;
            if has_cancelled {
                self.remove_from_column(*position as usize, row);
            }
            !has_cancelled
        });
        // What is still scattered is fill.
        for &(position, _) in pivot_row {
            let entry = std::mem::take(&mut self.scattered[position as usize]);
            if entry != 0.0 {
                entries.push((position, -multiple * entry));
                self.columns[position as usize].push(row);
            }
        }
        self.work += entries.len() + pivot_row.len();
        self.rows[row as usize] = entries;
    }

    fn remove_from_column(&mut self, position: usize, row: u32) {
        let column = &mut self.columns[position];
        let index = column.iter().position(|&other| other == row).expect("rows and columns agree");
        column.swap_remove(index);
        if column.len() == 1 {
            self.singletons.push(position);
        }
    }
}

fn take_entry(row: &mut Entries, position: usize) -> f64 {
    let index = row.iter().position(|&(at, _)| at as usize == position).expect("rows and columns agree");
    row.swap_remove(index).1
}

#[cfg(test)]
mod tests {
    use masmorra_core::Rng;

    use super::*;

    #[test]
    fn a_matrix_is_solved_both_ways_or_found_singular() {
        let mut rng = Rng::new(1);
        let mut singular = 0;
        for size in (1..40).cycle().take(400) {
            // Entries of 1 and -1 cancel often, as a basis's do.
            let mut rows = vec![Entries::new(); size];
            for (row, position) in (0..size).flat_map(|row| (0..size as u32).map(move |at| (row, at))) {
                if rng.chance(4, 4 + size as u64) {
                    rows[row].push((position, [1.0, -1.0][rng.index(2)]));
                }
            }
            let Ok(lu) = Lu::new(rows.clone(), &mut 0) else {
                singular += 1;
                continue;
            };
            let vector: Vec<f64> = (0..size).map(|_| rng.index(5) as f64).collect();
            let by_position = lu.solve(vector.clone());
            let mut residual = vector.clone();
            for ((row, multiple), wanted) in rows.iter().zip(lu.solve_transposed(vector.clone())).zip(vector)
            {
                assert!((sparse_dot(row, &by_position) - wanted).abs() < 1e-7);
                subtract_scaled(&mut residual, multiple, row);
            }
            assert!(residual.iter().all(|entry| entry.abs() < 1e-7));
        }
        assert!((50..350).contains(&singular), "{singular} are singular, so one kind is hardly tried");
    }
}
