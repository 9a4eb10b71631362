//! The exact search among Octoroks: A* over the hero's cell, the pieces still to collect, and the tick.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use masmorra_core::Dir;
use rustc_hash::FxHashMap;

use crate::solve::bounds::Bounds;
use crate::solve::grid_graph::GridGraph;
use crate::solve::held_karp::{PieceSet, SubsetTable, members};
use crate::solve::matrix::DistanceMatrix;
use crate::solve::work::Work;
use crate::timetable::{TickSet, Timetable};

/// The most pieces that the heuristic knows of, which are the first of a subset.
const MAX_PIECES_IN_TABLE: usize = 18;
/// With [`MAX_DISTANCES`], this keeps the search under 600 MB.
const MAX_LABELS: usize = 5_000_000;
/// The heuristic holds a distance from each city to each cell.
const MAX_DISTANCES: usize = 32_000_000;
const EXPANSIONS_PER_POLL: usize = 1024;
const EXPANSION_WORK: Work = 600;
/// An index past every label. An `Option` would make a label larger.
const NO_LABEL: u32 = u32::MAX;

pub(super) enum AStarResult {
    /// The steps of a shortest route.
    Optimal(Vec<Dir>),
    /// No route beats the incumbent.
    NoneShorter,
    NoRoute,
    /// The time or the memory ran out.
    Stopped,
}

/// Looks for a route through these pieces' cities that beats the incumbent, and raises the lower bound as it
/// goes.
pub(super) fn search(
    grid: &mut GridGraph,
    timetable: &Timetable,
    matrix: &DistanceMatrix,
    pieces: &[usize],
    bounds: &Bounds,
) -> AStarResult {
    let in_table = &pieces[..pieces.len().min(MAX_PIECES_IN_TABLE)];
    let distances = (in_table.len() + 2) * grid.level.size().area();
    if pieces.len() >= PieceSet::BITS as usize || distances > MAX_DISTANCES {
        return AStarResult::Stopped;
    }
    let matrix = matrix.among(&[&[0], in_table, &[grid.cities() - 1]].concat());
    let Some(heuristic) = Heuristic::new(grid, &matrix, in_table, bounds) else {
        return AStarResult::Stopped;
    };
    let known_moves = u32::try_from(bounds.upper()).ok();
    let mut search = AStar::new(grid, timetable, heuristic, pieces, known_moves.unwrap_or(u32::MAX));
    let mut expansions = 0;
    while let Some((Reverse(estimate), _, index)) = search.open.pop() {
        bounds.raise_lower(estimate.into());
        if search.is_goal(index) {
            return AStarResult::Optimal(search.steps_to(index));
        }
        expansions += 1;
        if expansions % EXPANSIONS_PER_POLL == 0 {
            bounds.meter.spend(EXPANSION_WORK * EXPANSIONS_PER_POLL as Work);
            if search.labels.len() > MAX_LABELS || bounds.is_done() {
                return AStarResult::Stopped;
            }
        }
        search.expand(index);
    }
    let Some(moves) = known_moves else { return AStarResult::NoRoute };
    bounds.raise_lower(moves.into());
    AStarResult::NoneShorter
}

/// A lower bound on the moves that are left: the distance to a piece, plus the Held-Karp cost from there.
struct Heuristic<'a> {
    table: SubsetTable<'a>,
    /// For each piece, its distance from each cell.
    to_piece: Vec<Vec<u32>>,
    to_door: Vec<u32>,
}

impl<'a> Heuristic<'a> {
    /// `matrix` has the start, these pieces' cities, and the door. `None` if the search is done first.
    fn new(
        grid: &mut GridGraph,
        matrix: &'a DistanceMatrix,
        pieces: &[usize],
        bounds: &Bounds,
    ) -> Option<Self> {
        let to_door = grid.distances_from(grid.cities() - 1);
        let mut to_piece = Vec::with_capacity(pieces.len());
        for &city in pieces {
            to_piece.push(grid.distances_from(city));
            bounds.meter.spend(grid.search_work());
            if bounds.is_done() {
                return None;
            }
        }
        bounds.meter.spend(SubsetTable::work(pieces.len()));
        Some(Self { table: SubsetTable::new(matrix), to_piece, to_door })
    }

