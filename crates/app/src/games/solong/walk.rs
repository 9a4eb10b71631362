//! The walk to a cell that was clicked.
//!
//! It takes the fewest moves and never waits, so the timing stays the player's to find. Where that would be
//! fatal, it ends early, in shelter.

use std::collections::VecDeque;

use masmorra_core::{Dir, Grid, Pos, Size};
use masmorra_solong::View;

use super::danger::{is_hit, is_safe_for, is_shelter};

/// How far the search may stray from the rectangle between the hero and the goal, in cells, on a map of any size.
const MARGIN: i32 = 64;
/// The ticks for which the goal must stay safe, so that the player has time to move on.
const TICKS_TO_REACT: u64 = 3;

pub(super) struct Walk {
    pub(super) steps: Vec<Dir>,
    /// Whether danger makes it end before the goal.
    pub(super) is_cut_short: bool,
}

/// A cell that the hero can get to unhurt, on a shortest way to the goal.
#[derive(Clone, Copy)]
struct Node {
    pos: Pos,
    /// The index of the node before, and the step from there.
    came_by: Option<(usize, Dir)>,
    tick: u64,
}

/// The moves that it takes from each cell of a part of the map to the goal.
struct Distances {
    corner: Pos,
    moves: Grid<Option<u32>>,
}

/// The walk that sets out at this tick, unless there is no way. It ends beside a wall or a closed door.
pub(super) fn plan(view: View, goal: Pos, tick: u64) -> Option<Walk> {
    let distances = Distances::to(goal, view);
    distances.get(view.hero)?;
    let nodes = safe_nodes(view, &distances, tick);

    let is_arrival = |node: &Node| {
        let wins = node.pos == view.level.door() && view.is_door_open();
        distances.get(node.pos) == Some(0)
            && (wins || is_safe_for(view.level, node.pos, node.tick, TICKS_TO_REACT))
    };
    let arrival = nodes.iter().position(is_arrival);
    let last_shelter = || nodes.iter().rposition(|node| is_shelter(view.level, node.pos));
    let mut index = arrival.or_else(last_shelter).unwrap_or(0);

    let mut steps = Vec::new();
    while let Some((before, dir)) = nodes[index].came_by {
        steps.push(dir);
        index = before;
    }
    steps.reverse();
    Some(Walk { steps, is_cut_short: arrival.is_none() })
}

/// From the hero's own cell, in the order of their ticks. A shortest way reaches a cell at only one tick.
fn safe_nodes(view: View, distances: &Distances, tick: u64) -> Vec<Node> {
    let mut nodes = vec![Node { pos: view.hero, came_by: None, tick }];
    let mut is_reached = Grid::filled(distances.moves.size(), false);
    let mut index = 0;
    while let Some(&Node { pos, tick, .. }) = nodes.get(index) {
        for dir in Dir::ALL {
            let next = pos.step(dir);
            let is_nearer = distances.get(next).is_some_and(|moves| Some(moves + 1) == distances.get(pos));
            if is_nearer && !is_reached[distances.local(next)] && !is_hit(view.level, pos, next, tick) {
                is_reached[distances.local(next)] = true;
                nodes.push(Node { pos: next, came_by: Some((index, dir)), tick: tick + 1 });
            }
        }
        index += 1;
    }
    nodes
}

impl Distances {
    fn to(goal: Pos, view: View) -> Self {
        let span = |one: i32, other: i32, end: i32| {
            let first = (one.min(other) - MARGIN).max(0);
            (first, (one.max(other) + MARGIN).min(end) - first)
        };
        let (left, width) = span(goal.x, view.hero.x, view.level.size().width);
        let (top, height) = span(goal.y, view.hero.y, view.level.size().height);
        let mut distances =
            Self { corner: Pos::new(left, top), moves: Grid::filled(Size::new(width, height), None) };

        // The open door would end the game, so only a click on it leads there.
        let is_way_out = |pos: Pos| pos == view.level.door() && view.is_door_open();
        let is_passable = |pos: Pos| view.can_enter(pos) && (pos == goal || !is_way_out(pos));
        let ends = if view.can_enter(goal) { vec![goal] } else { goal.neighbours().to_vec() };
        let mut queue: VecDeque<(Pos, u32)> = ends.into_iter().map(|end| (end, 0)).collect();
        while let Some((pos, moves)) = queue.pop_front() {
            let cell = distances.local(pos);
            if distances.moves.get(cell) == Some(None) && is_passable(pos) {
                distances.moves[cell] = Some(moves);
                queue.extend(pos.neighbours().map(|next| (next, moves + 1)));
            }
        }
        distances
    }

    fn local(&self, pos: Pos) -> Pos {
        Pos::new(pos.x - self.corner.x, pos.y - self.corner.y)
    }

    fn get(&self, pos: Pos) -> Option<u32> {
        self.moves.get(self.local(pos)).flatten()
    }
}
