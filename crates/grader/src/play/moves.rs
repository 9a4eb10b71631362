//! The `moves` check: a count that rises by one a step.

use super::log::PlayLog;
use crate::harness::Harness;
use crate::sheet::{Check, CheckResult};

/// The functions of MiniLibX and of MLX42 that write text. A program has them only if it calls them.
const TEXT_FUNCTIONS: [&str; 2] = ["mlx_string_put", "mlx_put_string"];

pub(super) fn check(harness: &Harness, log: &PlayLog) -> CheckResult {
    const ON_SCREEN: &str = "it prints no count, but something in its window changes at each step";
    let result = if log.counts_steps() {
        CheckResult::pass(Check::Moves, "it prints a count that rises by one a step")
    } else if log.at_door.is_none() || !(log.is_certain() || log.is_won()) {
        CheckResult::unknown(Check::Moves, log.why_unclear())
    } else if log.prints_numbers() {
        if log.steps.iter().all(|step| step.is_one_tap) {
            CheckResult::fail(Check::Moves, "no number that it prints rises by one a step")
        } else {
            CheckResult::warn(Check::Moves, "its count does not rise by one a cell while a key is held")
        }
    } else if log.counts_on_screen && harness.program.is_bonus {
        CheckResult::pass(Check::Moves, format!("{ON_SCREEN}, as the bonus allows"))
    } else if log.counts_on_screen {
        let message =
            format!("{ON_SCREEN}; the sheet allows a count there, and the subject only in the bonus");
        CheckResult::warn(Check::Moves, message)
            .with_screenshot("at the end of the route", Some(&log.last_step.before))
    } else if TEXT_FUNCTIONS.iter().any(|name| harness.program_contains(name)) {
        // A count cannot be told from text that flickers, or that changes by itself.
        CheckResult::unknown(
            Check::Moves,
            "it prints no count, and writes something in its window; look there",
        )
    } else {
        CheckResult::fail(Check::Moves, "it shows no count as the hero walks")
    };
    result.with_evidence(log.evidence.clone())
}
