//! Mines that can be won by deduction alone.
//!
//! Deduction spreads only from *calm* cells, which have no pit or Wumpus beside them, so the mine is built
//! around a branching tunnel of those. The tunnel and the cells along it are the *open* part; pits and
//! Wumpuses go in the *rock* that is left, and the gold deep in the open part.

use masmorra_core::{Dir, Grid, Pos, Rng, Size};

use crate::{Contents, Counts, ENTRANCE, World};

const MAX_ATTEMPTS: usize = 60;
/// The most cells of all attempts together. A large mine's failures are slow, and are not bad luck.
const MAX_CELLS_TRIED: usize = 4_000_000;
/// How many cells near the gold are tried as a Wumpus's place.
const GUARD_ATTEMPTS: usize = 6;

pub(super) fn build(size: Size, counts: Counts, has_empty_pits: bool, rng: &mut Rng) -> Option<World> {
    let cells = size.area();
    if cells == 4 {
        // There is no rock, so the Wumpus lies on the gold, where its stench gives it away.
        let mut world = World::empty(size);
        world.cells[Pos::new(1, 1)] = Contents::WUMPUS | Contents::GOLD;
        return Some(world);
    }
    let gold_distance = (size.width + size.height + 1) / 2;
    let min_open = cells.div_ceil(3);
    let min_rock =
        if has_empty_pits { counts.pits + counts.wumpuses } else { counts.pits.max(counts.wumpuses) };
    let max_open = cells - min_rock;
    let deep_cells = size.cells().filter(|pos| pos.distance(ENTRANCE) >= gold_distance).count();
    if max_open < min_open || counts.gold == 0 || counts.gold > deep_cells.min(max_open) {
        return None;
    }

    for attempt in 0..MAX_ATTEMPTS.min(1 + MAX_CELLS_TRIED / cells) {
        // Later attempts open more and dig straighter, which is what tight counts need.
        let percent_open = 50 + rng.index(16) + attempt;
        let target_open = (cells * percent_open / 100).max(3 * counts.gold).clamp(min_open, max_open);
        let winding = attempt < MAX_ATTEMPTS / 2;

        let mut tunnels = Tunnels::new(size, max_open);
        if tunnels.dig_main(gold_distance, winding, rng).is_none() {
            continue;
        }
        tunnels.dig_branches(target_open, rng);
        if tunnels.open_count >= min_open
            && let Some(world) = populate(&tunnels.open, counts, has_empty_pits, gold_distance, rng)
        {
            return Some(world);
        }
    }
    None
}

struct Tunnels {
    size: Size,
    open: Grid<bool>,
    calm: Grid<bool>,
    open_count: usize,
    /// With more open cells than this, the pits or the Wumpuses would not fit in the rock.
    max_open: usize,
    /// The calm cells from which a branch might still start.
    branch_points: Vec<Pos>,
}

impl Tunnels {
    fn new(size: Size, max_open: usize) -> Self {
        Self {
            size,
            open: Grid::filled(size, false),
            calm: Grid::filled(size, false),
            open_count: 0,
            max_open,
            branch_points: Vec::new(),
        }
    }

    /// Digs from the entrance until a cell that is deep enough for gold is open. `None` if there is no room.
    fn dig_main(&mut self, gold_distance: i32, winding: bool, rng: &mut Rng) -> Option<()> {
        let is_end = |pos: &Pos| {
            let distance = pos.distance(ENTRANCE);
            if winding { distance >= gold_distance } else { distance == gold_distance - 1 }
        };
        let ends: Vec<Pos> = self.size.cells().filter(is_end).collect();
        let end = rng.pick(&ends)?;
        let approaches = |from: Pos, dir: Dir| from.step(dir).distance(end) < from.distance(end);

        let mut at = ENTRANCE;
        self.make_calm(at)?;
        while at != end {
            let is_detour = winding && rng.chance(1, 4);
            let is_allowed = |from: Pos, dir: Dir| is_detour || approaches(from, dir);
            let dirs: Vec<Dir> = Dir::ALL.into_iter().filter(|&dir| is_allowed(at, dir)).collect();
            let dir = rng.pick(&dirs)?;
            let length = 1 + rng.index(3);
            for _ in 0..length {
                if self.size.contains(at.step(dir)) && is_allowed(at, dir) {
                    at = at.step(dir);
                    self.make_calm(at)?;
                }
            }
        }
        Some(())
    }

    /// Digs side tunnels until `target_open` cells are open, or no more can be.
    fn dig_branches(&mut self, target_open: usize, rng: &mut Rng) {
        let max_length = (self.size.width + self.size.height) as usize / 2;
        while self.open_count < target_open && !self.branch_points.is_empty() {
            let start = rng.index(self.branch_points.len());
            let mut at = self.branch_points[start];
            let mut heading = Dir::ALL[rng.index(4)];
            let length = 1 + rng.index(max_length);
            for step in 0..length {
                let weights = Dir::ALL.map(|dir| self.step_weight(at.step(dir), dir == heading));
                let is_dead_end = weights == [0; 4];
                if is_dead_end && step == 0 {
                    self.branch_points.swap_remove(start);
                }
                if is_dead_end || self.open_count >= target_open {
                    break;
                }
                heading = Dir::ALL[weighted_index(&weights, rng)];
                at = at.step(heading);
                self.make_calm(at).expect("a step that opens too much has no weight");
            }
        }
    }

