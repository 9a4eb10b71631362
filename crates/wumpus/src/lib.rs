//! Wumpus World: enter the mine, take the gold, get out.
//!
//! Cells are counted from the entrance, which is always (0, 0) and is called `a1`. The `classic` rules
//! draw the mine with the entrance at the bottom, so their north is [`Dir::Down`](masmorra_core::Dir)
//! here; [`Rules::drawn`] converts.
//!
//! ```
//! use masmorra_core::Game;
//! use masmorra_wumpus::{Percepts, Rules, Setup, World, Wumpus};
//!
//! let mut game = Wumpus::new(&Setup::new(Rules::Mine, World::fixed())?);
//! game.play("right".parse()?, drop)?;
//! assert_eq!(game.view().journal.percepts(), Percepts::BREEZE);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod agent;
mod briefing;
mod distribution;
mod event;
mod facts;
mod file;
mod game;
mod generate;
mod grade;
mod hint;
mod journal;
mod layout;
mod names;
pub mod notes;
mod outcome;
mod packed;
mod percepts;
mod play;
mod proof;
mod reason;
mod recipe;
mod review;
mod rules;
mod scoring;
mod setup;
mod technique;
mod thing;
mod time_limit;
mod tournament;
mod world;

pub use action::Action;
pub use agent::{AgentKind, Decision, Expert, Goal, Policy, Reason, SolveError, Solver};
pub use briefing::Briefing;
pub use event::Event;
pub use file::{Expected, WorldError, WorldFault, WorldFile};
pub use game::{Refusal, View, Wumpus};
pub use generate::{GenerateError, PackedRecipe};
pub use grade::Grade;
pub use hint::Hint;
pub use journal::{Findings, Journal};
pub use outcome::Outcome;
pub use packed::{PackedGames, PackedStep, PackedWorld};
pub use percepts::Percepts;
pub use proof::{
    Answer, Clause, Counting, Justification, KnowledgeBase, Literal, LiteralError, PossibleMine, Proof,
    ProofError, Step, Symbol, Verdict,
};
pub use reason::{Deduction, Evidence, Odds};
pub use recipe::{Difficulty, Guarantee, Recipe, RecipeError, RecipeOptions};
pub use review::{Mistake, MistakeKind, Review, TooLargeToReview};
pub use rules::{Rules, SizeRefused};
pub use scoring::{Scoring, ScoringRefused};
pub use setup::Setup;
pub use technique::Technique;
pub use thing::Thing;
pub use time_limit::TimeLimit;
pub use world::{CellName, Contents, Counts, ENTRANCE, World};
