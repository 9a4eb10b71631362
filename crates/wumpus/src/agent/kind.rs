//! The list of built-in agents.

use std::fmt;
use std::str::FromStr;

use masmorra_core::Rng;
use masmorra_core::text::quoted;

use super::Agent;
use super::goal_based::GoalBasedAgent;
use super::logic::Logic;
use super::optimal::{OptimalAgent, Unsolvable, optimal_score_with};
use super::planner::Planner;
use super::random::RandomAgent;
use super::reactive::ReactiveAgent;
use super::reflex::ReflexAgent;
use crate::{Briefing, Scoring};

/// The built-in agents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AgentKind {
    /// Walks at random, takes gold that it stands on, and leaves only with gold.
    Random,
    /// Wanders, keeps to cells that it knows when it senses danger until nothing else is left, and never
    /// leaves without gold.
    Reactive,
    /// Deduces all that can be deduced, never takes a risk, and leaves when nothing safe remains.
    Logic,
    /// Works out probabilities, and takes the risks and shots that pay. Under `uci` it assumes the
    /// tournament's sizes and swapped pits until its percepts say otherwise.
    Planner,
    /// `Planner`, without the assumption about swapped pits.
    PlainPlanner,
    /// The best expected score there is, for `classic` up to 4x4.
    Optimal,
    /// Remembers nothing, and follows a table of if-then rules.
    Reflex,
}

impl AgentKind {
    /// Every built-in agent.
    pub const ALL: &[Self] = &[
        Self::Random,
        Self::Reactive,
        Self::Logic,
        Self::Planner,
        Self::PlainPlanner,
        Self::Optimal,
        Self::Reflex,
    ];

    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Reactive => "reactive",
            Self::Logic => "logic",
            Self::Planner => "planner",
            Self::PlainPlanner => "planner-plain",
            Self::Optimal => "optimal",
            Self::Reflex => "reflex",
        }
    }

    /// Refuses a game that this agent cannot play, and does any long preparation, which for `Optimal` is a
    /// few seconds once for each size. An agent that is started in a refused game just climbs out.
    pub fn prepare(self, briefing: Briefing) -> Result<(), Unsolvable> {
        self.prepare_with(briefing, Scoring::default())
    }

    /// The same as [`prepare`](Self::prepare), for either scoring.
    pub fn prepare_with(self, briefing: Briefing, scoring: Scoring) -> Result<(), Unsolvable> {
        if self == Self::Optimal {
            optimal_score_with(briefing, scoring)?;
        }
        Ok(())
    }

    /// A fresh agent for one game. The same seed and percepts give the same actions.
    pub fn start(self, seed: u64) -> Box<dyn Agent> {
        // Worlds use the streams from 0 up, so the last one keeps an agent's luck apart from the world's.
        let rng = Rng::stream(seed, u64::MAX);
        match self {
            Self::Random => Box::new(RandomAgent::new(rng)),
            Self::Reactive => Box::new(ReactiveAgent::new(rng)),
            Self::Logic => Box::new(GoalBasedAgent::new(Logic)),
            Self::Planner => Box::new(GoalBasedAgent::new(Planner { swapped_pits: true, rng })),
            Self::PlainPlanner => Box::new(GoalBasedAgent::new(Planner { swapped_pits: false, rng })),
            Self::Optimal => Box::new(OptimalAgent::default()),
            Self::Reflex => Box::new(ReflexAgent::new(rng)),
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
