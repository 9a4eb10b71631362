//! The value head: a narrow layer, and from it the log odds that the player to act wins.

use masmorra_core::Seat;
use multiversion::multiversion;

use super::features::active_features;
use super::layers::{DOTS, HALF, UNIT_QUANTISATION, WeightRow, fastest_dots, gate, read_rows, sum_rows};
use super::{HALVES, Network};
use crate::engine::score::{FORCED, SCALE};
use crate::{Colour, Ghost, Position, Variant};

pub(crate) const WIDE: usize = HALVES * HALF;
pub(crate) const NARROW: usize = 16;
/// There is a head for each pair of numbers of ghosts, 1 to 3, that the players have yet to get out.
pub(crate) const BUCKETS: usize = 9;
/// A narrow unit's slope is a multiple of one over this.
pub(crate) const SLOPE_QUANTISATION: i32 = 256;

/// No evaluation comes near the score of a forced win.
const MAX_EVAL: i32 = FORCED / 4;

pub(super) struct ValueHead {
    /// For each bucket, a row for each narrow unit.
    narrow: Vec<WeightRow<i16, WIDE>>,
    /// For each bucket, the narrow units' slopes below zero, and then their slopes above it.
    slopes: Vec<WeightRow<i32, NARROW>>,
}

impl ValueHead {
    pub(super) fn read(bytes: &mut &[u8]) -> Self {
        Self { narrow: read_rows(bytes, BUCKETS * NARROW), slopes: read_rows(bytes, BUCKETS * 2) }
    }
}

impl Network {
    /// The score of an unfinished game for the player to act.
    #[inline]
    pub(crate) fn evaluate(&self, position: &Position, variant: Variant) -> i32 {
        let log_odds = i64::from(forward(self, position, variant));
        let points = log_odds * SCALE as i64 / i64::from(UNIT_QUANTISATION * SLOPE_QUANTISATION);
        (points as i32).clamp(-MAX_EVAL, MAX_EVAL)
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
fn forward(network: &Network, position: &Position, variant: Variant) -> i32 {
    let active = active_features(position, variant);
    let mut wide = [0; WIDE];
    for (rows, units) in network.first.iter().zip(wide.as_chunks_mut().0) {
        gate(&sum_rows(rows, &active), units);
    }

    let bucket = bucket(position, variant);
    let weights = &network.value.narrow[bucket * NARROW..][..NARROW];
    let rows = |first: usize| std::array::from_fn(|unit| &weights[first + unit].0);
    let narrow: [_; NARROW / DOTS] = [fastest_dots!(&wide, rows(0)), fastest_dots!(&wide, rows(DOTS))];
    let narrow = narrow.as_flattened();

    let WeightRow(below) = &network.value.slopes[2 * bucket];
    let WeightRow(above) = &network.value.slopes[2 * bucket + 1];
    let mut log_odds = 0;
    for unit in 0..NARROW {
        let value = narrow[unit] / UNIT_QUANTISATION;
        log_odds += value.min(0) * below[unit] + value.max(0) * above[unit];
    }
    log_odds
}

/// Which value head scores this position. The game must not be over.
#[inline]
pub(crate) fn bucket(position: &Position, variant: Variant) -> usize {
    let own = escapes_needed(position, variant, position.mover);
    let opponents = escapes_needed(position, variant, position.mover.other());
    3 * (own - 1) + (opponents - 1)
}

#[inline]
fn escapes_needed(position: &Position, variant: Variant, owner: Seat) -> usize {
    match variant {
        Variant::Standard => {
            let is_missing = |&colour: &Colour| position.escaped.count(Ghost::new(owner, colour)) == 0;
            Colour::ALL.into_iter().filter(is_missing).count()
        }
        Variant::Quick => 3 - usize::from(position.escaped.total(owner)),
    }
}
