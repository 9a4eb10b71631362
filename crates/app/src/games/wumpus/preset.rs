//! The recipes that the menu offers, and the best score in each.

use std::ops::RangeInclusive;

use masmorra_core::Size;
use masmorra_wumpus::{Difficulty, Guarantee, Recipe, RecipeOptions, Wumpus};
use strum::{Display, VariantArray};

use crate::shell::{BestCategory, Ranking, Setting, Texts};

pub(super) const SIDES: RangeInclusive<i32> = Difficulty::SIDES;
pub(super) const GUARANTEES: [Guarantee; 2] = [Guarantee::NoGuess, Guarantee::Reachable];

/// The recipe that New mine uses.
pub(super) const PRESET: Setting<Preset> = Setting {
    key: "new-mine",
    default: Preset { side: 6, challenge: Challenge::Graded(Difficulty::Normal) },
    read: |value| Preset::of(value.parse()?).ok_or_else(|| "the menu offers no such mine".to_owned()),
    write: |preset| preset.recipe().to_string(),
};

/// A recipe of the menu, as the entries that choose it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Preset {
    pub(super) side: i32,
    pub(super) challenge: Challenge,
}

/// The value of the menu's Difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Challenge {
    /// Chosen by the thought that the mine needs.
    Graded(Difficulty),
    /// Chosen by how crowded the mine is, and whether it may take luck.
    Custom(Density, Guarantee),
}

/// How many dangers a custom mine has. The names are those in the file names of bests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Density {
    Easy,
    Normal,
    Hard,
}

impl Preset {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        SIDES.flat_map(|side| Challenge::all().map(move |challenge| Self { side, challenge }))
    }

    /// The preset with this recipe, if the menu offers it.
    pub(super) fn of(recipe: Recipe) -> Option<Self> {
        Self::all().find(|preset| preset.recipe() == recipe)
    }

    pub(super) fn recipe(self) -> Recipe {
        let mut options = RecipeOptions { size: self.size(), ..RecipeOptions::default() };
        match self.challenge {
            Challenge::Graded(difficulty) => options.difficulty = Some(difficulty),
            Challenge::Custom(density, guarantee) => {
                let cells = self.size().area();
                let (pits, wumpuses) = match density {
                    Density::Easy => (cells / 8, 1),
                    Density::Normal => (3 * cells / 16, 1 + cells / 64),
                    Density::Hard => (cells / 4, 1 + cells / 24),
                };
                options.pits = Some(pits);
                options.wumpuses = Some(wumpuses);
                options.gold = Some(1 + cells / 64);
                options.guarantee = Some(guarantee);
            }
        }
        Recipe::new(options).expect("the menu's sizes have difficulties, and room for their counts")
    }

    pub(super) fn size(self) -> Size {
        Size::new(self.side, self.side)
    }

    pub(super) fn category(self) -> BestCategory<Wumpus> {
        most_points(match self.challenge {
            Challenge::Graded(difficulty) => format!("graded-mine-{}-{difficulty}", self.size()),
            Challenge::Custom(density, guarantee) => format!("mine-{}-{density}-{guarantee}", self.size()),
        })
    }
}

impl Challenge {
    fn all() -> impl Iterator<Item = Self> {
        let customs = |&density| GUARANTEES.map(|guarantee| Self::Custom(density, guarantee));
        Difficulty::VARIANTS
            .iter()
            .copied()
            .map(Self::Graded)
            .chain(Density::VARIANTS.iter().flat_map(customs))
    }

    pub(super) fn name(self, texts: &Texts) -> String {
        match self {
            Self::Graded(difficulty) => say!(texts, &format!("difficulty-{difficulty}")),
            Self::Custom(..) => say!(texts, "difficulty-custom"),
        }
    }

    /// A sentence on what its mines ask of the player.
    pub(super) fn about(self, texts: &Texts) -> String {
        match self {
            Self::Graded(difficulty) => say!(texts, &format!("difficulty-{difficulty}-about")),
            Self::Custom(..) => say!(texts, "difficulty-custom-about"),
        }
    }
}

/// The best score in one kind of mine. `name` names its file.
pub(super) fn most_points(name: String) -> BestCategory<Wumpus> {
    BestCategory { name, ranking: Ranking::Most, score: |game| game.view().score }
}
