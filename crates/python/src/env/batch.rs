//! Many environments stepped together into NumPy arrays, with the GIL released.

use numpy::{PyArray1, PyArray2, PyArrayDyn, PyArrayMethods, PyReadonlyArray1};
use pyo3::prelude::*;

use super::slot::{History, Slot};
use super::{Layout, Step, Task};
use crate::lab::State;
use crate::value_error;

pyo3::import_exception!(gymnasium.error, ResetNeeded);

const MOST_BYTES: usize = 1 << 30;
/// About what a game takes, however little of it is observed.
const BYTES_A_CELL: usize = 8;
/// In a slow task, each thread takes so many environments between looks for Ctrl-C.
const SLOW_SHARE: usize = 16;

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
        let each = task.layout.length().max(BYTES_A_CELL * task.layout.cells);
        if count == 0 || count.saturating_mul(each) > MOST_BYTES {
            return Err(value_error(format!("{count} environments of this size would take more than 1 GiB")));
        }
        let slots = (0..count).map(|_| Slot::new(task.model.duplicate())).collect();
        Ok(Self {
            slots,
            steps: vec![Step::default(); count],
            layout: task.layout.clone(),
            threads: threads.clamp(1, count),
        })
    }

    /// Resets the chosen environments, each with its seed if it has one, and observes all.
    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        seeds: Vec<Option<u64>>,
        chosen: Vec<bool>,
    ) -> PyResult<Observations<'py>> {
        if seeds.len() != self.slots.len() || chosen.len() != self.slots.len() {
            return Err(value_error("there must be a seed and a flag for each environment"));
        }
        if self.slots.iter().zip(&chosen).any(|(slot, &chosen)| !chosen && !slot.has_begun()) {
            return Err(ResetNeeded::new_err("reset every environment before resetting only some"));
        }
        self.each(py, |index, slot| {
            if chosen[index] {
                slot.reset(seeds[index]).map(|()| Step::default())
            } else {
                Ok(Step::default())
            }
        })
    }

    /// With `restarts`, an environment whose episode has ended is reset, and its action is ignored.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<i64>,
        restarts: bool,
    ) -> PyResult<Steps<'py>> {
        let actions = actions.as_slice()?;
        if actions.len() != self.slots.len() {
            return Err(value_error(format!(
                "there are {} environments, but {} actions",
                self.slots.len(),
                actions.len()
            )));
        }
        // All are checked first, so that a refused call changes nothing.
        let (mut choices, count) = (Vec::with_capacity(actions.len()), self.layout.actions.len() as i64);
        for (index, (slot, &action)) in self.slots.iter().zip(actions).enumerate() {
            let is_ignored = restarts & slot.ended;
            let is_plainly_good =
                (0..count).contains(&action) & slot.has_begun() & !slot.ended & !self.layout.refuses;
            choices.push(if is_ignored | is_plainly_good {
                action as u8
            } else {
                self.check(slot, action, Some(index))?
            });
        }
        let max_steps = self.layout.max_steps;
        let observations = self.each(py, |index, slot| match slot.ended {
            true => slot.reset(None).map(|()| Step::default()),
            false => Ok(slot.step(choices[index], max_steps)),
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
        let (slot, layout) = (&mut self.slots[0], &self.layout);
        let step = if layout.slow {
            py.detach(|| slot.step(choice, layout.max_steps))
        } else {
            slot.step(choice, layout.max_steps)
        };
        Ok((self.observe_one(py)?, step.reward, step.terminated, step.truncated, step.won))
    }

    fn reset_one<'py>(&mut self, py: Python<'py>, seed: Option<u64>) -> PyResult<Observations<'py>> {
        self.slots[0].reset(seed).map_err(value_error)?;
        self.observe_one(py)
    }

    fn masks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<i8>>> {
        let masks = PyArray2::zeros(py, [self.slots.len(), self.layout.actions.len()], false);
        let mut entries = masks.readwrite();
        for (slot, mask) in
            self.slots.iter().zip(entries.as_slice_mut()?.chunks_mut(self.layout.actions.len()))
        {
            slot.episode.mask(mask);
        }
        Ok(masks)
    }

    fn state(&self, index: usize) -> PyResult<State> {
        let slot = self.slots.get(index).filter(|slot| slot.has_begun());
        slot.map(|slot| slot.recording().into()).ok_or_else(|| ResetNeeded::new_err("call reset first"))
    }

    fn histories(&self) -> Vec<Option<History>> {
        self.slots.iter().map(Slot::history).collect()
    }

    fn restore(&mut self, py: Python, histories: Vec<Option<History>>) -> PyResult<()> {
        for (slot, history) in self.slots.iter_mut().zip(histories) {
            history.map_or(Ok(()), |history| slot.restore(history, &self.layout)).map_err(value_error)?;
            py.check_signals()?;
        }
        Ok(())
    }
}

