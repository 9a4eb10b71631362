//! Plays Wumpus World agents on sets of worlds, and says how they did.
//!
//! An [`Agent`] is whoever chooses the actions, and an [`Entrant`] can start one for each thread. An [`Arena`] plays
//! its entrants on a [`WorldSet`], and gives a [`Report`] for each. [`protocol`] has the lines that an agent in another
//! program reads and writes.
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! use masmorra_arena::{Arena, Entrant, Options, RandomWorlds};
//! use masmorra_wumpus::{AgentKind, Recipe, RecipeOptions, Solver};
//!
//! let worlds = RandomWorlds { recipe: Recipe::new(RecipeOptions::default())?, seed: 1, count: 100 };
//! let entrants = [Entrant::built_in(AgentKind::Logic, Solver::default())];
//! let mut arena = Arena::new(&entrants, Options::default());
//! let reports = arena.play(&worlds, &|| false, |_| ControlFlow::Continue(()))?;
//! assert_eq!(reports[0].outcomes.dead, 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Nothing here touches a file, a clock or a process, so it builds for WebAssembly. It starts threads only if it is
//! asked for more than one.
//!
//! This crate is a part of masmorra's programs. It promises nothing: its interface may change in any release.

mod agent;
mod arena;
mod collector;
mod entrant;
mod fault;
mod game;
mod labels;
mod mistakes;
mod outcomes;
pub mod protocol;
mod report;
mod runner;
mod stats;
mod time;
mod worlds;

pub use self::agent::{Agent, Attempt};
pub use self::arena::{Arena, Options};
pub use self::entrant::Entrant;
pub use self::fault::{Fault, FaultCause, GiveUp};
pub use self::game::{PlayedGame, PlayedWorld};
pub use self::labels::{Labels, UnprovedLabel};
pub use self::mistakes::{Example, MistakeGroup, Mistakes};
pub use self::outcomes::Outcomes;
pub use self::report::{FaultGroup, Figures, IgnoredAnswers, Report, best_report};
pub use self::runner::PlayError;
pub use self::stats::Stats;
pub use self::time::Time;
pub use self::worlds::{CachedWorlds, RandomWorlds, WorldSet};
