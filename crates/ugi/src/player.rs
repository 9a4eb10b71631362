//! One side of a match: a level of our own engine, or somebody's program.

use std::str::FromStr;
use std::time::{Duration, Instant};
use std::{fmt, mem};

use masmorra_core::Session;
use masmorra_core::text::printable;
use masmorra_ghosts::{Engine, Ghosts, Level, Limits, Variant};
use masmorra_process::Echo;

use crate::fault::{EngineFault, PlayerError};
use crate::program::{ActionLimit, EngineProgram, TimeControl};
use crate::replies::play_bestmove;
use crate::{DEFAULT_HASH, seed_at};

/// An engine as a user names it. It displays safely.
#[derive(Clone, Debug)]
pub enum EngineSpec {
    /// Our own, in this process.
    Level(Level),
    /// A shell command that speaks UGI.
    Command(String),
}

impl FromStr for EngineSpec {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim() {
            "" => Err("give a level from 1 to 5, or a command"),
            number if number.parse::<f64>().is_ok() => number.parse().map(Self::Level),
            command => Ok(Self::Command(command.to_owned())),
        }
    }
}

impl fmt::Display for EngineSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => write!(f, "level {level}"),
            Self::Command(command) => f.write_str(&printable(command)),
        }
    }
}

/// An engine that is ready to play one game after another. At the latest, it starts when it first has to act.
pub struct MatchPlayer<'a> {
    pub(crate) spec: &'a EngineSpec,
    control: TimeControl,
    echo: Option<Echo>,
    stop: &'a (dyn Fn() -> bool + Sync),
    engine: Option<Engine>,
    program: Option<EngineProgram<'a>>,
    /// The end of the standard error of the last process that has ended.
    last_output: Vec<String>,
    seed: u64,
    has_acted_in_game: bool,
}

impl<'a> MatchPlayer<'a> {
    /// `echo` is given a program's standard error as it comes, and `stop` abandons the game in play.
    pub fn new(
        spec: &'a EngineSpec,
        control: TimeControl,
        echo: Option<Echo>,
        stop: &'a (dyn Fn() -> bool + Sync),
    ) -> Self {
        Self {
            spec,
            control,
            echo,
            stop,
            engine: None,
            program: None,
            last_output: Vec::new(),
            seed: 0,
            has_acted_in_game: false,
        }
    }

    /// `seed` varies a lower level's mistakes.
    pub(crate) fn new_game(&mut self, seed: u64) {
        self.seed = seed;
        self.has_acted_in_game = false;
    }

    /// Starts a program now, so that one which does not speak UGI is found out before the game.
    pub fn start(&mut self, variant: Variant) -> Result<(), PlayerError> {
        match self.spec {
            EngineSpec::Level(_) => Ok(()),
            EngineSpec::Command(command) => self.talk(command, variant, |_| Ok(())),
        }
    }

    /// Ends a program, and returns the last lines of its standard error.
    pub fn close(mut self) -> Vec<String> {
        self.program.take().map_or_else(|| mem::take(&mut self.last_output), EngineProgram::quit)
    }

    /// Plays one action, in a game that began in the empty castle.
    pub fn act(&mut self, session: &mut Session<Ghosts>) -> Result<(), PlayerError> {
        match self.spec {
            EngineSpec::Level(level) => self.act_by_search(session, *level)?,
            EngineSpec::Command(command) => self.act_by_program(session, command)?,
        }
        self.has_acted_in_game = true;
        Ok(())
    }

    fn act_by_search(&mut self, session: &mut Session<Ghosts>, level: Level) -> Result<(), PlayerError> {
        let engine = self.engine.get_or_insert_with(|| Engine::new(DEFAULT_HASH));
        if !self.has_acted_in_game {
            engine.clear();
        }
        let (time, nodes) = match self.control.limit {
            ActionLimit::Time(time) => (time, u64::MAX),
            ActionLimit::Nodes(nodes) => (Duration::MAX, nodes),
        };
        let limits = Limits { level, nodes, seed: seed_at(level, self.seed), ..Limits::default() };
        let stop = self.stop;
        let started = Instant::now();
        let analysis =
            engine.search(session.game(), &limits, &|| stop() || started.elapsed() >= time, &mut |_| {});
        if stop() {
            return Err(PlayerError::Stopped);
        }
        let action = analysis.best().ok_or(PlayerError::Stopped)?;
        session.play(action, drop).map_err(|refusal| EngineFault::IllegalAction(action, refusal))?;
        Ok(())
    }

    fn act_by_program(&mut self, session: &mut Session<Ghosts>, command: &'a str) -> Result<(), PlayerError> {
        let is_new_game = !self.has_acted_in_game;
        self.talk(command, session.record().setup.variant, |program| {
            if is_new_game {
                program.new_game()?;
            }
            let word = program.bestmove(&session.record().actions)?;
            Ok(play_bestmove(session, &word)?)
        })
    }

    /// Starts the program unless it is running. One that fails is killed, and started again when it is next needed.
    fn talk(
        &mut self,
        command: &'a str,
        variant: Variant,
        exchange: impl FnOnce(&mut EngineProgram) -> Result<(), PlayerError>,
    ) -> Result<(), PlayerError> {
        let result = match &mut self.program {
            Some(program) => exchange(program),
            None => {
                let program = EngineProgram::spawn(command, self.control, self.echo.clone(), self.stop)?;
                let program = self.program.insert(program);
                program.handshake(variant).and_then(|()| exchange(program))
            }
        };
        if result.is_err()
            && let Some(program) = self.program.take()
        {
            self.last_output = program.kill();
        }
        result
    }
}

impl Drop for MatchPlayer<'_> {
    fn drop(&mut self) {
        if let Some(program) = self.program.take() {
            program.quit();
        }
    }
}
