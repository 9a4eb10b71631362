//! What the explorer senses.

bitflags::bitflags! {
    /// What the explorer senses after one action.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Percepts: u8 {
        /// A pit is in a neighbouring cell.
        const BREEZE = 1;
        /// `mine`: a living Wumpus is in a neighbouring cell. `classic`: a Wumpus, dead or alive, is in a
        /// neighbouring cell or this one.
        const STENCH = 1 << 1;
        /// `mine`: gold is in a neighbouring cell. `classic`: gold is in this cell.
        const GLITTER = 1 << 2;
        /// `mine` only: gold is in this cell.
        const GOLD = 1 << 3;
        /// The last action walked into a wall.
        const BUMP = 1 << 4;
        /// The last action killed a Wumpus.
        const SCREAM = 1 << 5;
    }
}

/// The percepts that belong to a cell, as opposed to an action.
pub(crate) const CELL_PERCEPTS: Percepts =
    Percepts::BREEZE.union(Percepts::STENCH).union(Percepts::GLITTER).union(Percepts::GOLD);

/// In the order of the bits.
const NAMES: [&str; 6] = ["breeze", "stench", "glitter", "gold", "bump", "scream"];

impl Percepts {
    /// The word for each, as in JSON and the agent protocol.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        self.iter().map(|percept| NAMES[percept.bits().trailing_zeros() as usize])
    }
}
