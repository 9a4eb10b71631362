//! The ways to end a game, and the checks `escape` and `close`.

use std::time::Duration;

use masmorra_process::Exit;

use super::game::Game;
use super::unknown::NO_GAME_THIS_TIME;
use crate::attempt::Attempt;
use crate::error::Result;
use crate::evidence::Evidence;
use crate::harness::Harness;
use crate::sheet::{Check, CheckResult};
use crate::steering::{Key, Pace, Pilot, Window};

const SHORT_PRESS: Duration = Duration::from_millis(300);
/// How long a game has to exit once the key is up.
const RELEASE_TIME: Duration = Duration::from_millis(500);
/// How long a game that is won has to exit, before it is taken to wait for a key.
const WIN_TIME: Duration = Duration::from_millis(500);

/// Displays as it is named in a sentence.
#[derive(Clone, Copy, strum::Display)]
pub(crate) enum ExitMethod {
    #[strum(to_string = "{0}")]
    Key(Key),
    #[strum(to_string = "the close button")]
    Close,
    #[strum(to_string = "a win")]
    Win,
}

/// What came of trying to end a game.
pub(crate) struct ExitResult {
    /// `None` if it kept running.
    pub(crate) exit: Option<Exit>,
    pub(crate) evidence: Evidence,
}

impl ExitMethod {
    pub(crate) const ESCAPE: Self = Self::Key(Key::Escape);
    /// The sheet allows it in place of ESC.
    pub(crate) const Q: Self = Self::Key(Key::Q);

    /// Waits for the game, leaves it, and waits for it to exit. `None` if there was no game to leave.
    pub(crate) fn perform(self, game: &Game, attempt: Attempt, pace: Pace) -> Result<Option<ExitResult>> {
        let Some(mut window) = game.window(attempt, pace)? else { return Ok(None) };
        match self {
            Self::Key(key) => quit_by(&mut window, key)?,
            Self::Close => {
                let display = window.attempt.display();
                let Some(shown) = display.focus_game()? else { return Ok(None) };
                display.close(shown)?;
                window.note("the window's close button");
                window.attempt.wait_for_exit(pace.timeout)?;
            }
            Self::Win => {
                let (Some(sight), Some(route)) = (game.controls.sight, game.board.winning_route()) else {
                    return Ok(None);
                };
                let mut pilot = Pilot::new(window, &game.board, &game.controls, sight);
                if pilot.walk(&route)?.len() < route.len() {
                    return Ok(None);
                }
                window = pilot.window;
                if window.attempt.wait_for_exit(window.scaled(WIN_TIME))?.is_none() {
                    quit_by(&mut window, Key::Escape)?;
                }
            }
        }
        let exit = window.attempt.exit()?;
        Ok(Some(ExitResult { exit, evidence: window.into_evidence(game.invocation())? }))
    }

    /// [`perform`](Self::perform) on a new run of the program.
    pub(crate) fn try_out(self, harness: &Harness, game: &Game) -> Result<Option<ExitResult>> {
        self.perform(game, harness.start(&game.invocation())?, harness.pace())
    }
}

/// The key is held, for a game that looks at the keyboard only once a frame, and let go, for one that waits for that.
fn quit_by(window: &mut Window, key: Key) -> Result<()> {
    window.note(key);
    for time in [window.scaled(SHORT_PRESS), window.pace.timeout] {
        window.while_down(key, |window| window.attempt.wait_for_exit(time))?;
        if window.attempt.wait_for_exit(window.scaled(RELEASE_TIME))?.is_some() {
            break;
        }
    }
    Ok(())
}

pub(super) fn check_escape(harness: &Harness, game: &Game) -> Result<CheckResult> {
    let if_kept_running = if game.log.is_some() {
        CheckResult::fail(Check::Escape, "it keeps running after ESC, and after Q")
    } else {
        CheckResult::unknown(
            Check::Escape,
            "it kept running after ESC, but no sign showed that it hears any key",
        )
    };
    let by_escape = ExitMethod::ESCAPE.try_out(harness, game)?;
    if by_escape.as_ref().is_some_and(|result| result.exit.is_none())
        && let by_q @ Some(ExitResult { exit: Some(_), .. }) = ExitMethod::Q.try_out(harness, game)?
    {
        return Ok(judge(ExitMethod::Q, by_q, if_kept_running));
    }
    Ok(judge(ExitMethod::ESCAPE, by_escape, if_kept_running))
}

pub(super) fn check_close(harness: &Harness, game: &Game) -> Result<CheckResult> {
    let if_kept_running =
        CheckResult::fail(Check::Close, "it keeps running after a click on the close button");
    Ok(judge(ExitMethod::Close, ExitMethod::Close.try_out(harness, game)?, if_kept_running))
}

fn judge(method: ExitMethod, result: Option<ExitResult>, if_kept_running: CheckResult) -> CheckResult {
    let check = if_kept_running.check;
    let Some(ExitResult { exit, evidence }) = result else {
        return CheckResult::unknown(check, NO_GAME_THIS_TIME);
    };
    let result = match exit {
        None => if_kept_running,
        Some(exit) if exit.is_crash() => CheckResult::fail(check, format!("it {exit} after {method}")),
        Some(_) => CheckResult::pass(check, format!("it exits on {method}")),
    };
    result.with_evidence(evidence)
}
