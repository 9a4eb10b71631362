//! The arithmetic that the network's parts share.

use super::features::ActiveFeatures;

/// A first-layer weight is one signed byte, a multiple of one over this. It is coarse, so that sums fit a byte too.
pub(crate) const FIRST_QUANTISATION: i32 = 16;
/// A unit's value is a multiple of one over this, and so is a weight that takes it.
pub(crate) const UNIT_QUANTISATION: i32 = FIRST_QUANTISATION * FIRST_QUANTISATION;

/// The units in each half of the first layer.
pub(crate) const HALF: usize = 128;
/// A half's sums: a gate for each unit, and then a factor for each.
pub(crate) const SUMS: usize = 2 * HALF;

/// How many dot products are worked out at once.
pub(super) const DOTS: usize = 8;

/// Weights that begin at the start of a cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct WeightRow<T, const WIDTH: usize>(pub(crate) [T; WIDTH]);

/// Takes this many rows from the front of the bytes.
pub(super) fn read_rows<T: From<i8>, const WIDTH: usize>(
    bytes: &mut &[u8],
    rows: usize,
) -> Vec<WeightRow<T, WIDTH>> {
    let bytes = bytes.split_off(..rows * WIDTH).expect("the weights fit the network");
    let read_row = |row: &[u8; WIDTH]| WeightRow(row.map(|byte| T::from(byte.cast_signed())));
    bytes.as_chunks().0.iter().map(read_row).collect()
}

// These are always inlined, so that they are compiled for their caller's vector instructions. Their products
// cannot overflow: they wrap only because checked ones would not be vectorised in a debug build.

/// The sum of the active features' rows. It saturates now and then, which training allows for.
#[inline(always)]
pub(crate) fn sum_rows(rows: &[WeightRow<i8, SUMS>], active: &ActiveFeatures) -> [i8; SUMS] {
    let mut sums = [0i8; SUMS];
    for &feature in active {
        let WeightRow(row) = &rows[usize::from(feature)];
        for (sum, &weight) in sums.iter_mut().zip(row) {
            *sum = sum.saturating_add(weight);
        }
    }
    sums
}

/// Gated linear units (ReGLU): each is its gate, through a ReLU, times its factor.
#[inline(always)]
pub(crate) fn gate(sums: &[i8; SUMS], units: &mut [i16; HALF]) {
    let (gates, factors) = sums.split_at(HALF);
    for ((unit, &gate), &factor) in units.iter_mut().zip(gates).zip(factors) {
        *unit = i16::from(gate.max(0)).wrapping_mul(factor.into());
    }
}

/// The dot product of `values` with each of the rows, on any processor.
#[inline(always)]
pub(super) fn dots<const WIDTH: usize>(values: &[i16; WIDTH], rows: [&[i16; WIDTH]; DOTS]) -> [i32; DOTS] {
    // If the compiler knew the length it would unroll the loop, and then vectorise it badly.
    let values: &[i16] = std::hint::black_box(values);
    rows.map(|row| {
        let mut sum = 0i32;
        for (&value, &weight) in values.iter().zip(row) {
            sum = sum.wrapping_add(i32::from(value).wrapping_mul(weight.into()));
        }
        sum
    })
}

/// Calls [`dots`], or its AVX2 form where the `multiversion` function around it has that.
#[cfg(not(target_feature = "avx2"))]
macro_rules! fastest_dots {
    ($values:expr, $rows:expr) => {
        multiversion::target::match_target! {
            "x86_64+avx2" => super::avx2::dots($values, $rows),
            _ => super::layers::dots($values, $rows),
        }
    };
}

/// Where the whole build has AVX2, `multiversion` calls a function with no `#[target_feature]`, in which the
/// intrinsics would need `unsafe`.
#[cfg(target_feature = "avx2")]
macro_rules! fastest_dots {
    ($values:expr, $rows:expr) => {
        super::layers::dots($values, $rows)
    };
}

pub(super) use fastest_dots;
