//! The `win` check: the game ends at the door with every piece, and not with one left.

use masmorra_solong::Tile;

use super::game::Game;
use super::log::{AtDoor, PlayLog};
use super::unknown::{LOST_HERO, NO_GAME_THIS_TIME};
use crate::error::Result;
use crate::harness::Harness;
use crate::sheet::{Check, CheckResult};
use crate::steering::{Pace, StepResult};

pub(super) fn check(harness: &Harness, game: &Game, log: &PlayLog) -> Result<CheckResult> {
    let level = &game.board.level;
    let is_last_piece = || {
        let is_taken = |piece| log.last_step.to == piece || log.steps.iter().any(|step| step.to == piece);
        level.tile(log.last_step.to) == Tile::Piece && game.board.cells_with(Tile::Piece).all(is_taken)
    };
    let result = match (&log.at_door, &log.last_step.result) {
        _ if log.is_won() => return check_closed_door(harness, game, log),
        (Some(AtDoor::Exits(exit)), _) => CheckResult::fail(Check::Win, format!("it {exit} at the door")),
        (None, StepResult::Exited(exit)) if exit.is_crash() => {
            CheckResult::fail(Check::Win, format!("it {exit} on the way to the door"))
        }
        _ if !log.last_step.is_placed => CheckResult::unknown(Check::Win, LOST_HERO),
        (None, StepResult::Exited(_)) if is_last_piece() => {
            CheckResult::fail(Check::Win, "the game ends at the last piece, before the door")
        }
        (Some(AtDoor::GoesOn), _) => {
            CheckResult::fail(Check::Win, "the game goes on after the hero reaches the door with every piece")
        }
        _ => CheckResult::unknown(Check::Win, log.why_unclear()),
    };
    Ok(result
        .with_evidence(log.evidence.clone())
        .with_screenshot("at the end of the route", Some(&log.last_picture)))
}

fn check_closed_door(harness: &Harness, game: &Game, log: &PlayLog) -> Result<CheckResult> {
    let [usual, slow] = Game::paces(harness);
    let result = try_closed_door(harness, game, log, usual)?;
    if result.passed() { Ok(result) } else { try_closed_door(harness, game, log, slow) }
}

fn try_closed_door(harness: &Harness, game: &Game, log: &PlayLog, pace: Pace) -> Result<CheckResult> {
    let untried = |cause: &str| {
        CheckResult::unknown(Check::Win, format!("the game ends at the door with every piece, but {cause}"))
    };
    let Some(route) = game.board.route_with_a_piece_left().filter(|route| route.len() > 1) else {
        return Ok(untried("its map has no way there with one left"));
    };
    let Some(mut pilot) = game.pilot_on(harness, &game.board, pace)? else {
        return Ok(untried(NO_GAME_THIS_TIME));
    };
    let steps = pilot.walk(&route)?;
    let result =
        match steps.get(route.len() - 1).map(|step| AtDoor::observe(&mut pilot, &route, step)).transpose()? {
            _ if steps.iter().any(|step| !step.is_placed) => untried(LOST_HERO),
            Some(AtDoor::GoesOn) => {
                let result = CheckResult::pass(
                    Check::Win,
                    "the game ends at the door once every piece is taken, and not before",
                );
                return Ok(result.with_screenshot("at the end of the route", Some(&log.last_picture)));
            }
            Some(AtDoor::Exits(exit)) => {
                CheckResult::fail(Check::Win, format!("it {exit} at the door, with a piece left"))
            }
            Some(AtDoor::Stops) if log.is_certain() && log.at_door == Some(AtDoor::Stops) => {
                CheckResult::fail(Check::Win, "the game stops at the door, with a piece left")
            }
            _ => untried("the hero was not seen to go there and back with one left"),
        };
    let picture = pilot.window.picture();
    Ok(result
        .with_evidence(pilot.window.into_evidence(game.invocation())?)
        .with_screenshot("at the closed door", Some(&picture)))
}
