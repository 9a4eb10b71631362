//! The log of one game along the winning route, and what can be read from it.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use masmorra_core::Dir;
use masmorra_process::Exit;

use super::game::Game;
use crate::display::Picture;
use crate::error::Result;
use crate::evidence::Evidence;
use crate::harness::Harness;
use crate::steering::{Controls, Pace, Pilot, Sight, Step, StepResult, counts};

/// Fewer steps could rise by one by chance.
const MIN_COUNTED_STEPS: usize = 3;
/// How long a game has to exit at the door, before keys are tried on it.
const DOOR_TIME: Duration = Duration::from_millis(500);
/// How long a game that goes on after the door has to exit all the same, as after a short ending.
const ENDING_TIME: Duration = Duration::from_secs(2);

pub(crate) struct PlayLog {
    /// As they were at the end.
    pub(super) controls: Controls,
    /// The steps that the hero made before the one to the door.
    pub(super) steps: Vec<Step>,
    /// The step to the door, or the one that failed before it.
    pub(super) last_step: Step,
    /// `None` if the hero did not get there.
    pub(super) at_door: Option<AtDoor>,
    /// Whether most steps changed some other part of the picture too.
    pub(super) counts_on_screen: bool,
    pub(super) last_picture: Arc<Picture>,
    pub(super) evidence: Evidence,
}

/// What a game does once the hero has stepped to the door.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum AtDoor {
    Exits(Exit),
    /// The hero follows no more keys.
    Stops,
    GoesOn,
    Unclear,
}

impl AtDoor {
    /// Tries to walk back from the door, to which `door_step` has ended the `route`.
    pub(super) fn observe(pilot: &mut Pilot, route: &[Dir], door_step: &Step) -> Result<Self> {
        pilot.window.pause(DOOR_TIME)?;
        let mut way_back = route.iter().rev().map(|dir| dir.opposite());
        if let Some(dir) = way_back.next()
            && door_step.result == StepResult::Moved
        {
            pilot.step(dir)?;
        }
        // That step may not show, since a door can hide the hero.
        pilot.hero = door_step.from;
        let can_see_hero_leave = pilot.can_see_hero_leave();
        let step = way_back.next().map(|dir| pilot.step(dir)).transpose()?;
        let has_walked =
            |step: Step| step.result == StepResult::Moved && (pilot.has_left(&step) || !can_see_hero_leave);
        let goes_on = step.is_some_and(has_walked);
        Ok(match pilot.window.attempt.exit()? {
            Some(exit) => Self::Exits(exit),
            None if goes_on => Self::GoesOn,
            None => Self::Stops,
        })
    }
}

impl PlayLog {
    /// `None` if the hero cannot be steered, or has no route.
    pub(super) fn record(harness: &Harness, game: &Game, pace: Pace) -> Result<Option<Self>> {
        let Some(route) = game.board.winning_route() else { return Ok(None) };
        let Some(mut pilot) = game.pilot_on(harness, &game.board, pace)? else { return Ok(None) };
        let mut steps = pilot.walk(&route)?;
        let has_reached_door = steps.len() == route.len();
        let Some(last_step) = steps.pop() else { return Ok(None) };
        // Keys that a finished game ignores say nothing of how to press them.
        let controls = pilot.controls.clone();
        let mut at_door =
            has_reached_door.then(|| AtDoor::observe(&mut pilot, &route, &last_step)).transpose()?;
        if at_door == Some(AtDoor::GoesOn)
            && let Some(exit) = pilot.window.attempt.wait_for_exit(ENDING_TIME)?
        {
            at_door = Some(AtDoor::Exits(exit));
        }
        // Other numbers, such as a frame rate, may have been taken for steps.
        let last_count = counts::starts(steps.iter().skip(1).map(|step| step.output.as_str()));
        let last_count = last_count.last().map(|second| second + steps.len() as i64 - 2);
        let has_counted_on =
            last_count.is_some_and(|last| pilot.last_numbers().range(last + 2..=last + 3).next().is_some());
        if at_door == Some(AtDoor::GoesOn)
            && !matches!(controls.sight, Some(Sight::Hero { .. }))
            && !has_counted_on
        {
            at_door = Some(AtDoor::Unclear);
        }
        let changes_elsewhere =
            |step: &&Step| pilot.changes_elsewhere(&step.before, &step.after, step.from, step.to);
        Ok(Some(Self {
            controls,
            counts_on_screen: 2 * steps.iter().filter(changes_elsewhere).count() > steps.len(),
            steps,
            last_step,
            at_door,
            last_picture: pilot.window.picture(),
            evidence: pilot.window.into_evidence(game.invocation())?,
        }))
    }

    /// Whether the game was seen to end at the door, and without a crash.
    pub(super) fn is_won(&self) -> bool {
        let Step { result, output, before, .. } = &self.last_step;
        match &self.at_door {
            Some(AtDoor::Exits(exit)) => !exit.is_crash(),
            Some(AtDoor::Stops) => {
                *result == StepResult::Moved || !output.is_empty() || *before != self.last_picture
            }
            Some(AtDoor::GoesOn | AtDoor::Unclear) | None => false,
        }
    }

    /// Whether the hero is known to have made the steps, by the picture or by the count.
    pub(super) fn is_certain(&self) -> bool {
        matches!(self.controls.sight, Some(Sight::Hero { .. })) || self.counts_steps()
    }

    /// The values that its count may have at the step of index `first`. Empty if none rises by one a step from there.
    pub(super) fn count_at(&self, first: usize) -> BTreeSet<i64> {
        counts::starts(self.steps.iter().skip(first).map(|step| step.output.as_str()))
    }

    pub(super) fn counts_steps(&self) -> bool {
        // A line that begins with its newline shows one step late, so the first step may print nothing.
        self.steps.len() > MIN_COUNTED_STEPS && !self.count_at(1).is_empty()
    }

    /// Whether most steps printed a number.
    pub(super) fn prints_numbers(&self) -> bool {
        2 * self.steps.iter().filter(|step| !counts::numbers(&step.output).is_empty()).count()
            > self.steps.len()
    }

    /// Why the route says nothing of the rules, as a clause.
    pub(super) fn why_unclear(&self) -> String {
        match &self.last_step.result {
            _ if self.at_door.is_some() => {
                "it hears keys, but it is not clear that the hero reached the door".to_owned()
            }
            StepResult::Exited(exit) => format!("it {exit} before the hero reached the door"),
            _ => format!("the hero was not seen to make step {} of the route", self.steps.len() + 1),
        }
    }
}
