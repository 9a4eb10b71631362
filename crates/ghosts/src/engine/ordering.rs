//! Move ordering: the table's action, then the rest by the policy and by history.

use crate::Action;
use crate::position::{Actions, MAX_ACTIONS};

/// Enough for an index into the actions of a position.
const INDEX_BITS: u32 = 6;
/// The key of an action that was yielded.
const PICKED: i32 = i32::MIN;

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
