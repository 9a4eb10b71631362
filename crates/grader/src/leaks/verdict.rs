//! The checks `leaks` and `memory`, from the runs under valgrind.

use masmorra_core::text::counted;

use super::memcheck::{Finding, MemoryReport};
use super::scenario::Scenario;
use crate::evidence::Evidence;
use crate::sheet::{Check, CheckResult};

const MAX_SITES_SHOWN: usize = 10;
const MAX_SCENARIOS_NAMED: usize = 3;

#[derive(Default)]
pub(super) struct Measurements<'a> {
    pub(super) runs: Vec<(Scenario<'a>, MemoryReport)>,
    /// Why some way to end was not measured, as a clause.
    pub(super) gap: Option<String>,
}

/// Picks one kind of finding from a report.
type Selector = fn(&MemoryReport) -> Vec<&Finding>;

fn lost(report: &MemoryReport) -> Vec<&Finding> {
    report.lost.iter().collect()
}

fn invalid(report: &MemoryReport) -> Vec<&Finding> {
    report.invalid.iter().collect()
}

fn reachable_of_project(report: &MemoryReport) -> Vec<&Finding> {
    report.reachable.iter().filter(|finding| finding.site.library_call.is_none()).collect()
}

fn reachable_of_library(report: &MemoryReport) -> Vec<&Finding> {
    report.reachable.iter().filter(|finding| finding.site.library_call.is_some()).collect()
}

impl Measurements<'_> {
    pub(super) fn judge(&self) -> [CheckResult; 2] {
        [self.judge_leaks(), self.judge_memory()]
    }

    fn judge_leaks(&self) -> CheckResult {
        let mut reachable = String::new();
        for (selector, owner) in
            [(reachable_of_project as Selector, "of its own"), (reachable_of_library, "of the library's")]
        {
            let bytes_in = |(_, report): &(_, MemoryReport)| {
                selector(report).iter().map(|finding| finding.bytes).sum::<u64>()
            };
            if let Some(bytes @ 1..) = self.runs.iter().map(bytes_in).max() {
                reachable += &format!(
                    "; up to {} {owner} still reachable, in {}",
                    counted(bytes, "byte"),
                    self.share(selector)
                );
            }
        }
        if self.has(lost) {
            let result = CheckResult::fail(
                Check::Leaks,
                format!("it loses memory in {}{reachable}", self.share(lost)),
            );
            let mut result = self.with_sites(result, lost, "lost");
            result.evidence.extend(
                self.evidence(reachable_of_project, "still reachable").into_iter().take(MAX_SITES_SHOWN / 2),
            );
            return result;
        }
        let message = format!("it loses no memory in {}{reachable}", counted(self.runs.len(), "run"));
        let result = match &self.gap {
            Some(gap) => CheckResult::unknown(Check::Leaks, format!("{message}; but {gap}")),
            None if self.has(reachable_of_project) => {
                CheckResult::warn(Check::Leaks, format!("{message}; evaluators differ on that"))
            }
            None => CheckResult::pass(Check::Leaks, message),
        };
        self.with_sites(result, reachable_of_project, "still reachable")
    }

    fn judge_memory(&self) -> CheckResult {
        if self.has(invalid) {
            let message = format!("it uses memory that it does not own in {}", self.share(invalid));
            return self.with_sites(CheckResult::fail(Check::Memory, message), invalid, "seen");
        }
        let message =
            format!("it makes no invalid read, write or free in {}", counted(self.runs.len(), "run"));
        match &self.gap {
            Some(gap) => CheckResult::unknown(Check::Memory, format!("{message}; but {gap}")),
            None => CheckResult::pass(Check::Memory, message),
        }
    }

    fn has(&self, selector: Selector) -> bool {
        self.runs.iter().any(|(_, report)| !selector(report).is_empty())
    }

    /// "3 of 50 runs".
    fn share(&self, selector: Selector) -> String {
        let count = self.runs.iter().filter(|(_, report)| !selector(report).is_empty()).count();
        format!("{count} of {}", counted(self.runs.len(), "run"))
    }

    fn with_sites(&self, mut result: CheckResult, selector: Selector, participle: &str) -> CheckResult {
        result.evidence = self.evidence(selector, participle);
        if result.evidence.len() > MAX_SITES_SHOWN {
            result.message += &format!("; these are {MAX_SITES_SHOWN} of {} places", result.evidence.len());
            result.evidence.truncate(MAX_SITES_SHOWN);
        }
        result
    }

    /// One for each site, the most frequent first. `participle` says what the finding was in a run.
    fn evidence(&self, selector: Selector, participle: &str) -> Vec<Evidence> {
        let mut sites: Vec<(&Finding, Vec<&Scenario>)> = Vec::new();
        for (scenario, report) in &self.runs {
            for finding in selector(report) {
                match sites.iter_mut().find(|(first, _)| first.site == finding.site) {
                    Some((_, scenarios)) => scenarios.push(scenario),
                    None => sites.push((finding, vec![scenario])),
                }
            }
        }
        for (_, scenarios) in &mut sites {
            scenarios.dedup_by_key(|scenario| &scenario.name);
        }
        sites.sort_by_key(|(_, scenarios)| std::cmp::Reverse(scenarios.len()));
        sites.iter().map(|(finding, scenarios)| site_evidence(finding, scenarios, participle)).collect()
    }
}

fn site_evidence(finding: &Finding, scenarios: &[&Scenario], participle: &str) -> Evidence {
    let names: Vec<_> = scenarios.iter().map(|scenario| scenario.name.as_str()).collect();
    let (named, others) = names.split_at(names.len().min(MAX_SCENARIOS_NAMED));
    let more = if others.is_empty() { String::new() } else { format!(" and {} more", others.len()) };
    let mut details = finding.site.lines(&finding.what);
    details.push(format!("{participle} on {}{more}", named.join(", ")));
    Evidence { details, ..scenarios[0].evidence.clone() }
}
