//! The checks of whether the window shows anything: `window` and `minimise`.

use std::time::Duration;

use super::game::Game;
use super::unknown::NO_GAME_THIS_TIME;
use crate::attempt::Attempt;
use crate::error::Result;
use crate::evidence::Evidence;
use crate::harness::Harness;
use crate::invocation::Invocation;
use crate::probe::MAX_DRAW_TIME;
use crate::sheet::{Check, CheckResult};
use crate::steering::Board;

const TIME_HIDDEN: Duration = Duration::from_millis(300);
const REDRAW_TIMEOUT: Duration = Duration::from_secs(2);

pub(super) fn check_window(game: &Game) -> CheckResult {
    let first = &game.controls.first_picture;
    let draws_later = game.log.as_ref().is_some_and(|log| !log.last_step.before.shows_only_text());
    let result = if !first.shows_only_text() {
        CheckResult::pass(Check::Window, "it opens a window and draws in it")
    } else if draws_later {
        CheckResult::warn(Check::Window, "its window is empty until the hero moves")
    } else if first.is_blank() {
        CheckResult::fail(Check::Window, "its window stays one colour")
    } else {
        CheckResult::fail(Check::Window, "its window stays one colour, but for some text")
    };
    result
        .with_evidence(Evidence::new(game.invocation(), Vec::new()))
        .with_screenshot("at the start", Some(first))
}

/// The `window` check of a program that accepts a map, and was seen to show no window.
pub(super) fn explain_absence(harness: &Harness, board: &Board) -> Result<CheckResult> {
    let invocation = Invocation::on(board.map.clone());
    let mut attempt = harness.start(&invocation)?;
    attempt.wait_for_picture(harness.timeout())?;
    let has_window = attempt.picture()?.is_some();
    let trial = attempt.finish()?;
    let result = match &trial.exit {
        Some(exit) => CheckResult::fail(Check::Window, format!("it {exit} by itself, soon after it started")),
        None if has_window => CheckResult::unknown(Check::Window, "it shows a window only some of the time"),
        None => CheckResult::fail(
            Check::Window,
            format!("it opened no window in {} seconds", MAX_DRAW_TIME.max(harness.wait()).as_secs()),
        ),
    };
    Ok(result.with_evidence(Evidence::new(invocation, trial.lines)))
}

pub(super) fn check_minimise(harness: &Harness, game: &Game) -> Result<CheckResult> {
    let unseen = |cause| Ok(CheckResult::unknown(Check::Minimise, cause));
    let Some(mut window) = game.window(harness.start(&game.invocation())?, harness.pace())? else {
        return unseen(NO_GAME_THIS_TIME);
    };
    let display = window.attempt.display();
    let Some(shown) = display.focus_game()? else { return unseen(NO_GAME_THIS_TIME) };
    let before = window.picture();
    if before.shows_only_text() {
        return unseen("it showed no picture");
    }

    display.hide(shown)?;
    window.attempt.wait_for_exit(TIME_HIDDEN)?;
    let empty = display.show(shown)?;
    let is_restored = |_: &Attempt| Ok(display.capture(shown)?.restores(&before, &empty));
    // Some window managers give the focus while the window is still hidden, so it is held back.
    let is_restored = window.attempt.wait_until(REDRAW_TIMEOUT, is_restored)?;
    let after = display.capture(shown)?;

    let result = match window.attempt.exit()? {
        Some(exit) => {
            CheckResult::fail(Check::Minimise, format!("it {exit} when its window was hidden and shown"))
        }
        None if is_restored => {
            return Ok(CheckResult::pass(Check::Minimise, "its picture comes back after being hidden"));
        }
        None => CheckResult::warn(
            Check::Minimise,
            "it does not redraw after being hidden; GNOME keeps the picture for it, and for other desktops it should \
             redraw on Expose",
        ),
    };
    let evidence = window.into_evidence(game.invocation())?.then("minimise the window, and show it again");
    Ok(result.with_evidence(evidence).with_screenshot("after being hidden", Some(&after)))
}
