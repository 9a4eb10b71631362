//! How so_long sounds.

use masmorra_core::{Game, Pos};
use masmorra_solong::{Event, Patrol, SoLong, Tile};

use crate::sound::Audible;
use crate::{Cue, Sound};

/// An Octorok is heard to spit within so many steps.
const EARSHOT: i32 = 9;

impl Audible for SoLong {
    fn cues(&self, events: &[Event]) -> Vec<Cue> {
        let heard = events.iter().flat_map(|event| match event {
            Event::Moved { .. } => vec![Sound::Step.after(0)],
            Event::Blocked(Tile::Door) => vec![Sound::Refuse.after(0)],
            Event::Blocked(_) => vec![Sound::Bump.after(0)],
            Event::Collected(_) => vec![Sound::Piece.after(60)],
            Event::DoorOpened => vec![Sound::Door.after(250)],
            Event::Hit(_) => vec![Sound::Hit.after(60), Sound::Lose.after(400)],
            Event::Won => vec![Sound::Win.after(100)],
        });
        let view = self.view();
        let (Pos { x, y }, tick) = (view.hero, view.tick);
        let spat = Patrol::near(view.level, Pos::new(x - 1, y - 1), Pos::new(x + 1, y + 1)).any(|patrol| {
            let (before, now) = (patrol.at(tick.saturating_sub(1)).octorok, patrol.at(tick).octorok);
            before.warning.is_some() && now.warning.is_none() && now.at.distance(view.hero) <= EARSHOT
        });
        heard.chain(spat.then_some(Sound::Spit.after(0))).collect()
    }
}
