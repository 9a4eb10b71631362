//! A named test of an agent's behaviour.

use std::ops::ControlFlow;
use std::slice;

use fluent_bundle::FluentArgs;
use masmorra_arena::{Arena, Entrant, Options, PlayError, PlayedGame};
use masmorra_core::{Pos, Record};
use masmorra_scene::Language;
use masmorra_wumpus::Wumpus;
use masmorra_wumpus::notes::SHOW;

use crate::judge::{Breach, first_breach};
use crate::mines::Mines;
use crate::rule::Rule;
use crate::words::say;

/// Some mines, and what an agent must do in them.
#[derive(Debug)]
pub struct Test {
    pub(crate) name: &'static str,
    pub(crate) mines: Mines,
    pub(crate) rules: &'static [Rule],
}

/// How a test went.
#[derive(Debug)]
pub enum Verdict {
    /// The agent did all that the test asks.
    Passed,
    /// The agent did not, first in this way.
    Failed(Box<Failure>),
    /// The caller stopped the test before it could tell.
    Stopped,
}

/// What went wrong in a test, and where to see it.
#[derive(Debug)]
pub struct Failure {
    /// A sentence or two of plain, printable text.
    pub message: String,
    /// The game that shows it. A fault's `output` has the traceback.
    pub game: PlayedGame,
    /// The number of the action that went wrong, from 1. After a fault, that action was never played.
    pub action: usize,
    /// The cell that the message is about.
    pub cell: Option<Pos>,
}

impl Test {
    /// The test's name, such as `grabs-the-gold`, which is the same in every language.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// A sentence that says what the test asks.
    pub fn description(&self, language: Language) -> String {
        say(language, self.name, &FluentArgs::new())
    }

    /// Starts one agent of the entrant, and plays it in the test's mines until it fails in one.
    pub fn run(
        &self,
        entrant: &Entrant,
        language: Language,
        stop: &(dyn Fn() -> bool + Sync),
    ) -> Result<Verdict, PlayError> {
        let setups = self.mines.setups();
        let mut passed = 0;
        let mut failure = None;
        Arena::new(slice::from_ref(entrant), Options::default()).play(&setups, stop, |world| {
            let game = &world.tries_by_entrant().next().expect("one entrant has played")[0];
            let Some(Breach { action, complaint }) = first_breach(game, self.rules) else {
                passed += 1;
                return ControlFlow::Continue(());
            };
            let message = complaint.message(language);
            failure = Some(Failure { message, game: game.clone(), action, cell: complaint.cell() });
            ControlFlow::Break(())
        })?;
        Ok(match failure {
            Some(failure) => Verdict::Failed(Box::new(failure)),
            None if passed == setups.len() => Verdict::Passed,
            None => Verdict::Stopped,
        })
    }
}

impl Failure {
    /// The game's record, whose replay opens at the action that went wrong.
    pub fn record(&self, agent: &str) -> Record<Wumpus> {
        let mut record = self.game.session(agent).record().clone();
        record.notes.set(SHOW, self.action);
        record
    }
}