    /// How much a branch is drawn to a cell. It keeps to fresh rock, so that the tunnels stay apart.
    fn step_weight(&self, pos: Pos, is_straight_on: bool) -> usize {
        let gain = self.cells_opened_by(pos);
        if self.open_count + gain > self.max_open {
            return 0;
        }
        if is_straight_on { 2 * gain.pow(3) } else { gain.pow(3) }
    }

    /// How many cells making this one calm would open.
    fn cells_opened_by(&self, pos: Pos) -> usize {
        if !self.size.contains(pos) {
            return 0;
        }
        with_neighbours(pos).filter(|&cell| self.open.get(cell) == Some(false)).count()
    }

    /// `None` if that would leave too little rock.
    fn make_calm(&mut self, pos: Pos) -> Option<()> {
        let open_count = self.open_count + self.cells_opened_by(pos);
        if open_count > self.max_open {
            return None;
        }
        self.open_count = open_count;
        for cell in with_neighbours(pos) {
            if self.size.contains(cell) {
                self.open[cell] = true;
            }
        }
        if !self.calm[pos] {
            self.calm[pos] = true;
            self.branch_points.push(pos);
        }
        Some(())
    }
}

fn with_neighbours(pos: Pos) -> impl Iterator<Item = Pos> {
    pos.neighbours().into_iter().chain([pos])
}

/// A random index, each as likely as its weight. They must not all be 0.
fn weighted_index(weights: &[usize], rng: &mut Rng) -> usize {
    let mut roll = rng.index(weights.iter().sum());
    let mut index = 0;
    while roll >= weights[index] {
        roll -= weights[index];
        index += 1;
    }
    index
}

/// Places the gold, the pits and the Wumpuses. `None` if too few open cells are deep enough for the gold.
fn populate(
    is_open: &Grid<bool>,
    counts: Counts,
    has_empty_pits: bool,
    gold_distance: i32,
    rng: &mut Rng,
) -> Option<World> {
    let size = is_open.size();
    let (open, mut rock): (Vec<Pos>, Vec<Pos>) = size.cells().partition(|&pos| is_open[pos]);
    let mut deep: Vec<Pos> =
        open.iter().copied().filter(|pos| pos.distance(ENTRANCE) >= gold_distance).collect();
    if deep.len() < counts.gold {
        return None;
    }

    let mut world = World::empty(size);
    let mut scatter = |kind: Contents, count: usize, cells: &mut [Pos]| {
        let chosen = rng.draw(cells, count);
        for &pos in chosen {
            world.cells[pos] |= kind;
        }
        chosen.first().copied()
    };
    let first_gold = scatter(Contents::GOLD, counts.gold, &mut deep)?;
    scatter(Contents::PIT, counts.pits, &mut rock);
    if has_empty_pits {
        // A draw moves the cells that it chooses to the front.
        rock.drain(..counts.pits);
    }
    let Some(first_wumpus) = scatter(Contents::WUMPUS, counts.wumpuses, &mut rock) else {
        return Some(world);
    };

    // A Wumpus in the rock may never be smelt. One moves near the gold, if deduction can get round it.
    let is_near_gold = |pos: &Pos| (1..=3).contains(&pos.distance(first_gold)) && pos.distance(ENTRANCE) > 1;
    let mut near_gold: Vec<Pos> = open.into_iter().filter(is_near_gold).collect();
    let attempts = GUARD_ATTEMPTS.min(near_gold.len());
    for &pos in rng.draw(&mut near_gold, attempts) {
        let mut guarded = world.clone();
        guarded.cells[first_wumpus].remove(Contents::WUMPUS);
        guarded.cells[pos].insert(Contents::WUMPUS);
        if is_won_by_deduction(&guarded, counts.gold) {
            return Some(guarded);
        }
    }
    Some(world)
}

/// Whether a third of the cells and all the gold are reached by stepping only where some visited neighbour
/// has no breeze and some has no stench. It does not use the agents, so that improving them changes no seed.
fn is_won_by_deduction(world: &World, gold: usize) -> bool {
    const HAZARDS: Contents = Contents::PIT.union(Contents::WUMPUS);
    let mut ruled_out = Grid::filled(world.size(), Contents::empty());
    ruled_out[ENTRANCE] = HAZARDS;
    let mut to_visit = vec![ENTRANCE];
    let mut visited = 0;
    let mut gold_found = 0;
    while let Some(at) = to_visit.pop() {
        visited += 1;
        if world.at(at).contains(Contents::GOLD) {
            gold_found += 1;
        }
        let mut not_sensed = HAZARDS;
        for beside in at.neighbours() {
            not_sensed.remove(world.at(beside));
        }
        for beside in at.neighbours() {
            if !world.size().contains(beside) || ruled_out[beside] == HAZARDS {
                continue;
            }
            ruled_out[beside] |= not_sensed;
            if ruled_out[beside] == HAZARDS {
                to_visit.push(beside);
            }
        }
    }
    gold_found == gold && 3 * visited >= world.size().area()
}
