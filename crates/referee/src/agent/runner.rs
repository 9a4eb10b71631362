//! An agent of either sort, built in or somebody's own, played through whole worlds.

use masmorra_core::Game;
use masmorra_core::text::quoted;
use masmorra_wumpus::{Action, AgentKind, Outcome, Refusal, Setup, Wumpus};

use super::fault::{Fault, FaultCause};
use super::program::AgentProgram;
use crate::process::StartError;

/// As much as dying costs, so that no agent gains by crashing.
const FAULT_PENALTY: i64 = 1000;

/// An agent that is ready to play one world after another.
pub enum AgentRunner {
    /// One of masmorra's own.
    BuiltIn {
        /// Which one.
        kind: AgentKind,
        /// The seed of its own choices, which start afresh in each world.
        seed: u64,
    },
    /// Somebody's command.
    Program(Box<AgentProgram>),
}

/// How a world went. After a fault the outcome and the score are the referee's, not the game's.
#[derive(Debug)]
pub struct WorldResult {
    /// `Dead` after a fault.
    pub outcome: Outcome,
    /// Includes the penalty for a fault.
    pub score: i64,
    /// How many actions were played.
    pub actions: usize,
    /// What the agent did wrong, if that lost the world.
    pub fault: Option<Box<Fault>>,
}

/// Why a world has no result.
#[derive(Debug, thiserror::Error)]
pub enum RunError {
    /// This command never ran.
    #[error("cannot start {command}: {1}", command = quoted(.0))]
    CannotStart(String, StartError),
    /// The rules refused this action.
    #[error("the agent chose {0}: {1}")]
    Refused(Action, Refusal),
}

impl AgentRunner {
    /// Plays a world to its end, and tells `on_action` of each action. `None` if `stop` says so first.
    pub fn play(
        &mut self,
        setup: &Setup,
        stop: impl Fn() -> bool,
        mut on_action: impl FnMut(Action),
    ) -> Result<Option<WorldResult>, RunError> {
        let mut game = Wumpus::new(setup);
        let mut built_in = None;
        loop {
            let view = game.view();
            let actions = view.journal.actions();
            if let Some(outcome) = game.status().outcome() {
                if let Self::Program(program) = self {
                    program.end(outcome, view.score);
                }
                return Ok(Some(WorldResult { outcome, score: view.score, actions, fault: None }));
            }
            if stop() {
                return Ok(None);
            }

            let action = match self {
                Self::BuiltIn { kind, seed } => {
                    let agent = built_in.get_or_insert_with(|| kind.start(*seed));
                    agent.act(view.journal)
                }
                Self::Program(program) => match program.act(view.journal, &stop) {
                    None => return Ok(None),
                    Some(Ok(action)) => action,
                    Some(Err(Fault { cause: FaultCause::CannotStart(reason), .. })) => {
                        return Err(RunError::CannotStart(program.command().to_owned(), reason));
                    }
                    Some(Err(fault)) => {
                        return Ok(Some(WorldResult {
                            outcome: Outcome::Dead,
                            score: view.score - FAULT_PENALTY,
                            actions,
                            fault: Some(Box::new(fault)),
                        }));
                    }
                },
            };
            game.play(action, drop).map_err(|refusal| RunError::Refused(action, refusal))?;
            on_action(action);
        }
    }
}
