//! A whole game as text: the save file, the replay and the test fixture.

use std::fmt;

use crate::{Game, Notes};

pub(crate) const FORMAT_VERSION: u32 = 1;
/// It is never raised, since released records must load. A new rule becomes a choice in its game's setup.
pub(crate) const RULES: u32 = 1;
const LINE_WIDTH: usize = 80;

/// A setup and the actions played from it. [`Session::load`](crate::Session::load) reads what `Display` writes.
#[derive(Clone, Debug, PartialEq)]
pub struct Record<G: Game> {
    /// What was fixed before the first action.
    pub setup: G::Setup,
    /// The actions, in order.
    pub actions: Vec<G::Action>,
    /// What the rules never see, such as the players' names.
    pub notes: Notes,
}

impl<G: Game> Record<G> {
    /// A game with no actions yet.
    pub fn new(setup: G::Setup) -> Self {
        Self { setup, actions: Vec::new(), notes: Notes::default() }
    }
}

impl<G: Game> fmt::Display for Record<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "masmorra record {FORMAT_VERSION}\ngame {}\nrules-version {RULES}", G::NAME)?;
        write!(f, "{}setup\n{}\nactions", self.notes, self.setup.to_string().trim_end())?;
        let mut width = LINE_WIDTH;
        for action in &self.actions {
            let word = action.to_string();
            if width + 1 + word.len() > LINE_WIDTH {
                write!(f, "\n{word}")?;
                width = word.len();
            } else {
                write!(f, " {word}")?;
                width += 1 + word.len();
            }
        }
        // The last line tells a whole record from one that was cut short.
        writeln!(f, "\nend")
    }
}
