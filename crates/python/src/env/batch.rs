//! Many environments stepped together into NumPy arrays, with the GIL released.

use numpy::{PyArray1, PyArray2, PyArrayDyn, PyArrayMethods, PyReadonlyArray1};
use pyo3::prelude::*;

use super::Step;
use super::layout::Layout;
use super::slot::{Slot, Snapshot, Start};
use super::task::Task;
use crate::lab::State;
use crate::value_error;

pyo3::import_exception!(gymnasium.error, ResetNeeded);

const MAX_BYTES: usize = 1 << 30;
/// About what a game takes, however little of it is observed.
const BYTES_PER_CELL: usize = 8;
/// In a slow task, each thread takes so many environments between checks for Ctrl-C.
const SLOW_CHUNK: usize = 16;

type Observations<'py> = Bound<'py, PyArrayDyn<u8>>;
type Flags<'py> = Bound<'py, PyArray1<bool>>;
/// The observations, the rewards, and whether each episode was terminated, truncated and won.
type Steps<'py> = (Observations<'py>, Bound<'py, PyArray1<f64>>, Flags<'py>, Flags<'py>, Flags<'py>);

#[pyclass(module = "masmorra._native")]
pub(crate) struct Batch {
    slots: Vec<Slot>,
    /// What each slot's last step brought.
    steps: Vec<Step>,
    layout: Layout,
    threads: usize,
}

#[pymethods]
impl Batch {
    #[new]
    fn new(task: &Task, count: usize, threads: usize) -> PyResult<Self> {
        let bytes_each = task.layout.observation_bytes().max(BYTES_PER_CELL * task.layout.cells);
        if count == 0 || count.saturating_mul(bytes_each) > MAX_BYTES {
            return Err(value_error(format!("{count} environments of this size would take more than 1 GiB")));
        }
        let slots = (0..count).map(|_| Slot::new(task.prototype.duplicate())).collect();
        Ok(Self {
            slots,
            steps: vec![Step::default(); count],
            layout: task.layout.clone(),
            threads: threads.clamp(1, count),
        })
    }

    /// Resets the chosen environments, each with its seed if it has one, and observes all. `start` is a world, a
    /// map or a position for them to start from.
    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        seeds: Vec<Option<u64>>,
        chosen: Vec<bool>,
        start: Option<&[u8]>,
    ) -> PyResult<Observations<'py>> {
        if seeds.len() != self.slots.len() || chosen.len() != self.slots.len() {
            return Err(value_error("there must be a seed and a flag for each environment"));
        }
        if self.slots.iter().zip(&chosen).any(|(slot, &chosen)| !chosen && !slot.has_begun()) {
            return Err(ResetNeeded::new_err("reset every environment before resetting only some"));
        }
        let start = self.read_start(start)?;
        self.update_all(py, |index, slot| {
            if chosen[index] {
                slot.reset(seeds[index], start.as_ref())?;
            }
            Ok(Step::default())
        })
    }

    /// With `restarts`, an environment whose episode has ended is reset, and its action is ignored.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<i64>,
        restarts: bool,
    ) -> PyResult<Steps<'py>> {
        // All are checked first, so that a refused call changes nothing.
        let choices = self.check_all(actions.as_slice()?, restarts)?;
        let max_steps = self.layout.max_steps;
        let observations = self.update_all(py, |index, slot| {
            if slot.ended {
                slot.reset(None, None)?;
                return Ok(Step::default());
            }
            Ok(slot.step(choices[index], max_steps))
        })?;
        let flags = |flag: fn(&Step) -> bool| PyArray1::from_iter(py, self.steps.iter().map(flag));
        let rewards = PyArray1::from_iter(py, self.steps.iter().map(|step| step.reward));
        Ok((
            observations,
            rewards,
            flags(|step| step.terminated),
            flags(|step| step.truncated),
            flags(|step| step.won),
        ))
    }

    /// The same for a batch of one, without the arrays' overhead.
    fn step_one<'py>(
        &mut self,
        py: Python<'py>,
        action: i64,
    ) -> PyResult<(Observations<'py>, f64, bool, bool, bool)> {
        let choice = self.check(&self.slots[0], action, None)?;
        let slot = &mut self.slots[0];
        let layout = &self.layout;
        let step = if layout.slow {
            py.detach(|| slot.step(choice, layout.max_steps))
        } else {
            slot.step(choice, layout.max_steps)
        };
        Ok((self.observe_one(py)?, step.reward, step.terminated, step.truncated, step.won))
    }

    fn reset_one<'py>(
        &mut self,
        py: Python<'py>,
        seed: Option<u64>,
        start: Option<&[u8]>,
    ) -> PyResult<Observations<'py>> {
        let start = self.read_start(start)?;
        self.slots[0].reset(seed, start.as_ref()).map_err(value_error)?;
        self.observe_one(py)
    }

    fn masks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<i8>>> {
        let action_count = self.layout.actions.len();
        let masks = PyArray2::zeros(py, [self.slots.len(), action_count], false);
        let mut entries = masks.readwrite();
        for (slot, mask) in self.slots.iter().zip(entries.as_slice_mut()?.chunks_mut(action_count)) {
            slot.episode.mask(mask);
        }
        Ok(masks)
    }

    fn state(&self, index: usize) -> PyResult<State> {
        let slot = self.slots.get(index).filter(|slot| slot.has_begun());
        slot.map(|slot| slot.recording().into()).ok_or_else(|| ResetNeeded::new_err("call reset first"))
    }

    fn snapshots(&self) -> Vec<Option<Snapshot>> {
        self.slots.iter().map(Slot::snapshot).collect()
    }

    fn restore(&mut self, py: Python, snapshots: Vec<Option<Snapshot>>) -> PyResult<()> {
        for (slot, snapshot) in self.slots.iter_mut().zip(snapshots) {
            if let Some(snapshot) = snapshot {
                slot.restore(snapshot, &self.layout)?;
            }
            py.check_signals()?;
        }
        Ok(())
    }
}

