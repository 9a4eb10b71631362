//! A game with its options chosen, from which a batch is made.

use masmorra_core::{Seat, Size};
use masmorra_solong::Recipe;
use pyo3::prelude::*;

use super::Episode;
use super::ghosts::{GhostsEpisode, Opponent};
use super::layout::Layout;
use super::solong::{LevelSource, SoLongEpisode};
use super::wumpus::WumpusEpisode;
use crate::encoding::ghosts::variant;
use crate::lab::{Worlds, read_map};
use crate::value_error;

/// A kind of episode.
#[pyclass(frozen, module = "masmorra._native")]
pub(crate) struct Task {
    /// Each environment starts as a copy of this.
    pub(super) prototype: Box<dyn Episode>,
    pub(super) layout: Layout,
}

#[pymethods]
impl Task {
    #[staticmethod]
    fn wumpus(worlds: &Worlds, observation: &str, max_steps: Option<usize>) -> PyResult<Self> {
        let episode = WumpusEpisode::new(worlds, matches!(observation, "symbolic" | "fully-observed"))?;
        let layout = episode.layout(observation, max_steps.unwrap_or(usize::MAX))?;
        Ok(Self { prototype: Box::new(episode), layout })
    }

    #[staticmethod]
    fn solong_map(map: &[u8], pixels: bool, max_steps: Option<usize>) -> PyResult<Self> {
        Self::solong(LevelSource::Map(read_map(map, false)?), pixels, max_steps)
    }

    #[staticmethod]
    fn solong_levels(
        size: (i32, i32),
        pieces: usize,
        octoroks: usize,
        pixels: bool,
        max_steps: Option<usize>,
    ) -> PyResult<Self> {
        let size = Size::new(size.0, size.1);
        let recipe = Recipe::new(size, pieces, octoroks).map_err(value_error)?;
        Self::solong(LevelSource::Generated(recipe, size), pixels, max_steps)
    }

    /// `seat` is 0, 1, or `None` to draw it for each game.
    #[staticmethod]
    fn ghosts(
        quick: bool,
        level: &str,
        nodes: u64,
        seat: Option<usize>,
        forfeits: bool,
        max_steps: Option<usize>,
    ) -> PyResult<Self> {
        let variant = variant(quick);
        let opponent = Opponent { level: level.parse().map_err(value_error)?, nodes };
        let seat = seat.map(|seat| Seat::BOTH[seat % 2]);
        let episode = GhostsEpisode::new(variant, opponent, seat, forfeits);
        let layout = episode.layout(max_steps.unwrap_or(usize::MAX));
        Ok(Self { prototype: Box::new(episode), layout })
    }

    #[getter]
    fn shape(&self) -> Vec<usize> {
        self.layout.shape.clone()
    }

    #[getter]
    fn highs(&self) -> Vec<u8> {
        self.layout.highs.clone()
    }

    #[getter]
    fn max_steps(&self) -> usize {
        self.layout.max_steps
    }

    #[getter]
    fn actions(&self) -> Vec<String> {
        self.layout.actions.clone()
    }
}

impl Task {
    fn solong(source: LevelSource, pixels: bool, max_steps: Option<usize>) -> PyResult<Self> {
        // The layout comes first, since it refuses a level that is too large to generate.
        let layout = source.layout(pixels, max_steps)?;
        let extent = source.size();
        Ok(Self { prototype: Box::new(SoLongEpisode::new(source, extent, 0, 0)), layout })
    }
}
