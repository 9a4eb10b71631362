//! A draft with its earlier and later states.

use super::Draft;

const MOST_UNDOS: usize = 500;

#[derive(Default)]
pub(super) struct History {
    earlier: Vec<Draft>,
    present: Draft,
    later: Vec<Draft>,
    /// Whether the next change belongs to the same stroke as the last, and is undone with it.
    in_stroke: bool,
}

impl History {
    pub(super) fn new(present: Draft, later: Option<Draft>) -> Self {
        Self { present, later: later.into_iter().collect(), ..Self::default() }
    }

    pub(super) fn present(&self) -> &Draft {
        &self.present
    }

    pub(super) fn end_stroke(&mut self) {
        self.in_stroke = false;
    }

    /// False if that is no change.
    pub(super) fn change(&mut self, draft: Draft) -> bool {
        if draft == self.present {
            return false;
        }
        let before = std::mem::replace(&mut self.present, draft);
        if !std::mem::replace(&mut self.in_stroke, true) {
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDOS - 1));
            self.earlier.push(before);
        }
        self.later.clear();
        true
    }

    pub(super) fn undo(&mut self) -> bool {
        self.end_stroke();
        self.earlier.pop().map(|draft| self.later.push(std::mem::replace(&mut self.present, draft))).is_some()
    }

    pub(super) fn redo(&mut self) -> bool {
        self.end_stroke();
        self.later.pop().map(|draft| self.earlier.push(std::mem::replace(&mut self.present, draft))).is_some()
    }
}
