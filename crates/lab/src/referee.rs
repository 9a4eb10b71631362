//! What the worker is asked to do: play one game, score many, or run a stage's tests.

use std::ops::ControlFlow;

use masmorra_arena::{Arena, Entrant, Options, PlayedGame, WorldSet};
use masmorra_wumpus::{Rules, Setup};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::python::{self, Python};
use crate::scores::Scores;
use crate::trace::Trace;
use crate::words::Words;
use crate::{course, from_json, to_json, worlds};

/// Plays a student's code. It alone holds the mines. Each error is a sentence for the reader.
#[wasm_bindgen]
pub struct Referee {
    words: Words,
}

#[wasm_bindgen]
impl Referee {
    /// A referee that runs code in this interpreter.
    #[wasm_bindgen(constructor)]
    pub fn new(python: Python, words: Words) -> Self {
        python::install(python);
        Self { words }
    }

    /// The trace of a game in the world with this index, from 0.
    pub fn run(&self, code: &str, worlds: &str, index: u32) -> Result<String, String> {
        let worlds = worlds::parse(worlds, &self.words)?;
        let entrant = self.entrant(code, worlds.recipe.rules(), true)?;
        let game = play(entrant, &worlds.setup(index.into())?, index.into())?;
        Ok(to_json(&Trace { printed: python::take_printed(), ..Trace::of(&game, &self.words) }))
    }

    /// Plays a trace's game again, to add the agent's output and labels. It stays as it is if the agent plays otherwise.
    pub fn annotate(&self, code: &str, trace: &str) -> Result<String, String> {
        let mut trace: Trace = from_json(trace)?;
        let session = trace.session()?;
        let record = session.record();
        let game = play(self.entrant(code, record.setup.rules(), true)?, &record.setup, trace.world)?;
        if game.actions == record.actions && game.fault.is_some() == trace.fault.is_some() {
            trace.labels = Trace::of(&game, &self.words).labels;
            trace.printed = python::take_printed();
        } else {
            trace.remark = Some(self.words.get("played-otherwise"));
        }
        Ok(to_json(&trace))
    }

    /// The code's figures in all the worlds, beside those of the built-in agents.
    pub fn score(&self, code: &str, worlds: &str) -> Result<String, String> {
        let worlds = worlds::parse(worlds, &self.words)?;
        let entrant = self.entrant(code, worlds.recipe.rules(), false)?;
        Ok(to_json(&Scores::play(entrant, &worlds, &self.words)?))
    }

    /// The result of each test of the stage with this number.
    pub fn test(&self, code: &str, stage: usize) -> Result<String, String> {
        Ok(to_json(&course::test(stage, &self.entrant(code, Rules::Classic, true)?, &self.words)?))
    }
}

impl Referee {
    fn entrant(&self, code: &str, rules: Rules, is_live: bool) -> Result<Entrant, String> {
        let entrant = python::entrant(&self.words.get("your-agent"), code, is_live);
        if entrant.is_size_hidden && rules == Rules::Mine {
            return Err(self.words.get("mine-rules"));
        }
        Ok(entrant)
    }
}

/// Plays one world, with the random choices that the agent has when that is at `index` in a set.
fn play(entrant: Entrant, setup: &Setup, index: u64) -> Result<PlayedGame, String> {
    // An adapter's seed is the sum of the agents' seed and the world's index.
    let options = Options { seed: index, worst_games: 1, ..Options::default() };
    let reports = Arena::new(&[entrant], options).play(setup, &|| false, |_| ControlFlow::Continue(()));
    let game = reports.map_err(|error| error.to_string())?.remove(0).worst.remove(0);
    Ok(PlayedGame { world: index, ..game })
}
