//! A course in writing Wumpus World agents, under the `classic` rules.
//!
//! Each [`Stage`] has a lesson, a starter and some [`Test`]s. A test plays an entrant through the arena, and gives a
//! [`Verdict`]. The tests read labels, so an adapter must be live.
//!
//! ```
//! use masmorra_arena::Entrant;
//! use masmorra_course::{Stage, Verdict};
//! use masmorra_scene::Language;
//! use masmorra_wumpus::{AgentKind, Solver};
//!
//! let entrant = Entrant::built_in(AgentKind::Logic, Solver::default());
//! for test in Stage::numbered(3).unwrap().tests() {
//!     assert!(matches!(test.run(&entrant, Language::English, &|| false)?, Verdict::Passed));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Nothing here touches a file, a clock or a thread, so it builds for WebAssembly.
//!
//! This crate is a part of masmorra's programs. It promises nothing: its interface may change in any release.

mod complaint;
mod judge;
mod markdown;
mod mines;
mod rule;
mod stage;
mod syllabus;
mod test;
mod words;

pub use self::markdown::to_html;
pub use self::stage::Stage;
pub use self::test::{Failure, Test, Verdict};
