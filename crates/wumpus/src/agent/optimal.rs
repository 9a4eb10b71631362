//! Exact expectimax over states of knowledge, for `classic` up to 4x4.
//!
//! Walking through visited cells teaches nothing, so a choice is always one of three: enter a new cell,
//! shoot along a line, or go home and climb. Pits, the Wumpus and the gold are independent, so the chance of
//! each percept is a product of three simple ones.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::sync::{Mutex, PoisonError};

use arrayvec::ArrayVec;
use masmorra_core::{Dir, Pos, Size};

use crate::game::{ARROW_COST, DEATH_COST, GOLD_REWARD};
use crate::{Action, Agent, Briefing, ENTRANCE, Journal, Rules, Thing};

const BOARD: Size = Size::new(4, 4);
const NO_PIT: f64 = 0.8;

/// A set of cells of the 4x4 board, in reading order.
type Cells = u16;
/// A cell times four, plus a facing.
type Pose = usize;
type Table<K> = HashMap<K, f64, BuildHasherDefault<Mixer>>;

/// Every size's values, once they have been asked for. They depend on nothing else, so all games share them.
static SOLVERS: Mutex<Vec<Solver>> = Mutex::new(Vec::new());

/// A game that has no exact solution here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Unsolvable {
    #[error("optimal play is worked out only for the classic rules, not {0}")]
    Rules(Rules),
    #[error(
        "optimal play is worked out only up to 4x4, not {0}: each further cell about triples the states of knowledge"
    )]
    Size(Size),
}

/// The expected score of optimal play, over the worlds that the rules draw.
///
/// ```
/// # use masmorra_core::Size;
/// # use masmorra_wumpus::{Briefing, optimal_score};
/// assert_eq!(optimal_score(Briefing::Classic { size: Size::new(2, 2) })?.round(), 515.0);
/// # Ok::<(), masmorra_wumpus::Unsolvable>(())
/// ```
pub fn optimal_score(briefing: Briefing) -> Result<f64, Unsolvable> {
    with_solver(briefing, |solver| {
        // Before the first percept, as if the entrance were a new cell that can hold nothing.
        let blank = Knowledge {
            visited: 0,
            breezes: 0,
            suspects: solver.mine & !1,
            has_arrow: true,
            has_gold: false,
        };
        solver.enter(blank, pose(ENTRANCE, Dir::Right), 0.0)
    })
}

pub(super) struct Optimal;

impl Agent for Optimal {
    fn act(&mut self, journal: &Journal) -> Action {
        if journal.is_on_gold() {
            return Action::Grab;
        }
        let choose = |solver: &mut Solver| {
            let (facts, mine) = (journal.facts(), solver.mine);
            let those = |holds: &dyn Fn(Pos) -> bool| {
                members(mine).filter(|&cell| holds(BOARD.pos(cell))).fold(0, |cells, cell| cells | 1 << cell)
            };
            let may_hide_wumpus = |pos| {
                journal.wumpuses_left() > 0
                    && !facts.is_ruled_out(Thing::Wumpus, pos)
                    && facts.witness_far_from(pos).is_none()
            };
            let known = Knowledge {
                visited: those(&|pos| facts.is_visited(pos)),
                breezes: those(&|pos| facts.has_clue(Thing::Pit, pos)),
                suspects: those(&may_hide_wumpus),
                has_arrow: journal.arrows() > 0,
                has_gold: journal.gold() > 0,
            };
            solver.best(known, pose(journal.at(), journal.facing())).1
        };
        with_solver(journal.briefing(), choose).unwrap_or(Action::Climb)
    }
}

fn with_solver<T>(briefing: Briefing, work: impl FnOnce(&mut Solver) -> T) -> Result<T, Unsolvable> {
    let Briefing::Classic { size } = briefing else { return Err(Unsolvable::Rules(briefing.rules())) };
    if size.width > BOARD.width || size.height > BOARD.height {
        return Err(Unsolvable::Size(size));
    }
    let mine = size.cells().fold(0, |cells, pos| cells | 1 << BOARD.index(pos));
    let mut solvers = SOLVERS.lock().unwrap_or_else(PoisonError::into_inner);
    let index = solvers.iter().position(|solver| solver.mine == mine).unwrap_or_else(|| {
        solvers.push(Solver { mine, values: Table::default(), patterns: Table::default() });
        solvers.len() - 1
    });
    Ok(work(&mut solvers[index]))
}

#[derive(Clone, Copy)]
struct Knowledge {
    visited: Cells,
    breezes: Cells,
    /// Where the Wumpus may be, each as likely as the next. None once it is dead.
    suspects: Cells,
    has_arrow: bool,
    has_gold: bool,
}

struct Solver {
    mine: Cells,
    values: Table<u64>,
    /// The chance of each pattern of breezes on each set of pit-free cells.
    patterns: Table<u32>,
}

/// A way to learn something: from a pose, step forward or shoot.
struct Choice {
    pose: Pose,
    shot: bool,
    /// The points that getting there and acting cost.
    price: f64,
    first: Action,
    /// It cannot be worth more than this.
    ceiling: f64,
}

