//! The `play` group: the checks that run the game on the private display, and press its keys.

pub(crate) mod counts;
mod course;
mod footage;
mod misuse;
mod player;
mod rules;
mod way_out;
mod window;

pub(crate) use self::footage::Footage;
pub(crate) use self::misuse::wrong_arguments;
use self::player::{KeySet, Pace};
pub(crate) use self::way_out::{Departure, WayOut};
use crate::error::Result;
use crate::harness::Harness;
use crate::invocation::Invocation;
use crate::sheet::{Check, Evidence, Row};
use crate::trial::Trial;

const NO_MAP_ACCEPTED: &str = "it accepted no valid map";
const NO_PICTURE: &str = "it showed no picture";
const NO_GAME_THIS_TIME: &str = "it showed no window this time";
const CHECKS_OF_A_GAME: [Check; 6] =
    [Check::Moves, Check::Walls, Check::Win, Check::Escape, Check::Close, Check::Minimise];

/// How far a first game on the plain map came, which decides what else can be seen.
pub(crate) enum FirstGame {
    Refused(Trial),
    NoPicture,
    Played(Footage),
}

impl FirstGame {
    /// `refusal` is what the program did with the plain map, if it did not accept it.
    pub(crate) fn play(harness: &Harness, refusal: Option<Trial>) -> Result<Self> {
        harness.supervisor.show("playing the route");
        Ok(match refusal {
            Some(trial) => Self::Refused(trial),
            None if harness.habits.draws => Self::Played(play_route(harness)?),
            None => Self::NoPicture,
        })
    }
}

/// Finds the keys that steer, and gives the fairest footage with them.
fn play_route(harness: &Harness) -> Result<Footage> {
    let course = course::clean();
    let mut steering_keys = KeySet::Wasd;
    for keys in [KeySet::Wasd, KeySet::Arrows, KeySet::Zqsd] {
        let footage = Footage::record(harness, &course, keys, Pace::BRISK)?;
        if footage.counts_steps() && footage.is_over_at_door() {
            return Ok(footage);
        }
        if footage.counts_steps() || footage.is_over_at_door() {
            steering_keys = keys;
            break;
        }
    }
    Footage::record(harness, &course, steering_keys, Pace::CAREFUL)
}

pub(crate) fn check(harness: &Harness, first_game: &FirstGame) -> Result<Vec<Row>> {
    let unknown = |cause| CHECKS_OF_A_GAME.map(|check| Row::unknown(check, cause));
    let mut rows = Vec::new();
    match first_game {
        FirstGame::Refused(trial) => {
            let evidence = Evidence::new(Invocation::on(harness.plain_map()), trial.lines.clone());
            let ending = trial.exit.as_ref().map(ToString::to_string).unwrap_or_default();
            rows.push(
                Row::unknown(Check::Window, format!("it {ending} on a valid map")).with_evidence(evidence),
            );
            rows.extend(unknown(NO_MAP_ACCEPTED));
        }
        FirstGame::NoPicture => {
            rows.push(window::check_window(harness)?);
            rows.extend(unknown(NO_PICTURE));
        }
        FirstGame::Played(clean) => {
            rows.push(window::check_window(harness)?);
            rows.extend(check_game(harness, clean)?);
        }
    }
    harness.supervisor.show("starting it wrongly");
    let accepts_one_map = !matches!(first_game, FirstGame::Refused(_));
    rows.push(misuse::check_arguments(harness, accepts_one_map)?);
    rows.push(misuse::check_environment(harness, accepts_one_map)?);
    Ok(rows)
}

fn check_game(harness: &Harness, clean: &Footage) -> Result<[Row; 6]> {
    let moves = rules::check_moves(clean);
    harness.supervisor.show("walking into walls");
    let walls = rules::check_walls(harness, clean)?;
    harness.supervisor.show("trying the closed door");
    let win = rules::check_win(harness, clean, &walls)?;
    harness.supervisor.show("quitting");
    let escape = way_out::check_escape(harness, clean)?;
    let close = way_out::check_close(harness)?;
    harness.supervisor.show("hiding the window");
    let minimise = window::check_minimise(harness)?;
    Ok([moves, walls, win, escape, close, minimise])
}
