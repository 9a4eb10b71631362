//! The log of one game played from a script, and what can be read from it.

use std::collections::BTreeSet;

use masmorra_process::Exit;

use super::counts;
use super::player::{self, KeySet, Pace, Reaction};
use super::script::{Effect, Keystroke};
use crate::display::Picture;
use crate::error::Result;
use crate::evidence::Evidence;
use crate::harness::Harness;
use crate::invocation::Invocation;
use crate::test_map::TestMap;
use crate::trial::Trial;

/// Fewer steps could rise by one by chance.
const MIN_COUNTED_STEPS: usize = 3;

pub(crate) struct PlayLog {
    pub(crate) keys: KeySet,
    pub(super) first_picture: Option<Picture>,
    /// Ends early if the program does.
    presses: Vec<(Keystroke, Reaction)>,
    invocation: Invocation,
    trial: Trial,
}

impl PlayLog {
    /// Starts the program on `map`, and presses the keys of `script`.
    pub(super) fn record(
        harness: &Harness,
        map: TestMap,
        script: &[Keystroke],
        keys: KeySet,
        pace: Pace,
    ) -> Result<Self> {
        let invocation = Invocation::on(map);
        let mut attempt = harness.start(&invocation)?;
        let first_picture = player::wait_until_ready(&mut attempt, harness.timeout())?;
        let mut presses = Vec::new();
        for &stroke in script {
            if attempt.exit()?.is_some() {
                break;
            }
            presses.push((stroke, player::tap(&mut attempt, keys.keysym(stroke.dir), pace)?));
        }
        Ok(Self { keys, first_picture, presses, invocation, trial: attempt.finish()? })
    }

    /// How the program ended, and on which stroke. `None` if it outlasted the script, or ended before it.
    pub(super) fn ending(&self) -> Option<(Effect, &Exit)> {
        let (stroke, _) = self.presses.last()?;
        Some((stroke.effect, self.trial.exit.as_ref()?))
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
        if let Some((effect, _)) = self.ending() {
            return matches!(effect, Effect::Door | Effect::AfterDoor);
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
        self.presses.iter().rev().find_map(|(_, reaction)| reaction.picture.as_ref())
    }

    pub(super) fn evidence(&self) -> Evidence {
        let dirs = self.presses.iter().map(|(stroke, _)| stroke.dir);
        Evidence::new(self.invocation.clone(), self.trial.lines.clone()).then(self.keys.instruction(dirs))
    }

    /// The step onto the door is not among them, since some games leave it uncounted.
    fn outputs_on_the_way(&self) -> impl Iterator<Item = &str> {
        let survived = self.presses.iter().filter(|(_, reaction)| reaction.exit.is_none());
        survived
            .filter(|(stroke, _)| stroke.effect.is_on_the_way())
            .map(|(_, reaction)| reaction.output.as_str())
    }

    fn after_door(&self) -> impl Iterator<Item = &Reaction> {
        self.presses
            .iter()
            .filter(|(stroke, _)| stroke.effect == Effect::AfterDoor)
            .map(|(_, reaction)| reaction)
    }

    fn redraws_on_the_way(&self) -> bool {
        let mut steps = self.presses.windows(2).filter(|pair| pair[1].0.effect.is_on_the_way());
        steps.all(|pair| pair[0].1.picture != pair[1].1.picture)
    }

    fn is_frozen_after_door(&self) -> bool {
        let pictures: Vec<_> = self.after_door().map(|reaction| &reaction.picture).collect();
        !pictures.is_empty() && pictures.iter().all(|picture| *picture == pictures[0])
    }
}
