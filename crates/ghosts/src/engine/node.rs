//! A position whose actions are being searched.

use super::action_code::NO_ACTION;
use super::ordering::Picker;
use super::reductions::{Surprisal, is_obvious};
use super::score::{WIN, is_forced};
use crate::Position;
use crate::position::Actions;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum NodeKind {
    Root,
    /// On the principal variation, and so searched with an open window.
    Pv,
    NonPv,
}

pub(super) struct Node<'a> {
    pub(super) position: &'a Position,
    pub(super) kind: NodeKind,
    pub(super) depth: i32,
    pub(super) ply: usize,
    pub(super) alpha: i32,
    pub(super) beta: i32,
    /// How far the static evaluation is above beta, or 0 where that may not cut the search short.
    pub(super) lead: i32,
    pub(super) best_score: i32,
    /// The code of the last action that beat alpha, or else of the table's.
    pub(super) best_action: usize,
    pub(super) tried: Actions,
}

impl<'a> Node<'a> {
    pub(super) fn root(position: &'a Position, depth: i32, alpha: i32, beta: i32) -> Self {
        Self { kind: NodeKind::Root, ..Self::new(position, depth, 0, alpha, beta) }
    }

    #[inline]
    pub(super) fn new(position: &'a Position, depth: i32, ply: usize, alpha: i32, beta: i32) -> Self {
        Self {
            position,
            kind: if beta == alpha + 1 { NodeKind::NonPv } else { NodeKind::Pv },
            depth,
            ply,
            alpha,
            beta,
            lead: 0,
            best_score: -WIN,
            best_action: NO_ACTION,
            tried: Actions::new(),
        }
    }

    /// How much less deep to search the action that the picker has just given, which is -1 for an extension. `None`
    /// leaves out this action and the rest.
    #[inline]
    pub(super) fn reduction(&self, shortfall: i32, picker: &Picker) -> Option<i32> {
        if self.tried.is_empty() {
            // A placement after a release is already an extension.
            let is_extended =
                self.position.released.is_none() && is_obvious(picker.next_shortfall(), self.depth);
            return Some(-i32::from(is_extended));
        }
        let surprisal = Surprisal::new(shortfall, self.tried.len(), self.kind, self.lead);
        // While every action so far loses by force, none is left out, so that a loss is proved.
        let may_prune = self.kind == NodeKind::NonPv && !is_forced(self.best_score);
        let is_pruned = may_prune && surprisal.is_pruned(self.depth);
        (!is_pruned).then(|| surprisal.reduction(self.depth))
    }
}
