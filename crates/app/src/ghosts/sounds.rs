//! How 18 Ghosts sounds.

use std::time::Duration;

use masmorra_core::Game;
use masmorra_ghosts::{Event, Ghosts, Outcome};

use super::castle::acts::length;
use crate::sound::Audible;
use crate::{Cue, Sound};

impl Audible for Ghosts {
    fn cues(&self, events: &[Event]) -> Vec<Cue> {
        let (mut cues, mut delay) = (Vec::new(), Duration::ZERO);
        for &event in events {
            let sound = match event {
                Event::Placed { .. } => Sound::Place,
                Event::Moved { from, to, .. } if from.pos().distance(to.pos()) > 1 => Sound::Mirror,
                Event::Moved { .. } | Event::Passed(_) => Sound::Glide,
                Event::Fought { .. } => Sound::Fight,
                Event::PortalTurned { .. } => Sound::Portal,
                Event::Released(_) => Sound::Release,
                Event::Escaped { .. } => Sound::Escape,
            };
            cues.push(Cue { sound, delay });
            delay += length(event);
        }
        let ending = |outcome| if matches!(outcome, Outcome::Won(_)) { Sound::Win } else { Sound::Draw };
        cues.extend(self.status().outcome().map(|outcome| Cue { sound: ending(outcome), delay }));
        cues
    }
}
