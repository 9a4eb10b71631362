//! The checks of what the window shows: `window` and `minimise`.

use std::time::Duration;

use super::player;
use super::unknown::NO_GAME_THIS_TIME;
use crate::attempt::Attempt;
use crate::error::Result;
use crate::evidence::Evidence;
use crate::harness::Harness;
use crate::invocation::Invocation;
use crate::sheet::{Check, CheckResult};

const TIME_HIDDEN: Duration = Duration::from_millis(300);

pub(super) fn check_window(harness: &Harness) -> Result<CheckResult> {
    let invocation = Invocation::on(harness.plain_map());
    let mut attempt = harness.start(&invocation)?;
    let picture = player::wait_until_ready(&mut attempt, harness.timeout())?;
    let trial = attempt.finish()?;
    let result = match (&trial.exit, &picture) {
        (Some(exit), _) => {
            CheckResult::fail(Check::Window, format!("it {exit} by itself, soon after it started"))
        }
        (None, None) => {
            let seconds = harness.timeout().as_secs();
            CheckResult::fail(Check::Window, format!("it opened no window in {seconds} seconds"))
        }
        (None, Some(picture)) if picture.is_blank() => {
            CheckResult::fail(Check::Window, "its window stays one colour")
        }
        (None, Some(_)) => CheckResult::pass(Check::Window, "it opens a window and draws in it"),
    };
    Ok(result
        .with_evidence(Evidence::new(invocation, trial.lines))
        .with_screenshot("at the start", picture.as_ref()))
}

pub(super) fn check_minimise(harness: &Harness) -> Result<CheckResult> {
    let invocation = Invocation::on(harness.plain_map());
    let mut attempt = harness.start(&invocation)?;
    let display = attempt.display();
    let before = player::wait_until_ready(&mut attempt, harness.timeout())?;
    let (Some(before), Some(window)) = (before, display.focus_game()?) else {
        return Ok(CheckResult::unknown(Check::Minimise, NO_GAME_THIS_TIME));
    };

    display.hide(window)?;
    attempt.wait_for_exit(TIME_HIDDEN)?;
    let empty = display.show(window)?;
    // Some window managers give the focus while the window is still hidden, so it is held back at first.
    let is_restored = |_: &Attempt| Ok(display.capture(window)?.restores(&before, &empty));
    let redraws_unasked = attempt.wait_until(harness.timeout() / 2, is_restored)?;
    display.focus_game()?;
    let redraws_on_focus = attempt.wait_until(harness.timeout() / 2, is_restored)?;

    let after = player::wait_until_ready(&mut attempt, Duration::ZERO)?;
    let trial = attempt.finish()?;
    let result = match &trial.exit {
        Some(exit) => {
            CheckResult::fail(Check::Minimise, format!("it {exit} when its window was hidden and shown"))
        }
        None if redraws_unasked => {
            CheckResult::pass(Check::Minimise, "its picture comes back after being hidden")
        }
        None if redraws_on_focus => CheckResult::unknown(
            Check::Minimise,
            "its picture comes back only with the focus, which works on some desktops; redraw it on Expose",
        ),
        None => CheckResult::fail(
            Check::Minimise,
            "its picture does not come back after being hidden; redraw it on Expose",
        ),
    };
    let evidence = Evidence::new(invocation, trial.lines).then("minimise the window, and show it again");
    Ok(result.with_evidence(evidence).with_screenshot("after being hidden", after.as_ref()))
}
