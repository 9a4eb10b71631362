//! Going over a game to find where it was won and lost.

use masmorra_core::{Game, Record, Seat};

use super::Engine;
use super::analysis::Variation;
use super::limits::Limits;
use super::score::Score;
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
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
    /// Judges each action of a record in turn, with two searches of `nodes` nodes each, until `stop`.
    pub fn review<'a>(
        &'a mut self,
        record: &'a Record<Ghosts>,
        nodes: u64,
        stop: &'a (dyn Fn() -> bool + Sync),
    ) -> impl Iterator<Item = Judgement> {
        let mut game = Ghosts::new(&record.setup);
        record.actions.iter().map_while(move |&played| self.play_and_judge(&mut game, played, nodes, stop))
    }

    /// Plays one action and judges it, with two searches of `nodes` nodes each. `None` if it is not legal, or
    /// if `stop` has cut a search short.
    pub fn play_and_judge(
        &mut self,
        game: &mut Ghosts,
        played: Action,
        nodes: u64,
        stop: &(dyn Fn() -> bool + Sync),
    ) -> Option<Judgement> {
        let limits = Limits { nodes, ..Limits::default() };
        let mut best_line = |game: &Ghosts| -> Option<Variation> {
            self.search(game, &limits, stop, &mut |_| {}).lines.into_iter().next()
        };
        let seat = game.position.mover;
        let line = best_line(game)?;
        game.play(played, drop).ok()?;

        let score = if played == line.actions[0] {
            line.score
        } else if let Some(outcome) = game.status().outcome() {
            Score::of_outcome(outcome, seat)
        } else {
            let reply = best_line(game)?.score;
            if game.position.mover == seat { reply } else { Score(-reply.0) }
        };
        if stop() {
            return None;
        }
        // The second search sees further, and may find that what was played is better.
        let best = if score > line.score { played } else { line.actions[0] };
        let chance_with_best = score.max(line.score).chance();
        Some(Judgement { seat, played, best, chance_with_best, chance: score.chance() })
    }
}