impl Solver {
    /// The expected points still to come.
    fn value(&mut self, known: Knowledge, pose: Pose) -> f64 {
        let sets =
            u64::from(known.visited) | u64::from(known.breezes) << 16 | u64::from(known.suspects) << 32;
        let flags = u64::from(known.has_arrow && known.suspects != 0) | u64::from(known.has_gold) << 1;
        let key = |sets: u64, pose: Pose| sets | (flags | (pose as u64) << 2) << 48;
        // A square mine looks the same mirrored in its diagonal, which halves the states.
        let mirrored = 16 * (pose / 4 % 4) + pose / 16 * 4 + 3 - pose % 4;
        let square = transposed(self.mine.into()) == self.mine.into();
        let key = if square { key(sets, pose).min(key(transposed(sets), mirrored)) } else { key(sets, pose) };
        self.values.get(&key).copied().unwrap_or_else(|| {
            let (value, _) = self.best(known, pose);
            self.values.insert(key, value);
            value
        })
    }

    /// The value of the best choice, and its first action.
    fn best(&mut self, known: Knowledge, from: Pose) -> (f64, Action) {
        let reward = GOLD_REWARD as f64;
        let (mut best, mut choices) = ((f64::MIN, Action::Climb), ArrayVec::<Choice, 128>::new());
        for (pose, actions, first) in walks(known.visited, from) {
            let (cell, price) = (pose / 4, f64::from(actions) + 1.0);
            if cell == 0 && best.0 == f64::MIN {
                best = (if known.has_gold { reward } else { 0.0 } - price, first.unwrap_or(Action::Climb));
            }
            if let Some(ahead) = ahead(pose).filter(|&ahead| self.mine & !known.visited & 1 << ahead != 0) {
                let survival = self.survival(known, ahead);
                let home = f64::from(BOARD.pos(ahead).distance(ENTRANCE)) + 1.0;
                let ceiling = survival * (reward - home) - (1.0 - survival) * DEATH_COST as f64 - price;
                choices.push(Choice {
                    pose,
                    shot: false,
                    price,
                    first: first.unwrap_or(Action::Forward),
                    ceiling,
                });
            }
            if known.has_arrow && line(pose) & known.suspects != 0 {
                let price = price + ARROW_COST as f64;
                choices.push(Choice {
                    pose,
                    shot: true,
                    price,
                    first: first.unwrap_or(Action::Shoot),
                    ceiling: reward - price - 1.0,
                });
            }
        }
        choices.sort_by(|a, b| a.shot.cmp(&b.shot).then(b.ceiling.total_cmp(&a.ceiling)));

        for Choice { pose, shot, price, first, ceiling } in choices {
            if ceiling <= best.0 {
                continue;
            }
            // A mine without its Wumpus is never worse, and is far quicker to value.
            let cleared = Knowledge { suspects: 0, ..known };
            let value = if shot {
                let (hit, missed) = (self.value(cleared, pose), known.suspects & !line(pose));
                let miss = f64::from(missed.count_ones()) / f64::from(known.suspects.count_ones());
                if miss == 0.0 || hit - price <= best.0 {
                    hit
                } else {
                    (1.0 - miss) * hit
                        + miss * self.value(Knowledge { suspects: missed, has_arrow: false, ..known }, pose)
                }
            } else {
                let cell = ahead(pose).unwrap_or_default();
                let (entered, gold) = (
                    4 * cell + pose % 4,
                    if known.has_gold {
                        0.0
                    } else {
                        1.0 / f64::from((self.mine & !known.visited).count_ones())
                    },
                );
                let spared = 1.0 - share(known.suspects, 1 << cell);
                let hope = spared * self.enter(cleared, entered, gold) - (1.0 - spared) * DEATH_COST as f64;
                if known.suspects == 0 || hope - price <= best.0 {
                    hope
                } else {
                    self.enter(known, entered, gold)
                }
            };
            if value - price > best.0 + 1e-9 {
                best = (value - price, first);
            }
        }
        best
    }

    /// The expected points on stepping into a new cell, which holds the gold with this chance.
    fn enter(&mut self, known: Knowledge, pose: Pose, gold: f64) -> f64 {
        let cell: Cells = 1 << (pose / 4);
        // Nothing at the entrance is a pit, so its own chance of being none is divided out.
        let before = if known.visited == 0 { NO_PIT } else { self.pattern(known.visited, known.breezes) };
        let near = known.suspects & around(cell);
        let smells = [near, known.suspects & !near & !cell]
            .map(|suspects| (suspects, share(known.suspects, suspects)));
        let smells = if known.suspects == 0 { [(0, 1.0), (0, 0.0)] } else { smells };

        let (mut total, mut survived) = (0.0, 0.0);
        for breezes in [known.breezes, known.breezes | cell] {
            let visited = known.visited | cell;
            let breeze_chance = self.pattern(visited, breezes) / before;
            for (suspects, smell_chance) in smells {
                for (found, gold_chance) in [(true, gold), (false, 1.0 - gold)] {
                    let chance = breeze_chance * smell_chance * gold_chance;
                    if chance > 0.0 {
                        let next = Knowledge {
                            visited,
                            breezes,
                            suspects,
                            has_gold: known.has_gold || found,
                            ..known
                        };
                        total += chance * (self.value(next, pose) - f64::from(found));
                        survived += chance;
                    }
                }
            }
        }
        total - (1.0 - survived) * DEATH_COST as f64
    }

