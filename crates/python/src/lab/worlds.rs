//! Where mines come from.

use std::sync::Mutex;

use masmorra_core::{Rng, Session, Size, text};
use masmorra_wumpus::{AgentKind, Briefing, Counts, Recipe, Rules, Setup, Wumpus, read_world};
use pyo3::prelude::*;

use super::State;
use crate::patience::interruptibly;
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
    fn given(file: &[u8], rules: Option<&str>) -> PyResult<Self> {
        let (own, world) = read_world(&text::decode(file)).map_err(value_error)?;
        let rules = rules.map_or(Ok(own), str::parse).map_err(value_error)?;
        Ok(Self(Source::Given(Setup::new(rules, world).map_err(value_error)?)))
    }

    /// `counts` are those of pits, Wumpuses and gold, where they are not the usual ones.
    #[staticmethod]
    fn random(
        rules: &str,
        sizes: Vec<(i32, i32)>,
        guarantee: &str,
        counts: [Option<usize>; 3],
    ) -> PyResult<Self> {
        let (rules, guarantee) =
            (rules.parse().map_err(value_error)?, guarantee.parse().map_err(value_error)?);
        let recipe = |(width, height)| {
            let size = Size::new(width, height);
            let usual = Recipe::new(rules, size)?.with_guarantee(guarantee);
            let Counts { pits, wumpuses, gold } = usual.counts();
            let wanted = Counts {
                pits: counts[0].unwrap_or(pits),
                wumpuses: counts[1].unwrap_or(wumpuses),
                gold: counts[2].unwrap_or(gold),
            };
            if counts == [None; 3] {
                Ok((size, usual))
            } else {
                usual.with_counts(wanted).map(|recipe| (size, recipe))
            }
        };
        let recipes: Vec<_> = sizes.into_iter().map(recipe).collect::<Result<_, _>>().map_err(value_error)?;
        if recipes.is_empty() {
            Err(value_error("there must be a size"))
        } else {
            Ok(Self(Source::Random(rules, recipes)))
        }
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
    pub(crate) fn most(&self) -> Counts {
        match &self.0 {
            Source::Given(setup) => setup.world().counts(),
            Source::Random(_, recipes) => recipes[0].1.counts(),
        }
    }
}

pub(super) fn extent(rules: Rules, sizes: impl IntoIterator<Item = Size>) -> Size {
    let larger = |a: Size, b: Size| Size::new(a.width.max(b.width), a.height.max(b.height));
    let size = sizes.into_iter().fold(Size::default(), larger);
    let side = size.width.max(size.height).max(HIDDEN_SIDE);
    if rules == Rules::Uci { Size::new(side, side) } else { size }
}

/// Does an agent's long preparation where Ctrl-C can end the wait. Only the first time needs a thread.
pub(super) fn prepare(py: Python, kind: AgentKind, briefing: Briefing) -> PyResult<()> {
    static PREPARED: Mutex<Vec<Briefing>> = Mutex::new(Vec::new());
    let prepared = || PREPARED.lock().expect("nothing panics while it is locked");
    if kind == AgentKind::Optimal && !prepared().contains(&briefing) {
        interruptibly(py, move |_| kind.prepare(briefing))?.map_err(value_error)?;
        prepared().push(briefing);
    }
    Ok(())
}

#[pyfunction]
pub(crate) fn optimal_score(py: Python, width: i32, height: i32) -> PyResult<f64> {
    let size = Size::new(width, height);
    Rules::Classic.check_size(size).map_err(value_error)?;
    interruptibly(py, move |_| masmorra_wumpus::optimal_score(Briefing::Classic { size }))?
        .map_err(value_error)
}
