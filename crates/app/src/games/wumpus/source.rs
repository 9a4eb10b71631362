//! Which mine is explored, which comes next, and how a record remembers that.

use masmorra_core::text::printable;
use masmorra_core::{Record, Size};
use masmorra_wumpus::{Counts, GenerateError, Outcome, Recipe, Rules, Setup, World, Wumpus};

use super::flags::Flags;
use super::preset::Preset;
use crate::shell::{Contest, Ending, Extras, Kind, Playthrough, Source, Texts, note, noted};

const SEED_NOTE: &str = "seed";
const GUARANTEE_NOTE: &str = "guarantee";
const FLAGS_NOTE: &str = "flags";
const AGENT_NOTE: &str = "agent";
/// In a crowded mine, a seed now and then gives none that keeps the guarantee. Then so many more are tried.
const MOST_SEEDS_TRIED: u64 = 20;

/// A mine, and where the next one comes from.
#[derive(Clone, Debug)]
pub struct Mines {
    setup: Setup,
    source: MineSource,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum MineSource {
    /// From a file, or built in.
    Given {
        /// What it holds, if that is not what its rules promise. Advice would be false without this.
        unbriefed: Option<Counts>,
    },
    Generated {
        recipe: Recipe,
        seed: u64,
    },
}

/// What the player or the agent adds to a mine's record.
#[derive(Clone, Default)]
pub(crate) struct Annotations {
    pub(super) flags: Flags,
    /// The name of the agent that explored it.
    pub(super) agent: Option<String>,
}

impl Mines {
    /// The same mine every time.
    pub fn given(setup: Setup) -> Self {
        Self { source: MineSource::given(&setup), setup }
    }

    /// The mine of this seed, and after it those of the following seeds.
    pub fn random(recipe: Recipe, seed: u64) -> Result<Self, GenerateError> {
        Ok(Self { setup: recipe.generate(seed, 0)?, source: MineSource::Generated { recipe, seed } })
    }

    pub(super) fn fixed() -> Self {
        Self::given(Setup::new(Rules::Mine, World::fixed()).expect("the fixed mine is 4x4"))
    }

    pub(super) fn of_preset(preset: Preset, seed: u64) -> Self {
        Self::first_from(preset.recipe(), seed).unwrap_or_else(Self::fixed)
    }

    /// The mine of the next seed, if this one came from a seed.
    pub(super) fn next(&self) -> Option<Self> {
        self.source.with_seed(self.source.seed()?.wrapping_add(1))
    }

    /// A person has all the time that they want.
    pub(super) fn for_person(&self) -> Playthrough<Wumpus> {
        Playthrough::own(self.source, self.setup.clone().for_person())
    }

    pub(super) fn for_agent(&self) -> Playthrough<Wumpus> {
        Playthrough::own(self.source, self.setup.clone())
    }

    /// For a picture, which has no player to keep it from.
    pub(super) fn into_setup(self) -> Setup {
        self.setup
    }

    fn first_from(recipe: Recipe, seed: u64) -> Option<Self> {
        (0..MOST_SEEDS_TRIED).find_map(|later| Self::random(recipe, seed.wrapping_add(later)).ok())
    }
}

impl MineSource {
    fn given(setup: &Setup) -> Self {
        let (counts, briefing) = (setup.world().counts(), setup.briefing());
        let is_as_briefed = counts.wumpuses == briefing.wumpuses() && counts.gold == briefing.gold();
        Self::Given { unbriefed: (!is_as_briefed).then_some(counts) }
    }

    pub(super) fn unbriefed(self) -> Option<Counts> {
        if let Self::Given { unbriefed } = self { unbriefed } else { None }
    }

    pub(super) fn seed(self) -> Option<u64> {
        if let Self::Generated { seed, .. } = self { Some(seed) } else { None }
    }

    /// Another mine of the same recipe, if this one has a recipe.
    pub(super) fn with_seed(self, seed: u64) -> Option<Mines> {
        let Self::Generated { recipe, .. } = self else { return None };
        Mines::first_from(recipe, seed)
    }

    fn preset(self) -> Option<Preset> {
        let Self::Generated { recipe, .. } = self else { return None };
        Preset::with_recipe(recipe)
    }
}

impl Source<Wumpus> for MineSource {
    type Extras = Annotations;

    fn read(record: &Record<Wumpus>) -> Self {
        let world = record.setup.world();
        let usual = Recipe::new(record.setup.rules(), world.size());
        let given = Self::given(&record.setup);
        let (None, Ok(usual), Some(guarantee), Some(seed)) =
            (given.unbriefed(), usual, noted(record, GUARANTEE_NOTE), noted(record, SEED_NOTE))
        else {
            return given;
        };
        // Some rules take no counts.
        let recipe = usual.with_counts(world.counts()).unwrap_or(usual);
        Self::Generated { recipe: recipe.with_guarantee(guarantee), seed }
    }

    fn write(&self, record: &mut Record<Wumpus>) {
        if let Self::Generated { recipe, seed } = self {
            note(record, SEED_NOTE, Some(seed));
            note(record, GUARANTEE_NOTE, Some(recipe.guarantee().name()));
        }
    }

    fn kind(&self) -> Kind {
        Kind::Hidden
    }

    fn name(&self, setup: &Setup, texts: &Texts) -> String {
        match (setup.briefing().size(), self.preset()) {
            (Some(size), Some(preset)) => format!("{size} {}", preset.difficulty.shown(texts)),
            (Some(size), None) => size.to_string(),
            // Under some rules the size is a secret.
            (None, _) => say!(texts, "wumpus"),
        }
    }

    fn summary(game: &Playthrough<Wumpus>, texts: &Texts) -> String {
        say!(texts, "wumpus-score", score = game.view().score)
    }

    fn contest(&self) -> Option<Contest<Wumpus>> {
        self.preset().map(Preset::contest)
    }

    fn again(&self, setup: &Setup) -> (Self, Setup) {
        (*self, setup.clone().for_person())
    }

    fn setup_for_agent(setup: &Setup) -> Setup {
        Setup::new(setup.rules(), setup.world().clone()).expect("these rules have accepted this world before")
    }

    fn ending(outcome: Outcome) -> Ending {
        if outcome == Outcome::Won { Ending::Won } else { Ending::Lost }
    }

    fn size(setup: &Setup) -> Size {
        setup.world().size()
    }
}

impl Extras<Wumpus> for Annotations {
    fn read(record: &Record<Wumpus>) -> Self {
        Self {
            flags: Flags::read(record.note(FLAGS_NOTE).unwrap_or_default()),
            agent: record.note(AGENT_NOTE).map(printable),
        }
    }

    fn write(&self, record: &mut Record<Wumpus>) {
        note(record, FLAGS_NOTE, (!self.flags.is_empty()).then_some(&self.flags));
        note(record, AGENT_NOTE, self.agent.as_ref());
    }
}

#[cfg(test)]
mod tests {
    use super::super::preset::PRESET;
    use super::*;

    #[test]
    fn every_kind_in_the_menu_gives_mines_that_a_record_knows_again() {
        for preset in Preset::all() {
            assert_eq!((PRESET.read)(&preset.to_string()), Ok(preset));
            for seed in 0..10 {
                let mines = Mines::of_preset(preset, 1000 * seed);
                let mut record = Record::new(mines.setup);
                mines.source.write(&mut record);
                assert_eq!(MineSource::read(&record).preset(), Some(preset));
            }
        }
    }
}
