//! Whether A can force a goal within a number of turns. The search is exhaustive: it has no evaluation and no table.

use masmorra_core::Seat;
use strum::{Display, EnumString};

use crate::{Action, Colour, Ghost, Outcome, Position, Variant};

/// What A must bring about, in the standard game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Goal {
    /// Win the game.
    Win,
    /// Get one more ghost out, without losing or drawing the game by it.
    Escape,
}

/// A position, a goal, and the turns that A has left for it.
///
/// Placing a ghost that the opponent has released is an action but no turn. A release as A's last turn
/// lasts until B has placed the ghost. The draws by repetition and by stalling are too far off to matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Problem {
    goal: Goal,
    position: Position,
    turns_left: u8,
    /// How many of A's ghosts were out when the problem was set.
    escaped_at_start: u8,
}

impl Problem {
    /// A search of more than [`MAX_TURNS`](super::MAX_TURNS) may take very long.
    pub fn new(goal: Goal, position: Position, turns: u8) -> Self {
        Self { goal, position, turns_left: turns, escaped_at_start: position.escaped.total(Seat::A) }
    }

    /// What A must bring about.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// The castle as it stands.
    pub fn position(&self) -> Position {
        self.position
    }

    /// How many turns A may still take.
    pub fn turns_left(&self) -> u8 {
        self.turns_left
    }

    /// The colours of which A has no ghost out.
    pub fn missing_colours(&self) -> Vec<Colour> {
        let is_missing = |&colour: &Colour| self.position.escaped.count(Ghost::new(Seat::A, colour)) == 0;
        Colour::ALL.into_iter().filter(is_missing).collect()
    }

    /// Whether A has reached the goal, once that is decided.
    #[inline]
    pub fn result(&self) -> Option<bool> {
        if let Some(outcome) = self.position.outcome(Variant::Standard) {
            return Some(outcome == Outcome::Won(Seat::A));
        }
        if self.goal == Goal::Escape && self.position.escaped.total(Seat::A) > self.escaped_at_start {
            return Some(true);
        }
        let awaits_placement = self.position.released().is_some_and(|ghost| ghost.owner == Seat::A);
        (self.turns_left == 0 && !awaits_placement).then_some(false)
    }

    /// The problem after these actions, up to the first that is not allowed.
    #[must_use]
    pub fn after_all(mut self, actions: &[Action]) -> Self {
        for &action in actions {
            if !self.position.actions().contains(&action) {
                break;
            }
            self = self.after(action);
        }
        self
    }

    /// The mover's actions after which A reaches the goal in time, whatever B does.
    pub fn solutions(&self) -> Vec<Action> {
        self.position.actions().into_iter().filter(|&action| self.after(action).is_forced()).collect()
    }

    /// The fewest turns in which A can force the goal, if those that are left are enough.
    pub fn turns_needed(&self) -> Option<u8> {
        (0..=self.turns_left).find(|&turns_left| Self { turns_left, ..*self }.is_forced())
    }

    /// B's actions that keep A from the goal or, if there are none, those that hold out longest.
    pub fn best_defences(&self) -> Vec<Action> {
        let resistance = |action| self.after(action).turns_needed().unwrap_or(u8::MAX);
        let defences: Vec<_> =
            self.position.actions().into_iter().map(|action| (action, resistance(action))).collect();
        let longest = defences.iter().map(|&(_, turns)| turns).max();
        defences.into_iter().filter(|&(_, turns)| Some(turns) == longest).map(|(action, _)| action).collect()
    }

    fn is_forced(&self) -> bool {
        if let Some(result) = self.result() {
            return result;
        }
        let actions = self.position.actions();
        match self.position.mover {
            Seat::A => actions.iter().any(|&action| self.after(action).is_forced()),
            Seat::B => actions.iter().all(|&action| self.after(action).is_forced()),
        }
    }

    #[inline]
    fn after(mut self, action: Action) -> Self {
        self.turns_left = self.turns_left.saturating_sub(uses_a_turn(&self.position, action).into());
        self.position.apply(action, drop);
        self
    }
}

/// Whether this action counts as one of A's turns.
pub(super) fn uses_a_turn(position: &Position, action: Action) -> bool {
    position.mover == Seat::A && !matches!(action, Action::Place(_))
}
