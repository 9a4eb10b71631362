//! What is known of a game once it is over.

use std::sync::Arc;

use masmorra_core::Session;
use masmorra_core::notes::FAULT;
use masmorra_wumpus::notes::AGENT;
use masmorra_wumpus::{Action, Mistake, Outcome, Setup, Wumpus};

use crate::fault::{Fault, FaultCause};
use crate::labels::Labels;
use crate::time::Time;

/// As much as dying costs, so that no agent gains by crashing.
pub(crate) const FAULT_PENALTY: i64 = 1000;

/// One try at a world. After a fault the outcome and the score are the referee's, not the rules'.
#[derive(Clone, Debug)]
pub struct PlayedGame {
    /// The world's index in its set.
    pub world: u64,
    /// The world, with the rules and the scoring that this agent had.
    pub setup: Setup,
    /// The actions, up to any fault.
    pub actions: Vec<Action>,
    /// The labels with which each action was chosen, up to the last that had any.
    pub labels: Vec<Labels>,
    /// `Dead` after a fault, and in a game that was not played.
    pub outcome: Outcome,
    /// The score, less the penalty for a fault.
    pub score: i64,
    /// What the agent did wrong, if that lost the game.
    pub fault: Option<Arc<Fault>>,
    /// The actions that the percepts spoke against. Empty in a mine that is too large to review.
    pub mistakes: Vec<Mistake>,
    /// The time that counts against the agent's budget.
    pub time: Time,
    /// What the student's code first returned that its shell takes for no action, and lets cost a point.
    pub ignored_answer: Option<String>,
}

/// Every entrant's games in one world.
#[derive(Debug)]
pub struct PlayedWorld {
    /// The world's index in its set.
    pub index: u64,
    pub(crate) tries: usize,
    /// Each entrant's tries, one entrant after another.
    pub(crate) games: Vec<PlayedGame>,
}

impl PlayedGame {
    /// A game that ends before its first action. It counts as failed, unless the agent's time had run out.
    pub(crate) fn forfeited(world: u64, setup: Setup, cause: FaultCause) -> Self {
        Self {
            world,
            setup,
            actions: Vec::new(),
            labels: Vec::new(),
            outcome: Outcome::Dead,
            score: if cause.leaves_unplayed() { 0 } else { -FAULT_PENALTY },
            fault: Some(Arc::new(cause.into())),
            mistakes: Vec::new(),
            time: Time::default(),
            ignored_answer: None,
        }
    }

    /// False if the game was forfeited.
    pub fn was_played(&self) -> bool {
        self.fault.as_ref().is_none_or(|fault| fault.cause.is_breach())
    }

    /// Whether the agent's time had run out, so that the game scores 0 and has no outcome.
    pub fn is_unplayed(&self) -> bool {
        self.fault.as_ref().is_some_and(|fault| fault.cause.leaves_unplayed())
    }

    /// What the agent did wrong in this very game.
    pub fn breach(&self) -> Option<&Arc<Fault>> {
        self.fault.as_ref().filter(|fault| fault.cause.is_breach())
    }

    /// The game for a replay, with notes of the agent's name and of any fault.
    pub fn session(&self, agent: &str) -> Session<Wumpus> {
        let mut session = Session::new(self.setup.clone());
        session.notes_mut().set(AGENT, agent.to_owned());
        if let Some(fault) = &self.fault {
            session.notes_mut().set(FAULT, fault.cause.to_string());
        }
        for &action in &self.actions {
            session.play(action, drop).expect("the rules have accepted these actions before");
        }
        session
    }
}

impl PlayedWorld {
    /// Each entrant's tries, in the order of the entrants.
    pub fn tries_by_entrant(&self) -> impl Iterator<Item = &[PlayedGame]> {
        self.games.chunks(self.tries)
    }

    /// Each entrant's scores added up over its tries, in the order of the entrants.
    pub fn totals(&self) -> impl Iterator<Item = i64> {
        self.tries_by_entrant().map(|tries| tries.iter().map(|game| game.score).sum())
    }
}
