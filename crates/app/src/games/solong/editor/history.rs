//! A draft with its earlier and later states.

use super::Draft;

const MAX_UNDOS: usize = 500;

#[derive(Default)]
pub(super) struct History {
    earlier: Vec<Draft>,
    present: Draft,
    later: Vec<Draft>,
    /// Whether the next change belongs to the same stroke as the last, and is undone with it.
    in_stroke: bool,
}

impl History {
    pub(super) fn new(present: Draft) -> Self {
        Self { present, ..Self::default() }
    }

    pub(super) fn present(&self) -> &Draft {
        &self.present
    }

    /// The draft as it was when the present stroke began.
    pub(super) fn before_stroke(&self) -> &Draft {
        if self.in_stroke { self.earlier.last().unwrap_or(&self.present) } else { &self.present }
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.later.is_empty()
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
        if !self.in_stroke {
            if self.earlier.len() == MAX_UNDOS {
                self.earlier.remove(0);
            }
            self.earlier.push(before);
        }
        self.in_stroke = true;
        self.later.clear();
        true
    }

    /// False if there is nothing to undo.
    pub(super) fn undo(&mut self) -> bool {
        self.end_stroke();
        let Some(draft) = self.earlier.pop() else { return false };
        self.later.push(std::mem::replace(&mut self.present, draft));
        true
    }

    /// False if there is nothing to redo.
    pub(super) fn redo(&mut self) -> bool {
        self.end_stroke();
        let Some(draft) = self.later.pop() else { return false };
        self.earlier.push(std::mem::replace(&mut self.present, draft));
        true
    }
}
