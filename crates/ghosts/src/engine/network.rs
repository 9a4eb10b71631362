//! The evaluation: a network of one small hidden layer, always from the side of the player to act.
//!
//! A position turns on about 25 inputs, so summing their rows afresh is about as quick as keeping the sum
//! up to date would be.

use std::sync::{Arc, LazyLock};

use arrayvec::ArrayVec;

use super::score::{FORCED, SCALE};
use crate::{Colour, Ghost, Position, Variant};

pub(super) const HIDDEN: usize = 48;
/// There is an output layer for each number of ghosts that the two players still have to get out.
pub(super) const OUTPUTS: usize = 9;
/// Weights are stored as multiples of one over this.
pub(super) const PRECISION: f32 = 256.0;

/// Each kind of ghost, as the mover's or not, in each of three standings: needed, spare, or in a quick game.
const ROLES: usize = 2 * 3 * 3;
/// A ghost's room (30 bits' worth) or number in the dungeon (3) or release, for each facing of its portal.
const PLACES: usize = 4 * 34;
const PORTALS: usize = ROLES * PLACES;
const PHASES: usize = PORTALS + 64;
pub(super) const INPUTS: usize = PHASES + 19;

pub(super) struct Network {
    rows: Vec<[i16; HIDDEN]>,
}

impl Network {
    pub(super) fn trained() -> Arc<Self> {
        static TRAINED: LazyLock<Arc<Network>> =
            LazyLock::new(|| Arc::new(Network::from_bytes(include_bytes!("network.bin"))));
        Arc::clone(&TRAINED)
    }

    /// The inputs' rows and then the outputs', as little-endian 16-bit numbers.
    pub(super) fn from_bytes(bytes: &[u8]) -> Self {
        let weights: Vec<i16> = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
        assert_eq!(weights.len(), (INPUTS + OUTPUTS) * HIDDEN, "the weights fit the network");
        Self { rows: weights.as_chunks().0.to_vec() }
    }

    /// The score of an unfinished game for the player to act.
    #[inline]
    pub(super) fn evaluate(&self, position: &Position, variant: Variant) -> i32 {
        let mut on = ArrayVec::<usize, 32>::new();
        let output = inputs(position, variant, |input| on.push(input));
        let sum = weigh(&self.sum_rows(&on), &self.rows[INPUTS + output]);
        (sum / (PRECISION * PRECISION / SCALE) as i32).clamp(-FORCED / 4, FORCED / 4)
    }

    // Inlined, this and `weigh` are split into single numbers, and take five times as long as in vectors.
    #[inline(never)]
    fn sum_rows(&self, on: &[usize]) -> [i16; HIDDEN] {
        let mut hidden = [0i16; HIDDEN];
        for &input in on {
            let row = &self.rows[input];
            hidden = std::array::from_fn(|unit| hidden[unit].wrapping_add(row[unit]));
        }
        hidden
    }
}

#[inline(never)]
fn weigh(hidden: &[i16; HIDDEN], weights: &[i16; HIDDEN]) -> i32 {
    hidden.iter().zip(weights).map(|(&sum, &weight)| i32::from(sum.max(0)) * i32::from(weight)).sum()
}

/// Calls `on` with each input that is on, and returns which output to read.
#[inline]
pub(super) fn inputs(position: &Position, variant: Variant, mut on: impl FnMut(usize)) -> usize {
    let mut missing = [0; 2];
    for (side, owner) in [position.mover, position.mover.other()].into_iter().enumerate() {
        for colour in Colour::ALL {
            let ghost = Ghost::new(owner, colour);
            let is_out = position.escaped.count(ghost) > 0;
            missing[side] += usize::from(!is_out);
            let standing = if variant == Variant::Quick { 2 } else { usize::from(is_out) };
            let first = ((side * 3 + colour as usize) * 3 + standing) * PLACES
                + usize::from(position.turns[colour as usize]) * 34;
            (position.owners[owner as usize] & position.colours[colour as usize])
                .for_each(|room| on(first + usize::from(room.0)));
            if position.dungeon.count(ghost) > 0 {
                on(first + 29 + usize::from(position.dungeon.count(ghost)));
            }
            if side == 1 && position.released == Some(colour) {
                on(first + 33);
            }
        }
    }
    if variant == Variant::Quick {
        missing = [position.mover, position.mover.other()]
            .map(|owner| 3 - usize::from(position.escaped.total(owner)));
    }
    on(PORTALS + position.turns.iter().fold(0, |index, &turns| 4 * index + usize::from(turns)));
    on(PHASES + if position.hand.is_empty() { 18 } else { position.occupied().0.count_ones() as usize });
    3 * (missing[0] - 1) + missing[1] - 1
}
