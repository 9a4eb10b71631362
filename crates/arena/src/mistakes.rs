//! An agent's mistakes over many games: how many of each kind, and the clearest example.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use masmorra_wumpus::{Mistake, MistakeKind, Outcome, Review, Setup};
use serde::{Serialize, Serializer};
use strum::VariantArray;

use crate::game::PlayedGame;

/// Mistakes by kind. Serializes as the count of every kind, by its name.
#[derive(Clone, Debug, Default)]
pub struct Mistakes(BTreeMap<MistakeKind, MistakeGroup>);

/// An agent's mistakes of one kind.
#[derive(Clone, Debug)]
pub struct MistakeGroup {
    /// How many there were.
    pub count: u64,
    /// How many games had at least one.
    pub games: u64,
    /// The clearest of them.
    pub example: Example,
}

/// A mistake with its game.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Example {
    pub mistake: Mistake,
    pub game: PlayedGame,
}

/// The least makes the best example: a game that has an end, a mistake that killed, and a simple picture.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct ExampleRank {
    has_failed: bool,
    has_survived: bool,
    may_be_wall: bool,
    action: usize,
}

impl Mistakes {
    /// Each kind with its count, whether or not that is 0.
    pub fn counts(&self) -> impl Iterator<Item = (MistakeKind, u64)> {
        MistakeKind::VARIANTS.iter().map(|&kind| (kind, self.0.get(&kind).map_or(0, |group| group.count)))
    }

    /// The kinds that were made, the commonest first.
    pub fn groups(&self) -> Vec<&MistakeGroup> {
        let mut groups: Vec<_> = self.0.values().collect();
        groups.sort_by_key(|group| Reverse(group.count));
        groups
    }

    pub(crate) fn add(&mut self, game: &PlayedGame) {
        for &kind in MistakeKind::VARIANTS {
            let of_kind = game.mistakes.iter().filter(|mistake| mistake.kind == kind);
            let Some(&mistake) = of_kind.clone().min_by_key(|mistake| rank(mistake, game)) else { continue };
            let example = || Example { mistake, game: game.clone() };
            let group =
                self.0.entry(kind).or_insert_with(|| MistakeGroup { count: 0, games: 0, example: example() });
            group.count += of_kind.count() as u64;
            group.games += 1;
            if rank(&mistake, game) < rank(&group.example.mistake, &group.example.game) {
                group.example = example();
            }
        }
    }
}

impl Serialize for Mistakes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.counts().map(|(kind, count)| (<&str>::from(kind), count)))
    }
}

/// Keeps those of a game's mistakes that are also mistakes for an agent that is told the size, as in `told`. Its
/// interface did not tell it, but its teacher may have, and then it rightly never looks behind the far walls.
pub(crate) fn keep_if_also_mistaken(game: &mut PlayedGame, told: &Setup) {
    if game.mistakes.is_empty() {
        return;
    }
    let Ok(review) = Review::of(told, &game.actions) else { return };
    // One step can both leave gold behind and be a risk, and the size may turn a risk into certain death.
    let subject = |mistake: &Mistake| (mistake.action, mistake.kind == MistakeKind::IgnoredGold);
    game.mistakes.retain(|own| review.mistakes().iter().any(|other| subject(other) == subject(own)));
}

fn rank(mistake: &Mistake, game: &PlayedGame) -> ExampleRank {
    let has_killed = game.outcome == Outcome::Dead && game.actions.len() == mistake.action;
    ExampleRank {
        has_failed: game.fault.is_some(),
        has_survived: !has_killed,
        may_be_wall: mistake.may_be_wall,
        action: mistake.action,
    }
}
