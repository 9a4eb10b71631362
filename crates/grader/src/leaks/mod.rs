//! The `leaks` group: each refusal and each way to end a game, under valgrind.

pub(crate) mod memcheck;
mod scenario;
mod stack;
mod verdict;

use std::collections::HashMap;
use std::time::{Duration, Instant};

use rayon::prelude::*;

use self::scenario::{Gap, Scenario};
use self::verdict::Measurements;
use crate::error::Result;
use crate::harness::Harness;
use crate::invocation::Invocation;
use crate::play::{ExitMethod, Game, wrong_arguments};
use crate::sheet::CheckResult;
use crate::textures;

/// A program that opens its window before it reads the map is slow to refuse one under valgrind. After this long,
/// only the first map of each kind is still tried.
const REFUSALS_TIME: Duration = Duration::from_secs(60);
const SANITIZED: &str = "valgrind cannot run a program that is built with `-fsanitize=address`";

/// The results of `leaks` and `memory`.
pub(crate) fn check(harness: &Harness, game: Option<&Game>) -> Result<[CheckResult; 2]> {
    let images = textures::all(harness);
    let without_images = textures::folder_without(harness, &images)?;
    let mut measurements = Measurements::default();
    measure_refusals(harness, game, &mut measurements)?;
    let Some(game) = game else {
        measurements.gap.get_or_insert_with(|| "no game could be played".to_owned());
        return Ok(measurements.judge());
    };
    if !images.is_empty()
        && let Some(mut scenario) =
            Scenario::refusal(harness, "missing images", without_images.path(), game.invocation())?
    {
        scenario.evidence = scenario.evidence.after("move its images away");
        measure_alone(harness, scenario, &mut measurements)?;
    }
    measure_exits(harness, game, &mut measurements)?;
    Ok(measurements.judge())
}

fn measure_refusals<'a>(
    harness: &'a Harness,
    game: Option<&Game>,
    measurements: &mut Measurements<'a>,
) -> Result<()> {
    harness.supervisor.show("finding what it refuses");
    let folder = &harness.program.folder;
    // Each with the number of its kind that come before it.
    let mut scenarios = Vec::new();
    let mut kinds = HashMap::new();
    for map in harness.suite().into_iter().filter(|map| map.fault.is_some()) {
        let earlier = kinds.entry(map.fault).or_insert(0);
        if let Some(scenario) = Scenario::refusal(harness, &map.path.clone(), folder, Invocation::on(map))? {
            scenarios.push((*earlier, scenario));
            *earlier += 1;
        }
    }
    for (name, invocation) in wrong_arguments(harness, game.map(|game| &game.board)) {
        scenarios.extend(Scenario::refusal(harness, name, folder, invocation)?.map(|scenario| (0, scenario)));
    }
    scenarios.sort_by_key(|&(earlier, _)| earlier);

    // These need no keys, so they can share the display.
    let total = scenarios.len();
    let started = Instant::now();
    let measure = |(index, (earlier, scenario)): (usize, (usize, Scenario<'a>))| {
        if earlier > 0 && started.elapsed() > REFUSALS_TIME {
            return None;
        }
        harness.supervisor.show(&format!("under valgrind: refusal {} of {total}", index + 1));
        Some(scenario.measure(harness).map(|outcome| (index, scenario, outcome)))
    };
    let mut outcomes: Vec<_> =
        scenarios.into_iter().enumerate().par_bridge().filter_map(measure).collect::<Result<_>>()?;
    outcomes.sort_by_key(|&(index, ..)| index);
    for (_, scenario, outcome) in outcomes {
        match outcome {
            Ok(report) => measurements.runs.push((scenario, report)),
            Err(Gap::Sanitized) => measurements.gap = Some(SANITIZED.to_owned()),
            Err(Gap::Differs) => {}
        }
    }
    Ok(())
}

fn measure_exits<'a>(
    harness: &'a Harness,
    game: &'a Game,
    measurements: &mut Measurements<'a>,
) -> Result<()> {
    let mut choices = vec![&[ExitMethod::ESCAPE, ExitMethod::Q][..], &[ExitMethod::Close]];
    if game.is_won() {
        choices.push(&[ExitMethod::Win]);
    } else {
        measurements.gap.get_or_insert_with(|| "no game was seen to be won".to_owned());
    }
    for methods in choices {
        harness.supervisor.show(&format!("under valgrind: {}", methods[0]));
        let mut working =
            methods.iter().filter_map(|&method| Scenario::exiting(harness, game, method).transpose());
        let scenario = working.next().transpose()?;
        if scenario.as_ref().is_none_or(Scenario::crashes) {
            measurements.gap.get_or_insert_with(|| format!("it does not exit cleanly after {}", methods[0]));
        }
        if let Some(scenario) = scenario {
            measure_alone(harness, scenario, measurements)?;
        }
    }
    Ok(())
}

/// Measures on a display that holds nothing else.
fn measure_alone<'a>(
    harness: &Harness,
    scenario: Scenario<'a>,
    measurements: &mut Measurements<'a>,
) -> Result<()> {
    harness.clear_display()?;
    let crashes = scenario.crashes();
    match scenario.measure(harness)? {
        Ok(report) => measurements.runs.push((scenario, report)),
        Err(Gap::Sanitized) => measurements.gap = Some(SANITIZED.to_owned()),
        Err(Gap::Differs) if crashes => {}
        Err(Gap::Differs) => {
            let gap = format!("under valgrind it did not end after {} as it does alone", scenario.name);
            measurements.gap.get_or_insert(gap);
        }
    }
    Ok(())
}
