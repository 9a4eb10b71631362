//! The engine's opinions of a game's actions, which come in a few at a time.

use masmorra_core::Seat;
use masmorra_ghosts::{Ghosts, Verdict};
use masmorra_scene::{Ink, Text};

use crate::games::ghosts::tasks::{JudgeActions, ReviewedAction};
use crate::shell::{Context, Pending, Playthrough, Texts};

/// Few enough that a slow phone still shows progress every second. The first task takes one, to begin at once.
const ACTIONS_PER_TASK: usize = 3;

pub(super) struct Judgements {
    reviewed: Vec<ReviewedAction>,
    /// The number of actions in the game.
    total: usize,
    pending: Option<Pending<JudgeActions>>,
}

impl Judgements {
    pub(super) fn start(game: &Playthrough<Ghosts>, cx: &mut Context) -> Self {
        let mut judgements = Self { reviewed: Vec::new(), total: game.all_actions().len(), pending: None };
        judgements.ask_for(1, game, cx);
        judgements
    }

    /// Takes in what has come, and asks for more.
    pub(super) fn advance(&mut self, game: &Playthrough<Ghosts>, cx: &mut Context) {
        let Some(more) = self.pending.as_ref().and_then(Pending::result) else { return };
        // A worker that has failed once would fail for ever.
        let count = if more.is_empty() { 0 } else { ACTIONS_PER_TASK };
        self.reviewed.extend(more);
        self.ask_for(count, game, cx);
    }

    fn ask_for(&mut self, count: usize, game: &Playthrough<Ghosts>, cx: &mut Context) {
        let indices = self.reviewed.len()..self.total.min(self.reviewed.len() + count);
        self.pending = (!indices.is_empty()).then(|| cx.start(JudgeActions::new(game, indices)));
    }

    pub(super) fn is_done(&self) -> bool {
        self.pending.is_none()
    }

    /// One for each of the game's first actions.
    pub(super) fn so_far(&self) -> &[ReviewedAction] {
        &self.reviewed
    }

    /// The actions that were not sound, of one player or of both, with their indices.
    pub(super) fn mistakes(
        &self,
        of: Option<Seat>,
    ) -> impl DoubleEndedIterator<Item = (usize, ReviewedAction)> {
        self.reviewed.iter().copied().enumerate().filter(move |(_, reviewed)| {
            reviewed.verdict != Verdict::Sound && of.is_none_or(|seat| seat == reviewed.seat)
        })
    }

    /// How far the review has come, unless it is complete.
    pub(super) fn progress(&self, texts: &Texts) -> Option<Text> {
        (self.reviewed.len() < self.total).then(|| {
            let percent = 100 * self.reviewed.len() / self.total;
            Text::new(Ink::Accent, say!(texts, "review-progress", percent = percent))
        })
    }
}
