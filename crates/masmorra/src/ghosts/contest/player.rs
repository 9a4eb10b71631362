//! One side of a match: a level of our own engine, or somebody's program.

use std::fmt;
use std::str::FromStr;
use std::time::{Duration, Instant};

use masmorra_core::Session;
use masmorra_core::text::{printable, quoted};
use masmorra_ghosts::{Action, Engine, Ghosts, Level, Limits};

use super::program::Program;
use crate::ghosts::DEFAULT_HASH;

pub(super) type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

#[derive(Clone)]
pub(super) enum Entrant {
    Level(Level),
    Command(String),
}

/// What an action may take.
#[derive(Clone, Copy)]
pub(super) enum Pace {
    Time(Duration),
    Nodes(u64),
}

/// Why no action was played.
pub(super) enum Halt {
    /// The match is over.
    Stopped,
    CannotStart(String),
    /// What the program did to lose the game, as a clause without its subject.
    Fault(String),
}

pub(super) struct Player<'a> {
    pub(super) entrant: &'a Entrant,
    stop: Stop<'a>,
    engine: Option<Engine>,
    program: Option<Program<'a>>,
    seed: u64,
    /// Whether it has yet to act in this game.
    fresh: bool,
}

impl<'a> Player<'a> {
    pub(super) fn new(entrant: &'a Entrant, stop: Stop<'a>) -> Self {
        Self { entrant, stop, engine: None, program: None, seed: 0, fresh: true }
    }

    pub(super) fn new_game(&mut self, seed: u64) {
        (self.seed, self.fresh) = (seed, true);
    }

    /// Plays one action. A program that fails is killed, and started again when it is next needed.
    pub(super) fn act(
        &mut self,
        session: &mut Session<Ghosts>,
        pace: Pace,
        timeout: Duration,
    ) -> Result<(), Halt> {
        let fresh = std::mem::take(&mut self.fresh);
        match self.entrant {
            Entrant::Level(level) => {
                let action = self.search(session.game(), *level, pace, fresh).ok_or(Halt::Stopped)?;
                play(session, action)
            }
            Entrant::Command(command) => {
                let mut program = match self.program.take() {
                    Some(program) => program,
                    None => Program::start(command, session.record().setup.variant, timeout, self.stop)?,
                };
                if fresh {
                    program.new_game()?;
                }
                let word = program.best(&session.record().actions, pace)?;
                let unknown = |_| Halt::Fault(format!("answered {}, which is no action", quoted(&word)));
                play(session, word.parse().map_err(unknown)?)?;
                self.program = Some(program);
                Ok(())
            }
        }
    }

    fn search(&mut self, game: &Ghosts, level: Level, pace: Pace, fresh: bool) -> Option<Action> {
        let engine = self.engine.get_or_insert_with(|| Engine::new(DEFAULT_HASH));
        if fresh {
            engine.clear();
        }
        let (time, nodes) = match pace {
            Pace::Time(time) => (time, u64::MAX),
            Pace::Nodes(nodes) => (Duration::MAX, nodes),
        };
        let limits = Limits { level, nodes, seed: self.seed, ..Limits::default() };
        let (began, stop) = (Instant::now(), self.stop);
        engine
            .search(game, &limits, &|| stop() || began.elapsed() >= time, &mut |_| {})
            .best()
            .filter(|_| !stop())
    }
}

impl Drop for Player<'_> {
    fn drop(&mut self) {
        if let Some(program) = self.program.take() {
            program.quit();
        }
    }
}

fn play(session: &mut Session<Ghosts>, action: Action) -> Result<(), Halt> {
    let refused = |refusal| Halt::Fault(format!("played `{action}`, which is not allowed: {refusal}"));
    session.play(action, drop).map_err(refused)
}

impl FromStr for Entrant {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim() {
            "" => Err("give a level from 1 to 5, or a command"),
            number if number.parse::<f64>().is_ok() => number.parse().map(Self::Level),
            command => Ok(Self::Command(command.to_owned())),
        }
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => write!(f, "level {level}"),
            Self::Command(command) => f.write_str(&printable(command)),
        }
    }
}
