//! The solver's route, which sets the par, and the medals for coming near it.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use masmorra_solong::{Level, Route, Solution, solve};

use crate::Medal;
use crate::job::{Job, Pending};

/// On a larger map the search would keep a processor busy for much of the game.
const MOST_CELLS: usize = 128 * 128;
/// The solver has no clock, but asks every so often whether to stop. This many times is a second or so.
const PATIENCE: u32 = 20_000;

/// Starts the search for the best route, unless the map is too large.
pub(super) fn search(level: &Level, jobs: &mut Vec<Job>) -> Option<Pending<Option<Solution>>> {
    let level = (level.size().area() <= MOST_CELLS).then(|| level.clone())?;
    Some(Pending::start(jobs, move |unwanted| {
        let asked = AtomicU32::new(0);
        solve(&level, 1, &|| unwanted() || asked.fetch_add(1, Relaxed) > PATIENCE).ok()
    }))
}

pub(super) fn route(search: Option<&Pending<Option<Solution>>>) -> Option<&Route> {
    if let Some(Solution::Route(route)) = search?.get()? { Some(route) } else { None }
}

/// The most moves that earn each medal but bronze, which any win does.
pub(super) fn bar(medal: Medal, par: u64) -> u64 {
    if medal == Medal::Gold { par } else { par + (par / 5).max(2) }
}

pub(crate) fn medal(moves: u64, par: u64) -> Medal {
    [Medal::Gold, Medal::Silver].into_iter().find(|&medal| moves <= bar(medal, par)).unwrap_or(Medal::Bronze)
}
