//! One agent's play in one world after another.

use std::io;
use std::sync::Arc;
use std::task::Poll;

use masmorra_core::Game;
use masmorra_core::text::quoted;
use masmorra_wumpus::{Outcome, Review, Setup, Wumpus};

use crate::agent::{Agent, Attempt};
use crate::entrant::Entrant;
use crate::fault::{Fault, FaultCause, GiveUp};
use crate::game::{FAULT_PENALTY, PlayedGame};
use crate::labels::Labels;
use crate::mistakes::keep_if_also_mistaken;
use crate::time::Time;

/// Why a set of worlds could not be played through.
#[derive(Debug, thiserror::Error)]
pub enum PlayError {
    /// A world could not be made or read, for this reason.
    #[error("{0}")]
    World(String),
    /// An agent's command never ran.
    #[error("cannot start {}: {reason}", quoted(.agent))]
    CannotStart {
        /// The entrant's name.
        agent: String,
        /// The system's reason.
        reason: String,
    },
    /// The system gave no thread.
    #[error("cannot start a thread: {0}")]
    Thread(io::Error),
}

/// What ends a game before the rules or the agent do.
pub(crate) struct Interruptions<'a> {
    /// Whether the whole run is to stop.
    pub(crate) stop: &'a dyn Fn() -> bool,
    /// Why the agent plays no more, given its time in the present world.
    pub(crate) give_up: &'a dyn Fn(Time) -> Option<GiveUp>,
}

/// An entrant's agent on one thread.
pub(crate) struct Runner<'a> {
    entrant: &'a Entrant,
    agent: Box<dyn Agent>,
    /// The agent's time in the games that have been returned.
    time_booked: Time,
    output: Vec<String>,
}

impl<'a> Runner<'a> {
    pub(crate) fn new(entrant: &'a Entrant) -> Self {
        Self { entrant, agent: entrant.start(), time_booked: Time::default(), output: Vec::new() }
    }

    /// Adds each try at a world to `games`, from the `first` on. Returns false if the run was stopped.
    pub(crate) fn play_world(
        &mut self,
        world: &Setup,
        first: Attempt,
        interruptions: &Interruptions,
        games: &mut Vec<PlayedGame>,
    ) -> Result<bool, PlayError> {
        let time_before = self.time_booked;
        let mut forfeit = None;
        for number in 1..=first.tries {
            let setup = self.entrant.setup(world);
            if let Some(cause) = forfeit.clone() {
                games.push(PlayedGame::forfeited(first.world, setup, cause));
                continue;
            }
            let attempt = Attempt { number, ..first };
            let Some(mut game) = self.play_game(setup, attempt, time_before, interruptions)? else {
                return Ok(false);
            };
            game.time = self.agent.time_used().since(self.time_booked);
            self.time_booked += game.time;
            if game.setup.rules() != world.rules() {
                keep_if_also_mistaken(&mut game, world);
            }
            forfeit = game.fault.as_ref().map(|fault| match fault.cause {
                FaultCause::GivenUp(reason) => FaultCause::GivenUp(reason),
                // What it had learnt of this world is gone with its process.
                _ => FaultCause::EarlierTryFailed,
            });
            games.push(game);
        }
        Ok(true)
    }

    /// Lets the agent end, and returns the last lines that it printed.
    pub(crate) fn finish(mut self) -> Vec<String> {
        self.end_agent();
        self.output
    }

    /// `None` if the run was stopped. `time_before` is the agent's time before this world.
    fn play_game(
        &mut self,
        setup: Setup,
        attempt: Attempt,
        time_before: Time,
        interruptions: &Interruptions,
    ) -> Result<Option<PlayedGame>, PlayError> {
        if let Some(reason) = (interruptions.give_up)(self.time_booked.since(time_before)) {
            return Ok(Some(self.give_up(attempt.world, setup, reason)));
        }
        let mut game = Wumpus::new(&setup);
        let mut review = Review::new(game.view().journal).ok();
        let mut actions = Vec::new();
        let mut labels = Vec::new();
        self.agent.begin(attempt);
        let ending = loop {
            if let Some(outcome) = game.status().outcome() {
                self.agent.end(outcome, game.view().score);
                break Ok(outcome);
            }
            if (interruptions.stop)() {
                return Ok(None);
            }
            match self.agent.poll(game.view()) {
                Poll::Ready(Ok(action)) => {
                    if game.play(action, drop).is_err() {
                        break Err(FaultCause::UnknownAction(action.to_string(), setup.rules()).into());
                    }
                    let present_labels = self.agent.labels();
                    if !present_labels.is_empty() {
                        labels.resize(actions.len(), Labels::default());
                        labels.push(present_labels);
                    }
                    actions.push(action);
                    if let Some(review) = &mut review {
                        review.record(action, game.view().journal.percepts());
                    }
                }
                Poll::Ready(Err(Fault { cause: FaultCause::CannotStart(reason), .. })) => {
                    return Err(PlayError::CannotStart { agent: self.entrant.name.clone(), reason });
                }
                Poll::Ready(Err(fault)) => break Err(fault),
                Poll::Pending => {
                    let time = self.agent.time_used().since(time_before);
                    if let Some(reason) = (interruptions.give_up)(time) {
                        return Ok(Some(self.give_up(attempt.world, setup, reason)));
                    }
                    self.agent.wait();
                }
            }
        };
        let penalty = if ending.is_err() { FAULT_PENALTY } else { 0 };
        Ok(Some(PlayedGame {
            world: attempt.world,
            setup,
            actions,
            labels,
            outcome: *ending.as_ref().unwrap_or(&Outcome::Dead),
            score: game.view().score - penalty,
            fault: ending.err().map(Arc::new),
            mistakes: review.map(|review| review.mistakes().to_vec()).unwrap_or_default(),
            time: Time::default(),
            ignored_answer: self.agent.ignored_answer(),
        }))
    }

    /// Ends the agent at once, since it may be in an endless loop.
    fn give_up(&mut self, world: u64, setup: Setup, reason: GiveUp) -> PlayedGame {
        self.end_agent();
        PlayedGame::forfeited(world, setup, FaultCause::GivenUp(reason))
    }

    fn end_agent(&mut self) {
        let output = self.agent.finish();
        if !output.is_empty() {
            self.output = output;
        }
    }
}
