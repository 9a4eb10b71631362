//! What can be checked of the effects and the music without ears.

use masmorra_scene::{Sound, Tune};
use masmorra_sound::{RATE, Sequencer, synthesise};

const MILLISECOND: usize = RATE as usize / 1000;

fn all() -> impl Iterator<Item = (Sound, Vec<f32>)> {
    Sound::ALL.iter().map(|&sound| (sound, synthesise(sound)))
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

#[test]
fn effects_are_short_audible_and_far_from_clipping() {
    for (sound, samples) in all() {
        assert!((30..1200).contains(&(samples.len() / MILLISECOND)), "{sound:?}");
        assert!(samples.iter().all(|sample| sample.is_finite()), "{sound:?}");
        assert!((0.04..0.4).contains(&peak(&samples)), "{sound:?}");
    }
}

#[test]
fn effects_have_no_offset_and_silent_ends() {
    for (sound, samples) in all() {
        let mean = samples.iter().sum::<f32>() / samples.len() as f32;
        assert!(mean.abs() < 1e-4, "{sound:?}: {mean}");
        assert_eq!((samples[0], samples[samples.len() - 1]), (0.0, 0.0), "{sound:?}");
        for end in [&samples[..MILLISECOND / 4], &samples[samples.len() - MILLISECOND..]] {
            assert!(peak(end) < 0.002, "{sound:?}");
        }
    }
}

#[test]
fn no_effect_jumps() {
    for (sound, samples) in all() {
        let steps: Vec<f32> = samples.windows(2).map(|pair| pair[1] - pair[0]).collect();
        assert!(peak(&steps) < 0.4 * peak(&samples), "{sound:?}");
    }
}

#[test]
fn effects_are_repeatable_and_unlike_each_other() {
    let effects: Vec<_> = all().collect();
    for (index, (sound, a)) in effects.iter().enumerate() {
        assert!(*a == synthesise(*sound), "{sound:?}");
        for (other, b) in &effects[..index] {
            let likeness = dot(a, b) / (dot(a, a) * dot(b, b)).sqrt();
            assert!(likeness.abs() < 0.7, "{sound:?} and {other:?}: {likeness}");
        }
    }
}

#[test]
fn a_step_is_the_quietest_and_ends_before_the_next() {
    let step = synthesise(Sound::Step);
    assert!(step.len() < RATE as usize / 7);
    assert!(all().all(|(_, samples)| dot(&samples, &samples) >= dot(&step, &step)));
}

#[test]
fn tunes_are_short_loops_that_stay_below_the_effects() {
    for &tune in Tune::ALL {
        let sequencer = Sequencer::new(tune);
        let length = sequencer.loop_length();
        assert!((20..45).contains(&(length / RATE as usize)), "{tune:?}");

        let samples: Vec<f32> = sequencer.take(Sequencer::LOOP_START + length + RATE as usize).collect();
        let first_round = &samples[Sequencer::LOOP_START..];
        let differences: Vec<f32> =
            first_round.iter().zip(&first_round[length..]).map(|(a, b)| a - b).collect();
        assert!(peak(&differences) < 1e-5, "{tune:?} has a seam");

        assert!((0.05..peak(&synthesise(Sound::Piece))).contains(&peak(&samples)), "{tune:?}");
        assert!(samples.chunks(RATE as usize).all(|second| peak(second) > 0.01), "{tune:?} has a gap");
    }
}
