//! What the search has lately learnt about actions and about the network's errors. It is kept from one action of a
//! game to the next, since their searches meet much the same positions.

use masmorra_core::Seat;

use super::action_code::{ACTION_CODES, action_code};
use crate::key::{HASH_SEED, mix};
use crate::{Action, Colour, Position};

/// A score stays within this of 0, since each update also pulls it back in proportion.
const MAX_SCORE: i32 = 16_384;
const MAX_BONUS: i32 = 2000;
const CUTOFF_BONUS_PER_DEPTH: i32 = 250;
/// The most that cutoffs add to a logit.
const CUTOFF_WEIGHT: i32 = 130;

/// The most points that each of a position's [`patterns`] adds to its evaluation.
const PATTERN_WEIGHTS: [i32; PATTERNS] = [130, 130, 130, 60, 60];
const PATTERNS: usize = Colour::ALL.len() + Seat::BOTH.len();
const PATTERN_BITS: u32 = 14;
/// A deeper search's error counts for more, up to this depth.
const MAX_ERROR_DEPTH: i32 = 8;

pub(super) struct History {
    /// For each player and action code, how often the action has caused a cutoff.
    cutoffs: [[i16; ACTION_CODES]; 2],
    /// For each pattern, how far searches have come out above the static evaluation (correction history).
    corrections: Box<[i16; 1 << PATTERN_BITS]>,
}

impl History {
    pub(super) fn new() -> Self {
        Self { cutoffs: [[0; ACTION_CODES]; 2], corrections: Box::new([0; _]) }
    }

    /// What to add to an action's logit.
    #[inline]
    pub(super) fn bonus(&self, mover: Seat, action: Action) -> i32 {
        i32::from(self.cutoffs[mover as usize][action_code(action)]) * CUTOFF_WEIGHT / MAX_SCORE
    }

    /// Rewards the last action that was tried, which caused a cutoff, and penalises those before it.
    pub(super) fn record_cutoff(&mut self, mover: Seat, tried: &[Action], depth: i32) {
        let [failed @ .., cutoff] = tried else { return };
        let scores = &mut self.cutoffs[mover as usize];
        let bonus = CUTOFF_BONUS_PER_DEPTH * depth;
        for &action in failed {
            update(&mut scores[action_code(action)], -bonus);
        }
        update(&mut scores[action_code(*cutoff)], bonus);
    }

    /// What to add to a static evaluation.
    #[inline]
    pub(super) fn correction(&self, position: &Position) -> i32 {
        let scores = patterns(position).into_iter().map(|pattern| i32::from(self.corrections[pattern]));
        scores.zip(PATTERN_WEIGHTS).map(|(score, weight)| score * weight).sum::<i32>() / MAX_SCORE
    }

    /// Learns that a search to this depth came out `error` above the corrected evaluation.
    pub(super) fn record_error(&mut self, position: &Position, error: i32, depth: i32) {
        let bonus = error * depth.min(MAX_ERROR_DEPTH) * 3 / 2;
        for pattern in patterns(position) {
            update(&mut self.corrections[pattern], bonus);
        }
    }
}

/// Hashes of the parts of a position that outlast most actions: each colour's ghosts with their portal, and each
/// player's rooms.
#[inline]
fn patterns(position: &Position) -> [usize; PATTERNS] {
    let hash = |part: u8, bits: u64| {
        let seed = HASH_SEED ^ u64::from(2 * part + position.mover as u8) << 56;
        (mix(seed, bits) >> (u64::BITS - PATTERN_BITS)) as usize
    };
    let [red, blue, yellow] = Colour::ALL.map(|colour| {
        let rooms = position.colours[colour as usize];
        let bits = u64::from((rooms & position.owners[0]).0) << 32 | u64::from(rooms.0);
        hash(4 * colour as u8 + position.turns[colour as usize], bits)
    });
    let [of_a, of_b] = Seat::BOTH.map(|seat| hash(12 + seat as u8, position.owners[seat as usize].0.into()));
    [red, blue, yellow, of_a, of_b]
}

fn update(score: &mut i16, bonus: i32) {
    let bonus = bonus.clamp(-MAX_BONUS, MAX_BONUS);
    *score += (bonus - i32::from(*score) * bonus.abs() / MAX_SCORE) as i16;
}
