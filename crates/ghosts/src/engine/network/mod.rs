//! Two small networks on the same inputs. The value network scores a position, and the policy network says
//! which actions deserve the search's time.
//!
//! The first layer is summed afresh each time. A fight or an escape changes many of the inputs, so keeping
//! an accumulator up to date would save few rows, and would cost mispredicted branches.

pub(super) mod features;
pub(super) mod policy;
pub(super) mod value;

use std::sync::{Arc, LazyLock};

use self::features::ActiveFeatures;
use self::policy::PolicyNetwork;
use self::value::ValueNetwork;

/// A weight is one signed byte, a multiple of one over this.
pub(super) const QUANTISATION: i32 = 64;

pub(super) struct Networks {
    pub(super) value: ValueNetwork,
    pub(super) policy: PolicyNetwork,
}

impl Networks {
    pub(super) fn trained() -> Arc<Self> {
        static TRAINED: LazyLock<Arc<Networks>> = LazyLock::new(|| {
            Arc::new(Networks::from_bytes(include_bytes!("value.bin"), include_bytes!("policy.bin")))
        });
        Arc::clone(&TRAINED)
    }

    pub(super) fn from_bytes(value: &[u8], policy: &[u8]) -> Self {
        Self { value: ValueNetwork::from_bytes(value), policy: PolicyNetwork::from_bytes(policy) }
    }
}

/// Weights that begin at the start of a cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row<T, const WIDTH: usize>([T; WIDTH]);

fn read_rows<T: From<i8>, const WIDTH: usize>(bytes: &[u8]) -> Vec<Row<T, WIDTH>> {
    let read_row = |row: &[u8; WIDTH]| Row(row.map(|byte| T::from(byte.cast_signed())));
    bytes.as_chunks().0.iter().map(read_row).collect()
}

// These are always inlined, so that they are compiled for their caller's vector instructions. Their sums
// cannot overflow: they wrap only because a checked sum would not be vectorised in a debug build.

/// The first layer: the sum of the active features' rows, through a ReLU.
#[inline(always)]
fn first_layer<const WIDTH: usize>(rows: &[Row<i8, WIDTH>], active: &ActiveFeatures) -> [i16; WIDTH] {
    let mut sums = [0i16; WIDTH];
    for &feature in active {
        let Row(row) = &rows[usize::from(feature)];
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
fn dot(values: &[i16], weights: &[i16]) -> i32 {
    let mut sum = 0i32;
    for (&value, &weight) in values.iter().zip(weights) {
        sum = sum.wrapping_add(i32::from(value).wrapping_mul(weight.into()));
    }
    sum
}

/// Keeps a length from the compiler. It would unroll the loop in [`dot`], and then miss the instruction that
/// multiplies 16-bit numbers and adds them in pairs, which makes the engine a third slower.
#[inline(always)]
fn hide_length(values: &[i16]) -> &[i16] {
    std::hint::black_box(values)
}
