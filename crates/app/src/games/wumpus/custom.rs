//! The menu's custom mines, which are chosen by how crowded they are and not by the thought that they need.

use std::fmt;

use masmorra_core::Size;
use masmorra_wumpus::{Counts, Guarantee, Recipe, RecipeOptions, Wumpus};
use strum::{Display, VariantArray};

use super::preset::{most_points, written_as};
use crate::shell::{Contest, Setting};

pub(super) const SIDES: [i32; 5] = [4, 5, 6, 8, 10];
pub(super) const GUARANTEES: [Guarantee; 2] = [Guarantee::NoGuess, Guarantee::Reachable];

/// The kind that New custom mine gives.
pub(super) const CUSTOM: Setting<Custom> = Setting {
    key: "mine",
    default: Custom { side: 6, density: Density::Normal, guarantee: Guarantee::NoGuess },
    read: |value| {
        written_as(value, Custom::all())
            .ok_or_else(|| "a mine is written like `6x6 normal no-guess`".to_owned())
    },
    write: Custom::to_string,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Custom {
    pub(super) side: i32,
    pub(super) density: Density,
    pub(super) guarantee: Guarantee,
}

/// How many dangers there are. The names are those in stored settings and bests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Density {
    Easy,
    Normal,
    Hard,
}

impl Custom {
    pub(super) fn all() -> Vec<Self> {
        let mut kinds = Vec::new();
        for side in SIDES {
            for &density in Density::VARIANTS {
                kinds.extend(GUARANTEES.map(|guarantee| Self { side, density, guarantee }));
            }
        }
        kinds
    }

    pub(super) fn with_recipe(recipe: Recipe) -> Option<Self> {
        Self::all().into_iter().find(|custom| custom.recipe() == recipe)
    }

    fn counts(self) -> Counts {
        let cells = (self.side * self.side) as usize;
        let (pits, wumpuses) = match self.density {
            Density::Easy => (cells / 8, 1),
            Density::Normal => (3 * cells / 16, 1 + cells / 64),
            Density::Hard => (cells / 4, 1 + cells / 24),
        };
        Counts { pits, wumpuses, gold: 1 + cells / 64 }
    }

    pub(super) fn recipe(self) -> Recipe {
        let counts = self.counts();
        let options = RecipeOptions {
            size: Size::new(self.side, self.side),
            pits: Some(counts.pits),
            wumpuses: Some(counts.wumpuses),
            gold: Some(counts.gold),
            guarantee: Some(self.guarantee),
            ..RecipeOptions::default()
        };
        Recipe::new(options).expect("the menu's sizes have room for their counts")
    }

    pub(super) fn contest(self) -> Contest<Wumpus> {
        most_points(&format!("{} {self}", CUSTOM.key))
    }
}

impl fmt::Display for Custom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0} {1} {2}", self.side, self.density, self.guarantee)
    }
}
