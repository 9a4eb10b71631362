//! The `play` group: the checks that run the game on the private display, and press its keys.

pub(crate) mod counts;
mod exit_method;
mod log;
mod misuse;
mod player;
mod rules;
mod script;
mod unknown;
mod window;

pub(crate) use self::exit_method::{ExitMethod, ExitResult};
pub(crate) use self::log::PlayLog;
pub(crate) use self::misuse::wrong_arguments;
use self::player::{KeySet, Pace};
use self::unknown::{NO_MAP_ACCEPTED, NO_PICTURE};
use crate::error::Result;
use crate::evidence::Evidence;
use crate::harness::Harness;
use crate::invocation::Invocation;
use crate::sheet::{Check, CheckResult};
use crate::trial::Trial;

const CHECKS_OF_A_GAME: [Check; 6] =
    [Check::Moves, Check::Walls, Check::Win, Check::Escape, Check::Close, Check::Minimise];

/// How far a first game on the plain map came, which decides what else can be seen.
pub(crate) enum FirstGame {
    Refused(Trial),
    NoPicture,
    Played(PlayLog),
}

impl FirstGame {
    /// `refusal` is what the program did with the plain map, if it did not accept it.
    pub(crate) fn play(harness: &Harness, refusal: Option<Trial>) -> Result<Self> {
        harness.supervisor.show("playing the route");
        Ok(match refusal {
            Some(trial) => Self::Refused(trial),
            None if harness.probe_results.draws => Self::Played(play_route(harness)?),
            None => Self::NoPicture,
        })
    }
}

/// Finds the keys that steer, and gives the log of the fairest game with them.
fn play_route(harness: &Harness) -> Result<PlayLog> {
    let script = script::clean();
    let mut steering_keys = KeySet::Wasd;
    for keys in [KeySet::Wasd, KeySet::Arrows, KeySet::Zqsd] {
        let log = PlayLog::record(harness, harness.plain_map(), &script, keys, Pace::FAST)?;
        if log.counts_steps() && log.is_over_at_door() {
            return Ok(log);
        }
        if log.counts_steps() || log.is_over_at_door() {
            steering_keys = keys;
            break;
        }
    }
    PlayLog::record(harness, harness.plain_map(), &script, steering_keys, Pace::SLOW)
}

pub(crate) fn check(harness: &Harness, first_game: &FirstGame) -> Result<Vec<CheckResult>> {
    let unknown = |cause| CHECKS_OF_A_GAME.map(|check| CheckResult::unknown(check, cause));
    let mut results = Vec::new();
    match first_game {
        FirstGame::Refused(trial) => {
            let evidence = Evidence::new(Invocation::on(harness.plain_map()), trial.lines.clone());
            let ending = trial.exit.as_ref().map(ToString::to_string).unwrap_or_default();
            results.push(
                CheckResult::unknown(Check::Window, format!("it {ending} on a valid map"))
                    .with_evidence(evidence),
            );
            results.extend(unknown(NO_MAP_ACCEPTED));
        }
        FirstGame::NoPicture => {
            results.push(window::check_window(harness)?);
            results.extend(unknown(NO_PICTURE));
        }
        FirstGame::Played(clean) => {
            results.push(window::check_window(harness)?);
            results.extend(check_game(harness, clean)?);
        }
    }
    harness.supervisor.show("starting it wrongly");
    let accepts_one_map = !matches!(first_game, FirstGame::Refused(_));
    results.push(misuse::check_arguments(harness, accepts_one_map)?);
    results.push(misuse::check_environment(harness, accepts_one_map)?);
    Ok(results)
}

fn check_game(harness: &Harness, clean: &PlayLog) -> Result<[CheckResult; 6]> {
    let moves = rules::check_moves(clean);
    harness.supervisor.show("walking into walls");
    let walls = rules::check_walls(harness, clean)?;
    harness.supervisor.show("trying the closed door");
    let win = rules::check_win(harness, clean, &walls)?;
    harness.supervisor.show("quitting");
    let escape = exit_method::check_escape(harness, clean)?;
    let close = exit_method::check_close(harness)?;
    harness.supervisor.show("hiding the window");
    let minimise = window::check_minimise(harness)?;
    Ok([moves, walls, win, escape, close, minimise])
}
