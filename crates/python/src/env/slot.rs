//! One environment of a batch: its series of episodes, and how far the present one has come.

use std::cell::RefCell;

use masmorra_canvas::Canvas;

use super::layout::Layout;
use super::{Episode, Step, pixels};

thread_local! {
    static CANVAS: RefCell<Canvas> = RefCell::default();
}

/// All that it takes to make a slot again: the seed, the episode's index, and the choices in it.
pub(super) type Snapshot = (u64, u64, Vec<u8>);

pub(super) struct Slot {
    pub(super) episode: Box<dyn Episode>,
    seed: u64,
    /// `None` until the first episode.
    index: Option<u64>,
    choices: Vec<u8>,
    pub(super) ended: bool,
}

impl Slot {
    pub(super) fn new(episode: Box<dyn Episode>) -> Self {
        Self { episode, seed: 0, index: None, choices: Vec::new(), ended: false }
    }

    pub(super) fn has_begun(&self) -> bool {
        self.index.is_some()
    }

    /// Starts the first episode of a seed, or with none the next episode.
    pub(super) fn reset(&mut self, seed: Option<u64>) -> Result<(), String> {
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
        Some((self.seed, self.index?, self.choices.clone()))
    }

    pub(super) fn restore(
        &mut self,
        (seed, index, choices): Snapshot,
        layout: &Layout,
    ) -> Result<(), String> {
        self.start(seed, index)?;
        for choice in choices {
            if self.ended
                || usize::from(choice) >= layout.actions.len()
                || self.episode.refusal(choice).is_some()
            {
                return Err("the stored episode does not fit this environment".to_owned());
            }
            self.step(choice, layout.max_steps);
        }
        Ok(())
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
