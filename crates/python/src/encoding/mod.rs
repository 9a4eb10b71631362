//! Games as arrays of numbers, for the environments and the laboratory alike.

pub(crate) mod ghosts;
pub(crate) mod wumpus;
