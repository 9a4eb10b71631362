//! A game with its options chosen, from which a batch is made.

use std::sync::Arc;

use masmorra_core::{Seat, Size};
use masmorra_envs::solong::Maps;
use masmorra_envs::{Selection, ghosts, solong, wumpus};
use pyo3::prelude::*;

use crate::interrupt::stoppably;
use crate::lab::{SOLVER, Worlds};
use crate::value_error;

/// A kind of episode.
#[pyclass(frozen, module = "masmorra._native")]
pub(crate) struct Task(pub(super) masmorra_envs::Task);

/// The keyword arguments that select among a source's levels.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(crate) struct SelectionKeywords {
    split: Option<String>,
    levels: Option<usize>,
}

impl SelectionKeywords {
    pub(crate) fn parse(self) -> PyResult<Selection> {
        let split = self.split.map(|split| split.parse()).transpose().map_err(value_error)?;
        Ok(Selection { split, count: self.levels })
    }
}

/// The contents of maps, or the sizes, the pieces and the Octoroks of generated ones.
#[derive(FromPyObject)]
enum MapArgument {
    Generated(Vec<(i32, i32)>, usize, usize),
    Given(Vec<Vec<u8>>),
}

/// The options of a game against the engine.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct GhostsKeywords {
    quick: bool,
    level: String,
    nodes: u64,
    /// 0, 1, or `None` to draw it for each game.
    seat: Option<usize>,
    opening: u32,
    is_text: bool,
    forfeits: bool,
    max_steps: Option<u32>,
}

#[pymethods]
impl Task {
    #[staticmethod]
    fn wumpus(worlds: &Worlds, observation: &str, version: u8, max_steps: Option<u32>) -> PyResult<Self> {
        let observation = observation.parse().map_err(value_error)?;
        let options = wumpus::Options { observation, has_short_planes: version == 0, max_steps };
        wumpus::task(Arc::clone(&worlds.0), options, Arc::clone(&SOLVER)).map(Self).map_err(value_error)
    }

    #[staticmethod]
    fn solong(
        py: Python,
        maps: MapArgument,
        selection: SelectionKeywords,
        observation: &str,
        max_steps: Option<u32>,
    ) -> PyResult<Self> {
        let maps = match maps {
            MapArgument::Given(files) => Maps::Given(files),
            MapArgument::Generated(sizes, pieces, octoroks) => {
                let sizes = sizes.into_iter().map(|(width, height)| Size::new(width, height)).collect();
                Maps::Generated { sizes, pieces, octoroks }
            }
        };
        let selection = selection.parse()?;
        let observation = observation.parse().map_err(value_error)?;
        stoppably(py, |stop| solong::task(maps, selection, observation, max_steps, stop)).map(Self)
    }

    #[staticmethod]
    fn ghosts(keywords: GhostsKeywords) -> PyResult<Self> {
        Ok(Self(ghosts::task(ghosts::Options {
            variant: ghosts::variant(keywords.quick),
            level: keywords.level.parse().map_err(value_error)?,
            nodes: keywords.nodes,
            seat: keywords.seat.map(|seat| Seat::BOTH[seat % 2]),
            opening: keywords.opening,
            is_text: keywords.is_text,
            forfeits: keywords.forfeits,
            max_steps: keywords.max_steps,
        })))
    }

    #[getter]
    fn shape(&self) -> Vec<usize> {
        self.0.spec().shape.clone()
    }

    #[getter]
    fn highs(&self) -> Vec<u8> {
        self.0.spec().highs.clone()
    }

    #[getter]
    fn is_text(&self) -> bool {
        self.0.spec().is_text
    }

    #[getter]
    fn has_levels(&self) -> bool {
        self.0.spec().has_levels
    }

    #[getter]
    fn has_masks(&self) -> bool {
        self.0.spec().has_masks
    }

    #[getter]
    fn actions(&self) -> Vec<String> {
        self.0.spec().actions.clone()
    }
}
