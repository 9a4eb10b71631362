//! The exact search among Octoroks: A* over the hero's cell, the pieces still to fetch, and the tick.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use masmorra_core::Dir;

use super::matrix::Matrix;
use super::standings::Standings;
use super::subsets::{Subsets, members};
use super::terrain::Terrain;
use crate::timetable::{FIRST, Phases, Timetable};

const MOST_PIECES: usize = 18;
/// These two keep the search under 600 MB.
const MOST_STATES: usize = 5_000_000;
const MOST_DISTANCES: usize = 32_000_000;
const NONE: u32 = u32::MAX;

pub(super) enum Verdict {
    /// The shortest route of all.
    Shorter(Vec<Dir>),
    NoneShorter,
    /// The time or the memory ran out.
    Unfinished,
}

#[derive(Clone, Copy)]
struct State {
    phases: Phases,
    cell: u32,
    missing: u32,
    moves: u32,
    parent: u32,
    step: Dir,
    /// The state before this one with the same cell and pieces.
    sibling: u32,
}

pub(super) fn is_feasible(terrain: &Terrain) -> bool {
    terrain.level.pieces() <= MOST_PIECES
        && terrain.stops.len() * terrain.level.size().area() <= MOST_DISTANCES
}

/// Looks for a route with fewer moves than `known`, and raises the lower bound as it goes.
pub(super) fn search(
    terrain: &mut Terrain,
    timetable: &Timetable,
    matrix: &Matrix,
    known: Option<usize>,
    standings: &Standings,
) -> Verdict {
    let subsets = Subsets::new(matrix);
    let fields: Vec<Vec<u32>> = (1..terrain.stops.len()).map(|stop| terrain.distances_from(stop)).collect();
    let at_least = |cell: usize, missing: u32| {
        let via_pieces =
            members(missing).map(|piece| fields[piece][cell].saturating_add(subsets.onward(missing, piece)));
        via_pieces.min().unwrap_or(fields[fields.len() - 1][cell])
    };
    let (start, known) = (timetable.start, known.map_or(u32::MAX, |moves| moves as u32));
    let first = State {
        phases: timetable.wait(start, FIRST),
        cell: start as u32,
        missing: subsets.everything(),
        moves: 0,
        parent: NONE,
        step: Dir::Up,
        sibling: NONE,
    };
    let (mut states, mut latest) = (vec![first], HashMap::from([((first.cell, first.missing), 0)]));
    // Among equal estimates, the state that has come furthest goes first.
    let mut open = BinaryHeap::from([(Reverse(0), 0, 0)]);

    for turn in 0usize.. {
        let Some((Reverse(estimate), _, index)) = open.pop() else { break };
        let (state, cell) = (states[index as usize], states[index as usize].cell as usize);
        standings.raise(u64::from(estimate));
        if cell == timetable.door && state.missing == 0 {
            let back = std::iter::successors(Some(state), |state| states.get(state.parent as usize).copied());
            let steps: Vec<Dir> = back.take(state.moves as usize).map(|state| state.step).collect();
            return Verdict::Shorter(steps.into_iter().rev().collect());
        }
        if states.len() > MOST_STATES || turn % 1024 == 1023 && standings.is_stopped() {
            return Verdict::Unfinished;
        }
        for step in Dir::ALL.into_iter().filter(|_| timetable.leads_on(cell)) {
            let (next, phases, moves) =
                (timetable.beside(cell, step), timetable.step(cell, state.phases, step), state.moves + 1);
            let piece = terrain.stop_at(next as u32).and_then(|stop| stop.checked_sub(1));
            let missing = state.missing & !piece.map_or(0, |piece| 1 << piece);
            let estimate = moves.saturating_add(at_least(next, missing));
            if phases == 0 || estimate >= known {
                continue;
            }
            let sibling = latest.entry((next as u32, missing)).or_insert(NONE);
            let siblings = std::iter::successors(states.get(*sibling as usize), |state| {
                states.get(state.sibling as usize)
            });
            let phases = siblings
                .filter(|other| other.moves <= moves)
                .fold(phases, |phases, other| phases & !other.phases);
            if phases != 0 {
                let new = states.len() as u32;
                states.push(State {
                    phases,
                    cell: next as u32,
                    missing,
                    moves,
                    parent: index,
                    step,
                    sibling: std::mem::replace(sibling, new),
                });
                open.push((Reverse(estimate), moves, new));
            }
        }
    }
    if known < u32::MAX {
        standings.raise(known.into());
    }
    Verdict::NoneShorter
}