    fn moves_left(&self, cell: usize, remaining: PieceSet) -> u32 {
        let remaining = remaining & self.table.all_pieces();
        let via =
            |piece: usize| self.to_piece[piece][cell].saturating_add(self.table.cost_to_go(remaining, piece));
        members(remaining).map(via).min().unwrap_or(self.to_door[cell])
    }
}

/// A path from the start, and the ticks at which the hero can be at its end.
#[derive(Clone, Copy)]
struct Label {
    ticks: TickSet,
    cell: u32,
    remaining: PieceSet,
    moves: u32,
    parent: u32,
    /// The step from the parent.
    step: Dir,
    /// The label before this one with the same cell and pieces.
    sibling: u32,
}

struct AStar<'a> {
    /// The cell of each piece that must be collected.
    piece_cells: Vec<u32>,
    timetable: &'a Timetable,
    heuristic: Heuristic<'a>,
    /// Only routes with fewer moves than this are wanted.
    cutoff: u32,
    labels: Vec<Label>,
    /// For each cell and set of remaining pieces, the head of its list of siblings.
    latest: FxHashMap<(u32, PieceSet), u32>,
    /// Estimate, moves and label: the lowest estimate first, and of those the one that has come furthest.
    open: BinaryHeap<(Reverse<u32>, u32, u32)>,
}

impl<'a> AStar<'a> {
    fn new(
        grid: &GridGraph,
        timetable: &'a Timetable,
        heuristic: Heuristic<'a>,
        pieces: &[usize],
        cutoff: u32,
    ) -> Self {
        let root = Label {
            ticks: timetable.start_ticks(),
            cell: timetable.start as u32,
            remaining: (1 << pieces.len()) - 1,
            moves: 0,
            parent: NO_LABEL,
            step: Dir::Up,
            sibling: NO_LABEL,
        };
        Self {
            piece_cells: pieces.iter().map(|&city| grid.city_cells[city]).collect(),
            timetable,
            heuristic,
            cutoff,
            labels: vec![root],
            latest: FxHashMap::from_iter([((root.cell, root.remaining), 0)]),
            open: BinaryHeap::from([(Reverse(0), 0, 0)]),
        }
    }

    fn is_goal(&self, index: u32) -> bool {
        let label = &self.labels[index as usize];
        label.cell as usize == self.timetable.door && label.remaining == 0
    }

    fn expand(&mut self, index: u32) {
        let parent = self.labels[index as usize];
        let cell = parent.cell as usize;
        if !self.timetable.can_cross(cell) {
            return;
        }
        for step in Dir::ALL {
            let ticks = self.timetable.step(cell, parent.ticks, step);
            if ticks == 0 {
                continue;
            }
            let next = self.timetable.neighbour(cell, step);
            let remaining = parent.remaining & !self.pieces_in(next);
            let moves = parent.moves + 1;
            let estimate = moves.saturating_add(self.heuristic.moves_left(next, remaining));
            if estimate < self.cutoff {
                let label = Label {
                    ticks,
                    cell: next as u32,
                    remaining,
                    moves,
                    parent: index,
                    step,
                    sibling: NO_LABEL,
                };
                self.push_undominated(label, estimate);
            }
        }
    }

    /// The set of the piece in this cell, or the empty set.
    fn pieces_in(&self, cell: usize) -> PieceSet {
        self.piece_cells.iter().position(|&piece| piece as usize == cell).map_or(0, |piece| 1 << piece)
    }

    /// Opens the label, without the ticks that a sibling reaches in as few moves.
    fn push_undominated(&mut self, mut label: Label, estimate: u32) {
        let latest = self.latest.entry((label.cell, label.remaining)).or_insert(NO_LABEL);
        let mut next_sibling = *latest;
        while let Some(sibling) = self.labels.get(next_sibling as usize) {
            if sibling.moves <= label.moves {
                label.ticks &= !sibling.ticks;
            }
            next_sibling = sibling.sibling;
        }
        if label.ticks == 0 {
            return;
        }
        let index = self.labels.len() as u32;
        label.sibling = *latest;
        *latest = index;
        self.labels.push(label);
        self.open.push((Reverse(estimate), label.moves, index));
    }

    fn steps_to(&self, index: u32) -> Vec<Dir> {
        let mut steps = Vec::new();
        let mut label = &self.labels[index as usize];
        while label.parent != NO_LABEL {
            steps.push(label.step);
            label = &self.labels[label.parent as usize];
        }
        steps.reverse();
        steps
    }
}
