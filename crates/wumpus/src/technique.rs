//! The kinds of deduction by which a mine's difficulty is defined.

use strum::{Display, VariantArray};

/// A way to prove a cell safe. Each is harder than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Technique {
    /// A neighbour has neither breeze nor stench.
    Reading,
    /// One neighbour has no breeze, and another no stench.
    Crossing,
    /// The cell has no pit, and the stenches put the Wumpus elsewhere.
    Locating,
    /// The cell has no pit, so it is safe once an arrow has been through it.
    Shooting,
    /// Other breezes need all the pits that there are.
    Counting,
}
