//! How the mine sounds. It tells nothing that the percepts don't.

use masmorra_core::Game;
use masmorra_wumpus::{Event, Outcome, Percepts, Wumpus};

use crate::sound::Audible;
use crate::{Cue, Sound};

const SENSES: [(Percepts, Sound, u64); 3] = [
    (Percepts::BREEZE, Sound::Breeze, 120),
    (Percepts::STENCH, Sound::Stench, 180),
    (Percepts::GLITTER, Sound::Glitter, 240),
];

impl Audible for Wumpus {
    fn cues(&self, events: &[Event]) -> Vec<Cue> {
        let mut cues: Vec<Cue> = (events.iter())
            .filter_map(|event| match event {
                Event::Walked { .. } | Event::Turned(_) => Some(Sound::Step.after(0)),
                Event::Bumped(_) => Some(Sound::Bump.after(40)),
                Event::Shot(_) => Some(Sound::Arrow.after(0)),
                Event::Screamed => Some(Sound::Scream.after(180)),
                Event::TookGold => Some(Sound::Gold.after(0)),
                Event::NoArrow | Event::NoGold | Event::NoWayOut => Some(Sound::Refuse.after(0)),
                Event::Fell => Some(Sound::Fall.after(160)),
                Event::Eaten => Some(Sound::Eaten.after(160)),
                Event::Climbed | Event::TimedOut => None,
            })
            .collect();
        match self.status().outcome() {
            Some(Outcome::Won) => cues.push(Sound::Win.after(200)),
            Some(Outcome::Left) => cues.push(Sound::Draw.after(200)),
            Some(Outcome::Dead | Outcome::Timeout) => cues.push(Sound::Lose.after(800)),
            None if matches!(events, [Event::Walked { .. }]) => {
                let sensed = SENSES
                    .into_iter()
                    .filter(|&(percept, ..)| self.view().journal.percepts().contains(percept));
                cues.extend(sensed.map(|(_, sound, delay)| sound.after(delay)));
            }
            None => {}
        }
        cues
    }
}
