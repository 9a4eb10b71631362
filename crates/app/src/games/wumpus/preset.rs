//! The sizes and difficulties that the menu offers, and the best score in each.

use std::fmt;

use masmorra_core::Size;
use masmorra_wumpus::{Difficulty, Recipe, RecipeOptions, Wumpus};
use strum::VariantArray;

use crate::shell::{Contest, Goal, Setting, Texts};

/// The kind that New mine gives.
pub(super) const PRESET: Setting<Preset> = Setting {
    key: "graded-mine",
    default: Preset { side: 6, difficulty: Difficulty::Normal },
    read: |value| {
        written_as(value, Preset::all()).ok_or_else(|| "it is written like `6x6 normal`".to_owned())
    },
    write: Preset::to_string,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Preset {
    pub(super) side: i32,
    pub(super) difficulty: Difficulty,
}

impl Preset {
    pub(super) fn all() -> Vec<Self> {
        let of_side = |side| Difficulty::VARIANTS.iter().map(move |&difficulty| Self { side, difficulty });
        Difficulty::SIDES.flat_map(of_side).collect()
    }

    pub(super) fn with_recipe(recipe: Recipe) -> Option<Self> {
        Self::all().into_iter().find(|preset| preset.recipe() == recipe)
    }

    pub(super) fn recipe(self) -> Recipe {
        let size = Size::new(self.side, self.side);
        let options = RecipeOptions { size, difficulty: Some(self.difficulty), ..RecipeOptions::default() };
        Recipe::new(options).expect("these sides have difficulties")
    }

    pub(super) fn contest(self) -> Contest<Wumpus> {
        most_points(&format!("{} {self}", PRESET.key))
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0} {1}", self.side, self.difficulty)
    }
}

pub(super) fn shown_difficulty(difficulty: Difficulty, texts: &Texts) -> String {
    say!(texts, &format!("difficulty-{difficulty}"))
}

/// The contest for the most points in the kind of mine that these words name.
pub(super) fn most_points(kind: &str) -> Contest<Wumpus> {
    Contest { name: kind.replace(' ', "-"), goal: Goal::Most, score: |game| game.view().score }
}

/// The kind that a setting's value names, in any letter case and spacing.
pub(super) fn written_as<T: ToString>(value: &str, kinds: Vec<T>) -> Option<T> {
    let wanted = value.split_whitespace().collect::<Vec<_>>().join(" ").to_ascii_lowercase();
    kinds.into_iter().find(|kind| kind.to_string() == wanted)
}
