//! Where mines come from.

use masmorra_core::{ParseError, Rng, Session, Size, text};
use masmorra_wumpus::{Counts, GenerateError, Recipe, Rules, Setup, WorldFile, Wumpus};
use pyo3::prelude::*;

use super::State;
use crate::value_error;

/// Under `uci` the planes are a square of at least the tournament's longest side, so that their shape
/// doesn't tell the mine's.
const HIDDEN_SIDE: i32 = 7;

/// A series of mines for each seed.
#[pyclass(frozen, module = "masmorra._native")]
#[derive(Clone)]
pub(crate) struct Worlds(Source);

#[derive(Clone)]
enum Source {
    Given(Setup),
    /// There is at least one recipe.
    Random(Rules, Vec<(Size, Recipe)>),
}

#[pymethods]
impl Worlds {
    /// The file's own rules, unless others are given.
    #[staticmethod]
    pub(crate) fn given(file: &[u8], rules: Option<&str>) -> PyResult<Self> {
        let file = WorldFile::parse(&text::decode(file)).map_err(ParseError::from).map_err(value_error)?;
        let rules = rules.map(str::parse).transpose().map_err(value_error)?;
        Ok(Self(Source::Given(file.setup(rules).map_err(value_error)?)))
    }

    /// `counts` are those of pits, Wumpuses and gold, where they are not the usual ones.
    #[staticmethod]
    #[pyo3(signature = (rules, sizes, guarantee, counts, difficulty = None))]
    fn random(
        rules: &str,
        sizes: Vec<(i32, i32)>,
        guarantee: &str,
        counts: [Option<usize>; 3],
        difficulty: Option<&str>,
    ) -> PyResult<Self> {
        let rules = rules.parse().map_err(value_error)?;
        let guarantee = guarantee.parse().map_err(value_error)?;
        let difficulty = difficulty.map(str::parse).transpose().map_err(value_error)?;
        if sizes.is_empty() {
            return Err(value_error("there must be a size"));
        }
        let mut recipes = Vec::new();
        for (width, height) in sizes {
            let size = Size::new(width, height);
            let recipe = recipe(rules, size, counts).map_err(value_error)?;
            let recipe = match difficulty {
                Some(difficulty) => recipe.with_difficulty(difficulty).map_err(value_error)?,
                None => recipe.with_guarantee(guarantee),
            };
            recipes.push((size, recipe));
        }
        Ok(Self(Source::Random(rules, recipes)))
    }

    /// The same mines, with this scoring.
    pub(crate) fn with_scoring(&self, scoring: &str) -> PyResult<Self> {
        let scoring = scoring.parse().map_err(value_error)?;
        match &self.0 {
            Source::Given(setup) => {
                Ok(Self(Source::Given(setup.clone().with_scoring(scoring).map_err(value_error)?)))
            }
            Source::Random(..) => self.with_each_recipe(|recipe| recipe.with_scoring(scoring)),
        }
    }

    /// Random mines of the same kind, with no gold and no Wumpus in a pit.
    fn with_empty_pits(&self) -> PyResult<Self> {
        self.with_each_recipe(Recipe::with_empty_pits)
    }

    fn state(&self, seed: u64, index: u64) -> PyResult<State> {
        Ok(masmorra_app::Recording::from(Session::<Wumpus>::new(
            self.setup(seed, index).map_err(value_error)?,
        ))
        .into())
    }

    #[getter(extent)]
    fn extent_pair(&self) -> (i32, i32) {
        (self.extent().width, self.extent().height)
    }
}

impl Worlds {
    fn with_each_recipe(&self, change: impl Fn(Recipe) -> Result<Recipe, GenerateError>) -> PyResult<Self> {
        let mut source = self.0.clone();
        if let Source::Random(_, recipes) = &mut source {
            for (_, recipe) in recipes {
                *recipe = change(*recipe).map_err(value_error)?;
            }
        }
        Ok(Self(source))
    }

    /// With one size, this is the mine that the command line gives for the seed and the index.
    pub(crate) fn setup(&self, seed: u64, index: u64) -> Result<Setup, String> {
        let recipe = match &self.0 {
            Source::Given(setup) => return Ok(setup.clone()),
            Source::Random(_, recipes) if recipes.len() == 1 => &recipes[0].1,
            Source::Random(_, recipes) => &recipes[Rng::stream(!seed, index).index(recipes.len())].1,
        };
        recipe.generate(seed, index).map_err(|error| error.to_string())
    }

    /// The size of planes that hold any of the mines.
    pub(crate) fn extent(&self) -> Size {
        match &self.0 {
            Source::Given(setup) => extent(setup.rules(), [setup.world().size()]),
            Source::Random(rules, recipes) => extent(*rules, recipes.iter().map(|&(size, _)| size)),
        }
    }

    /// Counts that no mine's Wumpuses and gold exceed. They are the same for every size.
    pub(crate) fn max_counts(&self) -> Counts {
        match &self.0 {
            Source::Given(setup) => setup.world().counts(),
            Source::Random(_, recipes) => recipes[0].1.counts(),
        }
    }
}

/// The size of planes that hold a mine of any of these sizes.
pub(super) fn extent(rules: Rules, sizes: impl IntoIterator<Item = Size>) -> Size {
    let larger = |a: Size, b: Size| Size::new(a.width.max(b.width), a.height.max(b.height));
    let size = sizes.into_iter().fold(Size::default(), larger);
    let side = size.width.max(size.height).max(HIDDEN_SIDE);
    if rules == Rules::Uci { Size::new(side, side) } else { size }
}

/// The usual recipe, with those counts of pits, Wumpuses and gold that are given.
fn recipe(rules: Rules, size: Size, counts: [Option<usize>; 3]) -> Result<Recipe, GenerateError> {
    let usual = Recipe::new(rules, size)?;
    if counts == [None; 3] {
        return Ok(usual);
    }
    let [pits, wumpuses, gold] = counts;
    usual.with_counts(Counts {
        pits: pits.unwrap_or(usual.counts().pits),
        wumpuses: wumpuses.unwrap_or(usual.counts().wumpuses),
        gold: gold.unwrap_or(usual.counts().gold),
    })
}
