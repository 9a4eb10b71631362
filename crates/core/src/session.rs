//! A record with a cursor, which gives undo and redo.

use crate::{Game, Notes, Record};

/// Undo replays from the nearest copy of the game. There are never more copies than this, so a long
/// game on the largest map stays small; the gap between them doubles instead.
const MAX_CHECKPOINTS: usize = 16;
const FIRST_GAP: usize = 256;

/// A game together with how it got there. Every action in it has passed the rules.
#[derive(Clone, Debug)]
pub struct Session<G: Game> {
    record: Record<G>,
    cursor: usize,
    game: G,
    /// Entry `n` is the game after `(n + 1) * gap` actions.
    checkpoints: Vec<G>,
    gap: usize,
}

impl<G: Game> Session<G> {
    /// A game before its first action.
    pub fn new(setup: G::Setup) -> Self {
        let game = G::new(&setup);
        Self { record: Record::new(setup), cursor: 0, game, checkpoints: Vec::new(), gap: FIRST_GAP }
    }

    /// The game at the cursor.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The whole record, with any actions that were undone and can be redone.
    pub fn record(&self) -> &Record<G> {
        &self.record
    }

    /// The record up to the cursor.
    pub fn played(&self) -> Record<G> {
        let mut record = self.record.clone();
        record.actions.truncate(self.cursor);
        record
    }

    /// The number of actions that led to [`game`](Self::game).
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// The record's notes, which unlike its actions may be changed freely.
    pub fn notes_mut(&mut self) -> &mut Notes {
        &mut self.record.notes
    }

    /// Plays at the cursor, and forgets the actions that could have been redone.
    pub fn play(&mut self, action: G::Action, emit: impl FnMut(G::Event)) -> Result<(), G::Refusal> {
        self.game.play(action, emit)?;
        self.record.actions.truncate(self.cursor);
        self.checkpoints.truncate(self.cursor / self.gap);
        self.record.actions.push(action);
        self.cursor += 1;
        self.keep_checkpoint();
        Ok(())
    }

    /// Takes back one action. False if there is none.
    pub fn undo(&mut self) -> bool {
        let possible = self.cursor > 0;
        self.seek(self.cursor.saturating_sub(1));
        possible
    }

    /// Plays the next recorded action again, if there is one, and returns it.
    pub fn redo(&mut self, emit: impl FnMut(G::Event)) -> Option<G::Action> {
        let action = *self.record.actions.get(self.cursor)?;
        self.game.play(action, emit).expect("the rules accepted this action here before");
        self.cursor += 1;
        Some(action)
    }

    /// Stands after `cursor` actions, or after the last if there are fewer.
    pub fn seek(&mut self, cursor: usize) {
        if cursor < self.cursor {
            let passed = cursor / self.gap;
            self.cursor = passed * self.gap;
            self.game = match passed.checked_sub(1) {
                Some(nearest) => self.checkpoints[nearest].clone(),
                None => G::new(&self.record.setup),
            };
        }
        while self.cursor < cursor && self.redo(drop).is_some() {}
    }

    fn keep_checkpoint(&mut self) {
        if !self.cursor.is_multiple_of(self.gap) {
            return;
        }
        self.checkpoints.push(self.game.clone());
        if self.checkpoints.len() == MAX_CHECKPOINTS {
            self.checkpoints = self.checkpoints.drain(..).skip(1).step_by(2).collect();
            self.gap *= 2;
        }
    }
}
