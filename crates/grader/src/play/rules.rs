//! The checks of the game's rules: `moves`, `walls` and `win`.

use masmorra_core::Dir;

use super::course::{self, Aim, Stroke};
use super::footage::Footage;
use super::player::Pace;
use crate::error::Result;
use crate::harness::Harness;
use crate::invocation::Invocation;
use crate::sheet::{Check, Row};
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

pub(super) fn check_moves(clean: &Footage) -> Row {
    let row = if clean.counts_steps() {
        Row::pass(Check::Moves, "it prints a count that rises by one a step")
    } else if !clean.is_over_at_door() {
        // It may have missed keys, and counted the rest rightly.
        Row::unknown(Check::Moves, why_not_won(clean))
    } else if clean.prints_numbers() {
        Row::fail(Check::Moves, "no number that it prints rises by one a step")
    } else {
        Row::fail(
            Check::Moves,
            "it prints no count as the hero walks; a count in the window alone is not enough",
        )
    };
    row.with_evidence(clean.evidence())
}

pub(super) fn check_walls(harness: &Harness, clean: &Footage) -> Result<Row> {
    if !clean.counts_steps() && !clean.is_over_at_door() {
        return Ok(Row::unknown(Check::Walls, why_not_won(clean)));
    }
    let play = |pace| -> Result<Row> {
        let bumpy = Footage::record(harness, &course::with_bumps(), clean.keys, pace)?;
        let row = judge_walls(clean, &bumpy).with_evidence(bumpy.evidence());
        let picture = bumpy.last_picture().filter(|_| !row.passed());
        Ok(row.with_screenshot("after the steps into walls", picture))
    };
    let row = play(Pace::BRISK)?;
    if row.passed() { Ok(row) } else { play(Pace::CAREFUL) }
}

/// Steps into walls must change nothing, so the game must go as the clean one did.
fn judge_walls(clean: &Footage, bumpy: &Footage) -> Row {
    let counts_alike = !clean.counts_steps() || !clean.count_starts().is_disjoint(&bumpy.count_starts());
    let ends_alike = !clean.is_over_at_door() || bumpy.is_over_at_door();
    match bumpy.ending() {
        Some((Aim::Bump, exit)) => Row::fail(Check::Walls, format!("it {exit} on a step into a wall")),
        _ if counts_alike && ends_alike => {
            Row::pass(Check::Walls, "a step into a wall neither moves nor counts")
        }
        _ if !clean.is_over_at_door() => {
            Row::unknown(Check::Walls, "steps into walls changed its count, but it may only have missed keys")
        }
        _ if ends_alike => Row::fail(Check::Walls, "it counts a step into a wall as a move"),
        _ => Row::fail(
            Check::Walls,
            "a step into a wall moves the hero: with such steps, the route no longer wins",
        ),
    }
}

/// `walls` tells whether a count that goes on shows a hero who really walked the route.
pub(super) fn check_win(harness: &Harness, clean: &Footage, walls: &Row) -> Result<Row> {
    let row = match clean.ending() {
        Some((Aim::Door | Aim::AfterDoor, exit)) if exit.is_crash() => {
            Row::fail(Check::Win, format!("it {exit} at the door"))
        }
        Some((_, exit)) if exit.is_crash() => {
            Row::fail(Check::Win, format!("it {exit} on the way to the door"))
        }
        Some((Aim::LastPiece, _)) => {
            Row::fail(Check::Win, "the game ends at the last piece, before the door")
        }
        _ if clean.is_over_at_door() => match check_closed_door(harness, clean)? {
            Some(failure) => return Ok(failure),
            None => {
                Row::pass(Check::Win, "the game ends at the door once every piece is taken, and not before")
            }
        },
        _ if walls.passed() && clean.counts_after_door() => {
            Row::fail(Check::Win, "the game goes on after the hero reaches the door with every piece")
        }
        _ => Row::unknown(Check::Win, why_not_won(clean)),
    };
    Ok(row.with_evidence(clean.evidence()).with_screenshot("at the end of the route", clean.last_picture()))
}

/// A failure if the door ends the game with no piece taken.
fn check_closed_door(harness: &Harness, clean: &Footage) -> Result<Option<Row>> {
    let invocation =
        Invocation::on(TestMap::valid("door-beside-start", DOOR_BESIDE_START, harness.habits.form));
    let mut course = PAST_THE_DOOR.map(|dir| Stroke { dir, aim: Aim::AfterDoor });
    course[0].aim = Aim::Door;
    let early = Footage::record_on(harness, invocation, &course, clean.keys, Pace::CAREFUL)?;
    let message = match early.ending() {
        Some((_, exit)) => format!("it {exit} at the door, with no piece taken"),
        None if clean.counts_steps() && early.first_picture.is_some() && !early.counts_after_door() => {
            "it stops counting at the door, with no piece taken".to_owned()
        }
        None => return Ok(None),
    };
    Ok(Some(Row::fail(Check::Win, message).with_evidence(early.evidence())))
}

fn why_not_won(clean: &Footage) -> String {
    match clean.ending() {
        Some((_, exit)) => format!("it {exit} before the hero reached the door"),
        None if clean.hears_keys() => {
            "it hears keys, but it is not clear that the hero reached the door".to_owned()
        }
        None => NOT_STEERED.to_owned(),
    }
}
