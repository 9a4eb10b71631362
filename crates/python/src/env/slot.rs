//! One environment of a batch: its series of episodes, and how far the present one has come.

use std::cell::RefCell;
use std::sync::Arc;

use masmorra_canvas::Canvas;
use pyo3::PyResult;

use super::layout::Layout;
use super::{Episode, Step, pixels};
use crate::value_error;

thread_local! {
    static CANVAS: RefCell<Canvas> = RefCell::default();
}

/// All that it takes to make a slot again: the seed, the episode's index, the choices in it, and the file of its
/// own start.
pub(super) type Snapshot = (u64, u64, Vec<u8>, Option<Vec<u8>>);

/// An episode, with the world, map or position that `reset` gave it.
pub(super) struct Start {
    episode: Box<dyn Episode>,
    file: Arc<[u8]>,
}

pub(super) struct Slot {
    pub(super) episode: Box<dyn Episode>,
    /// The file of the episode's own start, if it has one.
    start_file: Option<Arc<[u8]>>,
    /// The usual episode, which is set aside meanwhile.
    usual: Option<Box<dyn Episode>>,
    seed: u64,
    /// `None` until the first episode.
    index: Option<u64>,
    choices: Vec<u8>,
    pub(super) ended: bool,
}

impl Slot {
    pub(super) fn new(episode: Box<dyn Episode>) -> Self {
        Self {
            episode,
            start_file: None,
            usual: None,
            seed: 0,
            index: None,
            choices: Vec::new(),
            ended: false,
        }
    }

    pub(super) fn has_begun(&self) -> bool {
        self.index.is_some()
    }

    pub(super) fn read_start(&self, file: &[u8]) -> PyResult<Start> {
        let usual = self.usual.as_ref().unwrap_or(&self.episode);
        Ok(Start { episode: usual.starting_from(file)?, file: file.into() })
    }

    /// Starts the first episode of a seed, or with none the next episode. `start` is for this episode alone.
    pub(super) fn reset(&mut self, seed: Option<u64>, start: Option<&Start>) -> Result<(), String> {
        self.choose_start(start);
        match (seed, self.index) {
            (Some(seed), _) => self.start(seed, 0),
            (None, Some(index)) => self.start(self.seed, index.wrapping_add(1)),
            (None, None) => self.start(self.seed, 0),
        }
    }

    #[inline]
    pub(super) fn step(&mut self, choice: u8, max_steps: usize) -> Step {
        self.choices.push(choice);
        let mut step = self.episode.step(choice);
        step.truncated |= self.choices.len() >= max_steps;
        self.ended = step.terminated || step.truncated;
        step
    }

    /// Writes the observation over zeros.
    #[inline]
    pub(super) fn observe(&self, layout: &Layout, out: &mut [u8]) {
        if layout.pixels { self.observe_pixels(layout, out) } else { self.episode.observe(out) }
    }

    pub(super) fn recording(&self) -> masmorra_app::Recording {
        self.episode.recording(&self.choices)
    }

    pub(super) fn snapshot(&self) -> Option<Snapshot> {
        let file = self.start_file.as_deref().map(<[u8]>::to_vec);
        Some((self.seed, self.index?, self.choices.clone(), file))
    }

    pub(super) fn restore(
        &mut self,
        (seed, index, choices, file): Snapshot,
        layout: &Layout,
    ) -> PyResult<()> {
        let start = file.map(|file| self.read_start(&file)).transpose()?;
        self.choose_start(start.as_ref());
        self.start(seed, index).map_err(value_error)?;
        for choice in choices {
            if self.ended
                || usize::from(choice) >= layout.actions.len()
                || self.episode.refusal(choice).is_some()
            {
                return Err(value_error("the stored episode does not fit this environment"));
            }
            self.step(choice, layout.max_steps);
        }
        Ok(())
    }

    fn choose_start(&mut self, start: Option<&Start>) {
        self.start_file = start.map(|start| Arc::clone(&start.file));
        if let Some(usual) = self.usual.take() {
            self.episode = usual;
        }
        if let Some(start) = start {
            self.usual = Some(std::mem::replace(&mut self.episode, start.episode.duplicate()));
        }
    }

    /// If it fails, the episode counts as ended, so that the next reset goes on to the one after.
    fn start(&mut self, seed: u64, index: u64) -> Result<(), String> {
        self.choices.clear();
        self.seed = seed;
        self.index = Some(index);
        let result = self.episode.restart(seed, index);
        self.ended = result.is_err();
        result
    }

    fn observe_pixels(&self, layout: &Layout, out: &mut [u8]) {
        let picture = CANVAS.with_borrow_mut(|canvas| canvas.draw_board(&self.recording().observed()));
        pixels::observe(&picture, self.episode.lamps(), layout, out);
    }
}
