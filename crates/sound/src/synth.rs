//! A small synthesiser. It uses plain arithmetic only, because `sin` and `powf` differ between platforms.

use std::f32::consts::TAU;

/// Samples a second.
pub const RATE: u32 = 48_000;

/// In hertz. Filtering above it takes the edge off pulses and noise.
const LOW_PASS_CUTOFF: f32 = 3_800.0;
/// In hertz. Below it there is only a DC offset, which would thump.
const HIGH_PASS_CUTOFF: f32 = 40.0;
/// In hertz.
const VIBRATO_RATE: f32 = 11.0;

#[derive(Clone, Copy)]
pub(crate) enum Wave {
    Square,
    /// A pulse that is high for a quarter of the time.
    Pulse,
    Triangle,
    /// Its note sets how bright it is.
    Noise,
}

/// How a note sounds, whatever its pitch and length. Pitches are MIDI numbers and times are milliseconds.
#[derive(Clone, Copy)]
pub(crate) struct Timbre {
    pub(crate) wave: Wave,
    /// The time that a note takes to rise.
    pub(crate) attack: u32,
    /// The semitones by which a note bends while it rings.
    pub(crate) slide: i32,
    /// The depth, as a share of the frequency.
    pub(crate) vibrato: f32,
    pub(crate) level: f32,
}

/// A run of notes in an effect.
pub(crate) struct Part {
    timbre: Timbre,
    notes: &'static [u8],
    start: u32,
    step: u32,
    length: u32,
}

impl Wave {
    /// Notes that each die away within `length`, one after another.
    pub(crate) fn plays(self, notes: &'static [u8], length: u32) -> Part {
        Part { timbre: Timbre::of(self), notes, start: 0, step: length, length }
    }

    /// The wave at a phase from 0 to 1 that grows by `phase_step` each sample.
    fn at(self, phase: f32, phase_step: f32, noise: &mut Noise) -> f32 {
        match self {
            Self::Square => pulse(phase, phase_step, 0.5),
            Self::Pulse => pulse(phase, phase_step, 0.25),
            Self::Triangle => triangle(phase),
            Self::Noise => noise.next(phase_step),
        }
    }
}

impl Timbre {
    pub(crate) fn of(wave: Wave) -> Self {
        Self { wave, attack: 4, slide: 0, vibrato: 0.0, level: 1.0 }
    }

    /// A note that dies away within `length`.
    pub(crate) fn note(self, pitch: u8, length: u32) -> Vec<f32> {
        let mut noise = Noise { bits: 0x9e37_79b9, filter: LowPass::default() };
        let length = samples(length);
        let attack = samples(self.attack);
        let from = hertz(pitch.into());
        let to = hertz(i32::from(pitch) + self.slide);
        let mut phase = 0.0;
        let mut note = Vec::with_capacity(length);
        for age in 0..length {
            let progress = age as f32 / length as f32;
            let vibrato = self.vibrato * triangle((age as f32 * VIBRATO_RATE / RATE as f32).fract());
            let phase_step = (from + (to - from) * progress) * (1.0 + vibrato) / RATE as f32;
            let envelope = smoothstep(age, attack) * (1.0 - progress) * (1.0 - progress);
            note.push(self.level * envelope * self.wave.at(phase, phase_step, &mut noise));
            phase = (phase + phase_step).fract();
        }
        note
    }
}

impl Part {
    /// The time at which the first note starts.
    pub(crate) fn after(self, start: u32) -> Self {
        Self { start, ..self }
    }

    /// The time from one note's start to the next's. Notes overlap if they ring for longer.
    pub(crate) fn every(self, step: u32) -> Self {
        Self { step, ..self }
    }

    pub(crate) fn attack(self, attack: u32) -> Self {
        Self { timbre: Timbre { attack, ..self.timbre }, ..self }
    }

    pub(crate) fn slide(self, slide: i32) -> Self {
        Self { timbre: Timbre { slide, ..self.timbre }, ..self }
    }

    pub(crate) fn vibrato(self, vibrato: f32) -> Self {
        Self { timbre: Timbre { vibrato, ..self.timbre }, ..self }
    }

    /// Loudness beside the effect's other parts.
    pub(crate) fn level(self, level: f32) -> Self {
        Self { timbre: Timbre { level, ..self.timbre }, ..self }
    }
}

