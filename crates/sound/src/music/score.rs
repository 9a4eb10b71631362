//! How a tune is written down.
//!
//! Bars end at `|` or at the end of a line, and each word in a bar lasts one step. A word is a note such as
//! `F#5`; a digit, for that note of the bar's chord; `-`, which holds the note before; or `.`, a rest.

use crate::synth::{Timbre, Wave};

/// A tune as it is written.
pub(super) struct Score {
    /// In milliseconds.
    pub(super) step: u32,
    /// The notes of each bar's chord, from the lowest.
    pub(super) chords: &'static str,
    pub(super) tracks: Vec<Track>,
}

/// One instrument's bars. If there are fewer than there are chords, they repeat.
pub(super) struct Track {
    bars: &'static str,
    timbre: Timbre,
    /// How long a note sounds on after its last step, in milliseconds.
    ring: u32,
    /// In milliseconds, for notes that are shorter than a step.
    length: Option<u32>,
    /// The steps from a note to its echo.
    echo: Option<usize>,
}

/// A note, ready to be played.
pub(super) struct Note {
    pub(super) timbre: Timbre,
    /// A MIDI number.
    pub(super) pitch: u8,
    /// In milliseconds.
    pub(super) length: u32,
    pub(super) echo: Option<usize>,
}

impl Score {
    /// For each step, the notes that start at it.
    pub(super) fn steps(&self) -> Vec<Vec<Note>> {
        let mut steps: Vec<Vec<Note>> = Vec::new();
        for track in &self.tracks {
            let words = self.words(track);
            assert!(steps.is_empty() || steps.len() == words.len(), "all tracks are equally long");
            steps.resize_with(words.len(), Vec::new);
            for (index, word) in words.iter().enumerate() {
                if matches!(*word, "-" | ".") {
                    continue;
                }
                let holds = words[index + 1..].iter().take_while(|&&later| later == "-").count() as u32;
                let length = track.length.unwrap_or((1 + holds) * self.step + track.ring);
                steps[index].push(Note {
                    timbre: track.timbre,
                    pitch: pitch(word),
                    length,
                    echo: track.echo,
                });
            }
        }
        steps
    }

    /// A word for each step of the tune, with a chord's notes in place of digits.
    fn words(&self, track: &Track) -> Vec<&'static str> {
        let mut words = Vec::new();
        for (chord, bar) in bars(self.chords).zip(bars(track.bars).cycle()) {
            for word in bar {
                words.push(word.parse().map_or(word, |place: usize| chord[place - 1]));
            }
        }
        words
    }
}

impl Track {
    /// `level` is the peak of one note, where 1 is full scale.
    pub(super) fn new(wave: Wave, bars: &'static str, level: f32) -> Self {
        Self { bars, timbre: Timbre { level, ..Timbre::of(wave) }, ring: 0, length: None, echo: None }
    }

    pub(super) fn attack(self, attack: u32) -> Self {
        Self { timbre: Timbre { attack, ..self.timbre }, ..self }
    }

    pub(super) fn slide(self, slide: i32) -> Self {
        Self { timbre: Timbre { slide, ..self.timbre }, ..self }
    }

    pub(super) fn ring(self, ring: u32) -> Self {
        Self { ring, ..self }
    }

    pub(super) fn length(self, length: u32) -> Self {
        Self { length: Some(length), ..self }
    }

    pub(super) fn echo(self, steps: usize) -> Self {
        Self { echo: Some(steps), ..self }
    }
}

fn bars(text: &'static str) -> impl Iterator<Item = Vec<&'static str>> + Clone {
    text.trim().split(['|', '\n']).map(|bar| bar.split_whitespace().collect())
}

/// The MIDI number of a note such as `F#5`.
fn pitch(note: &str) -> u8 {
    const NAMES: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
    let (name, octave) = note.split_at(note.len() - 1);
    let semitone = NAMES.iter().position(|&each| each == name).expect("a note's name") as u8;
    let octave: u8 = octave.parse().expect("a note's octave");
    12 * (octave + 1) + semitone
}

#[cfg(test)]
mod tests {
    use masmorra_scene::Tune;

    use super::*;
    use crate::music::tunes;

    #[test]
    fn notes_are_held_and_digits_follow_the_chords() {
        let score = Score {
            step: 100,
            chords: "C4 E4 | G4 B4",
            tracks: vec![Track::new(Wave::Square, "2 - A4 .", 1.0).ring(5)],
        };
        let played = |step: &Vec<Note>| step.first().map(|note| (note.pitch, note.length));
        let steps: Vec<_> = score.steps().iter().map(played).collect();
        let a = Some((69, 105));
        assert_eq!(steps, [Some((64, 205)), None, a, None, Some((71, 205)), None, a, None]);
    }

    #[test]
    fn every_bar_of_a_tune_has_as_many_steps() {
        for &tune in Tune::ALL {
            let score = tunes::score(tune);
            let steps_in_a_bar = score.steps().len() / bars(score.chords).count();
            for bar in score.tracks.iter().flat_map(|track| bars(track.bars)) {
                assert_eq!(bar.len(), steps_in_a_bar, "{tune:?}: {bar:?}");
            }
        }
    }
}
