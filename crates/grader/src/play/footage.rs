//! The record of one game played along a course, and what can be read from it.

use std::collections::BTreeSet;

use masmorra_process::Exit;

use super::counts;
use super::course::{Aim, Stroke};
use super::player::{self, KeySet, Pace, Reaction};
use crate::display::Picture;
use crate::error::Result;
use crate::harness::Harness;
use crate::invocation::Invocation;
use crate::sheet::Evidence;
use crate::trial::Trial;

/// Fewer steps could rise by one by chance.
const MIN_COUNTED_STEPS: usize = 3;

pub(crate) struct Footage {
    pub(crate) keys: KeySet,
    pub(super) first_picture: Option<Picture>,
    /// Ends early if the program does.
    takes: Vec<(Stroke, Reaction)>,
    invocation: Invocation,
    trial: Trial,
}

impl Footage {
    /// Plays `course` on the plain map.
    pub(super) fn record(harness: &Harness, course: &[Stroke], keys: KeySet, pace: Pace) -> Result<Self> {
        Self::record_on(harness, Invocation::on(harness.plain_map()), course, keys, pace)
    }

    pub(super) fn record_on(
        harness: &Harness,
        invocation: Invocation,
        course: &[Stroke],
        keys: KeySet,
        pace: Pace,
    ) -> Result<Self> {
        let mut attempt = harness.start(&invocation)?;
        let first_picture = player::wait_until_ready(&mut attempt, harness.patience())?;
        let mut takes = Vec::new();
        for &stroke in course {
            if attempt.exit()?.is_some() {
                break;
            }
            takes.push((stroke, player::tap(&mut attempt, keys.keysym(stroke.dir), pace)?));
        }
        Ok(Self { keys, first_picture, takes, invocation, trial: attempt.finish()? })
    }

    /// How the program ended, and on which stroke. `None` if it outlasted the course, or ended before it.
    pub(super) fn ending(&self) -> Option<(Aim, &Exit)> {
        let (stroke, _) = self.takes.last()?;
        Some((stroke.aim, self.trial.exit.as_ref()?))
    }

    /// The values that its count may have on the second step. Empty if none rises by one a step.
    pub(super) fn count_starts(&self) -> BTreeSet<i64> {
        // A line that begins with its newline shows one step late, so the first step may print nothing.
        let outputs: Vec<_> = self.outputs_on_the_way().skip(1).collect();
        if outputs.len() < MIN_COUNTED_STEPS { BTreeSet::new() } else { counts::starts(outputs) }
    }

    pub(super) fn counts_steps(&self) -> bool {
        !self.count_starts().is_empty()
    }

    pub(super) fn prints_numbers(&self) -> bool {
        self.outputs_on_the_way().any(|output| !counts::numbers(output).is_empty())
    }

    /// Whether the keys are known to have reached the game.
    pub(super) fn hears_keys(&self) -> bool {
        self.is_over_at_door() || counts::rises(self.outputs_on_the_way())
    }

    /// Whether it went on until the door, and no further. A game may show that by exiting, or else by no
    /// longer counting, or no longer changing its picture.
    pub(crate) fn is_over_at_door(&self) -> bool {
        if let Some((aim, _)) = self.ending() {
            return matches!(aim, Aim::Door | Aim::AfterDoor);
        }
        let outputs: Vec<_> = self.outputs_on_the_way().collect();
        let last_outputs = outputs.last_chunk::<2>();
        if last_outputs.is_some_and(|last| counts::rises(*last)) {
            return !self.counts_after_door();
        }
        self.redraws_on_the_way() && self.is_frozen_after_door()
    }

    pub(super) fn counts_after_door(&self) -> bool {
        counts::rises(self.after_door().map(|reaction| reaction.output.as_str()))
    }

    /// The last picture taken while there was a window.
    pub(super) fn last_picture(&self) -> Option<&Picture> {
        self.takes.iter().rev().find_map(|(_, reaction)| reaction.picture.as_ref())
    }

    pub(super) fn evidence(&self) -> Evidence {
        let dirs = self.takes.iter().map(|(stroke, _)| stroke.dir);
        Evidence::new(self.invocation.clone(), self.trial.lines.clone()).then(self.keys.instruction(dirs))
    }

    /// The step onto the door is not among them, since some games leave it uncounted.
    fn outputs_on_the_way(&self) -> impl Iterator<Item = &str> {
        let survived = self.takes.iter().filter(|(_, reaction)| reaction.exit.is_none());
        survived
            .filter(|(stroke, _)| stroke.aim.is_on_the_way())
            .map(|(_, reaction)| reaction.output.as_str())
    }

    fn after_door(&self) -> impl Iterator<Item = &Reaction> {
        self.takes.iter().filter(|(stroke, _)| stroke.aim == Aim::AfterDoor).map(|(_, reaction)| reaction)
    }

    fn redraws_on_the_way(&self) -> bool {
        let mut steps = self.takes.windows(2).filter(|pair| pair[1].0.aim.is_on_the_way());
        steps.all(|pair| pair[0].1.picture != pair[1].1.picture)
    }

    fn is_frozen_after_door(&self) -> bool {
        let pictures: Vec<_> = self.after_door().map(|reaction| &reaction.picture).collect();
        !pictures.is_empty() && pictures.iter().all(|picture| *picture == pictures[0])
    }
}
