//! The solver's answer.

use masmorra_core::{Game, Pos};

use crate::{Action, Level, Outcome, SoLong};

/// What the solver found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// A way to win.
    Route(Route),
    /// There is provably none.
    Unwinnable(Obstacle),
    /// It found none, and cannot rule one out.
    Unknown {
        /// No route has fewer moves than this.
        lower_bound: u64,
    },
}

/// Actions that the rules have confirmed to win.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Route {
    /// The steps and waits.
    pub actions: Vec<Action>,
    /// The number of steps.
    pub moves: u64,
    /// No route has fewer moves than this.
    pub lower_bound: u64,
}

impl Route {
    /// Whether the route is proved shortest.
    pub fn is_optimal(&self) -> bool {
        self.moves == self.lower_bound
    }
}

/// Why a level cannot be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// Nobody gets to the door alive.
    Door,
    /// Nobody gets to this piece and on to the door alive.
    Piece(Pos),
    /// Each piece can be fetched, but no order fetches them all.
    Order,
}

/// Plays the actions by the real rules, so that no bug in a search can give a route that doesn't win.
pub(super) fn verify(level: &Level, mut actions: Vec<Action>, lower_bound: u64) -> Solution {
    let mut game = SoLong::new(level);
    let mut played = 0;
    for &action in &actions {
        // A walkable exit that is crossed after the last piece ends the game early.
        if game.play(action, drop).is_err() {
            break;
        }
        played += 1;
    }
    actions.truncate(played);
    debug_assert_eq!(game.status().outcome(), Some(Outcome::Won));
    match game.status().outcome() {
        Some(Outcome::Won) => Solution::Route(Route { actions, moves: game.view().moves, lower_bound }),
        _ => Solution::Unknown { lower_bound },
    }
}
