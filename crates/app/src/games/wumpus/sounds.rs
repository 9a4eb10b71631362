//! How the mine sounds. It tells nothing that the percepts don't.

use masmorra_scene::{Cue, Sound};
use masmorra_wumpus::{Event, Outcome, Percepts};

const SIGNS: [(Percepts, Cue); 3] = [
    (Percepts::BREEZE, Sound::Breeze.after(120)),
    (Percepts::STENCH, Sound::Stench.after(180)),
    (Percepts::GLITTER, Sound::Glitter.after(240)),
];

pub(super) fn cues(events: &[Event], percepts: Percepts, outcome: Option<Outcome>) -> Vec<Cue> {
    let mut cues: Vec<Cue> = events.iter().filter_map(cue).collect();
    match outcome {
        Some(Outcome::Won) => cues.push(Sound::Win.after(200)),
        Some(Outcome::Left) => cues.push(Sound::Draw.after(200)),
        Some(Outcome::Dead | Outcome::Timeout) => cues.push(Sound::Lose.after(800)),
        None if matches!(events, [Event::Walked { .. }]) => {
            cues.extend(SIGNS.iter().filter(|(sign, _)| percepts.contains(*sign)).map(|&(_, cue)| cue));
        }
        None => {}
    }
    cues
}

fn cue(event: &Event) -> Option<Cue> {
    match event {
        Event::Walked { .. } | Event::Turned(_) => Some(Sound::Step.after(0)),
        Event::Bumped(_) => Some(Sound::Bump.after(40)),
        Event::Shot(_) => Some(Sound::Arrow.after(0)),
        Event::Screamed => Some(Sound::Scream.after(180)),
        Event::TookGold => Some(Sound::Gold.after(0)),
        Event::NoArrow | Event::NoGold | Event::NoWayOut => Some(Sound::Refuse.after(0)),
        Event::Fell => Some(Sound::Fall.after(160)),
        Event::Eaten => Some(Sound::Eaten.after(160)),
        Event::Climbed | Event::TimedOut => None,
    }
}
