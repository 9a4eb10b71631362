//! The way to a cell that the player has clicked on, or to a place from which to shoot at it.

use std::collections::{HashMap, VecDeque};

use masmorra_core::{Dir, Pos};
use masmorra_wumpus::{Journal, Rules};

/// The cells of a shortest way to `goal`, the next one last. All but the goal itself have been visited.
pub(super) fn way(journal: &Journal, goal: Pos) -> Option<Vec<Pos>> {
    search(journal, |pos| pos == goal || journal.sensed(pos).is_some(), |pos| pos == goal)
}

/// The same to the nearest visited cell from which an arrow reaches `target`. It is empty if that is the explorer's.
pub(super) fn way_to_shoot(journal: &Journal, target: Pos) -> Option<Vec<Pos>> {
    search(journal, |pos| journal.sensed(pos).is_some(), |pos| aim(journal.rules(), pos, target).is_some())
}

/// The direction in which an arrow from `from` reaches `target`, if there is one.
pub(super) fn aim(rules: Rules, from: Pos, target: Pos) -> Option<Dir> {
    let range = if rules == Rules::Mine { 1 } else { from.distance(target).max(1) };
    Dir::ALL.into_iter().find(|&dir| from.stride(dir, range) == target)
}

fn search(
    journal: &Journal,
    is_open: impl Fn(Pos) -> bool,
    is_goal: impl Fn(Pos) -> bool,
) -> Option<Vec<Pos>> {
    let start = journal.at();
    let mut came_from = HashMap::from([(start, start)]);
    let mut queue = VecDeque::from([start]);
    while let Some(pos) = queue.pop_front() {
        if is_goal(pos) {
            let back = std::iter::successors(Some(pos), |pos| came_from.get(pos).copied());
            return Some(back.take_while(|&pos| pos != start).collect());
        }
        for next in pos.neighbours() {
            if is_open(next) && !came_from.contains_key(&next) {
                came_from.insert(next, pos);
                queue.push_back(next);
            }
        }
    }
    None
}
