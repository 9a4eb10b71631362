//! Mines that can be won by deduction alone.
//!
//! Deduction spreads only from *calm* cells, which have no pit or Wumpus beside them, so the mine is built
//! around a branching tunnel of those. The tunnel and the cells along it are the *open* part; the killers
//! go in the rock that is left, and the gold deep in the open part.

use masmorra_core::{Dir, Grid, Pos, Rng, Size};

use crate::{Contents, Counts, ENTRANCE, World};

const ATTEMPTS: usize = 60;
/// How many places inside the open part are tried for a Wumpus to guard.
const GUARD_POSTS: usize = 6;

pub(super) fn build(size: Size, counts: Counts, rng: &mut Rng) -> Option<World> {
    let (cells, depth) = (size.area(), (size.width + size.height + 1) / 2);
    if cells == 4 {
        // There is no rock, so the Wumpus lies on the gold, where its stench gives it away.
        let mut world = World::empty(size);
        world.cells[Pos::new(1, 1)] = Contents::WUMPUS | Contents::GOLD;
        return Some(world);
    }
    let (least, most) = (cells.div_ceil(3), cells - counts.pits.max(counts.wumpuses));
    let deep_cells = size.cells().filter(|pos| pos.distance(ENTRANCE) >= depth).count();
    if most < least || counts.gold == 0 || counts.gold > deep_cells.min(most) {
        return None;
    }
    // Failures on a large mine are no bad luck, and would be slow to repeat.
    (0..ATTEMPTS.min(1 + 4_000_000 / cells)).find_map(|attempt| {
        // Later attempts dig straighter and open more, which is what tight counts need.
        let wanted = (cells * (50 + rng.index(16) + attempt) / 100).max(3 * counts.gold).clamp(least, most);
        let mut dig = Dig {
            open: Grid::filled(size, false),
            calm: Grid::filled(size, false),
            opened: 0,
            most,
            tips: Vec::new(),
        };
        dig.main_tunnel(depth, attempt < ATTEMPTS / 2, rng)?;
        dig.branch_out(wanted, rng);
        (dig.opened >= least).then(|| dig.furnish(counts, depth, rng))?
    })
}

struct Dig {
    open: Grid<bool>,
    calm: Grid<bool>,
    opened: usize,
    most: usize,
    /// The calm cells from which a branch might still start.
    tips: Vec<Pos>,
}

impl Dig {
    /// Winds from the entrance to a cell that is deep enough.
    fn main_tunnel(&mut self, depth: i32, winding: bool, rng: &mut Rng) -> Option<()> {
        let size = self.open.size();
        let far: Vec<Pos> = size
            .cells()
            .filter(|pos| {
                if winding { pos.distance(ENTRANCE) >= depth } else { pos.distance(ENTRANCE) == depth - 1 }
            })
            .collect();
        let (goal, mut at) = (rng.pick(&far)?, ENTRANCE);
        self.make_calm(at)?;
        while at != goal {
            let towards: Vec<Dir> =
                Dir::ALL.into_iter().filter(|&dir| at.step(dir).distance(goal) < at.distance(goal)).collect();
            let astray = winding && rng.chance(1, 4);
            let dir = if astray { rng.pick(&Dir::ALL)? } else { rng.pick(&towards)? };
            for _ in 0..=rng.index(3) {
                if size.contains(at.step(dir)) && (astray || at.step(dir).distance(goal) < at.distance(goal))
                {
                    at = at.step(dir);
                    self.make_calm(at)?;
                }
            }
        }
        Some(())
    }

    /// Digs side tunnels, which keep to fresh rock so that they stay apart.
    fn branch_out(&mut self, wanted: usize, rng: &mut Rng) {
        let longest = (self.open.size().width + self.open.size().height) as usize / 2;
        while self.opened < wanted && !self.tips.is_empty() {
            let tip = rng.index(self.tips.len());
            let (mut at, mut heading) = (self.tips[tip], Dir::ALL[rng.index(4)]);
            for step in 0..=rng.index(longest) {
                let weight = |dir: Dir| match self.gain(at.step(dir)) {
                    gain if self.opened + gain > self.most => 0,
                    gain => gain.pow(3) * if dir == heading { 2 } else { 1 },
                };
                let weights = Dir::ALL.map(weight);
                let total: usize = weights.iter().sum();
                if total == 0 && step == 0 {
                    self.tips.swap_remove(tip);
                }
                if total == 0 || self.opened >= wanted {
                    break;
                }
                let roll = rng.index(total);
                heading =
                    Dir::ALL[(1..4).filter(|&end| weights[..end].iter().sum::<usize>() <= roll).count()];
                at = at.step(heading);
                self.make_calm(at);
            }
        }
    }