    fn survival(&mut self, known: Knowledge, cell: usize) -> f64 {
        let (visited, breezes) = (known.visited | 1 << cell, known.breezes);
        let no_pit = (self.pattern(visited, breezes) + self.pattern(visited, breezes | 1 << cell))
            / self.pattern(known.visited, breezes);
        no_pit * (1.0 - share(known.suspects, 1 << cell))
    }

    fn pattern(&mut self, visited: Cells, breezes: Cells) -> f64 {
        let clear = (visited | around(visited & !breezes)) & self.mine;
        let suspects = self.mine & !clear;
        let chance = || NO_PIT.powi(clear.count_ones() as i32) * chance_of_pits_beside(breezes, suspects);
        *self.patterns.entry(u32::from(visited) << 16 | u32::from(breezes)).or_insert_with(chance)
    }
}

/// The chance that each of `breezes` has a pit beside it, among `suspects`.
fn chance_of_pits_beside(breezes: Cells, suspects: Cells) -> f64 {
    let Some(breeze) = members(breezes).next() else { return 1.0 };
    let Some(cell) = members(around(1 << breeze) & suspects).next().map(|cell| 1 << cell) else { return 0.0 };
    (1.0 - NO_PIT) * chance_of_pits_beside(breezes & !around(cell), suspects & !cell)
        + NO_PIT * chance_of_pits_beside(breezes, suspects & !cell)
}

/// Every pose in the visited cells, from the nearest, with the number of actions to it and the first of them.
fn walks(visited: Cells, from: Pose) -> ArrayVec<(Pose, u8, Option<Action>), 64> {
    let (mut walks, mut seen, mut head) = (ArrayVec::new(), 1u64 << from, 0);
    walks.push((from, 0, None));
    while let Some(&(pose, actions, first)) = walks.get(head) {
        let turned = |quarters: usize| pose & !3 | (pose + quarters) & 3;
        let forward =
            ahead(pose).filter(|cell| visited & 1 << cell != 0).map_or(pose, |cell| 4 * cell + pose % 4);
        for (next, action) in
            [(forward, Action::Forward), (turned(1), Action::TurnLeft), (turned(3), Action::TurnRight)]
        {
            if seen & 1 << next == 0 {
                seen |= 1 << next;
                walks.push((next, actions + 1, first.or(Some(action))));
            }
        }
        head += 1;
    }
    walks
}

fn pose(at: Pos, facing: Dir) -> Pose {
    4 * BOARD.index(at) + facing as usize
}

fn ahead(pose: Pose) -> Option<usize> {
    Some(usize::from(RAYS[pose].0)).filter(|_| line(pose) != 0)
}

/// The cells that an arrow from this pose flies through.
fn line(pose: Pose) -> Cells {
    RAYS[pose].1
}

/// For each pose, the cell ahead and all cells ahead.
const RAYS: [(u8, Cells); 64] = {
    let (mut rays, mut index) = ([(0, 0); 64], 0);
    while index < 64 * 3 {
        let (pose, steps) = (index / 3, 3 - index as i32 % 3);
        let pos = BOARD.pos(pose / 4).stride(Dir::ALL[pose % 4], steps);
        if BOARD.contains(pos) {
            rays[pose] = (BOARD.index(pos) as u8, rays[pose].1 | 1 << BOARD.index(pos));
        }
        index += 1;
    }
    rays
};

/// Swaps rows and columns in each of up to four sets of cells.
fn transposed(sets: u64) -> u64 {
    let swap = |sets: u64, (mask, shift): (u64, u32)| {
        let differing = (sets ^ sets >> shift) & (mask * 0x0001_0001_0001_0001);
        sets ^ differing ^ differing << shift
    };
    [(0x0a0a, 3), (0x00cc, 6)].into_iter().fold(sets, swap)
}

fn around(cells: Cells) -> Cells {
    const LEFT_EDGE: Cells = 0x1111;
    cells << 4 | cells >> 4 | cells << 1 & !LEFT_EDGE | (cells & !LEFT_EDGE) >> 1
}

/// What part of `all` lies in `some`.
fn share(all: Cells, some: Cells) -> f64 {
    f64::from((all & some).count_ones()) / f64::from(all.count_ones().max(1))
}

fn members(cells: Cells) -> impl Iterator<Item = usize> {
    (0..16).filter(move |cell| cells >> cell & 1 == 1)
}

/// Hashes the solver's own keys with one multiplication. The standard hasher would be most of the work.
#[derive(Default)]
struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        let key = bytes.iter().fold(0, |key, &byte| key << 8 | u128::from(byte)) * 0x9e37_79b9_7f4a_7c15;
        self.0 = key as u64 ^ (key >> 64) as u64;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
