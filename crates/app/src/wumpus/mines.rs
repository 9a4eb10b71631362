//! Which mine is explored, which comes next, and how a record remembers that.

use std::fmt;
use std::str::FromStr;

use masmorra_core::{Session, Size};
use masmorra_wumpus::{Counts, GenerateError, Guarantee, Recipe, Rules, Setup, World, Wumpus};

use crate::stage::{UNDOS_NOTE, noted};
use crate::texts::Texts;

pub(super) const SEED_NOTE: &str = "seed";
const GUARANTEE_NOTE: &str = "guarantee";

/// A mine, and where the next one comes from.
#[derive(Clone, Debug)]
pub struct Mines {
    pub(crate) setup: Setup,
    pub(super) source: Option<(Recipe, u64)>,
}

impl Mines {
    /// The same mine every time.
    pub fn given(setup: Setup) -> Self {
        Self { setup, source: None }
    }

    /// The mine of this seed, and after it those of the following seeds.
    pub fn random(recipe: Recipe, seed: u64) -> Result<Self, GenerateError> {
        Ok(Self { setup: recipe.generate(seed, 0)?, source: Some((recipe, seed)) })
    }

    pub(crate) fn fixed() -> Self {
        Self::given(Setup::new(Rules::Mine, World::fixed()).expect("the fixed mine is 4x4"))
    }

    pub(crate) fn preset(preset: Preset, seed: u64) -> Self {
        Self::first_from(preset.recipe(), seed).unwrap_or_else(Self::fixed)
    }

    pub(crate) fn of(session: &Session<Wumpus>) -> Self {
        let setup = session.record().setup.clone();
        let recipe = Recipe::new(setup.rules(), setup.world().size()).ok();
        let recipe = recipe.map(|usual| usual.with_counts(setup.world().counts()).unwrap_or(usual));
        let recipe = recipe
            .zip(noted(session, GUARANTEE_NOTE))
            .map(|(recipe, guarantee)| recipe.with_guarantee(guarantee));
        Self { setup, source: recipe.zip(noted(session, SEED_NOTE)) }
    }

    /// The game before its first action.
    pub(super) fn session(&self, by_person: bool) -> Session<Wumpus> {
        let setup = self.setup.clone();
        let mut session = Session::new(if by_person { setup.for_person() } else { setup });
        if let Some((recipe, seed)) = self.source {
            session.set_note(SEED_NOTE, &seed.to_string());
            session.set_note(GUARANTEE_NOTE, recipe.guarantee().name());
        }
        session
    }

    /// The same for a person who has seen the mine, which is as good as one more undo.
    pub(crate) fn second_try(&self, undos: u32) -> Session<Wumpus> {
        let mut session = self.session(true);
        session.set_note(UNDOS_NOTE, &undos.saturating_add(1).to_string());
        session
    }

    pub(super) fn next(&self) -> Self {
        self.source
            .and_then(|(recipe, seed)| Self::first_from(recipe, seed.wrapping_add(1)))
            .unwrap_or_else(|| self.clone())
    }

    /// The menu's name for this kind of mine, if it has one.
    pub(super) fn kind(&self) -> Option<Preset> {
        let (recipe, seed) = self.source?;
        let (side, guarantee) = (self.setup.world().size().width, recipe.guarantee());
        let presets = Difficulty::ALL.map(|difficulty| Preset { side, difficulty, guarantee });
        let preset =
            presets.into_iter().find(|preset| Preset::SIDES.contains(&side) && preset.recipe() == recipe);
        // A record from elsewhere may note a seed that never gave its mine.
        preset.filter(|_| recipe.generate(seed, 0).is_ok_and(|setup| setup.world() == self.setup.world()))
    }

    /// In a crowded mine, a seed now and then gives none that keeps the guarantee.
    fn first_from(recipe: Recipe, seed: u64) -> Option<Self> {
        (0..20).find_map(|later| Self::random(recipe, seed.wrapping_add(later)).ok())
    }
}

/// A kind of mine that the menu offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Preset {
    pub(crate) side: i32,
    pub(crate) difficulty: Difficulty,
    pub(crate) guarantee: Guarantee,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Difficulty {
    Easy,
    Normal,
    Hard,
}

impl Default for Preset {
    fn default() -> Self {
        Self { side: 6, difficulty: Difficulty::Normal, guarantee: Guarantee::NoGuess }
    }
}

impl Preset {
    pub(crate) const SIDES: [i32; 5] = [4, 5, 6, 8, 10];

    pub(crate) fn counts(self) -> Counts {
        let cells = (self.side * self.side) as usize;
        let (pits, wumpuses) = match self.difficulty {
            Difficulty::Easy => (cells / 8, 1),
            Difficulty::Normal => (3 * cells / 16, 1 + cells / 64),
            Difficulty::Hard => (cells / 4, 1 + cells / 24),
        };
        Counts { pits, wumpuses, gold: 1 + cells / 64 }
    }

    fn recipe(self) -> Recipe {
        let recipe = Recipe::new(Rules::Mine, Size::new(self.side, self.side));
        let recipe = recipe.and_then(|recipe| recipe.with_counts(self.counts()));
        recipe.expect("the menu's sizes have room for their counts").with_guarantee(self.guarantee)
    }
}

impl Difficulty {
    pub(crate) const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    const fn name(self) -> &'static str {
        ["easy", "normal", "hard"][self as usize]
    }

    pub(crate) fn shown(self, texts: &Texts) -> String {
        say!(texts, &format!("value-{}", self.name()))
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0} {1} {2}", self.side, self.difficulty.name(), self.guarantee.name())
    }
}

impl FromStr for Preset {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, &'static str> {
        let wanted = text.split_whitespace().collect::<Vec<_>>().join(" ").to_ascii_lowercase();
        let kinds =
            Self::SIDES.into_iter().flat_map(|side| Difficulty::ALL.map(|difficulty| (side, difficulty)));
        let mut presets = kinds.flat_map(|(side, difficulty)| {
            [Guarantee::NoGuess, Guarantee::Reachable].map(|guarantee| Self { side, difficulty, guarantee })
        });
        presets
            .find(|preset| preset.to_string() == wanted)
            .ok_or("a mine is written like `6x6 normal no-guess`")
    }
}

pub(crate) fn game_name(session: &Session<Wumpus>, texts: &Texts) -> String {
    // Under some rules the size is a secret.
    let Some(size) = session.record().setup.briefing().size() else { return say!(texts, "wumpus") };
    let difficulty = Mines::of(session).kind().map(|kind| kind.difficulty.shown(texts));
    format!("{size} {}", difficulty.unwrap_or_default()).trim_end().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_in_the_menu_gives_mines_that_a_record_knows_again() {
        for side in Preset::SIDES {
            for difficulty in Difficulty::ALL {
                for (guarantee, seed) in
                    [Guarantee::NoGuess, Guarantee::Reachable].into_iter().cycle().zip(0..20)
                {
                    let preset = Preset { side, difficulty, guarantee };
                    assert_eq!(
                        Mines::of(&Mines::preset(preset, 1000 * seed).session(true)).kind(),
                        Some(preset)
                    );
                    assert_eq!(preset.to_string().parse(), Ok(preset));
                }
            }
        }
    }
}
