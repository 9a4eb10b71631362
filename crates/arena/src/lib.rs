//! Plays Wumpus World agents on sets of worlds, and says how they did.

pub mod agent;
pub mod stats;
