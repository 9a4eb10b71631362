//! The `play` group: the checks that run the game, and press its keys.

mod exit_method;
mod game;
mod log;
mod misuse;
mod moves;
mod picture;
mod textures;
mod unknown;
mod walls;
mod win;
mod window;

pub(crate) use self::exit_method::ExitMethod;
pub(crate) use self::game::Game;
pub(crate) use self::misuse::wrong_arguments;
use self::unknown::{NO_MAP_ACCEPTED, NO_WINDOW, NOT_STEERED};
use crate::error::Result;
use crate::evidence::Evidence;
use crate::harness::Harness;
use crate::invocation::Invocation;
use crate::sheet::{Check, CheckResult};
use crate::steering::Board;
use crate::test_map::TestMap;
use crate::trial::Trial;

const CHECKS_OF_THE_RULES: [Check; 4] = [Check::Picture, Check::Moves, Check::Walls, Check::Win];
const CHECKS_OF_THE_WINDOW: [Check; 3] = [Check::Escape, Check::Close, Check::Minimise];

/// `board` is a map that the program accepts, or else how it refused ours. There is a `game` if it shows a window.
pub(crate) fn check(
    harness: &Harness,
    board: Result<&Board, &Trial>,
    game: Option<&Game>,
) -> Result<Vec<CheckResult>> {
    let mut results = match (board, game) {
        (_, Some(game)) => check_game(harness, game)?,
        (Ok(board), None) => without_game(window::explain_absence(harness, board)?, NO_WINDOW),
        (Err(refusal), None) => without_game(refused(harness, refusal), NO_MAP_ACCEPTED),
    };
    harness.supervisor.show("starting it wrongly");
    results.push(misuse::check_arguments(harness, board.ok())?);
    results.push(misuse::check_environment(harness, board.ok())?);
    harness.supervisor.show("taking its textures away");
    results.push(textures::check(harness, board.ok())?);
    Ok(results)
}

fn refused(harness: &Harness, refusal: &Trial) -> CheckResult {
    let ending = refusal.exit.as_ref().map(ToString::to_string).unwrap_or_default();
    let verdict = if refusal.crashed() { CheckResult::fail } else { CheckResult::unknown };
    let invocation = Invocation::on(TestMap::stairs(harness.probe_results.form));
    let message = if refusal.lacks_font() {
        "it asks for a font that this machine lacks; try `sudo apt install xfonts-base`".to_owned()
    } else {
        format!("it {ending} on a valid map")
    };
    verdict(Check::Window, message).with_evidence(Evidence::new(invocation, refusal.lines.clone()))
}

fn without_game(window: CheckResult, cause: &str) -> Vec<CheckResult> {
    let hidden = CHECKS_OF_THE_RULES.into_iter().chain(CHECKS_OF_THE_WINDOW);
    [window].into_iter().chain(hidden.map(|check| CheckResult::unknown(check, cause))).collect()
}

fn check_game(harness: &Harness, game: &Game) -> Result<Vec<CheckResult>> {
    let mut results = vec![window::check_window(game)];
    if let Some(log) = &game.log {
        results.push(picture::check(game, log));
        results.push(moves::check(harness, log));
        harness.supervisor.show("walking into walls");
        results.push(walls::check(harness, game, log)?);
        harness.supervisor.show("trying the closed door");
        results.push(win::check(harness, game, log)?);
    } else {
        results.extend(CHECKS_OF_THE_RULES.map(|check| CheckResult::unknown(check, NOT_STEERED)));
    }
    harness.supervisor.show("quitting");
    results.push(exit_method::check_escape(harness, game)?);
    results.push(exit_method::check_close(harness, game)?);
    harness.supervisor.show("hiding the window");
    results.push(window::check_minimise(harness, game)?);
    Ok(results)
}
