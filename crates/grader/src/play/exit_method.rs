//! The ways to end a game, and the checks `escape` and `close`.

use std::time::Duration;

use masmorra_process::Exit;

use super::log::PlayLog;
use super::player::{self, ESCAPE, KeySet, Pace};
use super::script;
use super::unknown::NO_GAME_THIS_TIME;
use crate::attempt::Attempt;
use crate::error::Result;
use crate::evidence::Evidence;
use crate::harness::Harness;
use crate::invocation::Invocation;
use crate::sheet::{Check, CheckResult};

/// How long a game that is won has to exit, before it is taken to wait for a key.
const WAIT_AFTER_WIN: Duration = Duration::from_secs(2);

/// Displays as it is named in a sentence.
#[derive(Clone, Copy, strum::Display)]
pub(crate) enum ExitMethod {
    #[strum(to_string = "ESC")]
    Escape,
    #[strum(to_string = "the close button")]
    Close,
    #[strum(to_string = "a win")]
    Win(KeySet),
}

/// What came of trying to end a game.
pub(crate) enum ExitResult {
    /// There was no game to leave.
    NotStarted,
    KeptRunning,
    Exited(Exit),
}

impl ExitMethod {
    /// Tells a person how to end a game in this way.
    pub(crate) fn instruction(self) -> String {
        match self {
            Self::Escape => "press ESC".to_owned(),
            Self::Close => "click the window's close button".to_owned(),
            Self::Win(keys) => keys.instruction(script::route().iter().map(|stroke| stroke.dir)),
        }
    }

    /// Waits for the game, leaves it, and waits for it to exit, for `timeout` each time.
    pub(crate) fn perform(self, attempt: &mut Attempt, timeout: Duration) -> Result<ExitResult> {
        player::wait_until_ready(attempt, timeout)?;
        let Some(window) = attempt.display().focus_game()? else { return Ok(ExitResult::NotStarted) };
        if attempt.exit()?.is_some() {
            return Ok(ExitResult::NotStarted);
        }
        match self {
            Self::Escape => {
                player::tap(attempt, ESCAPE, Pace::SLOW)?;
            }
            Self::Close => attempt.display().close(window)?,
            Self::Win(keys) => {
                for stroke in script::route() {
                    player::tap(attempt, keys.keysym(stroke.dir), Pace::SLOW)?;
                }
                if attempt.wait_for_exit(WAIT_AFTER_WIN)?.is_none() {
                    player::tap(attempt, ESCAPE, Pace::SLOW)?;
                }
            }
        }
        Ok(attempt.wait_for_exit(timeout)?.map_or(ExitResult::KeptRunning, ExitResult::Exited))
    }
}

pub(super) fn check_escape(harness: &Harness, clean: &PlayLog) -> Result<CheckResult> {
    let if_kept_running = if clean.hears_keys() {
        CheckResult::fail(Check::Escape, "it keeps running after ESC")
    } else {
        CheckResult::unknown(
            Check::Escape,
            "it kept running after ESC, but no sign showed that it hears any key",
        )
    };
    check(harness, ExitMethod::Escape, if_kept_running)
}

pub(super) fn check_close(harness: &Harness) -> Result<CheckResult> {
    check(
        harness,
        ExitMethod::Close,
        CheckResult::fail(Check::Close, "it keeps running after a click on the close button"),
    )
}

fn check(harness: &Harness, method: ExitMethod, if_kept_running: CheckResult) -> Result<CheckResult> {
    let check = if_kept_running.check;
    let invocation = Invocation::on(harness.plain_map());
    let mut attempt = harness.start(&invocation)?;
    let result = match method.perform(&mut attempt, harness.timeout())? {
        ExitResult::NotStarted => CheckResult::unknown(check, NO_GAME_THIS_TIME),
        ExitResult::KeptRunning => if_kept_running,
        ExitResult::Exited(exit) if exit.is_crash() => {
            CheckResult::fail(check, format!("it {exit} after {method}"))
        }
        ExitResult::Exited(_) => CheckResult::pass(check, format!("it exits on {method}")),
    };
    Ok(result.with_evidence(Evidence::new(invocation, attempt.finish()?.lines).then(method.instruction())))
}
