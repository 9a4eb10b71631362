//! Operations on dense and sparse vectors.

/// Indices and their nonzero entries.
pub(crate) type SparseVector = Vec<(u32, f32)>;

const LANES: usize = 8;

/// Sums in separate lanes, which lets the compiler vectorise: it may not reorder a floating-point sum itself.
pub(super) fn dot(a: &[f64], b: &[f64]) -> f64 {
    let (a_chunks, a_rest) = a.as_chunks::<LANES>();
    let (b_chunks, b_rest) = b.as_chunks::<LANES>();
    let mut sums = [0.0; LANES];
    for (a, b) in a_chunks.iter().zip(b_chunks) {
        sums = std::array::from_fn(|lane| sums[lane] + a[lane] * b[lane]);
    }
    let rest: f64 = a_rest.iter().zip(b_rest).map(|(a, b)| a * b).sum();
    sums.iter().sum::<f64>() + rest
}

/// Adds `factor` times the sparse vector to the dense one.
#[inline]
pub(super) fn add_scaled(dense: &mut [f64], factor: f64, sparse: &SparseVector) {
    for &(index, entry) in sparse {
        dense[index as usize] += factor * f64::from(entry);
    }
}

/// Removes each item whose mark is true.
pub(crate) fn remove_marked<T>(items: &mut Vec<T>, marks: &[bool]) {
    let mut marks = marks.iter();
    items.retain(|_| marks.next() != Some(&true));
}

/// For each item that [`remove_marked`] keeps, the index that it moves to.
pub(super) fn indices_after_removal(marks: &[bool]) -> Vec<usize> {
    let mut indices = Vec::with_capacity(marks.len());
    let mut kept = 0;
    for &is_removed in marks {
        indices.push(kept);
        if !is_removed {
            kept += 1;
        }
    }
    indices
}
