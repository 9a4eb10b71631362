//! The checks that start the program wrongly: `arguments` and `environment`.

use super::unknown::NO_MAP_ACCEPTED;
use crate::error::Result;
use crate::evidence::Evidence;
use crate::harness::Harness;
use crate::invocation::{Invocation, Wrapper};
use crate::sheet::{Check, CheckResult};
use crate::steering::Board;
use crate::test_map::TestMap;

/// Each with its name.
pub(crate) fn wrong_arguments(harness: &Harness, board: Option<&Board>) -> [(&'static str, Invocation); 2] {
    let map = board.map_or_else(|| TestMap::stairs(harness.probe_results.form), |board| board.map.clone());
    let two_maps = vec![map; 2];
    [("no map", Invocation::with_maps(Vec::new())), ("two maps", Invocation::with_maps(two_maps))]
}

pub(super) fn check_arguments(harness: &Harness, board: Option<&Board>) -> Result<CheckResult> {
    let mut faults = Vec::new();
    let mut evidence = Vec::new();
    for (name, invocation) in wrong_arguments(harness, board) {
        let trial = harness.trial(&invocation)?;
        match &trial.exit {
            None => faults.push(format!("it keeps running when given {name}")),
            Some(exit) if exit.is_crash() => faults.push(format!("it {exit} when given {name}")),
            Some(_) => continue,
        }
        evidence.push(Evidence::new(invocation, trial.lines));
    }
    Ok(if !faults.is_empty() {
        CheckResult { evidence, ..CheckResult::fail(Check::Arguments, faults.join(", and ")) }
    } else if board.is_some() {
        CheckResult::pass(Check::Arguments, "it refuses no map and two maps")
    } else {
        CheckResult::unknown(Check::Arguments, "it refuses no map and two maps, but one valid map too")
    })
}

/// With no `DISPLAY`, `mlx_init` gives a null pointer, which many programs go on to use.
pub(super) fn check_environment(harness: &Harness, board: Option<&Board>) -> Result<CheckResult> {
    let Some(board) = board else { return Ok(CheckResult::unknown(Check::Environment, NO_MAP_ACCEPTED)) };
    let invocation = Invocation::on(board.map.clone()).wrapped_in(Wrapper::EmptyEnvironment);
    let trial = harness.trial(&invocation)?;
    let result = match &trial.exit {
        Some(exit) if exit.is_crash() => CheckResult::fail(
            Check::Environment,
            format!("it {exit} in an empty environment, where there is no display"),
        ),
        _ => CheckResult::pass(Check::Environment, "it does not crash in an empty environment"),
    };
    Ok(result.with_evidence(Evidence::new(invocation, trial.lines)))
}
