//! Random worlds. The order of the draws here is part of the promise that a seed keeps its world.

mod no_guess;

use std::fmt;
use std::str::FromStr;

use masmorra_core::text::quoted;
use masmorra_core::{Grid, Pos, Rng, Size};

use crate::{Contents, Counts, ENTRANCE, Rules, Setup, SizeRefused, World};

/// The entrance's two neighbours.
const PORCH: [Pos; 2] = [Pos::new(1, 0), Pos::new(0, 1)];

/// The search for a world that keeps a guarantee gives up after laying out this many cells in all.
const MOST_CELLS_TRIED: usize = 30_000_000;

/// What a random world is sure to allow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Guarantee {
    /// Nothing: the gold may lie in a pit.
    #[default]
    None,
    /// Some gold can be fetched, with luck.
    Reachable,
    /// It can be won by deduction alone. Deduction opens at least a third of the cells, and the gold lies at
    /// least (width + height) / 2 steps from the entrance.
    NoGuess,
}

/// Why no world can be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum GenerateError {
    #[error(transparent)]
    Size(#[from] SizeRefused),
    #[error("the {0} rules fix their own counts: a pit in a fifth of the cells, one Wumpus and one gold")]
    FixedCounts(Rules),
    #[error("a {size} mine has room for at most {most} {what}")]
    NoRoom { size: Size, most: usize, what: &'static str },
    #[error("these counts leave next to no world in which gold can be fetched; use fewer pits or more gold")]
    Unreachable,
    #[error(
        "these counts leave no room for a world without guesses: it needs gold, and a third of the cells clear, far enough in for all the gold"
    )]
    TooCrowded,
}

/// A kind of random world.
///
/// ```
/// # use masmorra_core::Size;
/// # use masmorra_wumpus::{Recipe, Rules};
/// let setup = Recipe::new(Rules::Mine, Size::new(8, 8))?.generate(7, 0)?;
/// assert_eq!(setup.world().counts().pits, 12);
/// # Ok::<(), masmorra_wumpus::GenerateError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    rules: Rules,
    size: Size,
    counts: Counts,
    guarantee: Guarantee,
}

impl Recipe {
    /// The usual worlds of these rules and this size, with no guarantee.
    pub fn new(rules: Rules, size: Size) -> Result<Self, GenerateError> {
        rules.check_size(size)?;
        // Under `classic` the count of pits is used only where the guarantee replaces their random spread.
        let pits = if rules == Rules::Mine { sixteenths(size, 3) } else { (2 * size.area() + 1) / 10 };
        let counts = Counts { pits, wumpuses: 1, gold: 1 };
        Ok(Self { rules, size, counts, guarantee: Guarantee::None })
    }

    /// The counts under the `mine` rules.
    pub fn counts(&self) -> Counts {
        self.counts
    }

    /// What its worlds promise.
    pub fn guarantee(&self) -> Guarantee {
        self.guarantee
    }

    /// The same, with a Wumpus and gold for every 16 cells. Only `mine` allows it.
    pub fn proportional(self) -> Result<Self, GenerateError> {
        let few = sixteenths(self.size, 1);
        self.with_counts(Counts { wumpuses: few, gold: few, ..self.counts })
    }

    /// The same, with these counts. Only `mine` allows it.
    pub fn with_counts(self, counts: Counts) -> Result<Self, GenerateError> {
        if self.rules != Rules::Mine {
            return Err(GenerateError::FixedCounts(self.rules));
        }
        // Beyond the porch anything goes; the porch itself takes one killer and no gold.
        let deep = self.size.area() - 3;
        let limits = [
            (counts.gold, deep, "heaps of gold"),
            (counts.pits, deep + 1, "pits"),
            (counts.wumpuses, deep + usize::from(counts.pits <= deep), "Wumpuses with these pits"),
        ];
        match limits.into_iter().find(|&(count, most, _)| count > most) {
            Some((_, most, what)) => Err(GenerateError::NoRoom { size: self.size, most, what }),
            None => Ok(Self { counts, ..self }),
        }
    }

    /// The same, with this guarantee.
    #[must_use]
    pub fn with_guarantee(self, guarantee: Guarantee) -> Self {
        Self { guarantee, ..self }
    }

