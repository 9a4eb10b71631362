//! The `walls` check: a key into a wall neither moves the hero nor counts.

use masmorra_core::Dir;
use masmorra_solong::Tile;

use super::game::Game;
use super::log::PlayLog;
use super::unknown::{LOST_HERO, NO_GAME_THIS_TIME};
use crate::error::Result;
use crate::harness::Harness;
use crate::sheet::{Check, CheckResult};
use crate::steering::{Pilot, Sight, Step, StepResult, counts};

/// The steps that are left after the last key into a wall, to show what the count has come to.
const MIN_STEPS_AFTER: usize = 2;

/// A walk along the route, with keys into the walls on the way.
#[derive(Default)]
struct BumpyWalk {
    steps: Vec<Step>,
    bumps: Vec<Step>,
    /// How many steps came before the last bump.
    steps_before: usize,
    /// How many bumps changed a part of the picture that had been still.
    counted_on_screen: usize,
}

pub(super) fn check(harness: &Harness, game: &Game, log: &PlayLog) -> Result<CheckResult> {
    if log.steps.len() <= MIN_STEPS_AFTER || !(log.is_certain() || log.is_won()) {
        return Ok(CheckResult::unknown(Check::Walls, log.why_unclear()));
    }
    let Some(mut pilot) = game.pilot_on(harness, &game.board, harness.pace())? else {
        return Ok(CheckResult::unknown(Check::Walls, NO_GAME_THIS_TIME));
    };
    let walk = walk(&mut pilot, game, log)?;
    let is_placed = walk.bumps.iter().all(|bump| bump.is_placed);
    let result = if is_placed { judge(&walk, log) } else { CheckResult::unknown(Check::Walls, LOST_HERO) };
    let picture = (!result.passed()).then(|| pilot.window.picture());
    let evidence = pilot.window.into_evidence(game.invocation())?;
    Ok(result.with_evidence(evidence).with_screenshot("after the steps into walls", picture.as_deref()))
}

/// Repeats the log's steps, and bumps once in each direction. It ends early if something goes wrong.
fn walk(pilot: &mut Pilot, game: &Game, log: &PlayLog) -> Result<BumpyWalk> {
    let sees_hero = matches!(log.controls.sight, Some(Sight::Hero { .. }));
    let mut walk = BumpyWalk::default();
    let mut untried = Dir::ALL.to_vec();
    for (index, logged) in log.steps.iter().enumerate() {
        let may_bump =
            index + MIN_STEPS_AFTER <= log.steps.len() && (pilot.can_see_hero_leave() || !sees_hero);
        let hero = pilot.hero;
        for dir in
            untried.extract_if(.., |dir| may_bump && game.board.level.tile(hero.step(*dir)) == Tile::Wall)
        {
            walk.steps_before = index;
            if !bump(pilot, dir, log, &mut walk)? {
                return Ok(walk);
            }
        }
        let step = pilot.step(logged.dir)?;
        if step.result != StepResult::Moved {
            break;
        }
        walk.steps.push(step);
    }
    Ok(walk)
}

/// Whether the hero stayed.
fn bump(pilot: &mut Pilot, dir: Dir, log: &PlayLog, walk: &mut BumpyWalk) -> Result<bool> {
    let idle = pilot.window.picture();
    if log.counts_on_screen {
        pilot.window.pause(pilot.bump_time())?;
    }
    let bump = pilot.bump(dir)?;
    let changes = |before, after| pilot.changes_elsewhere(before, after, bump.from, bump.to);
    walk.counted_on_screen +=
        usize::from(!changes(&idle, &bump.before) && changes(&bump.before, &bump.after));
    let has_stayed = bump.result == StepResult::Stayed;
    walk.bumps.push(bump);
    Ok(has_stayed)
}

fn judge(walk: &BumpyWalk, log: &PlayLog) -> CheckResult {
    const UNCLEAR_COUNT: &str = "the hero stays out of the walls, but the count is unclear";
    const COUNTS: &str = "it counts a step into a wall as a move";
    match walk.bumps.last().map(|bump| &bump.result) {
        None => return CheckResult::unknown(Check::Walls, "the route passed no wall that could be tried"),
        Some(StepResult::Moved) => return CheckResult::fail(Check::Walls, "the hero walks into a wall"),
        Some(StepResult::Exited(exit)) => {
            return CheckResult::fail(Check::Walls, format!("it {exit} on a step into a wall"));
        }
        Some(StepResult::Stayed) => {}
    }
    if walk.steps.len() < log.steps.len() {
        return CheckResult::unknown(
            Check::Walls,
            "after the steps into walls, the hero was not seen to walk on",
        );
    }
    if log.counts_steps() {
        let first = walk.steps_before.max(1);
        let count = counts::starts(walk.steps[first..].iter().map(|step| step.output.as_str()));
        if count.is_empty() {
            return CheckResult::unknown(Check::Walls, UNCLEAR_COUNT);
        }
        if count.is_disjoint(&log.count_at(first)) {
            return CheckResult::fail(Check::Walls, COUNTS);
        }
    } else if log.prints_numbers() {
        // A hero who glides may have room in his cell, and rightly count that.
        if walk.bumps.iter().all(|bump| !counts::numbers(&bump.output).is_empty()) {
            return CheckResult::unknown(Check::Walls, UNCLEAR_COUNT);
        }
    } else if log.counts_on_screen && walk.counted_on_screen == Dir::ALL.len() {
        return CheckResult::fail(Check::Walls, format!("{COUNTS}, in its window"));
    }
    CheckResult::pass(Check::Walls, "a step into a wall neither moves nor counts")
}
