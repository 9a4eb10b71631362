//! Going over a game to find where it was won and lost.

use masmorra_core::{Game, Record, Seat};

use super::{Engine, Limits, Score};
use crate::{Action, Ghosts};

/// What the engine thinks of one action of a game.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Judgement {
    /// Who acted.
    pub seat: Seat,
    /// What they played.
    pub played: Action,
    /// The engine's choice.
    pub best: Action,
    /// The player's chance with the engine's choice, from 0 to 1.
    pub chance_with_best: f32,
    /// The player's chance with what they played.
    pub chance: f32,
}

/// How much an action gave away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// Less than 15% of a point.
    Sound,
    /// From 15%.
    Mistake,
    /// From 30%.
    Blunder,
}

impl Judgement {
    /// How much the action gave away.
    pub fn verdict(&self) -> Verdict {
        match self.chance_with_best - self.chance {
            0.3.. => Verdict::Blunder,
            0.15.. => Verdict::Mistake,
            _ => Verdict::Sound,
        }
    }

    /// A's chance after the action.
    pub fn chance_for_a(&self) -> f32 {
        if self.seat == Seat::A { self.chance } else { 1.0 - self.chance }
    }
}

impl Engine {
    /// Judges each action of a record in turn, with two searches of so many nodes each, until `stop`.
    pub fn review<'a>(
        &'a mut self,
        record: &'a Record<Ghosts>,
        nodes: u64,
        stop: &'a (dyn Fn() -> bool + Sync),
    ) -> impl Iterator<Item = Judgement> {
        let (mut game, limits) = (Ghosts::new(&record.setup), Limits { nodes, ..Limits::default() });
        record.actions.iter().map_while(move |&played| {
            let seat = game.position.mover;
            let best = self.search(&game, &limits, stop, &mut |_| {}).lines.into_iter().next()?;
            game.play(played, drop).ok()?;
            let score = match game.status().outcome() {
                _ if played == best.actions[0] => best.score,
                Some(outcome) => Score::of_outcome(outcome, seat),
                None => {
                    let reply = self.search(&game, &limits, stop, &mut |_| {}).lines.first()?.score;
                    if game.position.mover == seat { reply } else { Score(-reply.0) }
                }
            };
            let (best, chance_with_best) = if score > best.score {
                (played, score.chance())
            } else {
                (best.actions[0], best.score.chance())
            };
            (!stop()).then_some(Judgement { seat, played, best, chance_with_best, chance: score.chance() })
        })
    }
}
