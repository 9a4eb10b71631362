//! The player's best game in each category.

use std::fmt;

use super::SaveStore;
use crate::shell::{Aid, AnyPlaythrough, Ending, Playable, Playthrough, Texts};

/// Something to be best at.
pub(crate) struct BestCategory<G: Playable> {
    /// Names its file, so it never changes.
    pub(crate) name: String,
    pub(crate) ranking: Ranking,
    /// What a won game is worth, such as its moves or its points.
    pub(crate) score: fn(&Playthrough<G>) -> i64,
}

/// Which scores are better.
#[derive(Clone, Copy)]
pub(crate) enum Ranking {
    Fewest,
    Most,
}

/// The score of a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Best {
    pub(crate) score: i64,
    aid: Option<Aid>,
}

impl SaveStore {
    pub(crate) fn best<G: Playable>(&mut self, category: &BestCategory<G>) -> Option<Best> {
        category.result(&self.best_game(category)?)
    }

    /// The win that holds the best.
    pub(crate) fn best_game<G: Playable>(&mut self, category: &BestCategory<G>) -> Option<Playthrough<G>> {
        let (session, _) = self.load_record(&category.file_name())?;
        Some(Playthrough::exhibit(session)).filter(|game| game.ending() == Some(Ending::Won))
    }

    /// Keeps the game if it is the best yet, and says whether it is.
    pub(in crate::shell) fn offer<G: Playable>(
        &mut self,
        category: &BestCategory<G>,
        game: &Playthrough<G>,
    ) -> bool {
        let Some(result) = category.result(game) else { return false };
        let is_best = self.best(category).is_none_or(|best| category.rank(result) > category.rank(best));
        // A best that this release cannot read may be better still, and is never replaced.
        if !is_best || self.kept.contains(&category.file_name()) {
            return false;
        }
        self.write(&category.file_name(), &game.record().0);
        true
    }
}

impl<G: Playable> BestCategory<G> {
    fn file_name(&self) -> String {
        format!("best/{}.record", self.name)
    }

    fn result(&self, game: &Playthrough<G>) -> Option<Best> {
        let is_won = game.ending() == Some(Ending::Won);
        is_won.then(|| Best { score: (self.score)(game), aid: game.aid() })
    }

    /// Higher is better. Of equal scores, one without aid is.
    fn rank(&self, best: Best) -> (i64, bool) {
        match self.ranking {
            Ranking::Fewest => (-best.score, best.aid.is_none()),
            Ranking::Most => (best.score, best.aid.is_none()),
        }
    }
}

impl Best {
    pub(crate) fn is_unaided(self) -> bool {
        self.aid.is_none()
    }

    /// A sentence around the text `id`, which takes the score as `best`.
    pub(crate) fn sentence(self, id: &str, texts: &Texts) -> String {
        let words = say!(texts, id, best = self.score);
        match self.aid {
            None => say!(texts, "best-plain", words = words),
            Some(Aid::Undo) => say!(texts, "best-with-undo", words = words),
            Some(Aid::SeenBefore) => say!(texts, "best-seen-before", words = words),
        }
    }
}

/// A score that had aid has a star.
impl fmt::Display for Best {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.score, if self.aid.is_some() { "*" } else { "" })
    }
}
