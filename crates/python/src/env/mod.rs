//! Environments. A single one is a batch of one, so the two cannot disagree.

mod batch;
pub(crate) mod chart;
pub(crate) mod ghosts;
mod slot;
mod solong;
mod wumpus;

use masmorra_app::Recording;
use masmorra_core::Size;
use pyo3::prelude::*;

pub(crate) use self::batch::Batch;
use crate::lab::Worlds;
use crate::value_error;

/// Pixel observations are for grids of at most so many cells.
const MOST_PICTURED_CELLS: usize = 64 * 64;

/// A game as a learner meets it, which can be started again and again.
trait Episode: Send + Sync {
    /// Starts game number `index` of a seed.
    fn restart(&mut self, seed: u64, index: u64) -> Result<(), String>;

    /// Why the action with this number must not be tried now, if there is a reason.
    fn refusal(&self, _choice: u8) -> Option<String> {
        None
    }

    /// The episode must not have ended, and `choice` must be the number of an action.
    fn step(&mut self, choice: u8) -> Step;

    /// Writes the symbolic observation over zeros.
    fn observe(&self, out: &mut [u8]);

    /// What a picture of the board leaves out, to be shown as lamps below it.
    fn lamps(&self) -> Option<[bool; 4]> {
        None
    }

    /// Sets the entry of each legal action to 1.
    fn mask(&self, out: &mut [i8]) {
        out.fill(1);
    }

    /// The game so far, given the choices that were made in it.
    fn recording(&self, choices: &[u8]) -> Recording;

    fn duplicate(&self) -> Box<dyn Episode>;
}

#[derive(Clone, Copy, Default)]
struct Step {
    reward: f64,
    terminated: bool,
    truncated: bool,
    won: bool,
}

/// What all episodes of a task have in common.
#[derive(Clone)]
struct Layout {
    shape: Vec<usize>,
    cells: usize,
    /// The greatest value in each plane, or of every entry if there is just one.
    highs: Vec<u8>,
    pixels: bool,
    /// Whether a picture that is smaller than the shape lies at its bottom.
    upwards: bool,
    actions: Vec<String>,
    max_steps: usize,
    /// Whether an episode ever has a [refusal](Episode::refusal).
    refuses: bool,
    /// Whether a step or a start can take so long that a batch must look out for Ctrl-C.
    slow: bool,
}

impl Layout {
    fn planes(size: Size, highs: Vec<u8>, actions: Vec<String>, max_steps: usize) -> Self {
        let shape = vec![highs.len(), size.height as usize, size.width as usize];
        Self {
            shape,
            cells: size.area(),
            highs,
            pixels: false,
            upwards: false,
            actions,
            max_steps,
            refuses: false,
            slow: size.area() > 100,
        }
    }

    /// The same, seen as a picture with so many pixels to a cell.
    fn pictured(self, cell: usize) -> PyResult<Self> {
        let (height, width) = (self.shape[1], self.shape[2]);
        if height * width > MOST_PICTURED_CELLS {
            return Err(value_error(format!(
                "pixel observations take at most {MOST_PICTURED_CELLS} cells, not {width}x{height}"
            )));
        }
        Ok(Self {
            shape: vec![height * cell, width * cell, 3],
            highs: vec![u8::MAX],
            pixels: true,
            slow: true,
            ..self
        })
    }

    fn length(&self) -> usize {
        self.shape.iter().product()
    }
}

/// A kind of episode.
#[pyclass(frozen, module = "masmorra._native")]
pub(crate) struct Task {
    model: Box<dyn Episode>,
    layout: Layout,
}

#[pymethods]
impl Task {
    #[staticmethod]
    fn wumpus(worlds: &Worlds, observation: &str, max_steps: Option<usize>) -> PyResult<Self> {
        wumpus::task(worlds, observation, max_steps.unwrap_or(usize::MAX))
    }

    #[staticmethod]
    fn solong_map(map: &[u8], pixels: bool, max_steps: Option<usize>) -> PyResult<Self> {
        solong::task(solong::Source::Map(crate::lab::read_map(map, false)?), pixels, max_steps)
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
        let recipe = masmorra_solong::Recipe::new(size, pieces, octoroks).map_err(value_error)?;
        solong::task(solong::Source::Generated(recipe, size), pixels, max_steps)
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
        let opponent = ghosts::Opponent { level: level.parse().map_err(value_error)?, nodes };
        Ok(ghosts::task(quick, opponent, seat, forfeits, max_steps.unwrap_or(usize::MAX)))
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
    fn actions(&self) -> Vec<String> {
        self.layout.actions.clone()
    }
}