    /// World number `index` of this seed, from 0.
    pub fn generate(&self, seed: u64, index: u64) -> Result<Setup, GenerateError> {
        let mut rng = Rng::stream(seed, index);
        let world = match self.guarantee {
            Guarantee::None => self.lay_out(&mut rng),
            Guarantee::Reachable => (0..MOST_CELLS_TRIED / self.size.area())
                .take_while(|_| self.counts.gold > 0)
                .map(|_| self.lay_out(&mut rng))
                .find(has_reachable_gold)
                .ok_or(GenerateError::Unreachable)?,
            Guarantee::NoGuess => {
                no_guess::build(self.size, self.counts, &mut rng).ok_or(GenerateError::TooCrowded)?
            }
        };
        Ok(Setup::new(self.rules, world)?)
    }

    fn lay_out(&self, rng: &mut Rng) -> World {
        match self.rules {
            Rules::Mine => lay_out_mine(self.size, self.counts, rng),
            Rules::Classic | Rules::Uci => lay_out_classic(self.size, rng),
        }
    }
}

/// So many sixteenths of the cells, rounded half up.
fn sixteenths(size: Size, parts: usize) -> usize {
    (size.area() * parts + 8) / 16
}

fn lay_out_mine(size: Size, Counts { pits, wumpuses, gold }: Counts, rng: &mut Rng) -> World {
    let mut world = World::empty(size);
    let mut deep = Vec::with_capacity(size.area());
    size.cells().filter(|&pos| pos.distance(ENTRANCE) > 1).for_each(|pos| deep.push(pos));

    // For all layouts to be equally likely, each state of the porch is weighted by the number of ways to
    // fill the rest. With m deep cells, C(m, k - 1) / C(m, k) = k / (m - k + 1) gives these ratios.
    let spare = |count: usize| (deep.len() + 1 - count) as u64;
    let clear = spare(pits) * spare(wumpuses);
    let with_pit = 2 * pits as u64 * spare(wumpuses);
    let with_wumpus = 2 * wumpuses as u64 * spare(pits);
    let on_porch = match rng.below(clear + with_pit + with_wumpus) {
        roll if roll < clear => Contents::empty(),
        roll if roll < clear + with_pit => Contents::PIT,
        _ => Contents::WUMPUS,
    };
    world.cells[PORCH[rng.index(2)]] = on_porch;

    for (kind, count) in [(Contents::PIT, pits), (Contents::WUMPUS, wumpuses), (Contents::GOLD, gold)] {
        for &pos in rng.draw(&mut deep, count - usize::from(on_porch == kind)) {
            world.cells[pos] |= kind;
        }
    }
    world
}

fn lay_out_classic(size: Size, rng: &mut Rng) -> World {
    let mut world = World::empty(size);
    for pos in size.cells().skip(1) {
        world.cells[pos].set(Contents::PIT, rng.chance(1, 5));
    }
    for kind in [Contents::WUMPUS, Contents::GOLD] {
        world.cells[size.pos(1 + rng.index(size.area() - 1))] |= kind;
    }
    world
}

/// Only pits bar the way, since there is an arrow for every Wumpus.
fn has_reachable_gold(world: &World) -> bool {
    let mut seen = Grid::filled(world.size(), false);
    let mut open = vec![ENTRANCE];
    while let Some(pos) = open.pop() {
        if seen.get(pos) != Some(false) || world.at(pos).contains(Contents::PIT) {
            continue;
        }
        if world.at(pos).contains(Contents::GOLD) {
            return true;
        }
        seen[pos] = true;
        open.extend(pos.neighbours());
    }
    false
}

impl Guarantee {
    /// Every guarantee, from the weakest.
    pub const ALL: &[Self] = &[Self::None, Self::Reachable, Self::NoGuess];

    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Reachable => "reachable",
            Self::NoGuess => "no-guess",
        }
    }
}

impl fmt::Display for Guarantee {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Guarantee {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found = Self::ALL.iter().copied().find(|guarantee| guarantee.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| {
            format!("{} is no guarantee; there are none, reachable and no-guess", quoted(name))
        })
    }
}
