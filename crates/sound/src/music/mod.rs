//! Playing a tune. It is made a step at a time, so it starts at once and takes little memory.

mod score;
mod tunes;

use masmorra_scene::Tune;

use self::score::Note;
use crate::RATE;
use crate::synth::{OutputFilter, add, samples};

/// An echo's loudness beside its note's.
const ECHO_LEVEL: f32 = 0.22;

/// A tune's mono samples, without end.
pub struct Sequencer {
    steps: Vec<Vec<Note>>,
    /// In samples.
    step_length: usize,
    next_step: usize,
    /// The mix of the notes that have started, from the start of the present step.
    mix: Vec<f32>,
    /// The samples of the present step that have been given.
    given: usize,
    filter: OutputFilter,
}

impl Sequencer {
    /// From this sample on the tune repeats exactly. Before it, the last bar's notes have yet to ring into the first.
    pub const LOOP_START: usize = 4 * RATE as usize;

    /// The tune, from its start.
    pub fn new(tune: Tune) -> Self {
        let score = tunes::score(tune);
        let mut sequencer = Self {
            steps: score.steps(),
            step_length: samples(score.step),
            next_step: 0,
            mix: Vec::new(),
            given: 0,
            filter: OutputFilter::default(),
        };
        sequencer.start_step();
        sequencer
    }

    /// The samples in one round of the tune.
    pub fn loop_length(&self) -> usize {
        self.steps.len() * self.step_length
    }

    fn start_step(&mut self) {
        self.mix.drain(..self.given);
        self.given = 0;
        self.mix.resize(self.mix.len().max(self.step_length), 0.0);
        for note in &self.steps[self.next_step] {
            let sound = note.timbre.note(note.pitch, note.length);
            add(&mut self.mix, &sound, 0, 1.0);
            if let Some(steps) = note.echo {
                add(&mut self.mix, &sound, steps * self.step_length, ECHO_LEVEL);
            }
        }
        self.next_step = (self.next_step + 1) % self.steps.len();
    }
}

impl Iterator for Sequencer {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.given == self.step_length {
            self.start_step();
        }
        let sample = self.mix[self.given];
        self.given += 1;
        Some(self.filter.next(sample))
    }
}
