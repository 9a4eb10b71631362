//! How so_long sounds.

use masmorra_core::Pos;
use masmorra_scene::{Cue, Sound};
use masmorra_solong::{Event, Patrol, Tile, View};

/// The greatest distance at which an Octorok is heard to spit, in steps.
const EARSHOT: i32 = 9;

pub(super) fn cues(view: View, events: &[Event]) -> Vec<Cue> {
    let mut cues = Vec::new();
    for event in events {
        match event {
            Event::Moved { .. } => cues.push(Sound::Step.after(0)),
            Event::Blocked(Tile::Door) => cues.push(Sound::Refuse.after(0)),
            Event::Blocked(_) => cues.push(Sound::Bump.after(0)),
            Event::Collected(_) => cues.push(Sound::Piece.after(60)),
            Event::DoorOpened => cues.push(Sound::Door.after(250)),
            Event::Hit(_) => cues.extend([Sound::Hit.after(60), Sound::Lose.after(400)]),
            Event::Won => cues.push(Sound::Win.after(100)),
        }
    }
    if is_spit_heard(view) {
        cues.push(Sound::Spit.after(0));
    }
    cues
}

fn is_spit_heard(view: View) -> bool {
    let Pos { x, y } = view.hero;
    Patrol::near(view.level, Pos::new(x - 1, y - 1), Pos::new(x + 1, y + 1)).any(|patrol| {
        let before = patrol.at(view.tick.saturating_sub(1)).octorok;
        let now = patrol.at(view.tick).octorok;
        let has_spat = before.warning.is_some() && now.warning.is_none();
        has_spat && now.at.distance(view.hero) <= EARSHOT
    })
}
