//! The route with the fewest moves, and the proof that there is no shorter one.
//!
//! The *stops* are the start, the pieces and the door, numbered in that order. Choosing their order is a
//! travelling-salesman path: [`subsets`] solves it for a few pieces; otherwise [`local_search`] finds short
//! orders and [`proof`] raises the lower bound until the two meet. [`dodging`] adds the Octoroks.

mod dodging;
mod exhaustive;
mod greedy;
mod local_search;
mod matrix;
mod network;
mod ordering;
mod proof;
mod standings;
mod subsets;
mod terrain;

use masmorra_core::{Game, Pos};

use self::standings::Standings;
use self::terrain::Terrain;
use crate::{Action, Level, Outcome, SoLong};

/// The most pieces that the solver takes.
const MOST_PIECES: usize = 250_000;
/// The largest map with Octoroks that the solver takes. It needs about 80 bytes a cell.
const MOST_CELLS_WITH_OCTOROKS: usize = 2048 * 2048;

/// Lets a caller watch a search, and end it. The solver has no clock of its own.
pub trait Monitor: Sync {
    /// Asked often. Once it says yes, the solver returns the best that it has.
    fn should_stop(&self) -> bool;

    /// Told of each better route or lower bound. With Octoroks, both can still grow.
    fn report(&self, _moves: Option<u64>, _lower_bound: u64) {}
}

impl<F: Fn() -> bool + Sync> Monitor for F {
    fn should_stop(&self) -> bool {
        self()
    }
}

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

/// A level that is past the solver's limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum TooLarge {
    #[error("the solver takes at most {MOST_PIECES} pieces, and this map has {0}")]
    Pieces(usize),
    #[error("with Octoroks the solver takes at most {MOST_CELLS_WITH_OCTOROKS} cells, and this map has {0}")]
    CellsWithOctoroks(usize),
}

/// Searches until the shortest route is proved or the monitor says to stop. With one thread and no stop,
/// the result is always the same.
///
/// ```
/// # use masmorra_solong::{Solution, solve};
/// let level = "111111\n1CP0C1\n10E001\n111111".parse()?;
/// let Solution::Route(route) = solve(&level, 1, &|| false)? else { panic!() };
/// assert_eq!((route.moves, route.is_optimal()), (7, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(level: &Level, threads: usize, monitor: &dyn Monitor) -> Result<Solution, TooLarge> {
    if level.pieces() > MOST_PIECES {
        return Err(TooLarge::Pieces(level.pieces()));
    }
    if level.octoroks() > 0 && level.size().area() > MOST_CELLS_WITH_OCTOROKS {
        return Err(TooLarge::CellsWithOctoroks(level.size().area()));
    }
    let mut terrain = Terrain::new(level);
    let standings = Standings::new(monitor, level.start().distance(level.door()) as u64);
    if level.octoroks() > 0 {
        return Ok(dodging::solve(level, &mut terrain, &standings, threads));
    }
    ordering::order_on_foot(&mut terrain, &standings, threads);
    let actions = terrain.walk(&standings.order()).into_iter().map(Action::Step).collect();
    Ok(confirm(level, actions, standings.bound()))
}

/// Plays the actions by the real rules, so that no fault in a search can give a route that doesn't win.
fn confirm(level: &Level, mut actions: Vec<Action>, lower_bound: u64) -> Solution {
    let mut game = SoLong::new(level);
    // A walkable exit that is crossed after the last piece ends the game early.
    let played = actions.iter().take_while(|&&action| game.play(action, drop).is_ok()).count();
    actions.truncate(played);
    debug_assert_eq!(game.status().outcome(), Some(Outcome::Won));
    match game.status().outcome() {
        Some(Outcome::Won) => Solution::Route(Route { actions, moves: game.view().moves, lower_bound }),
        _ => Solution::Unknown { lower_bound },
    }
}
