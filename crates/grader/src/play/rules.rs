//! The checks of the game's rules: `moves`, `walls` and `win`.

use masmorra_core::Dir;

use super::log::PlayLog;
use super::player::Pace;
use super::script::{self, Effect, Keystroke};
use crate::error::Result;
use crate::harness::Harness;
use crate::sheet::{Check, CheckResult};
use crate::test_map::TestMap;

const NOT_STEERED: &str = "no sign showed that it follows WASD, the arrows or ZQSD to the door";

const DOOR_BESIDE_START: &str = "\
11111111
100000C1
1PE00001
11111111
";
/// Into the closed door, and on without a piece, whether the door blocks or not.
const PAST_THE_DOOR: [Dir; 4] = [Dir::Right, Dir::Up, Dir::Right, Dir::Right];

pub(super) fn check_moves(clean: &PlayLog) -> CheckResult {
    let result = if clean.counts_steps() {
        CheckResult::pass(Check::Moves, "it prints a count that rises by one a step")
    } else if !clean.is_over_at_door() {
        // It may have missed keys, and counted the rest rightly.
        CheckResult::unknown(Check::Moves, why_not_won(clean))
    } else if clean.prints_numbers() {
        CheckResult::fail(Check::Moves, "no number that it prints rises by one a step")
    } else {
        CheckResult::fail(
            Check::Moves,
            "it prints no count as the hero walks; a count in the window alone is not enough",
        )
    };
    result.with_evidence(clean.evidence())
}

pub(super) fn check_walls(harness: &Harness, clean: &PlayLog) -> Result<CheckResult> {
    if !clean.counts_steps() && !clean.is_over_at_door() {
        return Ok(CheckResult::unknown(Check::Walls, why_not_won(clean)));
    }
    let play = |pace| -> Result<CheckResult> {
        let bumpy = PlayLog::record(harness, harness.plain_map(), &script::with_bumps(), clean.keys, pace)?;
        let result = judge_walls(clean, &bumpy).with_evidence(bumpy.evidence());
        let picture = if result.passed() { None } else { bumpy.last_picture() };
        Ok(result.with_screenshot("after the steps into walls", picture))
    };
    let result = play(Pace::FAST)?;
    if result.passed() { Ok(result) } else { play(Pace::SLOW) }
}

/// Steps into walls must change nothing, so the game must go as the clean one did.
fn judge_walls(clean: &PlayLog, bumpy: &PlayLog) -> CheckResult {
    let counts_alike = !clean.counts_steps() || !clean.count_starts().is_disjoint(&bumpy.count_starts());
    let ends_alike = !clean.is_over_at_door() || bumpy.is_over_at_door();
    match bumpy.ending() {
        Some((Effect::Bump, exit)) => {
            CheckResult::fail(Check::Walls, format!("it {exit} on a step into a wall"))
        }
        _ if counts_alike && ends_alike => {
            CheckResult::pass(Check::Walls, "a step into a wall neither moves nor counts")
        }
        _ if !clean.is_over_at_door() => CheckResult::unknown(
            Check::Walls,
            "steps into walls changed its count, but it may only have missed keys",
        ),
        _ if ends_alike => CheckResult::fail(Check::Walls, "it counts a step into a wall as a move"),
        _ => CheckResult::fail(
            Check::Walls,
            "a step into a wall moves the hero: with such steps, the route no longer wins",
        ),
    }
}

/// `walls` tells whether a count that goes on shows a hero who really walked the route.
pub(super) fn check_win(harness: &Harness, clean: &PlayLog, walls: &CheckResult) -> Result<CheckResult> {
    let result = match clean.ending() {
        Some((Effect::Door | Effect::AfterDoor, exit)) if exit.is_crash() => {
            CheckResult::fail(Check::Win, format!("it {exit} at the door"))
        }
        Some((_, exit)) if exit.is_crash() => {
            CheckResult::fail(Check::Win, format!("it {exit} on the way to the door"))
        }
        Some((Effect::LastPiece, _)) => {
            CheckResult::fail(Check::Win, "the game ends at the last piece, before the door")
        }
        _ if clean.is_over_at_door() => match check_closed_door(harness, clean)? {
            Some(failure) => return Ok(failure),
            None => CheckResult::pass(
                Check::Win,
                "the game ends at the door once every piece is taken, and not before",
            ),
        },
        _ if walls.passed() && clean.counts_after_door() => {
            CheckResult::fail(Check::Win, "the game goes on after the hero reaches the door with every piece")
        }
        _ => CheckResult::unknown(Check::Win, why_not_won(clean)),
    };
    Ok(result
        .with_evidence(clean.evidence())
        .with_screenshot("at the end of the route", clean.last_picture()))
}

/// A failure if the door ends the game with no piece taken.
fn check_closed_door(harness: &Harness, clean: &PlayLog) -> Result<Option<CheckResult>> {
    let map = TestMap::valid("door-beside-start", DOOR_BESIDE_START, harness.probe_results.form);
    let mut script = PAST_THE_DOOR.map(|dir| Keystroke { dir, effect: Effect::AfterDoor });
    script[0].effect = Effect::Door;
    let early = PlayLog::record(harness, map, &script, clean.keys, Pace::SLOW)?;
    let message = match early.ending() {
        Some((_, exit)) => format!("it {exit} at the door, with no piece taken"),
        None if clean.counts_steps() && early.first_picture.is_some() && !early.counts_after_door() => {
            "it stops counting at the door, with no piece taken".to_owned()
        }
        None => return Ok(None),
    };
    Ok(Some(CheckResult::fail(Check::Win, message).with_evidence(early.evidence())))
}

fn why_not_won(clean: &PlayLog) -> String {
    match clean.ending() {
        Some((_, exit)) => format!("it {exit} before the hero reached the door"),
        None if clean.hears_keys() => {
            "it hears keys, but it is not clear that the hero reached the door".to_owned()
        }
        None => NOT_STEERED.to_owned(),
    }
}
