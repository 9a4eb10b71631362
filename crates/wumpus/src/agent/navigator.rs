//! The fewest actions to a cell, turns included, through cells that are known to be safe.

use masmorra_core::{Dir, Pos, Size};

use crate::{Action, Journal, Rules};

/// Keeps its memory between searches, so that each costs only as much as it looks at.
#[derive(Default)]
pub(super) struct Navigator {
    extent: Size,
    /// For each cell, a bit for each facing that this search has reached there.
    reached: Vec<u8>,
    poses: Vec<Pose>,
}

#[derive(Clone, Copy)]
struct Pose {
    at: Pos,
    facing: Dir,
    actions: u32,
    /// The pose before, and the action from there.
    parent: u32,
    by: Action,
}

impl Navigator {
    /// Finds the cell with the least sum of actions to reach it and its `penalty`, which is in tenths of an
    /// action, and `None` for a cell that is not wanted. Fills `plan` with the actions, the last first.
    pub(super) fn route(
        &mut self,
        journal: &Journal,
        penalty: impl Fn(Pos) -> Option<u32>,
        plan: &mut Vec<Action>,
    ) -> Option<Pos> {
        let (facts, turns) = (journal.facts(), journal.rules() != Rules::Mine);
        self.restart(facts.extent());
        self.reach(
            Pose { at: journal.at(), facing: journal.facing(), actions: 0, parent: 0, by: Action::Climb },
            turns,
        );
        let (far, sized) = (journal.farthest(), journal.briefing().size().is_some());
        let surely_exists = |pos: Pos| sized || pos.x <= far.x && pos.y <= far.y;

        let (mut best, mut head): (Option<(u32, Pose)>, u32) = (None, 0);
        while let Some(&pose) = self
            .poses
            .get(head as usize)
            .filter(|pose| best.is_none_or(|(score, _)| 10 * (pose.actions + 1) < score))
        {
            let next = |at, facing, by| Pose { at, facing, actions: pose.actions + 1, parent: head, by };
            for dir in (0..if turns { 1 } else { 4 }).map(|quarters| pose.facing.turned(quarters)) {
                let step =
                    next(pose.at.step(dir), dir, if turns { Action::Forward } else { Action::Walk(dir) });
                if !journal.bounds().contains(step.at) {
                    continue;
                }
                if let Some(score) = penalty(step.at).map(|penalty| 10 * step.actions + penalty) {
                    best = best.filter(|&(least, _)| least <= score).or(Some((score, step)));
                } else if facts.is_safe(step.at) && surely_exists(step.at) {
                    self.reach(step, turns);
                }
            }
            if turns {
                self.reach(next(pose.at, pose.facing.turned(1), Action::TurnLeft), turns);
                self.reach(next(pose.at, pose.facing.turned(3), Action::TurnRight), turns);
            }
            head += 1;
        }

        let (_, goal) = best?;
        let back = std::iter::successors(Some(goal), |pose| Some(self.poses[pose.parent as usize]));
        plan.extend(back.take(goal.actions as usize).map(|pose| pose.by));
        Some(goal.at)
    }

    fn restart(&mut self, extent: Size) {
        self.poses.drain(..).for_each(|pose| self.reached[self.extent.index(pose.at)] = 0);
        self.poses.reserve(64);
        self.reached.resize(extent.area(), 0);
        self.extent = extent;
    }

    #[inline]
    fn reach(&mut self, pose: Pose, turns: bool) {
        let (reached, bit) =
            (&mut self.reached[self.extent.index(pose.at)], if turns { 1 << pose.facing as u8 } else { 1 });
        if *reached & bit == 0 {
            *reached |= bit;
            self.poses.push(pose);
        }
    }
}
