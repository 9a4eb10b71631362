//! What a Wumpus agent may know.

use masmorra_core::{Game, Pos, Size};
use masmorra_envs::wumpus::{extent, journal_planes};
use masmorra_wumpus::{Action, Journal};
use numpy::{PyArray1, PyArray3, PyArrayMethods};
use pyo3::prelude::*;

use super::{State, odds};
use crate::value_error;

/// What the explorer knows, as the game goes on. Python has no way from it to the mine.
///
/// Cells are `(x, y)`, counted from the entrance at `(0, 0)`.
#[pyclass(module = "masmorra.wumpus")]
pub(crate) struct View {
    source: Source,
    extent: Size,
}

enum Source {
    Game(Py<State>),
    /// A journal and a score of its own, in a game that an arena holds.
    Detached(Box<Journal>, i64),
}

#[pymethods]
impl View {
    #[new]
    fn new(state: Bound<State>) -> PyResult<Self> {
        let setup = state.try_borrow()?.wumpus()?.record().setup.clone();
        Ok(Self {
            source: Source::Game(state.unbind()),
            extent: extent(setup.rules(), [setup.world().size()]),
        })
    }

    /// `mine`, `classic` or `uci`.
    #[getter]
    fn rules(&self, py: Python) -> PyResult<&'static str> {
        self.read(py, |journal| journal.rules().into())
    }

    /// The mine's width and height, or `None` under `uci`.
    #[getter]
    fn size(&self, py: Python) -> PyResult<Option<(i32, i32)>> {
        self.read(py, |journal| journal.briefing().size().map(|size| (size.width, size.height)))
    }

    /// The names of the actions of these rules. An action's number is its place here.
    #[getter]
    fn actions(&self, py: Python) -> PyResult<Vec<&'static str>> {
        self.read(py, |journal| journal.rules().actions().iter().map(|action| action.name()).collect())
    }

    /// What is sensed now, of `breeze`, `stench`, `glitter`, `gold`, `bump` and `scream`.
    #[getter]
    fn percepts(&self, py: Python) -> PyResult<Vec<&'static str>> {
        self.read(py, |journal| journal.percepts().names().collect())
    }

    /// The explorer's cell.
    #[getter]
    fn cell(&self, py: Python) -> PyResult<(i32, i32)> {
        self.read(py, |journal| (journal.at().x, journal.at().y))
    }

    /// The change in the cell that a step ahead makes, as `(1, 0)`.
    #[getter]
    fn facing(&self, py: Python) -> PyResult<(i32, i32)> {
        let ahead = Pos::default().step(self.read(py, Journal::facing)?);
        Ok((ahead.x, ahead.y))
    }

    /// The arrows left.
    #[getter]
    fn arrows(&self, py: Python) -> PyResult<usize> {
        self.read(py, Journal::arrows)
    }

    /// The heaps of gold carried.
    #[getter]
    fn gold(&self, py: Python) -> PyResult<usize> {
        self.read(py, Journal::gold)
    }

    /// Whether there is gold in this cell, by whichever percept the rules use for that.
    #[getter]
    fn on_gold(&self, py: Python) -> PyResult<bool> {
        self.read(py, Journal::is_on_gold)
    }

    /// The score so far.
    #[getter]
    fn score(&self, py: Python) -> PyResult<i64> {
        match &self.source {
            Source::Game(state) => Ok(state.try_borrow(py)?.wumpus()?.game().view().score),
            Source::Detached(_, score) => Ok(*score),
        }
    }

    /// The first 15 of the environment's planes, which are those of `Wumpus-v0`.
    #[getter]
    fn observation<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<u8>>> {
        let planes = self.read(py, |journal| journal_planes(journal, self.extent))?;
        let shape =
            [planes.len() / self.extent.area(), self.extent.height as usize, self.extent.width as usize];
        PyArray1::from_vec(py, planes).reshape(shape)
    }

    /// What was sensed on the last visit to a cell, or `None` if there was none.
    fn sensed(&self, py: Python, cell: (i32, i32)) -> PyResult<Option<Vec<&'static str>>> {
        self.read(py, |journal| Some(journal.sensed(Pos::new(cell.0, cell.1))?.names().collect()))
    }

    /// The next action on the way into a neighbouring cell: the step, or a turn before it.
    fn towards(&self, py: Python, cell: (i32, i32)) -> PyResult<&'static str> {
        // Clamped to beyond every mine, so that no distance overflows.
        let target = Pos::new(cell.0.clamp(-2, 2000), cell.1.clamp(-2, 2000));
        let Some(dir) = self.read(py, Journal::at)?.dir_to(target) else {
            return Err(value_error(format!("{cell:?} is not next to the explorer")));
        };
        self.read(py, |journal| journal.to_step(dir).name())
    }

    /// Writes a word or a number on a cell, where somebody watches the game. In this package it does nothing.
    #[allow(unused_variables)]
    fn label(&self, cell: [i64; 2], text: Bound<PyAny>) {}

    /// Each cell's chances, indexed `[what, y, x]`: of a pit, a Wumpus, gold, and that a step into it kills.
    ///
    /// NaN is a chance that is not known. A mine that needs no guess is built and not drawn, so it has only 0, 1
    /// and NaN. `rough=True` gives figures everywhere, by supposing that the mine has no guarantee.
    #[pyo3(signature = (*, rough = false))]
    fn odds<'py>(&self, py: Python<'py>, rough: bool) -> PyResult<Bound<'py, PyArray3<f64>>> {
        let planes = if rough { odds::rough_planes } else { odds::true_planes };
        let chances = self.read(py, |journal| planes(journal, self.extent))?;
        PyArray1::from_vec(py, chances).reshape([
            odds::PLANES,
            self.extent.height as usize,
            self.extent.width as usize,
        ])
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        Ok(format!(
            "<View cell={:?} percepts={} score={}>",
            self.cell(py)?,
            self.percepts(py)?.into_pyobject(py)?,
            self.score(py)?
        ))
    }
}

impl View {
    /// A copy of `view`, with planes of this size.
    pub(super) fn detached(view: masmorra_wumpus::View, extent: Size) -> Self {
        Self { source: Source::Detached(Box::new(view.journal.clone()), view.score), extent }
    }

    /// Takes a detached view through the action that has led to `view`.
    pub(super) fn follow(&mut self, action: Action, view: masmorra_wumpus::View) {
        if let Source::Detached(journal, score) = &mut self.source {
            journal.record(action, view.journal.percepts());
            *score = view.score;
        }
    }

    fn read<T>(&self, py: Python, read: impl FnOnce(&Journal) -> T) -> PyResult<T> {
        match &self.source {
            Source::Game(state) => Ok(read(state.try_borrow(py)?.wumpus()?.game().view().journal)),
            Source::Detached(journal, _) => Ok(read(journal)),
        }
    }
}
