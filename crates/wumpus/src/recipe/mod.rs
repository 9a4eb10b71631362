//! A kind of random world, as one value.

mod difficulty;
mod guarantee;
mod options;
mod text;

use masmorra_core::Size;

pub use self::difficulty::Difficulty;
pub use self::guarantee::Guarantee;
pub use self::options::{RecipeError, RecipeOptions};
use crate::{Briefing, Counts, Rules, Scoring};

/// A kind of random world: its rules, scoring, size and counts, its guarantee or difficulty, and whether its pits
/// are empty.
///
/// Its text is a size and then, in any order, what differs from the usual: the rules, the scoring, `proportional`,
/// `pits=K`, `wumpuses=K`, `gold=K`, a guarantee or a difficulty, and `empty-pits`.
///
/// ```
/// # use masmorra_core::Size;
/// # use masmorra_wumpus::{Guarantee, Recipe, RecipeOptions};
/// let recipe: Recipe = "8x8 gold=2 no-guess".parse()?;
/// assert_eq!(recipe.generate(7, 0)?.world().counts().pits, 12);
///
/// let guarantee = Some(Guarantee::NoGuess);
/// let options = RecipeOptions { size: Size::new(8, 8), gold: Some(2), guarantee, ..Default::default() };
/// assert_eq!(Recipe::new(options)?, recipe);
/// # Ok::<(), Box<dyn std::error::Error>>(())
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
    /// Checks the options against each other, and fills in those that are not given.
    pub fn new(options: RecipeOptions) -> Result<Self, RecipeError> {
        options.check()?;
        let is_graded = options.difficulty.is_some();
        Ok(Self {
            rules: options.rules,
            scoring: options.scoring.unwrap_or_default(),
            size: options.size,
            counts: options.counts(),
            guarantee: if is_graded { Guarantee::NoGuess } else { options.guarantee.unwrap_or_default() },
            difficulty: options.difficulty,
            // A difficulty implies empty pits, so asking for them makes no other recipe.
            has_empty_pits: options.has_empty_pits && !is_graded,
        })
    }

    /// The rule set.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The extent of its worlds.
    pub fn size(&self) -> Size {
        self.size
    }

    /// What its worlds hold. Under `classic` and `uci`, only a no-guess world has exactly this number of pits.
    pub fn counts(&self) -> Counts {
        self.counts
    }

    /// What its worlds promise. With a difficulty, that is [`Guarantee::NoGuess`].
    pub fn guarantee(&self) -> Guarantee {
        self.guarantee
    }

    /// The thought that its worlds need, if that was asked for.
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.difficulty
    }

    /// Whether gold and Wumpuses are kept out of pits, in a recipe with no difficulty.
    pub fn has_empty_pits(&self) -> bool {
        self.has_empty_pits
    }

    /// The briefing of each of its worlds.
    pub fn briefing(&self) -> Briefing {
        Briefing::revealing(self.rules, self.scoring, self.size, self.counts)
    }
}
