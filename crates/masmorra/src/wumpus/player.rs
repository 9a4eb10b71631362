//! An agent of either sort, built in or somebody's own, played through one world.

use std::fmt;
use std::time::Duration;

use masmorra_core::text::{printable, quoted};
use masmorra_core::{Game, Session};
use masmorra_wumpus::{Action, AgentKind, Briefing, Outcome, Setup, Wumpus};

use super::fault::{Cause, Fault};
use super::program::Program;
use crate::failure::{Failure, Result};
use crate::{limits, output};

/// As much as dying, so that no agent gains by crashing.
const FAULT_COST: i64 = 1000;

#[derive(clap::Args)]
pub(crate) struct TimeoutArg {
    /// How long a program may take over each answer
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = timeout, requires = "exec")]
    pub(super) timeout: Duration,
}

fn timeout(text: &str) -> std::result::Result<Duration, String> {
    Some(limits::seconds(text)?).filter(|time| !time.is_zero()).ok_or("no program answers in no time".into())
}

/// Parses the value of `--exec`.
pub(super) fn command(text: &str) -> std::result::Result<String, &'static str> {
    if text.trim().is_empty() {
        Err("give a command, such as \"python3 agent.py\"")
    } else {
        Ok(text.to_owned())
    }
}

/// An agent as the command line names it.
#[derive(Clone)]
pub(super) enum Entrant {
    BuiltIn(AgentKind),
    Command(String),
}

impl Entrant {
    /// The name as it was given. `Display` makes it safe to print.
    pub(super) fn name(&self) -> &str {
        match self {
            Self::BuiltIn(kind) => kind.name(),
            Self::Command(command) => command,
        }
    }

    /// Refuses a game that the agent cannot play, and does its long preparation.
    pub(super) fn prepare(&self, briefing: Briefing) -> Result {
        match self {
            Self::BuiltIn(kind) => kind.prepare(briefing).map_err(Failure::usage),
            Self::Command(_) => Ok(()),
        }
    }

    pub(super) fn player(&self, seed: u64, timeout: Duration) -> Player<'_> {
        match self {
            Self::BuiltIn(kind) => Player::BuiltIn(*kind, seed),
            Self::Command(command) => Player::Program(command, Box::new(Program::new(command, timeout))),
        }
    }

    /// The record of a game that this agent played.
    pub(super) fn session(
        &self,
        setup: Setup,
        actions: &[Action],
        ending: &Ending,
    ) -> Result<Session<Wumpus>> {
        let mut session = Session::new(setup);
        session.set_note("agent", self.name());
        if let Some(fault) = &ending.fault {
            session.set_note("fault", &fault.cause.to_string());
        }
        actions.iter().try_for_each(|&action| session.play(action, drop)).map_err(Failure::usage)?;
        Ok(session)
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(self.name()))
    }
}

/// Shows a spinner during the work, since optimal play on 4x4 takes seconds to find.
pub(super) fn thinking<T>(work: impl FnOnce() -> T) -> T {
    let spinner = output::spinner("thinking");
    spinner.enable_steady_tick(Duration::from_millis(100));
    work()
}

/// An agent that is ready to play one world after another.
pub(super) enum Player<'a> {
    BuiltIn(AgentKind, u64),
    Program(&'a str, Box<Program>),
}

/// How a world went.
pub(super) struct Ending {
    pub(super) outcome: Outcome,
    pub(super) score: i64,
    pub(super) actions: usize,
    pub(super) fault: Option<Box<Fault>>,
}

impl Player<'_> {
    /// Plays a world to its end, or gives `None` if `give_up` says so first. Tells `note` of each action.
    pub(super) fn play(
        &mut self,
        setup: &Setup,
        give_up: impl Fn() -> bool,
        mut note: impl FnMut(Action),
    ) -> Result<Option<Ending>> {
        let (mut game, mut agent) = (Wumpus::new(setup), None);
        loop {
            let view = game.view();
            let (score, actions) = (view.score, view.journal.actions());
            if let Some(outcome) = game.status().outcome() {
                if let Self::Program(_, program) = self {
                    program.end(outcome, score);
                }
                return Ok(Some(Ending { outcome, score, actions, fault: None }));
            }
            let action = match self {
                _ if give_up() => return Ok(None),
                Self::BuiltIn(kind, seed) => agent.get_or_insert_with(|| kind.start(*seed)).act(view.journal),
                Self::Program(command, program) => match program.act(view.journal, &give_up) {
                    None => return Ok(None),
                    Some(Ok(action)) => action,
                    Some(Err(Fault { cause: Cause::CannotStart(reason), .. })) => {
                        return Err(Failure::Usage(format!("cannot start {}: {reason}", quoted(command))));
                    }
                    Some(Err(fault)) => {
                        let (score, fault) = (score - FAULT_COST, Some(Box::new(fault)));
                        return Ok(Some(Ending { outcome: Outcome::Dead, score, actions, fault }));
                    }
                },
            };
            game.play(action, drop)
                .map_err(|refusal| Failure::Rejected(format!("the agent chose {action}: {refusal}")))?;
            note(action);
        }
    }
}
