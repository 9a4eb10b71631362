//! Odds and advice that hold for the mine at hand, even if it breaks its rules' promise of one Wumpus and one gold.

use masmorra_wumpus::{Hint, Odds, Wumpus, advise, advise_with_counts};

use crate::shell::Playthrough;

pub(super) fn odds(game: &Playthrough<Wumpus>) -> Odds {
    let journal = game.view().journal;
    match game.source().unbriefed() {
        Some(counts) => Odds::with_counts(journal, counts),
        None => Odds::new(journal),
    }
}

pub(super) fn hint(game: &Playthrough<Wumpus>) -> Hint {
    hint_from(game, &odds(game))
}

/// The same, where the odds are at hand.
pub(super) fn hint_from(game: &Playthrough<Wumpus>, odds: &Odds) -> Hint {
    let journal = game.view().journal;
    let advice = match game.source().unbriefed() {
        Some(counts) => advise_with_counts(journal, counts),
        None => advise(journal),
    };
    Hint::new(journal, odds, advice)
}

/// The heaps that are still in the mine.
pub(super) fn gold_left(game: &Playthrough<Wumpus>) -> usize {
    let journal = game.view().journal;
    let at_first = game.source().unbriefed().map_or(journal.briefing().gold(), |counts| counts.gold);
    at_first.saturating_sub(journal.gold())
}