/// Mixes the parts, and scales them so that the loudest sample is `peak`.
pub(crate) fn render(peak: f32, parts: &[Part]) -> Vec<f32> {
    let mut mix = Vec::new();
    for part in parts {
        for (index, &pitch) in (0..).zip(part.notes) {
            add(
                &mut mix,
                &part.timbre.note(pitch, part.length),
                samples(part.start + index * part.step),
                1.0,
            );
        }
    }
    let mut filter = OutputFilter::default();
    let last = mix.len() - 1;
    for (index, sample) in mix.iter_mut().enumerate() {
        // The filter rings on after the last note, and must not be cut short.
        *sample = filter.next(*sample) * smoothstep(last - index, samples(8));
    }
    let gain = peak / mix.iter().fold(0.0, |loudest, sample| sample.abs().max(loudest));
    mix.into_iter().map(|sample| sample * gain).collect()
}

/// Adds a sound to the mix from the sample at `start`, and lengthens the mix if it must.
pub(crate) fn add(mix: &mut Vec<f32>, sound: &[f32], start: usize, gain: f32) {
    mix.resize(mix.len().max(start + sound.len()), 0.0);
    for (sum, sample) in mix[start..].iter_mut().zip(sound) {
        *sum += gain * sample;
    }
}

pub(crate) fn samples(milliseconds: u32) -> usize {
    (milliseconds * RATE / 1000) as usize
}

fn hertz(note: i32) -> f32 {
    const NOTE_ZERO: f64 = 8.175_798_915_643_707;
    const SEMITONE: f64 = 1.059_463_094_359_295;
    (0..note).fold(NOTE_ZERO, |hertz, _| hertz * SEMITONE) as f32
}

/// Rises from 0 to 1 over `length` samples, with no corner to click.
fn smoothstep(age: usize, length: usize) -> f32 {
    let share = (age as f32 / length as f32).min(1.0);
    share * share * (3.0 - 2.0 * share)
}

fn triangle(phase: f32) -> f32 {
    1.0 - 4.0 * ((phase + 0.25).fract() - 0.5).abs()
}

/// A pulse about zero. Its edges are rounded (PolyBLEP), or they would alias into notes out of tune.
fn pulse(phase: f32, phase_step: f32, duty: f32) -> f32 {
    let rounding = |since_edge: f32| {
        let before = (1.0 - (1.0 - since_edge) / phase_step).max(0.0);
        let after = (1.0 - since_edge / phase_step).max(0.0);
        (before * before - after * after) / 2.0
    };
    let since_fall = if phase < duty { phase + 1.0 - duty } else { phase - duty };
    f32::from(phase < duty) - duty + rounding(phase) - rounding(since_fall)
}

struct Noise {
    bits: u32,
    filter: LowPass,
}

impl Noise {
    fn next(&mut self, cutoff: f32) -> f32 {
        self.bits ^= self.bits << 13;
        self.bits ^= self.bits >> 17;
        self.bits ^= self.bits << 5;
        let white = self.bits as i32 as f32 / i32::MAX as f32;
        // A narrower band holds less power; this keeps every brightness about as loud as a tone.
        self.filter.next(white, cutoff) * 0.5 / cutoff.sqrt()
    }
}

/// What every mix goes through last.
#[derive(Default)]
pub(crate) struct OutputFilter {
    low_pass: LowPass,
    dc_offset: f32,
}

impl OutputFilter {
    pub(crate) fn next(&mut self, sample: f32) -> f32 {
        let soft = self.low_pass.next(sample, LOW_PASS_CUTOFF / RATE as f32);
        self.dc_offset += (soft - self.dc_offset) * smoothing(HIGH_PASS_CUTOFF / RATE as f32);
        soft - self.dc_offset
    }
}

/// Two poles. The cutoff is a share of the sample rate.
#[derive(Default)]
struct LowPass {
    first_stage: f32,
    second_stage: f32,
}

impl LowPass {
    fn next(&mut self, sample: f32, cutoff: f32) -> f32 {
        self.first_stage += (sample - self.first_stage) * smoothing(cutoff);
        self.second_stage += (self.first_stage - self.second_stage) * smoothing(cutoff);
        self.second_stage
    }
}

fn smoothing(cutoff: f32) -> f32 {
    TAU * cutoff / (1.0 + TAU * cutoff)
}
