//! How far the player has come in the campaign.

use masmorra_scene::{Medal, Text};
use masmorra_solong::campaign;

use super::par::medal;
use super::source::level_category;
use crate::shell::{Best, SaveStore, Texts, medals};

#[derive(Clone)]
pub(super) struct Progress {
    /// For each level, its best and that one's medal, once it is won.
    wins: Vec<Option<(Best, Medal)>>,
}

impl Progress {
    pub(super) fn load(store: &mut SaveStore) -> Self {
        let mut wins = Vec::new();
        for (index, chapter) in campaign().iter().enumerate() {
            let best = store.best(&level_category(index));
            wins.push(best.map(|best| (best, medal(best.score as u64, chapter.par))));
        }
        Self { wins }
    }

    pub(super) fn best(&self, index: usize) -> Option<Best> {
        self.wins[index].map(|(best, _)| best)
    }

    pub(super) fn medal(&self, index: usize) -> Option<Medal> {
        self.wins[index].map(|(_, medal)| medal)
    }

    pub(super) fn first_unwon(&self) -> Option<usize> {
        self.wins.iter().position(Option::is_none)
    }

    pub(super) fn levels_won(&self) -> usize {
        self.wins.iter().flatten().count()
    }

    pub(super) fn count(&self, medal: Medal) -> usize {
        self.wins.iter().flatten().filter(|&&(_, won)| won == medal).count()
    }

    pub(super) fn tally(&self, texts: &Texts) -> Vec<Text> {
        medals::tally(|medal| self.count(medal), texts)
    }
}