    /// How many cells making this one calm would open.
    fn gain(&self, pos: Pos) -> usize {
        let closed = |pos: &Pos| self.open.get(*pos) == Some(false);
        if self.open.size().contains(pos) {
            pos.neighbours().into_iter().chain([pos]).filter(closed).count()
        } else {
            0
        }
    }

    /// `None` if that would leave too little rock.
    fn make_calm(&mut self, pos: Pos) -> Option<()> {
        self.opened = Some(self.opened + self.gain(pos)).filter(|&opened| opened <= self.most)?;
        let size = self.open.size();
        pos.neighbours()
            .into_iter()
            .chain([pos])
            .filter(|&pos| size.contains(pos))
            .for_each(|pos| self.open[pos] = true);
        self.tips.extend((!std::mem::replace(&mut self.calm[pos], true)).then_some(pos));
        Some(())
    }

    fn furnish(&self, counts: Counts, depth: i32, rng: &mut Rng) -> Option<World> {
        let size = self.open.size();
        let (open, mut rock): (Vec<Pos>, Vec<Pos>) = size.cells().partition(|&pos| self.open[pos]);
        let mut deep: Vec<Pos> = open.iter().copied().filter(|pos| pos.distance(ENTRANCE) >= depth).collect();
        if deep.len() < counts.gold {
            return None;
        }
        let mut world = World::empty(size);
        rng.draw(&mut deep, counts.gold).iter().for_each(|&pos| world.cells[pos] |= Contents::GOLD);
        rng.draw(&mut rock, counts.pits).iter().for_each(|&pos| world.cells[pos] |= Contents::PIT);
        let lairs = rng.draw(&mut rock, counts.wumpuses);
        lairs.iter().for_each(|&pos| world.cells[pos] |= Contents::WUMPUS);

        // A Wumpus in the rock may never be smelt. One moves near the gold, if deduction can get round it.
        let mut posts: Vec<Pos> = open
            .into_iter()
            .filter(|&pos| (1..=3).contains(&pos.distance(deep[0])) && pos.distance(ENTRANCE) > 1)
            .collect();
        let tried = GUARD_POSTS.min(posts.len());
        let guarded = rng.draw(&mut posts, tried).iter().filter_map(|&post| {
            let mut guarded = world.clone();
            guarded.cells[*lairs.first()?].remove(Contents::WUMPUS);
            guarded.cells[post].insert(Contents::WUMPUS);
            Some(guarded)
        });
        let found = guarded.into_iter().find(|guarded| yields_to_deduction(guarded, counts.gold));
        found.or(Some(world))
    }
}

/// Whether a third of the cells and all the gold are reached by stepping only where some visited neighbour
/// has no breeze and some has no stench. It is kept apart from the agents, so that improving them changes no seed.
fn yields_to_deduction(world: &World, gold: usize) -> bool {
    let killers = Contents::PIT | Contents::WUMPUS;
    let mut cleared = Grid::filled(world.size(), Contents::empty());
    cleared[ENTRANCE] = killers;
    let (mut open, mut visited, mut found) = (vec![ENTRANCE], 0, 0);
    while let Some(at) = open.pop() {
        visited += 1;
        found += usize::from(world.at(at).contains(Contents::GOLD));
        let absent = at.neighbours().into_iter().fold(killers, |absent, beside| absent - world.at(beside));
        for beside in at.neighbours().into_iter().filter(|&beside| world.size().contains(beside)) {
            if cleared[beside] != killers && cleared[beside] | absent == killers {
                open.push(beside);
            }
            cleared[beside] |= absent;
        }
    }
    found == gold && 3 * visited >= world.size().area()
}
