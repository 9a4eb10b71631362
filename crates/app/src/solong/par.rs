//! The solver's route, which sets the par, and the medals for coming near it.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use masmorra_core::Pos;
use masmorra_solong::{Action, Level, Obstacle, Solution, solve};

use crate::Medal;
use crate::job::{Job, Pending, Stop};

/// On a larger map the search would keep a processor busy for much of the game.
const MOST_CELLS: usize = 128 * 128;
/// The solver has no clock, but asks every so often whether to stop. This many times is a second or so.
const PATIENCE: u32 = 20_000;

pub(super) enum Finding {
    Route {
        actions: Vec<Action>,
        moves: u64,
        proved: bool,
    },
    /// With the piece or the door that is barred, if a single one is.
    Unwinnable(Option<Pos>),
    Unknown,
}

/// Starts the search for the best route, unless the map is too large.
pub(super) fn search(level: &Level, jobs: &mut Vec<Job>) -> Option<Pending<Finding>> {
    let read = |answer: &str| read_finding(answer).unwrap_or(Finding::Unknown);
    (level.size().area() <= MOST_CELLS).then(|| Pending::ask(format!("route\n{level}"), read, jobs))
}

pub(crate) fn find_route(map: &str, unwanted: Stop) -> Option<String> {
    let (level, asked): (Level, _) = (map.parse().ok()?, AtomicU32::new(0));
    let barred = |Pos { x, y }| format!("barred {x} {y}");
    Some(match solve(&level, 1, &|| unwanted() || asked.fetch_add(1, Relaxed) > PATIENCE).ok()? {
        Solution::Route(route) => {
            let letters: String = route.actions.iter().map(|action| action.letter()).collect();
            format!("route {} {} {letters}", route.moves, route.is_optimal())
        }
        Solution::Unwinnable(Obstacle::Piece(pos)) => barred(pos),
        Solution::Unwinnable(Obstacle::Door) => barred(level.door()),
        Solution::Unwinnable(_) => "unwinnable".to_owned(),
        Solution::Unknown { .. } => return None,
    })
}

fn read_finding(answer: &str) -> Option<Finding> {
    Some(match answer.split(' ').collect::<Vec<_>>()[..] {
        ["route", moves, proved, letters] => Finding::Route {
            actions: letters.chars().map(Action::try_from).collect::<Result<_, _>>().ok()?,
            moves: moves.parse().ok()?,
            proved: proved.parse().ok()?,
        },
        ["barred", x, y] => Finding::Unwinnable(Some(Pos::new(x.parse().ok()?, y.parse().ok()?))),
        ["unwinnable"] => Finding::Unwinnable(None),
        _ => return None,
    })
}

/// The route's actions and moves, once one has been found.
pub(super) fn route(search: Option<&Pending<Finding>>) -> Option<(&[Action], u64)> {
    if let Finding::Route { actions, moves, .. } = search?.get()? { Some((actions, *moves)) } else { None }
}

/// The most moves that earn each medal but bronze, which any win does.
pub(super) fn bar(medal: Medal, par: u64) -> u64 {
    if medal == Medal::Gold { par } else { par + (par / 5).max(2) }
}

pub(crate) fn medal(moves: u64, par: u64) -> Medal {
    [Medal::Gold, Medal::Silver].into_iter().find(|&medal| moves <= bar(medal, par)).unwrap_or(Medal::Bronze)
}
