//! Sounds and music, as samples for the page to play.

use masmorra_scene::{Sound, Tune};
use masmorra_sound::{RATE, Sequencer};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::Game;

#[wasm_bindgen]
impl Game {
    /// The sounds that have come up: for each, its number and its delay in milliseconds.
    #[wasm_bindgen(js_name = takeCues)]
    pub fn take_cues(&mut self) -> Vec<u32> {
        self.app.take_cues().iter().flat_map(|cue| [cue.sound as u32, cue.delay.as_millis() as u32]).collect()
    }

    /// The number of the tune that should be playing.
    pub fn tune(&self) -> Option<usize> {
        self.app.tune().map(|tune| tune as usize)
    }
}

/// The samples of the sound with this number.
#[wasm_bindgen]
pub fn synthesise(sound: usize) -> Vec<f32> {
    Sound::ALL.get(sound).map(|&sound| masmorra_sound::synthesise(sound)).unwrap_or_default()
}

/// The samples of the tune with this number. Those after [`loop_start`] are to repeat.
#[wasm_bindgen(js_name = synthesiseTune)]
pub fn synthesise_tune(tune: usize) -> Vec<f32> {
    let Some(&tune) = Tune::ALL.get(tune) else { return Vec::new() };
    let sequencer = Sequencer::new(tune);
    let length = Sequencer::LOOP_START + sequencer.loop_length();
    sequencer.take(length).collect()
}

/// In seconds.
#[wasm_bindgen(js_name = loopStart)]
pub fn loop_start() -> f64 {
    Sequencer::LOOP_START as f64 / f64::from(RATE)
}

/// Samples a second.
#[wasm_bindgen(js_name = sampleRate)]
pub fn sample_rate() -> u32 {
    RATE
}
