//! What a record of 18 Ghosts may note of its players.

use masmorra_core::{Note, Seat};

use crate::Level;

/// Each seat's player, by name.
pub const NAMES: [Note<String>; 2] = [Note::new("a"), Note::new("b")];
/// For each seat that the computer took, its level.
pub const COMPUTERS: [Note<Level>; 2] = [Note::new("computer-a"), Note::new("computer-b")];
/// The seat that gave up after the last action.
pub const RESIGNED: Note<Seat> = Note::new("resigned");
