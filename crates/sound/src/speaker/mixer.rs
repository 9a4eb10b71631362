//! Adding overlapping cues and the music into one run of samples.

use std::time::Duration;

use masmorra_scene::{Cue, Sound, Tune};

use crate::{RATE, Sequencer, synthesise};

const MAX_VOICES: usize = 64;
/// No animation is this long, and the device would be kept busy with silence meanwhile.
const MAX_DELAY: Duration = Duration::from_secs(30);
/// Copies of a sound that start closer than this, in samples, would only be heard as one that is too loud.
const MIN_SPACING: u64 = RATE as u64 / 50;
/// Louder samples are compressed rather than clipped.
const KNEE: f32 = 0.6;
/// The samples in which a tune that is no longer wanted dies away.
const FADE: usize = RATE as usize / 4;

pub(super) struct Mixer {
    /// Indexed by sound, and empty until it is first played.
    samples: Vec<Vec<f32>>,
    voices: Vec<Voice>,
    /// The tune that should be heard. It starts once the one before has died away.
    wanted_tune: Option<Tune>,
    music: Option<Music>,
    /// Samples taken so far.
    now: u64,
}

struct Voice {
    sound: Sound,
    start: u64,
}

struct Music {
    tune: Tune,
    sequencer: Sequencer,
    /// From 0 to `FADE`.
    loudness: usize,
}

impl Default for Mixer {
    fn default() -> Self {
        Self {
            samples: vec![Vec::new(); Sound::ALL.len()],
            voices: Vec::new(),
            wanted_tune: None,
            music: None,
            now: 0,
        }
    }
}

impl Mixer {
    pub(super) fn add(&mut self, Cue { sound, delay }: Cue) {
        if delay > MAX_DELAY || self.voices.len() == MAX_VOICES {
            return;
        }
        let start = self.now + delay.as_micros() as u64 * u64::from(RATE) / 1_000_000;
        if self.voices.iter().any(|voice| voice.sound == sound && voice.start.abs_diff(start) < MIN_SPACING) {
            return;
        }
        if self.samples[sound as usize].is_empty() {
            self.samples[sound as usize] = synthesise(sound);
        }
        self.voices.push(Voice { sound, start });
    }

    pub(super) fn set_tune(&mut self, tune: Option<Tune>) {
        self.wanted_tune = tune;
    }

    pub(super) fn is_silent(&self) -> bool {
        self.voices.is_empty() && self.music.is_none() && self.wanted_tune.is_none()
    }

    /// Drops what is sounding. The tune is still wanted.
    pub(super) fn clear(&mut self) {
        self.voices.clear();
        self.music = None;
    }

    /// The next samples.
    pub(super) fn take(&mut self, count: usize) -> Vec<f32> {
        let mut mix: Vec<f32> = (0..count).map(|_| self.next_of_music()).collect();
        self.voices.retain(|voice| {
            let wait = voice.start.saturating_sub(self.now) as usize;
            let played = self.now.saturating_sub(voice.start) as usize;
            let rest = &self.samples[voice.sound as usize][played..];
            for (sum, sample) in mix.iter_mut().skip(wait).zip(rest) {
                *sum += sample;
            }
            wait + rest.len() > count
        });
        self.now += count as u64;
        mix.into_iter().map(limit).collect()
    }

    fn next_of_music(&mut self) -> f32 {
        if self.music.as_ref().is_none_or(|music| music.loudness == 0) {
            self.music =
                self.wanted_tune.map(|tune| Music { tune, sequencer: Sequencer::new(tune), loudness: FADE });
        }
        let Some(music) = &mut self.music else { return 0.0 };
        if self.wanted_tune == Some(music.tune) {
            music.loudness = FADE.min(music.loudness + 1);
        } else {
            music.loudness -= 1;
        }
        music.sequencer.next().unwrap_or_default() * (music.loudness as f32 / FADE as f32)
    }
}

fn limit(sample: f32) -> f32 {
    let excess = sample.abs() - KNEE;
    if excess <= 0.0 { sample } else { (KNEE + excess / (1.0 + excess / (1.0 - KNEE))).copysign(sample) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mix(cues: impl IntoIterator<Item = (Sound, u64)>) -> Vec<f32> {
        let mut mixer = Mixer::default();
        for (sound, delay) in cues {
            mixer.add(Cue { sound, delay: Duration::from_millis(delay) });
        }
        let mut heard = Vec::new();
        while !mixer.is_silent() {
            heard.extend(mixer.take(333));
        }
        heard
    }

    #[test]
    fn cues_add_up_at_their_delays() {
        let mut expected = synthesise(Sound::Breeze);
        for (sum, sample) in expected[RATE as usize / 10..].iter_mut().zip(synthesise(Sound::Bump)) {
            *sum += sample;
        }
        assert!(mix([(Sound::Breeze, 0), (Sound::Bump, 100)]).starts_with(&expected));
    }

    #[test]
    fn copies_that_start_together_sound_once() {
        assert_eq!(mix([(Sound::Spit, 0), (Sound::Spit, 0), (Sound::Spit, 5)]), mix([(Sound::Spit, 0)]));
    }

    #[test]
    fn everything_at_once_does_not_clip() {
        let heard = mix(Sound::ALL.iter().cycle().zip(0..500).map(|(&sound, delay)| (sound, delay)));
        assert!(heard.iter().any(|sample| sample.abs() > KNEE));
        assert!(heard.iter().all(|sample| sample.abs() < 1.0));
    }

    #[test]
    fn a_tune_dies_away_before_the_next_starts_or_silence_falls() {
        let mut mixer = Mixer::default();
        for tune in [Tune::Title, Tune::Mine] {
            mixer.set_tune(Some(tune));
            assert!(mixer.take(999).into_iter().eq(Sequencer::new(tune).take(999)));
            mixer.set_tune(None);
            assert_eq!(mixer.take(FADE).last(), Some(&0.0));
        }
        assert_eq!(mixer.take(9), [0.0; 9]);
        assert!(mixer.is_silent());
    }

    #[test]
    fn an_endless_delay_is_ignored() {
        assert!(mix([(Sound::Win, u64::MAX)]).is_empty());
    }
}
