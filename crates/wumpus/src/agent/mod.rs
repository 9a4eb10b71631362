//! Programs that explore. An agent is given the [`Journal`] and nothing else.

mod reactive;

use std::fmt;
use std::str::FromStr;

use masmorra_core::Rng;
use masmorra_core::text::quoted;

use crate::{Action, Journal};

/// An explorer for one game.
pub trait Agent: Send {
    /// Chooses the next action. It is called once for each action of the game, in order.
    fn act(&mut self, journal: &Journal) -> Action;
}

/// The built-in agents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AgentKind {
    /// Wanders, keeps to cells that it knows when it senses danger, and never leaves without gold.
    Reactive,
}

impl AgentKind {
    /// Every built-in agent.
    pub const ALL: &[Self] = &[Self::Reactive];

    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Reactive => "reactive",
        }
    }

    /// A fresh agent for one game. The same seed and percepts give the same actions.
    pub fn start(self, seed: u64) -> Box<dyn Agent> {
        // Worlds use the streams from 0 up, so the last one keeps an agent's luck apart from the world's.
        let rng = Rng::stream(seed, u64::MAX);
        match self {
            Self::Reactive => Box::new(reactive::Reactive::new(rng)),
        }
    }
}

impl fmt::Display for AgentKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for AgentKind {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found = Self::ALL.iter().copied().find(|kind| kind.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| format!("{} is no agent", quoted(name)))
    }
}
