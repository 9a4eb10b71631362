//! The `leaks` check: each refusal and each way to end a game, under valgrind.

pub(crate) mod memcheck;
mod scenario;

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use self::memcheck::{Leak, MemoryReport};
use self::scenario::Scenario;
use crate::error::Result;
use crate::evidence::Evidence;
use crate::harness::Harness;
use crate::invocation::Invocation;
use crate::play::{ExitMethod, FirstGame, PlayLog, wrong_arguments};
use crate::sheet::{Check, CheckResult};

const MAX_SITES_SHOWN: usize = 10;
const MAX_SCENARIOS_NAMED: usize = 3;
const DIFFERS_UNDER_VALGRIND: &str =
    "it does not run under valgrind as it does alone; a build with `-fsanitize=address` never does";

type Measured = (Scenario, MemoryReport);

pub(crate) fn check(harness: &Harness, first_game: &FirstGame) -> Result<CheckResult> {
    let mut measured = measure_refusals(harness)?;
    let gap = match first_game {
        FirstGame::Played(clean) => measure_exits(harness, clean, &mut measured)?,
        FirstGame::Refused(_) | FirstGame::NoPicture => Some("no game could be played".to_owned()),
    };
    Ok(judge(&measured, gap))
}

fn measure_refusals(harness: &Harness) -> Result<Vec<Measured>> {
    let invalid_maps = harness.suite().into_iter().filter(|map| map.fault.is_some());
    let on_maps = invalid_maps.map(|map| Scenario::refusal(&map.path.clone(), Invocation::on(map)));
    let on_arguments = wrong_arguments(harness).map(|(name, invocation)| Scenario::refusal(name, invocation));

    harness.supervisor.show("finding what it refuses");
    let mut baselines = Vec::new();
    for scenario in on_maps.chain(on_arguments) {
        if let Some(exit) = scenario.run_baseline(harness)? {
            baselines.push((scenario, exit));
        }
    }

    // These need no keys, so they can share the display.
    let total = baselines.len();
    let started = AtomicUsize::new(0);
    let measure = |(scenario, exit): (Scenario, _)| {
        let number = started.fetch_add(1, Ordering::Relaxed) + 1;
        harness.supervisor.show(&format!("under valgrind: refusal {number} of {total}"));
        Ok(scenario.measure(harness, &exit)?.map(|report| (scenario, report)))
    };
    baselines.into_par_iter().map(measure).filter_map(Result::transpose).collect()
}

/// Adds to `measured`, and says why an exit method could not be measured, if one could not.
fn measure_exits(harness: &Harness, clean: &PlayLog, measured: &mut Vec<Measured>) -> Result<Option<String>> {
    let mut gap = None;
    let mut methods = vec![ExitMethod::Escape, ExitMethod::Close];
    if clean.is_over_at_door() {
        methods.push(ExitMethod::Win(clean.keys));
    } else {
        gap = Some("no game was seen to be won".to_owned());
    }
    for method in methods {
        harness.supervisor.show(&format!("under valgrind: {method}"));
        let scenario = Scenario::exiting(harness, method);
        let Some(exit) = scenario.run_baseline(harness)? else {
            gap = Some(format!("it does not exit cleanly after {method}"));
            continue;
        };
        harness.clear_display()?;
        let Some(report) = scenario.measure(harness, &exit)? else {
            return Ok(Some(DIFFERS_UNDER_VALGRIND.to_owned()));
        };
        measured.push((scenario, report));
    }
    Ok(gap)
}

/// `gap` says why something was not measured.
fn judge(measured: &[Measured], gap: Option<String>) -> CheckResult {
    let runs = measured.len();
    let sites = group_by_site(measured);
    if !sites.is_empty() {
        let leaky_runs = measured.iter().filter(|(_, report)| !report.lost.is_empty()).count();
        let mut message = format!("it loses memory in {leaky_runs} of {runs} runs");
        if sites.len() > MAX_SITES_SHOWN {
            message +=
                &format!("; these are {MAX_SITES_SHOWN} of the {} places that allocate it", sites.len());
        }
        let evidence = sites.iter().take(MAX_SITES_SHOWN).map(AllocationSite::evidence).collect();
        return CheckResult { evidence, ..CheckResult::fail(Check::Leaks, message) };
    }
    if let Some(gap) = gap {
        return CheckResult::unknown(Check::Leaks, format!("no leak was found, but {gap}"));
    }
    let mut message = format!("it loses no memory in {runs} runs");
    let reachable_runs = measured.iter().filter(|(_, report)| report.has_reachable).count();
    if reachable_runs > 0 {
        message += &format!("; some is still reachable after {reachable_runs}, which strict graders count");
    }
    CheckResult::pass(Check::Leaks, message)
}

/// A place that allocates memory which is lost, and the runs in which it is.
struct AllocationSite<'a> {
    first_leak: &'a Leak,
    scenarios: Vec<&'a Scenario>,
}

/// The places that leak most often come first.
fn group_by_site(measured: &[Measured]) -> Vec<AllocationSite<'_>> {
    let mut sites: Vec<AllocationSite> = Vec::new();
    for (scenario, report) in measured {
        for leak in &report.lost {
            match sites.iter_mut().find(|site| site.first_leak.site == leak.site) {
                Some(site) => site.scenarios.push(scenario),
                None => sites.push(AllocationSite { first_leak: leak, scenarios: vec![scenario] }),
            }
        }
    }
    for site in &mut sites {
        site.scenarios.dedup_by_key(|scenario| &scenario.name);
    }
    sites.sort_by_key(|site| std::cmp::Reverse(site.scenarios.len()));
    sites
}

impl AllocationSite<'_> {
    fn evidence(&self) -> Evidence {
        let Leak { bytes, site } = self.first_leak;
        let mut details = vec![format!("{bytes} bytes, allocated in {}", site[0])];
        details.extend(site[1..].iter().map(|caller| format!("  called from {caller}")));

        let names: Vec<_> = self.scenarios.iter().map(|scenario| scenario.name.as_str()).collect();
        let (named, others) = names.split_at(names.len().min(MAX_SCENARIOS_NAMED));
        let more = if others.is_empty() { String::new() } else { format!(" and {} more", others.len()) };
        details.push(format!("lost on {}{more}", named.join(", ")));
        Evidence { details, ..self.scenarios[0].evidence() }
    }
}