impl Batch {
    fn read_start(&self, file: Option<&[u8]>) -> PyResult<Option<Start>> {
        file.map(|file| self.slots[0].read_start(file)).transpose()
    }

    /// Turns an action for each environment into its choice.
    fn check_all(&self, actions: &[i64], restarts: bool) -> PyResult<Vec<u8>> {
        if actions.len() != self.slots.len() {
            return Err(value_error(format!(
                "there are {} environments, but {} actions",
                self.slots.len(),
                actions.len()
            )));
        }
        let known_actions = 0..self.layout.actions.len() as i64;
        let mut choices = Vec::with_capacity(actions.len());
        for (index, (slot, &action)) in self.slots.iter().zip(actions).enumerate() {
            // `&` and `|` do not branch on `ended`, which is too random to predict.
            let is_ignored = restarts & slot.ended;
            let is_running = slot.has_begun() & !slot.ended;
            let needs_no_check = is_running & known_actions.contains(&action) & !self.layout.refuses;
            if is_ignored | needs_no_check {
                choices.push(action as u8);
            } else {
                choices.push(self.check(slot, action, Some(index))?);
            }
        }
        Ok(choices)
    }

    /// Turns an action into a choice. An error names the environment, if `index` is given.
    fn check(&self, slot: &Slot, action: i64, index: Option<usize>) -> PyResult<u8> {
        let message = |cause: &str| match index {
            Some(index) => format!("environment {index}: {cause}"),
            None => cause.to_owned(),
        };
        if slot.ended {
            return Err(ResetNeeded::new_err(message("the episode is over; call reset")));
        }
        if !slot.has_begun() {
            return Err(ResetNeeded::new_err(message("call reset before step")));
        }
        let last = self.layout.actions.len() as i64 - 1;
        if !(0..=last).contains(&action) {
            return Err(value_error(message(&format!("{action} is no action; they go from 0 to {last}"))));
        }
        let choice = action as u8;
        match slot.episode.refusal(choice) {
            Some(refusal) => Err(value_error(message(&refusal))),
            None => Ok(choice),
        }
    }

    fn observe_one<'py>(&self, py: Python<'py>) -> PyResult<Observations<'py>> {
        let observation = PyArrayDyn::zeros(py, &self.layout.shape[..], false);
        self.slots[0].observe(&self.layout, observation.readwrite().as_slice_mut()?);
        Ok(observation)
    }

    /// Calls `update` on every environment, and observes each. Threads last only for the call, so that a
    /// process can still fork.
    fn update_all<'py>(
        &mut self,
        py: Python<'py>,
        update: impl Fn(usize, &mut Slot) -> Result<Step, String> + Sync,
    ) -> PyResult<Observations<'py>> {
        let layout = &self.layout;
        let count = self.slots.len();
        let observations = PyArrayDyn::zeros(py, [&[count], &layout.shape[..]].concat(), false);
        let mut bytes = observations.readwrite();
        let bytes_each = layout.observation_bytes();

        let mut chunk_size = count.div_ceil(self.threads);
        if layout.slow {
            chunk_size = chunk_size.min(SLOW_CHUNK);
        }
        let chunks = self
            .slots
            .chunks_mut(chunk_size)
            .zip(self.steps.chunks_mut(chunk_size))
            .zip(bytes.as_slice_mut()?.chunks_mut(chunk_size * bytes_each));
        let update = &update;
        let mut jobs = chunks.enumerate().map(|(chunk, ((slots, steps), bytes))| {
            move || {
                let entries = slots.iter_mut().zip(steps).zip(bytes.chunks_exact_mut(bytes_each));
                for (index, ((slot, step), out)) in (chunk * chunk_size..).zip(entries) {
                    *step = update(index, slot).map_err(|cause| format!("environment {index}: {cause}"))?;
                    slot.observe(layout, out);
                }
                Ok(())
            }
        });
        while let Some(first) = jobs.next() {
            let others: Vec<_> = jobs.by_ref().take(self.threads - 1).collect();
            py.detach(|| run_in_parallel(first, others)).map_err(value_error)?;
            py.check_signals()?;
        }
        Ok(observations)
    }
}

/// Runs `first` on this thread, and each of `others` on a new one.
fn run_in_parallel<F: FnOnce() -> Result<(), String> + Send>(first: F, others: Vec<F>) -> Result<(), String> {
    if others.is_empty() {
        return first();
    }
    std::thread::scope(|scope| {
        let mut threads = Vec::new();
        for job in others {
            let thread = std::thread::Builder::new().spawn_scoped(scope, job);
            threads.push(thread.map_err(|error| error.to_string())?);
        }
        first()?;
        for thread in threads {
            thread.join().map_err(|_| "a thread failed".to_owned())??;
        }
        Ok(())
    })
}
