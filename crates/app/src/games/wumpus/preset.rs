//! The kinds of mine that the menu offers, and the best score in each.

use std::fmt;

use masmorra_core::Size;
use masmorra_wumpus::{Counts, Guarantee, Recipe, Rules, Wumpus};
use strum::{Display, VariantArray};

use crate::shell::{Contest, Goal, Setting, Texts};

pub(super) const SIDES: [i32; 5] = [4, 5, 6, 8, 10];
pub(super) const GUARANTEES: [Guarantee; 2] = [Guarantee::NoGuess, Guarantee::Reachable];

/// The kind that New mine gives.
pub(super) const PRESET: Setting<Preset> = Setting {
    key: "mine",
    default: Preset { side: 6, difficulty: Difficulty::Normal, guarantee: Guarantee::NoGuess },
    read: |value| {
        let wanted = value.split_whitespace().collect::<Vec<_>>().join(" ").to_ascii_lowercase();
        let found = Preset::all().into_iter().find(|preset| preset.to_string() == wanted);
        found.ok_or_else(|| "a mine is written like `6x6 normal no-guess`".to_owned())
    },
    write: Preset::to_string,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Preset {
    pub(super) side: i32,
    pub(super) difficulty: Difficulty,
    pub(super) guarantee: Guarantee,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Difficulty {
    Easy,
    Normal,
    Hard,
}

impl Preset {
    pub(super) fn all() -> Vec<Self> {
        let mut presets = Vec::new();
        for side in SIDES {
            for &difficulty in Difficulty::VARIANTS {
                presets.extend(GUARANTEES.map(|guarantee| Self { side, difficulty, guarantee }));
            }
        }
        presets
    }

    pub(super) fn with_recipe(recipe: Recipe) -> Option<Self> {
        Self::all().into_iter().find(|preset| preset.recipe() == recipe)
    }

    pub(super) fn counts(self) -> Counts {
        let cells = (self.side * self.side) as usize;
        let (pits, wumpuses) = match self.difficulty {
            Difficulty::Easy => (cells / 8, 1),
            Difficulty::Normal => (3 * cells / 16, 1 + cells / 64),
            Difficulty::Hard => (cells / 4, 1 + cells / 24),
        };
        Counts { pits, wumpuses, gold: 1 + cells / 64 }
    }

    pub(super) fn recipe(self) -> Recipe {
        let recipe = Recipe::new(Rules::Mine, Size::new(self.side, self.side));
        let recipe = recipe.and_then(|recipe| recipe.with_counts(self.counts()));
        recipe.expect("the menu's sizes have room for their counts").with_guarantee(self.guarantee)
    }

    /// The most points in this kind of mine.
    pub(super) fn contest(self) -> Contest<Wumpus> {
        let name = format!("mine-{}", self.to_string().replace(' ', "-"));
        Contest { name, goal: Goal::Most, score: |game| game.view().score }
    }
}

impl Difficulty {
    pub(super) fn shown(self, texts: &Texts) -> String {
        say!(texts, &format!("difficulty-{self}"))
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0} {1} {2}", self.side, self.difficulty, self.guarantee.name())
    }
}
