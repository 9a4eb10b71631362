//! A playthrough's place among the saves.

use std::cell::RefCell;
use std::rc::Rc;

/// Where a playthrough is saved. Clones share it, so a new try can take the place of the last.
#[derive(Clone, Default)]
pub(in crate::shell) struct Slot(pub(super) Rc<RefCell<SlotState>>);

#[derive(Default)]
pub(super) enum SlotState {
    #[default]
    Empty,
    /// The game was loaded from this file, which then held this text. Another copy of the program may be using it.
    Found { name: String, text: String },
    /// This copy of the program has written this file.
    Taken(String),
}
