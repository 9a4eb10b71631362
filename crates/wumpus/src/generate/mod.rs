//! Random worlds. The order of the draws here is part of the promise that a seed keeps its world.

mod aims;
mod difficulty;
mod graded;
mod guarantee;
mod no_guess;
mod uniform;

use masmorra_core::{Grid, Rng, Size};

pub use self::difficulty::Difficulty;
pub use self::guarantee::Guarantee;
use crate::{Contents, Counts, ENTRANCE, Rules, Scoring, ScoringRefused, Setup, SizeRefused, World};

/// The search for a world that keeps a guarantee gives up after laying out this many cells in all.
const MAX_CELLS_TRIED: usize = 30_000_000;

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
    #[error("only the mine rules have difficulties, not {0}")]
    DifficultyRules(Rules),
    #[error(
        "a mine with a difficulty has sides from {} to {}, not {size}; a no-guess mine can be larger",
        Difficulty::SIDES.start(),
        Difficulty::SIDES.end(),
        size = .0
    )]
    DifficultySize(Size),
    #[error(
        "a mine with a difficulty has the usual counts: pits in 3/16 of the cells, one Wumpus and one gold"
    )]
    DifficultyCounts,
    #[error(transparent)]
    Scoring(#[from] ScoringRefused),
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
    scoring: Scoring,
    size: Size,
    counts: Counts,
    guarantee: Guarantee,
    difficulty: Option<Difficulty>,
    has_empty_pits: bool,
}

impl Recipe {
    /// The usual worlds of these rules and this size, with no guarantee.
    pub fn new(rules: Rules, size: Size) -> Result<Self, GenerateError> {
        rules.check_size(size)?;
        // Under `classic` the count of pits is used only where the guarantee replaces their random spread.
        let pits = if rules == Rules::Mine { sixteenths(size, 3) } else { (2 * size.area() + 1) / 10 };
        let counts = Counts { pits, wumpuses: 1, gold: 1 };
        Ok(Self {
            rules,
            scoring: Scoring::default(),
            size,
            counts,
            guarantee: Guarantee::None,
            difficulty: None,
            has_empty_pits: false,
        })
    }

    /// The counts under the `mine` rules.
    pub fn counts(&self) -> Counts {
        self.counts
    }

    /// What its worlds promise.
    pub fn guarantee(&self) -> Guarantee {
        self.guarantee
    }

    /// The thought that its worlds need, if that was asked for.
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.difficulty
    }

    /// Whether gold and Wumpuses are kept out of pits.
    pub fn has_empty_pits(&self) -> bool {
        self.has_empty_pits
    }

    /// The same, with no gold and no Wumpus in a pit.
    pub fn with_empty_pits(self) -> Result<Self, GenerateError> {
        let recipe = Self { has_empty_pits: true, ..self };
        if self.rules == Rules::Mine { recipe.with_counts(self.counts) } else { Ok(recipe) }
    }

    /// The same, with a Wumpus and gold for every 16 cells. Only `mine` allows it.
    pub fn proportional(self) -> Result<Self, GenerateError> {
        let count = sixteenths(self.size, 1);
        self.with_counts(Counts { wumpuses: count, gold: count, ..self.counts })
    }

    /// The same, with these counts. Only `mine` allows it.
    pub fn with_counts(self, counts: Counts) -> Result<Self, GenerateError> {
        if self.rules != Rules::Mine {
            return Err(GenerateError::FixedCounts(self.rules));
        }
        if self.difficulty.is_some() && counts != self.counts {
            return Err(GenerateError::DifficultyCounts);
        }
        // The entrance holds nothing, and its two neighbours at most one pit or Wumpus between them.
        let far_cells = self.size.area() - 3;
        let check = |count: usize, most: usize, what: &'static str| {
            if count > most { Err(GenerateError::NoRoom { size: self.size, most, what }) } else { Ok(()) }
        };
        check(counts.gold, far_cells, "heaps of gold")?;
        check(counts.pits, far_cells + 1, "pits")?;
        let max_wumpuses = if counts.pits > far_cells { far_cells } else { far_cells + 1 };
        check(counts.wumpuses, max_wumpuses, "Wumpuses with these pits")?;
        if self.has_empty_pits {
            check(counts.pits, far_cells, "pits")?;
            check(counts.gold, far_cells - counts.pits, "heaps of gold outside these pits")?;
            check(counts.wumpuses, far_cells - counts.pits, "Wumpuses outside these pits")?;
        }
        Ok(Self { counts, ..self })
    }

    /// The same worlds, with this scoring. Only `classic` and `uci` allow it.
    pub fn with_scoring(self, scoring: Scoring) -> Result<Self, GenerateError> {
        if self.rules == Rules::Mine {
            return Err(ScoringRefused.into());
        }
        Ok(Self { scoring, ..self })
    }

    /// The same, with this guarantee and no difficulty.
    #[must_use]
    pub fn with_guarantee(self, guarantee: Guarantee) -> Self {
        Self { guarantee, difficulty: None, ..self }
    }

    /// The same, for no-guess worlds that need this much thought. It takes the `mine` rules, the usual counts,
    /// and [`Difficulty::SIDES`].
    pub fn with_difficulty(self, difficulty: Difficulty) -> Result<Self, GenerateError> {
        if self.rules != Rules::Mine {
            return Err(GenerateError::DifficultyRules(self.rules));
        }
        if !Difficulty::SIDES.contains(&self.size.width.max(self.size.height)) {
            return Err(GenerateError::DifficultySize(self.size));
        }
        if self.counts != Self::new(self.rules, self.size)?.counts {
            return Err(GenerateError::DifficultyCounts);
        }
        Ok(Self { guarantee: Guarantee::NoGuess, difficulty: Some(difficulty), ..self })
    }

    /// World number `index` of this seed, from 0.
    pub fn generate(&self, seed: u64, index: u64) -> Result<Setup, GenerateError> {
        let mut rng = Rng::stream(seed, index);
        let world = match self.guarantee {
            Guarantee::None => self.lay_out(&mut rng),
            Guarantee::Reachable => self.lay_out_reachable(&mut rng).ok_or(GenerateError::Unreachable)?,
            Guarantee::NoGuess => self.build_no_guess(&mut rng).ok_or(GenerateError::TooCrowded)?,
        };
        Ok(Setup::new(self.rules, world)?.scored_by(self.scoring))
    }

    fn build_no_guess(&self, rng: &mut Rng) -> Option<World> {
        match self.difficulty {
            Some(difficulty) => graded::build(self.size, self.counts.pits, difficulty, rng),
            None => no_guess::build(self.size, self.counts, self.has_empty_pits, rng),
        }
    }

    /// Rejection sampling.
    fn lay_out_reachable(&self, rng: &mut Rng) -> Option<World> {
        if self.counts.gold == 0 {
            return None;
        }
        let attempts = MAX_CELLS_TRIED / self.size.area();
        (0..attempts).map(|_| self.lay_out(rng)).find(has_reachable_gold)
    }

    fn lay_out(&self, rng: &mut Rng) -> World {
        match self.rules {
            Rules::Mine => uniform::mine(self.size, self.counts, self.has_empty_pits, rng),
            Rules::Classic | Rules::Uci => uniform::classic(self.size, self.has_empty_pits, rng),
        }
    }
}

/// So many sixteenths of the cells, rounded half up.
fn sixteenths(size: Size, parts: usize) -> usize {
    (size.area() * parts + 8) / 16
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