impl Batch {
    fn check(&self, slot: &Slot, action: i64, index: Option<usize>) -> PyResult<u8> {
        let place = || index.map(|index| format!("environment {index}: ")).unwrap_or_default();
        if slot.ended || !slot.has_begun() {
            let cause = if slot.ended { "the episode is over; call reset" } else { "call reset before step" };
            return Err(ResetNeeded::new_err(place() + cause));
        }
        let count = self.layout.actions.len();
        let Some(choice) = u8::try_from(action).ok().filter(|&choice| usize::from(choice) < count) else {
            return Err(value_error(format!(
                "{}{action} is no action; they go from 0 to {}",
                place(),
                count - 1
            )));
        };
        slot.episode.refusal(choice).map_or(Ok(choice), |refusal| Err(value_error(place() + &refusal)))
    }

    fn observe_one<'py>(&self, py: Python<'py>) -> PyResult<Observations<'py>> {
        let observation = PyArrayDyn::zeros(py, &self.layout.shape[..], false);
        self.slots[0].observe(&self.layout, observation.readwrite().as_slice_mut()?);
        Ok(observation)
    }

    /// Does something to every environment, and observes it. Threads last only for the call, so that a
    /// process can still fork.
    fn each<'py>(
        &mut self,
        py: Python<'py>,
        act: impl Fn(usize, &mut Slot) -> Result<Step, String> + Sync,
    ) -> PyResult<Observations<'py>> {
        let (layout, count, threads) = (&self.layout, self.slots.len(), self.threads);
        let observations = PyArrayDyn::zeros(py, [&[count], &layout.shape[..]].concat(), false);
        let (mut bytes, length) = (observations.readwrite(), layout.length());
        let share = count.div_ceil(threads).min(if layout.slow { SLOW_SHARE } else { usize::MAX });

        let parts = self
            .slots
            .chunks_mut(share)
            .zip(self.steps.chunks_mut(share))
            .zip(bytes.as_slice_mut()?.chunks_mut(share * length));
        let act = &act;
        let mut works = parts.enumerate().map(|(part, ((slots, steps), bytes))| {
            move || {
                let entries = slots.iter_mut().zip(steps).zip(bytes.chunks_exact_mut(length));
                (part * share..).zip(entries).try_for_each(|(index, ((slot, step), out))| {
                    *step = act(index, slot).map_err(|cause| format!("environment {index}: {cause}"))?;
                    slot.observe(layout, out);
                    Ok(())
                })
            }
        });
        while let Some(own) = works.next() {
            let others: Vec<_> = works.by_ref().take(threads - 1).collect();
            py.detach(|| side_by_side(own, others)).map_err(value_error)?;
            py.check_signals()?;
        }
        Ok(observations)
    }
}

fn side_by_side<F: FnOnce() -> Result<(), String> + Send>(own: F, others: Vec<F>) -> Result<(), String> {
    if others.is_empty() {
        return own();
    }
    std::thread::scope(|scope| {
        let spawn =
            |work| std::thread::Builder::new().spawn_scoped(scope, work).map_err(|error| error.to_string());
        let helpers = others.into_iter().map(spawn).collect::<Result<Vec<_>, _>>()?;
        own()?;
        helpers
            .into_iter()
            .try_for_each(|helper| helper.join().unwrap_or_else(|_| Err("a thread failed".to_owned())))
    })
}
