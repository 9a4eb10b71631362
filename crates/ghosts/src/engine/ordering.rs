//! Move ordering: the table's action, then the rest by the policy and by history.

use masmorra_core::Seat;

use super::action_code::{ACTION_CODES, action_code};
use crate::Action;
use crate::position::{Actions, MAX_ACTIONS};

/// A history score stays within this of 0, since each update also pulls it back in proportion.
const MAX_HISTORY: i32 = 16_384;
const MAX_HISTORY_BONUS: i32 = 2000;
const HISTORY_BONUS_PER_DEPTH: i32 = 250;
/// The most that history adds to a logit.
const HISTORY_WEIGHT: i32 = 74;

/// Enough for an index into the actions of a position.
const INDEX_BITS: u32 = 6;
/// The key of an action that was yielded.
const PICKED: i32 = i32::MIN;

/// For each player and action code, how often the action has lately caused a cutoff.
pub(super) struct History([[i16; ACTION_CODES]; 2]);

impl History {
    pub(super) fn new() -> Self {
        Self([[0; ACTION_CODES]; 2])
    }

    /// What to add to an action's logit.
    #[inline]
    pub(super) fn bonus(&self, mover: Seat, action: Action) -> i32 {
        i32::from(self.0[mover as usize][action_code(action)]) * HISTORY_WEIGHT / MAX_HISTORY
    }

    /// Rewards the last action that was tried, which caused a cutoff, and penalises those before it.
    pub(super) fn record_cutoff(&mut self, mover: Seat, tried: &[Action], depth: i32) {
        let [failed @ .., cutoff] = tried else { return };
        let bonus = (HISTORY_BONUS_PER_DEPTH * depth).min(MAX_HISTORY_BONUS);
        for &action in failed {
            self.update(mover, action, -bonus);
        }
        self.update(mover, *cutoff, bonus);
    }

    fn update(&mut self, mover: Seat, action: Action, bonus: i32) {
        let score = &mut self.0[mover as usize][action_code(action)];
        *score += (bonus - i32::from(*score) * bonus.abs() / MAX_HISTORY) as i16;
    }
}

/// Yields actions from the highest priority. It sorts as it goes, since a cutoff usually comes early.
pub(super) struct Picker {
    actions: Actions,
    /// Each action's priority, with its index in the low bits, so that a plain maximum finds the next.
    keys: [i32; MAX_ACTIONS],
    top_priority: i32,
}

impl Picker {
    #[inline]
    pub(super) fn new(actions: Actions, priority: impl Fn(usize, Action) -> i32) -> Self {
        let mut keys = [PICKED; MAX_ACTIONS];
        let mut top_priority = i32::MIN;
        for (index, &action) in actions.iter().enumerate() {
            let priority = priority(index, action);
            keys[index] = priority << INDEX_BITS | index as i32;
            top_priority = top_priority.max(priority);
        }
        Self { actions, keys, top_priority }
    }

    /// How far the next action's priority falls short of the highest, which is very far if none is left.
    #[inline]
    pub(super) fn next_shortfall(&self) -> i32 {
        self.top_priority.saturating_sub(self.next_key() >> INDEX_BITS)
    }

    #[inline]
    fn next_key(&self) -> i32 {
        self.keys[..self.actions.len()].iter().fold(PICKED, |best, &key| best.max(key))
    }
}

impl Iterator for Picker {
    /// An action, and how far its priority falls short of the highest.
    type Item = (Action, i32);

    #[inline]
    fn next(&mut self) -> Option<(Action, i32)> {
        let key = self.next_key();
        if key == PICKED {
            return None;
        }
        let index = key as usize % (1 << INDEX_BITS);
        self.keys[index] = PICKED;
        Some((self.actions[index], self.top_priority - (key >> INDEX_BITS)))
    }
}
