//! What a record of Wumpus World may note of who played it, and where.

use masmorra_core::Note;

/// The name of the agent that explored the mine.
pub const AGENT: Note<String> = Note::new("agent");
/// Where an evaluation got the world.
pub const WORLD: Note<String> = Note::new("world");
/// The number of the action after which a replay opens.
pub const SHOW: Note<usize> = Note::new("show");
