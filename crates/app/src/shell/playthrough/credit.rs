//! What a playthrough earns, and what counts against that: its undos, and all that the player has seen elsewhere.

use super::Playthrough;
use crate::shell::origin::Arrival;
use crate::shell::{Best, Ending, Extras, Kind, Playable, SaveStore, Seen, Source};

/// How a finished game stands against the player's earlier ones.
#[derive(Clone, Copy, Default)]
pub(crate) struct Credit {
    pub(crate) best: Option<Best>,
    pub(crate) is_new_best: bool,
    /// Whether it is a daily game that ended after its day had stopped counting.
    pub(super) is_late: bool,
}

/// What marks a score with a star.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aid {
    Undo,
    /// An earlier try, another window, an agent or someone else's game has shown its secret.
    SeenBefore,
}

impl<G: Playable> Playthrough<G> {
    pub(crate) fn credit(&self) -> Credit {
        self.credit
    }

    pub(crate) fn aid(&self) -> Option<Aid> {
        if self.undos > 0 { Some(Aid::Undo) } else { self.is_seen_before.then_some(Aid::SeenBefore) }
    }

    /// Whether a win would count towards a best, but for where the game came from.
    pub(crate) fn is_practice(&self) -> bool {
        !self.origin.earns(self.kind()) && self.source().category().is_some()
    }

    /// Changes what the player has seen of this game's secret, if it has one, and returns the result.
    pub(crate) fn update_seen(&self, store: &mut SaveStore, change: impl FnOnce(&mut Seen)) -> Seen {
        let secret = self.source().secret(self.hidden_setup());
        secret.map(|secret| store.update_seen(&secret, change)).unwrap_or_default()
    }

    /// Notes what this game gives away by being on show, and marks it for what was seen elsewhere, which it returns.
    pub(crate) fn recall_seen(&mut self, store: &mut SaveStore) -> Seen {
        let is_revealing = self.is_someone_elses();
        let seen = self.update_seen(store, |seen| seen.is_revealed |= is_revealing);
        if self.ending().is_none() {
            self.mark_if_seen(seen);
        }
        seen
    }

    /// Follows each action: notes what it has shown, and keeps a finished game as the player's best, if it is.
    pub(in crate::shell) fn account_for_action(&mut self, store: &mut SaveStore) {
        if self.origin.is_replay {
            return;
        }
        let ending = self.ending();
        let cursor = self.cursor();
        if self.kind() == Kind::Hidden {
            // A save may be older than the count.
            let seen =
                self.update_seen(store, |seen| seen.actions = seen.actions.saturating_add(1).max(cursor));
            self.mark_if_seen(seen);
        } else if ending.is_some() {
            let seen = self.update_seen(store, |_| {});
            self.mark_if_seen(seen);
        }
        if ending == Some(Ending::Lost) && matches!(self.kind(), Kind::Run { .. }) {
            self.update_seen(store, |seen| seen.is_revealed = true);
        }
        if ending.is_some() {
            self.settle_credit(store);
        }
    }

    fn settle_credit(&mut self, store: &mut SaveStore) {
        self.credit.is_late = self.origin.day.is_some_and(|day| !store.calendar.still_counts(day));
        if let Some(category) = self.source().category()
            && self.origin.earns(self.kind())
        {
            self.credit.is_new_best = store.offer(&category, self);
            self.credit.best = store.best(&category);
        }
    }

    /// Whether it shows actions that the player did not choose.
    fn is_someone_elses(&self) -> bool {
        let came_with_actions = match self.origin.arrival {
            Arrival::Received { actions } => actions > 0 || (self.origin.is_replay && self.can_redo()),
            Arrival::Own | Arrival::Trial => false,
        };
        came_with_actions || self.extras.is_by_program()
    }

    /// The only try at a secret has played every action that explored it. An undo has a mark of its own.
    fn mark_if_seen(&mut self, seen: Seen) {
        let has_stake = match self.kind() {
            Kind::Level | Kind::Match => self.origin.day.is_some(),
            Kind::Run { .. } | Kind::Hidden => self.source().category().is_some(),
        };
        if has_stake && self.origin.earns(self.kind()) && self.undos == 0 {
            self.is_seen_before |= seen.is_revealed || seen.actions > self.cursor();
        }
    }
}
