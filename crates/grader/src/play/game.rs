//! A program that shows a window, with what its first game has taught.

use super::log::PlayLog;
use crate::attempt::Attempt;
use crate::error::Result;
use crate::harness::Harness;
use crate::invocation::Invocation;
use crate::steering::{self, Board, Controls, Pace, Pilot, Window};

/// How many times as long a game is given when it is played again, before a fault is believed.
const SECOND_SLOWDOWN: u32 = 2;

pub(crate) struct Game {
    pub(crate) board: Board,
    pub(super) controls: Controls,
    /// A game along the winning route. `None` if the hero could not be steered.
    pub(super) log: Option<PlayLog>,
}

impl Game {
    /// `None` if the program shows no window.
    pub(crate) fn play(harness: &Harness, board: &Board) -> Result<Option<Self>> {
        harness.supervisor.show("finding its keys");
        let Some(controls) = steering::learn(harness, board)? else { return Ok(None) };
        let mut game = Self { board: board.clone(), controls, log: None };
        harness.supervisor.show("playing the route");
        for slowdown in [1, SECOND_SLOWDOWN] {
            let Some(log) = PlayLog::record(harness, &game, Pace { slowdown, ..harness.pace() })? else {
                break;
            };
            let is_sound = log.is_won() && (log.counts_steps() || !log.prints_numbers());
            game.controls = log.controls.clone();
            game.log = Some(log);
            if is_sound {
                break;
            }
        }
        Ok(Some(game))
    }

    pub(crate) fn invocation(&self) -> Invocation {
        Invocation::on(self.board.map.clone())
    }

    pub(crate) fn is_won(&self) -> bool {
        self.log.as_ref().is_some_and(PlayLog::is_won)
    }

    /// Takes a program that has just started as far as its map. `None` if it shows no window this time.
    pub(super) fn window<'a>(&self, attempt: Attempt<'a>, pace: Pace) -> Result<Option<Window<'a>>> {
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
