//! The arithmetic that both networks share.

use super::features::ActiveFeatures;

/// A weight is one signed byte, a multiple of one over this.
pub(crate) const QUANTISATION: i32 = 64;

/// Weights that begin at the start of a cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct WeightRow<T, const WIDTH: usize>(pub(super) [T; WIDTH]);

pub(super) fn read_rows<T: From<i8>, const WIDTH: usize>(bytes: &[u8]) -> Vec<WeightRow<T, WIDTH>> {
    let read_row = |row: &[u8; WIDTH]| WeightRow(row.map(|byte| T::from(byte.cast_signed())));
    bytes.as_chunks().0.iter().map(read_row).collect()
}

// These are always inlined, so that they are compiled for their caller's vector instructions. Their sums
// cannot overflow: they wrap only because a checked sum would not be vectorised in a debug build.

/// The first layer: the sum of the active features' rows, through a ReLU.
#[inline(always)]
pub(super) fn first_layer<const WIDTH: usize>(
    rows: &[WeightRow<i8, WIDTH>],
    active: &ActiveFeatures,
) -> [i16; WIDTH] {
    let mut sums = [0i16; WIDTH];
    for &feature in active {
        let WeightRow(row) = &rows[usize::from(feature)];
        for (sum, &weight) in sums.iter_mut().zip(row) {
            *sum = sum.wrapping_add(weight.into());
        }
    }
    for sum in &mut sums {
        *sum = (*sum).max(0);
    }
    sums
}

/// `values` must come from [`hide_length`].
#[inline(always)]
pub(super) fn dot(values: &[i16], weights: &[i16]) -> i32 {
    let mut sum = 0i32;
    for (&value, &weight) in values.iter().zip(weights) {
        sum = sum.wrapping_add(i32::from(value).wrapping_mul(weight.into()));
    }
    sum
}

/// Keeps a length from the compiler. It would unroll the loop in [`dot`], and then miss the instruction that
/// multiplies 16-bit numbers and adds them in pairs, which makes the engine a third slower.
#[inline(always)]
pub(super) fn hide_length(values: &[i16]) -> &[i16] {
    std::hint::black_box(values)
}
