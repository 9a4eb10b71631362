//! A recipe as it is asked for, and which options go together.

use masmorra_core::Size;

use crate::{Counts, Difficulty, Guarantee, Rules, Scoring, ScoringRefused, SizeRefused};

/// What is asked of a [`Recipe`](crate::Recipe). The default is the usual 4x4 mine, with no guarantee.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RecipeOptions {
    /// The rule set.
    pub rules: Rules,
    /// The scoring, under `classic` or `uci`.
    pub scoring: Option<Scoring>,
    /// The extent of the worlds.
    pub size: Size,
    /// Whether the worlds are drawn as UC Irvine's tournament draws them, under `uci`. `size` is then not used.
    pub is_tournament: bool,
    /// Whether there is a Wumpus and a heap of gold for every 16 cells, under `mine`.
    pub is_proportional: bool,
    /// The number of pits, under `mine`.
    pub pits: Option<usize>,
    /// The number of Wumpuses, under `mine`.
    pub wumpuses: Option<usize>,
    /// The number of heaps of gold, under `mine`.
    pub gold: Option<usize>,
    /// What the worlds are sure to allow.
    pub guarantee: Option<Guarantee>,
    /// The thought that the worlds need, under `mine`, in place of a guarantee and counts.
    pub difficulty: Option<Difficulty>,
    /// Whether gold and Wumpuses are kept out of pits.
    pub has_empty_pits: bool,
}

/// Why options make no recipe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum RecipeError {
    #[error(transparent)]
    Size(#[from] SizeRefused),
    #[error(transparent)]
    Scoring(#[from] ScoringRefused),
    #[error("the {0} rules fix their own counts: a pit in a fifth of the cells, one Wumpus and one gold")]
    FixedCounts(Rules),
    #[error("a {size} mine has room for at most {max} {what}")]
    NoRoom { size: Size, max: usize, what: &'static str },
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
    #[error("a mine with a difficulty needs no guess, and takes no guarantee")]
    DifficultyGuarantee,
    #[error("the tournament's worlds are played under the uci rules, not {0}")]
    TournamentRules(Rules),
}

impl Default for RecipeOptions {
    fn default() -> Self {
        Self {
            rules: Rules::default(),
            scoring: None,
            size: Size::new(4, 4),
            is_tournament: false,
            is_proportional: false,
            pits: None,
            wumpuses: None,
            gold: None,
            guarantee: None,
            difficulty: None,
            has_empty_pits: false,
        }
    }
}

impl RecipeOptions {
    pub(super) fn check(&self) -> Result<(), RecipeError> {
        if self.is_tournament && self.rules != Rules::Uci {
            return Err(RecipeError::TournamentRules(self.rules));
        }
        self.rules.check_size(self.size)?;
        if self.rules == Rules::Mine && self.scoring.is_some() {
            return Err(ScoringRefused.into());
        }
        match self.rules {
            _ if self.difficulty.is_some() => self.check_graded(),
            Rules::Mine => self.check_room(),
            rules if self.sets_counts() => Err(RecipeError::FixedCounts(rules)),
            Rules::Classic | Rules::Uci => Ok(()),
        }
    }

    /// The counts that are given, and the usual ones for the rest.
    pub(super) fn counts(&self) -> Counts {
        let area = self.size.area();
        // Shares are rounded half up.
        let sixteenths = |parts: usize| (area * parts + 8) / 16;
        let usual_pits = if self.rules == Rules::Mine { sixteenths(3) } else { (2 * area + 1) / 10 };
        let usual_others = if self.is_proportional { sixteenths(1) } else { 1 };
        Counts {
            pits: self.pits.unwrap_or(usual_pits),
            wumpuses: self.wumpuses.unwrap_or(usual_others),
            gold: self.gold.unwrap_or(usual_others),
        }
    }

    fn sets_counts(&self) -> bool {
        self.is_proportional || self.pits.is_some() || self.wumpuses.is_some() || self.gold.is_some()
    }

    fn check_graded(&self) -> Result<(), RecipeError> {
        if self.rules != Rules::Mine {
            Err(RecipeError::DifficultyRules(self.rules))
        } else if !Difficulty::SIDES.contains(&self.size.width.max(self.size.height)) {
            Err(RecipeError::DifficultySize(self.size))
        } else if self.sets_counts() {
            Err(RecipeError::DifficultyCounts)
        } else if self.guarantee.is_some() {
            Err(RecipeError::DifficultyGuarantee)
        } else {
            Ok(())
        }
    }

    fn check_room(&self) -> Result<(), RecipeError> {
        let Counts { pits, wumpuses, gold } = self.counts();
        // The entrance holds nothing, and its two neighbours at most one pit or Wumpus between them.
        let far_cells = self.size.area() - 3;
        let check = |count: usize, max: usize, what: &'static str| {
            if count > max { Err(RecipeError::NoRoom { size: self.size, max, what }) } else { Ok(()) }
        };
        check(gold, far_cells, "heaps of gold")?;
        check(pits, far_cells + 1, "pits")?;
        let max_wumpuses = if pits > far_cells { far_cells } else { far_cells + 1 };
        check(wumpuses, max_wumpuses, "Wumpuses with these pits")?;
        if self.has_empty_pits {
            check(pits, far_cells, "pits")?;
            check(gold, far_cells - pits, "heaps of gold outside these pits")?;
            check(wumpuses, far_cells - pits, "Wumpuses outside these pits")?;
        }
        Ok(())
    }
}
