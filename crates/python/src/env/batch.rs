//! Many environments stepped together into NumPy arrays, with the GIL released.

use masmorra_envs::{Autoreset, Draw, Reset, Snapshot};
use numpy::{PyArray1, PyArray2, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::arrays::Arrays;
use super::crew::Crew;
use super::single;
use super::task::Task;
use crate::error::env_error;
use crate::interrupt::stoppably;
use crate::lab::State;
use crate::value_error;

/// The seed, the episode's index, its actions, and the file of its own start.
type StoredEpisode = (u64, u64, Vec<u8>, Option<Vec<u8>>);

/// The observation, the reward, whether the episode was terminated and truncated, and the info.
type SingleStep<'py> = (Bound<'py, PyAny>, f64, bool, bool, Bound<'py, PyDict>);

#[pyclass(module = "masmorra._native")]
pub(crate) struct Batch {
    batch: masmorra_envs::Batch,
    count: usize,
    arrays: Arrays,
    crew: Crew,
}

#[pymethods]
impl Batch {
    #[new]
    fn new(py: Python, task: &Task, count: usize, threads: usize, autoreset: &str) -> PyResult<Self> {
        let autoreset = autoreset.parse().map_err(value_error)?;
        let batch =
            masmorra_envs::Batch::new(task.0.clone(), count, autoreset, threads).map_err(env_error)?;
        let arrays = Arrays::new(py, batch.spec(), count, autoreset == Autoreset::SameStep);
        let crew = Crew::new(threads.min(batch.max_threads()));
        Ok(Self { batch, count, arrays, crew })
    }

    /// The arrays that every call writes into, by name.
    fn arrays<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.arrays.views(py)
    }

    /// Resets the chosen environments, each to a seed and an index, or with `None` to its next episode. `start` is
    /// a world, a map or a position for them to start from.
    fn reset(
        &mut self,
        py: Python,
        draws: Vec<Option<(u64, u64)>>,
        chosen: Vec<bool>,
        start: Option<&[u8]>,
    ) -> PyResult<()> {
        let reset = |(draw, is_chosen): (_, bool)| match draw {
            _ if !is_chosen => Reset::Keep,
            Some((seed, index)) => Reset::To(Draw { seed, index }),
            None => Reset::Next,
        };
        let resets: Vec<Reset> = draws.into_iter().zip(chosen).map(reset).collect();
        self.arrays.lend(py, |mut out| {
            stoppably(py, |stop| self.batch.reset(&resets, start, &mut out, self.crew.threads()?, stop))
        })
    }

    /// Does nothing and returns false unless `actions` is a contiguous array of `int64`, one for each environment.
    fn step(&mut self, py: Python, actions: &Bound<PyAny>) -> PyResult<bool> {
        let Ok(actions) = actions.cast::<PyArray1<i64>>() else { return Ok(false) };
        let actions = actions.try_readonly()?;
        let Some(actions) = actions.as_slice().ok().filter(|actions| actions.len() == self.count) else {
            return Ok(false);
        };
        self.arrays.lend(py, |mut out| {
            stoppably(py, |stop| self.crew.step(|threads| self.batch.step(actions, &mut out, threads, stop)))
        })?;
        Ok(true)
    }

    /// Steps a batch of one environment, and returns what a single environment does.
    fn step_one<'py>(&mut self, py: Python<'py>, action: i64) -> PyResult<SingleStep<'py>> {
        self.arrays.lend(py, |mut out| {
            if self.batch.spec().is_slow {
                stoppably(py, |stop| self.batch.step(&[action], &mut out, None, stop))?;
            } else {
                // Releasing the GIL would cost about as much as the step.
                self.batch.step(&[action], &mut out, None, &|| false).map_err(env_error)?;
            }
            let (observation, info) = single::observe(py, self.batch.spec(), &out)?;
            Ok((observation, out.rewards[0], out.terminated[0] == 1, out.truncated[0] == 1, info))
        })
    }

    /// The observation and the info of a batch of one environment.
    fn observe_one<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyDict>)> {
        self.arrays.lend(py, |out| single::observe(py, self.batch.spec(), &out))
    }

    fn expert_actions<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyArray1<i64>>> {
        let mut actions = vec![0; self.count];
        stoppably(py, |stop| self.batch.expert_actions(&mut actions, self.crew.threads()?, stop))?;
        Ok(PyArray1::from_vec(py, actions))
    }

    fn action_values<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<f64>>> {
        let shape = [self.count, self.batch.spec().actions.len()];
        let mut values = vec![0.0; shape.iter().product()];
        stoppably(py, |stop| self.batch.action_values(&mut values, self.crew.threads()?, stop))?;
        PyArray1::from_vec(py, values).reshape(shape)
    }

    fn state(&self, index: usize) -> PyResult<State> {
        Ok(self.batch.recording(index).map_err(env_error)?.into())
    }

    fn snapshots(&self) -> Vec<StoredEpisode> {
        let store = |Snapshot { draw, actions, start }| (draw.seed, draw.index, actions, start);
        self.batch.snapshots().into_iter().map(store).collect()
    }

    fn restore(&mut self, py: Python, snapshots: Vec<StoredEpisode>) -> PyResult<()> {
        let read = |(seed, index, actions, start)| Snapshot { draw: Draw { seed, index }, actions, start };
        let snapshots: Vec<Snapshot> = snapshots.into_iter().map(read).collect();
        self.arrays.lend(py, |mut out| stoppably(py, |stop| self.batch.restore(&snapshots, &mut out, stop)))
    }
}
