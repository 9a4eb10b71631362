//! An agent of either sort, built in or somebody's own, played through whole worlds.

use std::sync::Arc;
use std::time::{Duration, Instant};

use masmorra_core::Game;
use masmorra_wumpus::{Action, Agent, AgentKind, Outcome, Refusal, Setup, Solver, Wumpus};

use super::fault::{Fault, FaultCause};
use super::message::Attempt;
use super::program::AgentProgram;
use super::supervisor::Supervisor;
use masmorra_process::StartError;

/// As much as dying costs, so that no agent gains by crashing.
pub(crate) const FAULT_PENALTY: i64 = 1000;

/// Whoever chooses the actions.
pub enum Player {
    /// One of masmorra's own, which starts each game afresh.
    BuiltIn(AgentKind, Solver),
    /// Somebody's program, with the supervisor that all its runners share.
    Program(Box<AgentProgram>, Arc<Supervisor>),
}

/// An agent that is ready to play one world after another.
pub struct AgentRunner {
    player: Player,
    seed: u64,
    tries: u32,
    /// The actions of the present game.
    actions: Vec<Action>,
}

/// How a game went. After a fault the outcome and the score are the referee's, not the game's.
#[derive(Debug)]
pub struct GameResult {
    /// `Dead` after a fault.
    pub outcome: Outcome,
    /// Includes the penalty for a fault.
    pub score: i64,
    /// How many actions were played.
    pub actions: usize,
    /// What the agent did wrong, if that lost the game.
    pub fault: Option<Box<Fault>>,
}

/// Why a world has no result.
#[derive(Debug, thiserror::Error)]
pub enum RunError {
    /// The agent's command never ran.
    #[error("{0}")]
    CannotStart(StartError),
    /// The rules refused this action.
    #[error("the agent chose {0}: {1}")]
    Refused(Action, Refusal),
    /// The stop condition held.
    #[error("the game was stopped")]
    Stopped,
}

impl GameResult {
    /// A game that counts as failed before its first action.
    pub fn forfeited(cause: FaultCause) -> Self {
        Self::failed(0, 0, cause.into())
    }

    /// False if it was forfeited.
    pub fn was_played(&self) -> bool {
        self.fault.as_ref().is_none_or(|fault| fault.cause.is_breach())
    }

    fn failed(score: i64, actions: usize, fault: Fault) -> Self {
        Self { outcome: Outcome::Dead, score: score - FAULT_PENALTY, actions, fault: Some(Box::new(fault)) }
    }
}

impl AgentRunner {
    /// `seed` is for the agent's own choices. It gets so many tries at each world.
    pub fn new(player: Player, seed: u64, tries: u32) -> Self {
        Self { player, seed, tries, actions: Vec::new() }
    }

    /// Plays each try at the world with this number, and tells `on_game` its result and its actions.
    pub fn play_world(
        &mut self,
        setup: &Setup,
        world: u64,
        stop: impl Fn() -> bool,
        mut on_game: impl FnMut(GameResult, &[Action]),
    ) -> Result<(), RunError> {
        let mut has_failed = false;
        for number in 1..=self.tries {
            self.actions.clear();
            let result = match &mut self.player {
                // What it had learnt of this world is gone with its process.
                _ if has_failed => GameResult::forfeited(FaultCause::EarlierTryFailed),
                Player::BuiltIn(kind, solver) => {
                    let seed = self.seed.wrapping_add((number - 1).into());
                    play_built_in(kind.start(seed, solver), setup, &stop, &mut self.actions)?
                }
                Player::Program(program, supervisor) => {
                    program.begin(Attempt { number, tries: self.tries, seed: self.seed.wrapping_add(world) });
                    play_supervised(program, supervisor, setup, world, &stop, &mut self.actions)?
                }
            };
            has_failed |= result.fault.is_some();
            on_game(result, &self.actions);
        }
        Ok(())
    }

    /// Lets a program end, and returns the last lines that it printed.
    pub fn finish(self) -> Vec<String> {
        match self.player {
            Player::BuiltIn(..) => Vec::new(),
            Player::Program(mut program, _) => program.finish(),
        }
    }
}

fn play_built_in(
    mut agent: Box<dyn Agent>,
    setup: &Setup,
    stop: impl Fn() -> bool,
    actions: &mut Vec<Action>,
) -> Result<GameResult, RunError> {
    let mut game = Wumpus::new(setup);
    loop {
        if let Some(result) = finished(&game) {
            return Ok(result);
        }
        if stop() {
            return Err(RunError::Stopped);
        }
        play(agent.act(game.view().journal), &mut game, actions)?;
    }
}

fn play_supervised(
    program: &mut AgentProgram,
    supervisor: &Supervisor,
    setup: &Setup,
    world: u64,
    stop: impl Fn() -> bool,
    actions: &mut Vec<Action>,
) -> Result<GameResult, RunError> {
    if let Some(reason) = supervisor.cutoff_before(world).or(supervisor.spent_budget(Duration::ZERO)) {
        return Ok(GameResult::forfeited(FaultCause::GivenUp(reason)));
    }
    let started = Instant::now();
    let give_up = || supervisor.cutoff_before(world).or(supervisor.spent_budget(started.elapsed()));
    let result = match play_program(program, setup, || stop() || give_up().is_some(), actions) {
        Err(RunError::Stopped) => {
            program.abandon();
            actions.clear();
            GameResult::forfeited(FaultCause::GivenUp(give_up().ok_or(RunError::Stopped)?))
        }
        played => played?,
    };
    supervisor.add_time(started.elapsed());
    if let Some(fault) = result.fault.as_ref().filter(|fault| fault.cause.is_breach()) {
        supervisor.add_fault(world, &fault.cause);
    }
    Ok(result)
}

fn play_program(
    program: &mut AgentProgram,
    setup: &Setup,
    stop: impl Fn() -> bool,
    actions: &mut Vec<Action>,
) -> Result<GameResult, RunError> {
    let mut game = Wumpus::new(setup);
    loop {
        if let Some(result) = finished(&game) {
            program.end(result.outcome, result.score);
            return Ok(result);
        }
        match program.act(game.view().journal, &stop).ok_or(RunError::Stopped)? {
            Ok(action) => play(action, &mut game, actions)?,
            Err(Fault { cause: FaultCause::CannotStart(reason), .. }) => {
                return Err(RunError::CannotStart(reason));
            }
            Err(fault) => return Ok(GameResult::failed(game.view().score, actions.len(), fault)),
        }
    }
}

fn play(action: Action, game: &mut Wumpus, actions: &mut Vec<Action>) -> Result<(), RunError> {
    game.play(action, drop).map_err(|refusal| RunError::Refused(action, refusal))?;
    actions.push(action);
    Ok(())
}

fn finished(game: &Wumpus) -> Option<GameResult> {
    let outcome = game.status().outcome()?;
    let view = game.view();
    Some(GameResult { outcome, score: view.score, actions: view.journal.actions(), fault: None })
}
