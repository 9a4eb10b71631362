//! One environment of a batch: its series of episodes, and how far the present one has come.

use std::cell::RefCell;

use masmorra_canvas::Canvas;

use super::{Episode, Layout, Step};

pub(super) const LAMP_ROWS: usize = 8;
const LAMP_COLOURS: [[u8; 3]; 4] = [[255, 255, 255], [240, 86, 79], [90, 169, 255], [255, 207, 77]];

thread_local! {
    static CANVAS: RefCell<Canvas> = RefCell::default();
}

/// All that it takes to make a slot again: the seed, the episode's index, and the choices in it.
pub(super) type History = (u64, u64, Vec<u8>);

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
        let index = self.index.filter(|_| seed.is_none()).map_or(0, |index| index.wrapping_add(1));
        self.start(seed.unwrap_or(self.seed), index)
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
        if layout.pixels { self.picture(layout, out) } else { self.episode.observe(out) }
    }

    pub(super) fn recording(&self) -> masmorra_app::Recording {
        self.episode.recording(&self.choices)
    }

    pub(super) fn history(&self) -> Option<History> {
        Some((self.seed, self.index?, self.choices.clone()))
    }

    pub(super) fn restore(&mut self, (seed, index, choices): History, layout: &Layout) -> Result<(), String> {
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
        (self.seed, self.index, self.ended) = (seed, Some(index), true);
        self.episode.restart(seed, index).map(|()| self.ended = false)
    }

    fn picture(&self, layout: &Layout, out: &mut [u8]) {
        let picture = CANVAS.with_borrow_mut(|canvas| canvas.draw_board(&self.recording().observed()));
        let (lamps, width) = (self.episode.lamps(), layout.shape[1]);
        let height = layout.shape[0] - lamps.map_or(0, |_| LAMP_ROWS);
        let (out, strip) = out.split_at_mut(3 * width * height);
        for (index, rgb) in strip.chunks_exact_mut(3).enumerate() {
            let lamp = index % width * LAMP_COLOURS.len() / width;
            if lamps.is_some_and(|lamps| lamps[lamp]) {
                rgb.copy_from_slice(&LAMP_COLOURS[lamp]);
            }
        }
        // Under `uci` the drawn part of the mine can reach one cell past its real edge.
        let shown = (picture.size().height as usize).min(height);
        let (skipped, top) =
            if layout.upwards { (picture.size().height as usize - shown, height - shown) } else { (0, 0) };
        for (row, line) in out.chunks_exact_mut(3 * width).skip(top).zip(picture.rows().skip(skipped)) {
            for (rgb, pixel) in row.chunks_exact_mut(3).zip(line) {
                rgb.copy_from_slice(&pixel.to_be_bytes()[1..]);
            }
        }
    }
}
