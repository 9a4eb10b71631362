//! The way to a cell that the player has clicked on.

use std::collections::{HashMap, VecDeque};

use masmorra_core::Pos;
use masmorra_wumpus::Journal;

/// The cells of a shortest way to `goal`, the next one last. All but the goal itself have been visited.
pub(super) fn way(journal: &Journal, goal: Pos) -> Option<Vec<Pos>> {
    let start = journal.at();
    let mut came_from = HashMap::from([(start, start)]);
    let mut queue = VecDeque::from([start]);
    while let Some(pos) = queue.pop_front() {
        if pos == goal {
            let back = std::iter::successors(Some(goal), |pos| came_from.get(pos).copied());
            return Some(back.take_while(|&pos| pos != start).collect());
        }
        for next in pos.neighbours() {
            if (next == goal || journal.sensed(next).is_some()) && !came_from.contains_key(&next) {
                came_from.insert(next, pos);
                queue.push_back(next);
            }
        }
    }
    None
}
