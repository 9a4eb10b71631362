//! A program that shows a window, with what its first game has taught.

use std::time::Duration;

use super::log::PlayLog;
use crate::attempt::Attempt;
use crate::error::Result;
use crate::harness::Harness;
use crate::invocation::Invocation;
use crate::steering::{self, Board, Controls, Pace, Pilot, Press, StepResult, Window};

/// How many times as long a game is given when it is played again, before a fault is believed.
const SECOND_SLOWDOWN: u32 = 2;
/// A game whose first step takes several times this long is given that many times as long for everything.
const USUAL_LATENCY: Duration = Duration::from_millis(500);

pub(crate) struct Game {
    pub(crate) board: Board,
    pub(super) controls: Controls,
    slowdown: u32,
    /// A game along the winning route. `None` if the hero could not be steered.
    pub(super) log: Option<PlayLog>,
}

impl Game {
    /// `None` if the program shows no window.
    pub(crate) fn play(harness: &Harness, board: &Board) -> Result<Option<Self>> {
        harness.supervisor.show("finding its keys");
        let Some(controls) = steering::learn(harness, board)? else { return Ok(None) };
        let slowdown = 1 + controls.latency.div_duration_f32(USUAL_LATENCY) as u32;
        let mut game = Self { board: board.clone(), controls, slowdown, log: None };
        harness.supervisor.show("playing the route");
        for pace in Self::paces(harness) {
            let Some(log) = PlayLog::record(harness, &game, pace)? else {
                break;
            };
            let is_sound = log.is_won() && (log.counts_steps() || !log.prints_numbers());
            game.controls = log.controls.clone();
            // A slow frame may have brought the press and the release together.
            if matches!(&log.last_step.result, StepResult::Exited(exit) if exit.is_crash()) {
                game.controls.press = Press::Hold;
            }
            game.log = Some(log);
            if is_sound {
                break;
            }
        }
        Ok(Some(game))
    }

    /// The usual pace, and one at which to confirm a fault.
    pub(super) fn paces(harness: &Harness) -> [Pace; 2] {
        [1, SECOND_SLOWDOWN].map(|slowdown| Pace { slowdown, ..harness.pace() })
    }

    pub(crate) fn invocation(&self) -> Invocation {
        Invocation::on(self.board.map.clone())
    }

    pub(crate) fn is_won(&self) -> bool {
        self.log.as_ref().is_some_and(PlayLog::is_won)
    }

    /// Takes a program that has just started as far as its map. `None` if it shows no window this time.
    pub(super) fn window<'a>(&self, attempt: Attempt<'a>, pace: Pace) -> Result<Option<Window<'a>>> {
        let pace = Pace { slowdown: pace.slowdown * self.slowdown, ..pace };
        let Ok(mut window) = Window::open(attempt, pace)? else { return Ok(None) };
        window.begin_game(&self.controls)?;
        Ok(Some(window))
    }

    /// Starts a game on `board`, which must be as large as the game's own. `None` if it cannot be steered.
    pub(crate) fn pilot_on<'a>(
        &self,
        harness: &'a Harness,
        board: &'a Board,
        pace: Pace,
    ) -> Result<Option<Pilot<'a>>> {
        let Some(sight) = self.controls.sight else { return Ok(None) };
        let window = self.window(harness.start(&Invocation::on(board.map.clone()))?, pace)?;
        Ok(window.map(|window| Pilot::new(window, board, &self.controls, sight)))
    }
}
