//! Which mine is explored, which comes next, and how a record remembers that.

use masmorra_core::notes::SEED;
use masmorra_core::{Note, Record, Size};
use masmorra_wumpus::notes::{AGENT, SHOW};
use masmorra_wumpus::{
    Briefing, Difficulty, GenerateError, Guarantee, Outcome, Recipe, RecipeOptions, Rules, Setup, World,
    Wumpus,
};

use super::custom::Custom;
use super::flags::Flags;
use super::lesson::Lesson;
use super::preset::{Preset, shown_difficulty};
use crate::shell::{Contest, Ending, Extras, Kind, Playthrough, Source, Texts, Yes};

const GUARANTEE_NOTE: Note<Guarantee> = Note::new("guarantee");
const DIFFICULTY_NOTE: Note<Difficulty> = Note::new("difficulty");
const LESSON_NOTE: Note<usize> = Note::new("lesson");
const FLAGS_NOTE: Note<Flags> = Note::new("flags");
const ADVISED_NOTE: Note<Yes> = Note::new("advised");
const EMPTY_PITS_NOTE: Note<Yes> = Note::new("empty-pits");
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
    Given,
    Generated {
        recipe: Recipe,
        seed: u64,
    },
    Lesson(Lesson),
}

/// What the player or the agent adds to a mine's record.
#[derive(Clone, Default)]
pub(crate) struct Annotations {
    pub(super) flags: Flags,
    /// The name of the agent that explored it.
    pub(super) agent: Option<String>,
    /// Whether it is a daily mine in which a hint or the odds were shown.
    pub(super) is_advised: bool,
    /// The action after which a replay opens.
    pub(super) shown_action: Option<usize>,
}

impl Mines {
    /// The same mine every time.
    pub fn given(setup: Setup) -> Self {
        Self { source: MineSource::Given, setup }
    }

    /// The mine of this seed, and after it those of the following seeds.
    pub fn random(recipe: Recipe, seed: u64) -> Result<Self, GenerateError> {
        Ok(Self { setup: recipe.generate(seed, 0)?, source: MineSource::Generated { recipe, seed } })
    }

    /// What the explorer is told of each of these mines.
    pub fn briefing(&self) -> Briefing {
        self.setup.briefing()
    }

    pub(super) fn fixed() -> Self {
        Self::given(Setup::new(Rules::Mine, World::fixed()).expect("the fixed mine is 4x4"))
    }

    pub(super) fn lesson(lesson: Lesson) -> Self {
        Self { setup: lesson.setup(), source: MineSource::Lesson(lesson) }
    }

    /// A mine of one of the menu's kinds.
    pub(super) fn of_recipe(recipe: Recipe, seed: u64) -> Self {
        Self::first_from(recipe, seed).unwrap_or_else(Self::fixed)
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
    pub(super) fn seed(self) -> Option<u64> {
        if let Self::Generated { seed, .. } = self { Some(seed) } else { None }
    }

    /// Another mine of the same recipe, if this one has a recipe.
    pub(super) fn with_seed(self, seed: u64) -> Option<Mines> {
        Mines::first_from(self.recipe()?, seed)
    }

    pub(super) fn lesson(self) -> Option<Lesson> {
        if let Self::Lesson(lesson) = self { Some(lesson) } else { None }
    }

    pub(super) fn difficulty(self) -> Option<Difficulty> {
        self.recipe()?.difficulty()
    }

    fn recipe(self) -> Option<Recipe> {
        if let Self::Generated { recipe, .. } = self { Some(recipe) } else { None }
    }
}

impl Source<Wumpus> for MineSource {
    type Extras = Annotations;

    fn read(record: &Record<Wumpus>) -> Self {
        if let Some(lesson) = record.notes.get(LESSON_NOTE).and_then(Lesson::numbered)
            && lesson.setup().for_person() == record.setup.clone().for_person()
        {
            return Self::Lesson(lesson);
        }
        match (noted_recipe(record), record.notes.get(SEED)) {
            (Some(recipe), Some(seed)) if recipe.briefing() == record.setup.briefing() => {
                Self::Generated { recipe, seed }
            }
            _ => Self::Given,
        }
    }

    fn write(&self, record: &mut Record<Wumpus>) {
        if let Self::Generated { recipe, seed } = self {
            record.notes.set(SEED, *seed);
            record.notes.set(GUARANTEE_NOTE, recipe.guarantee());
            record.notes.set(EMPTY_PITS_NOTE, recipe.has_empty_pits().then_some(Yes));
        }
        record.notes.set(DIFFICULTY_NOTE, self.difficulty());
        record.notes.set(LESSON_NOTE, self.lesson().map(Lesson::number));
    }

    fn kind(&self) -> Kind {
        if self.lesson().is_some() { Kind::Level } else { Kind::Hidden }
    }

