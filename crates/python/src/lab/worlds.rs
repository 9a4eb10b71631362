//! Where mines come from.

use std::str::FromStr;

use masmorra_core::{Rng, Session, Size, text};
use masmorra_wumpus::{Counts, GenerateError, Recipe, RecipeOptions, Rules, Setup, WorldFile, Wumpus};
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
    /// There is at least one recipe, and they differ only in size.
    Random(Vec<Recipe>),
}

/// The keyword arguments that describe a random mine, apart from its size.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Keywords {
    rules: String,
    scoring: Option<String>,
    pits: Option<usize>,
    wumpuses: Option<usize>,
    gold: Option<usize>,
    guarantee: Option<String>,
    difficulty: Option<String>,
    empty_pits: bool,
    tournament: bool,
}

#[pymethods]
impl Worlds {
    /// The one mine of a file, with its own rules and scoring unless others are given.
    #[staticmethod]
    pub(crate) fn given(file: &[u8], rules: Option<&str>, scoring: Option<&str>) -> PyResult<Self> {
        let rules = parse(rules)?;
        let file = WorldFile::parse(&text::decode(file), rules).map_err(value_error)?;
        let mut setup = file.setup(rules).map_err(value_error)?;
        if let Some(scoring) = parse(scoring)? {
            setup = setup.scored_by(scoring).map_err(value_error)?;
        }
        Ok(Self(Source::Given(setup)))
    }

    /// Random mines, each of which draws one of the sizes.
    #[staticmethod]
    fn random(sizes: Vec<(i32, i32)>, keywords: Keywords) -> PyResult<Self> {
        let options = RecipeOptions {
            rules: keywords.rules.parse().map_err(value_error)?,
            scoring: parse(keywords.scoring.as_deref())?,
            pits: keywords.pits,
            wumpuses: keywords.wumpuses,
            gold: keywords.gold,
            guarantee: parse(keywords.guarantee.as_deref())?,
            difficulty: parse(keywords.difficulty.as_deref())?,
            has_empty_pits: keywords.empty_pits,
            is_tournament: keywords.tournament,
            ..RecipeOptions::default()
        };
        if sizes.is_empty() {
            return Err(value_error("there must be a size"));
        }
        let recipe =
            |(width, height)| Recipe::new(RecipeOptions { size: Size::new(width, height), ..options });
        let recipes = sizes.into_iter().map(recipe).collect::<Result<_, _>>().map_err(value_error)?;
        Ok(Self(Source::Random(recipes)))
    }

    fn state(&self, seed: u64, index: u64) -> PyResult<State> {
        Ok(masmorra_app::Recording::from(Session::<Wumpus>::new(
            self.setup(seed, index).map_err(value_error)?,
        ))
        .into())
    }
}

impl Worlds {
    /// With one size, this is the mine that the command line gives for the seed and the index.
    pub(crate) fn setup(&self, seed: u64, index: u64) -> Result<Setup, String> {
        let recipe = match &self.0 {
            Source::Given(setup) => return Ok(setup.clone()),
            Source::Random(recipes) if recipes.len() == 1 => &recipes[0],
            Source::Random(recipes) => &recipes[Rng::stream(!seed, index).index(recipes.len())],
        };
        recipe.generate(seed, index).map_err(|error| error.to_string())
    }

    /// A mine of each size that there is.
    pub(crate) fn examples(&self) -> Result<Vec<Setup>, GenerateError> {
        match &self.0 {
            Source::Given(setup) => Ok(vec![setup.clone()]),
            Source::Random(recipes) => recipes.iter().map(|recipe| recipe.generate(0, 0)).collect(),
        }
    }

    /// The size of planes that hold any of the mines.
    pub(crate) fn extent(&self) -> Size {
        match &self.0 {
            Source::Given(setup) => extent(setup.rules(), [setup.world().size()]),
            Source::Random(recipes) => extent(recipes[0].rules(), recipes.iter().map(Recipe::max_size)),
        }
    }

    /// Counts that no mine's Wumpuses and gold exceed. They are the same for every size.
    pub(crate) fn max_counts(&self) -> Counts {
        match &self.0 {
            Source::Given(setup) => setup.world().counts(),
            Source::Random(recipes) => recipes[0].counts(),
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

fn parse<T: FromStr<Err = String>>(name: Option<&str>) -> PyResult<Option<T>> {
    name.map(str::parse).transpose().map_err(value_error)
}
