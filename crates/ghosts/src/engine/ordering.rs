//! Move ordering: the table's action, then steps to a way out, then the killer, then the rest by history.

use arrayvec::ArrayVec;
use masmorra_core::Seat;

use super::hash::{ACTION_CODES, action_code};
use super::score::MAX_PLY;
use crate::position::MAX_ACTIONS;
use crate::{Action, Colour, Position};

const TABLE_PRIORITY: i32 = i32::MAX;
const ESCAPE_PRIORITY: i32 = i32::MAX - 1;
const KILLER_PRIORITY: i32 = i32::MAX - 2;

/// A history score stays within this of 0, since each update also pulls it back in proportion.
const MAX_HISTORY: i32 = 16_384;
const MAX_HISTORY_BONUS: i32 = 2000;

/// What a search has learnt about which actions cause cutoffs.
pub(super) struct Heuristics {
    /// For each player and action code, how often the action has lately caused a cutoff.
    history: [[i32; ACTION_CODES]; 2],
    /// For each ply, the code of the last action that caused a cutoff there.
    killers: [usize; MAX_PLY],
}

impl Heuristics {
    pub(super) fn new() -> Self {
        Self { history: [[0; ACTION_CODES]; 2], killers: [0; MAX_PLY] }
    }

    /// `table_action` is the code of the best action that the transposition table has for this position.
    #[inline]
    pub(super) fn picker(&self, position: &Position, table_action: Option<usize>, ply: usize) -> Picker {
        let mut picker = Picker { actions: ArrayVec::new(), picked: 0 };
        position.for_each_action(|action| {
            let code = action_code(action);
            let priority = if Some(code) == table_action {
                TABLE_PRIORITY
            } else if goes_to_way_out(position, action) {
                ESCAPE_PRIORITY
            } else if code == self.killers[ply] {
                KILLER_PRIORITY
            } else {
                self.history[position.mover as usize][code]
            };
            picker.actions.push((priority, action));
        });
        picker
    }

    /// Rewards the last action that was picked, which caused a cutoff, and penalises those before it.
    pub(super) fn record_cutoff(&mut self, mover: Seat, picker: &Picker, depth: i32, ply: usize) {
        let [failed @ .., (_, cutoff)] = &picker.actions[..picker.picked] else { return };
        let bonus = (16 * depth * depth).min(MAX_HISTORY_BONUS);
        for &(_, action) in failed {
            self.update_history(mover, action, -bonus);
        }
        self.update_history(mover, *cutoff, bonus);
        self.killers[ply] = action_code(*cutoff);
    }

    fn update_history(&mut self, mover: Seat, action: Action, bonus: i32) {
        let score = &mut self.history[mover as usize][action_code(action)];
        *score += bonus - *score * bonus.abs() / MAX_HISTORY;
    }
}

/// Yields actions from the highest priority. It sorts as it goes, since a cutoff usually comes early.
pub(super) struct Picker {
    /// Each with its priority. Those already picked are at the front, in order.
    actions: ArrayVec<(i32, Action), MAX_ACTIONS>,
    picked: usize,
}

impl Iterator for Picker {
    type Item = Action;

    #[inline]
    fn next(&mut self) -> Option<Action> {
        let best = (self.picked..self.actions.len()).max_by_key(|&index| self.actions[index].0)?;
        self.actions.swap(self.picked, best);
        let (_, action) = self.actions[self.picked];
        self.picked += 1;
        Some(action)
    }
}

/// Whether the action moves a ghost into the room that the portal of its colour faces.
#[inline]
fn goes_to_way_out(position: &Position, action: Action) -> bool {
    let Action::Move { from, to } = action else { return false };
    Colour::ALL
        .into_iter()
        .any(|colour| position.faced(colour).has(to) && position.colours[colour as usize].has(from))
}