    fn name(&self, setup: &Setup, texts: &Texts) -> String {
        if let Some(lesson) = self.lesson() {
            return say!(texts, "mine-lesson-short", number = lesson.number());
        }
        let is_custom = self.recipe().and_then(Custom::with_recipe).is_some();
        match (setup.briefing().size(), self.difficulty()) {
            (Some(size), Some(difficulty)) => format!("{size} {}", shown_difficulty(difficulty, texts)),
            (Some(size), None) if is_custom => say!(texts, "mine-custom", size = size.to_string()),
            (Some(size), None) => size.to_string(),
            // Under some rules the size is a secret.
            (None, _) => say!(texts, "wumpus"),
        }
    }

    fn summary(game: &Playthrough<Wumpus>, texts: &Texts) -> String {
        say!(texts, "wumpus-score", score = game.view().score)
    }

    fn contest(&self) -> Option<Contest<Wumpus>> {
        match *self {
            Self::Given => None,
            Self::Generated { recipe, .. } => match Preset::with_recipe(recipe) {
                Some(preset) => Some(preset.contest()),
                None => Custom::with_recipe(recipe).map(Custom::contest),
            },
            Self::Lesson(lesson) => Some(lesson.contest()),
        }
    }

    fn again(&self, setup: &Setup) -> (Self, Setup) {
        (*self, setup.clone().for_person())
    }

    fn setup_for_agent(setup: &Setup) -> Setup {
        setup.clone().for_program()
    }

    fn ending(outcome: Outcome) -> Ending {
        if outcome == Outcome::Won { Ending::Won } else { Ending::Lost }
    }

    fn size(setup: &Setup) -> Size {
        setup.world().size()
    }
}

fn noted_recipe(record: &Record<Wumpus>) -> Option<Recipe> {
    let setup = &record.setup;
    let mut options = RecipeOptions {
        rules: setup.rules(),
        size: setup.world().size(),
        difficulty: record.notes.get(DIFFICULTY_NOTE),
        has_empty_pits: record.notes.get(EMPTY_PITS_NOTE).is_some(),
        ..RecipeOptions::default()
    };
    if options.difficulty.is_none() {
        options.guarantee = Some(record.notes.get(GUARANTEE_NOTE)?);
    }
    if setup.rules() != Rules::Mine {
        options.scoring = Some(setup.scoring());
    } else if options.difficulty.is_none() {
        let counts = setup.world().counts();
        options.pits = Some(counts.pits);
        options.wumpuses = Some(counts.wumpuses);
        options.gold = Some(counts.gold);
    }
    Recipe::new(options).ok()
}

impl Extras<Wumpus> for Annotations {
    fn read(record: &Record<Wumpus>) -> Self {
        Self {
            flags: record.notes.get(FLAGS_NOTE).unwrap_or_default(),
            agent: record.notes.get(AGENT),
            is_advised: record.notes.get(ADVISED_NOTE).is_some(),
            shown_action: record.notes.get(SHOW),
        }
    }

    fn write(&self, record: &mut Record<Wumpus>) {
        record.notes.set(FLAGS_NOTE, (!self.flags.is_empty()).then(|| self.flags.clone()));
        record.notes.set(AGENT, self.agent.clone());
        record.notes.set(ADVISED_NOTE, self.is_advised.then_some(Yes));
        // Whoever shares the game again means all of it.
        record.notes.set(SHOW, None);
    }

    fn is_worth_saving(&self) -> bool {
        self.is_advised
    }
}

#[cfg(test)]
mod tests {
    use super::super::custom::CUSTOM;
    use super::super::preset::PRESET;
    use super::*;

    /// The contest that the mine counts towards once it has been through a record.
    fn contest_name(mines: Mines) -> Option<String> {
        let mut record = Record::new(mines.setup);
        mines.source.write(&mut record);
        MineSource::read(&record).contest().map(|contest| contest.name)
    }

    #[test]
    fn every_kind_in_the_menu_gives_mines_that_a_record_knows_again() {
        for preset in Preset::all() {
            assert_eq!((PRESET.read)(&preset.to_string()), Ok(preset));
            assert_eq!(contest_name(Mines::of_recipe(preset.recipe(), 1)), Some(preset.contest().name));
        }
        for custom in Custom::all() {
            assert_eq!((CUSTOM.read)(&custom.to_string()), Ok(custom));
            for seed in 0..10 {
                let mines = Mines::of_recipe(custom.recipe(), 1000 * seed);
                assert_eq!(contest_name(mines), Some(custom.contest().name));
            }
        }
    }

    #[test]
    fn a_lessons_note_counts_only_on_its_own_mine() {
        for lesson in Lesson::all() {
            assert_eq!(contest_name(Mines::lesson(lesson)), Some(lesson.contest().name));
            assert_eq!(contest_name(Mines { source: MineSource::Lesson(lesson), ..Mines::fixed() }), None);
        }
    }
}
