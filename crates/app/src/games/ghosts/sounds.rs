//! How 18 Ghosts sounds.

use std::time::Duration;

use masmorra_ghosts::{Event, Outcome};
use masmorra_scene::{Cue, Sound};

use super::castle::animations::{is_jump, length};

/// Each sound falls with its event's animation.
pub(super) fn cues(events: &[Event], outcome: Option<Outcome>) -> Vec<Cue> {
    let mut cues = Vec::new();
    let mut delay = Duration::ZERO;
    for &event in events {
        let sound = match event {
            Event::Placed { .. } => Sound::Place,
            Event::Moved { from, to, .. } if is_jump(from, to) => Sound::Mirror,
            Event::Moved { .. } | Event::Passed(_) => Sound::Glide,
            Event::Fought { .. } => Sound::Fight,
            Event::PortalTurned { .. } => Sound::Portal,
            Event::Released(_) => Sound::Release,
            Event::Escaped { .. } => Sound::Escape,
        };
        cues.push(Cue { sound, delay });
        delay += length(event);
    }
    match outcome {
        Some(Outcome::Won(_)) => cues.push(Cue { sound: Sound::Win, delay }),
        Some(Outcome::Drawn(_)) => cues.push(Cue { sound: Sound::Draw, delay }),
        None => {}
    }
    cues
}
