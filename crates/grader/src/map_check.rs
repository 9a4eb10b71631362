//! The `maps` group: whether the program accepts each valid map, and refuses each other with `Error`.

use masmorra_process::Exit;

use crate::error::Result;
use crate::evidence::Evidence;
use crate::harness::Harness;
use crate::invocation::Invocation;
use crate::probe::{Quirk, QuirkKind};
use crate::test_map::TestMap;
use crate::trial::Trial;

/// The one valid map that a program may refuse, since it is wider than a screen.
const WIDE_MAP: &str = "valid/wide.ber";

/// How the program did on the labelled maps. Each is right, unknown or a fault.
#[derive(Default)]
pub struct MapScore {
    /// The maps that it got right.
    pub passed: usize,
    /// The refusals that prove nothing: the wide map's, or all if it refuses every valid map too.
    pub unknown: usize,
    /// What it got wrong, in the order of the maps.
    pub faults: Vec<MapFault>,
    pub(crate) accepts_valid_map: bool,
}

impl MapScore {
    /// How many maps were tried.
    pub fn total(&self) -> usize {
        self.passed + self.unknown + self.faults.len()
    }

    /// The faults that are likely to have one cause, together.
    pub fn faults_by_cause(&self) -> Vec<Vec<&MapFault>> {
        let mut groups: Vec<Vec<&MapFault>> = Vec::new();
        for fault in &self.faults {
            match groups.iter_mut().find(|group| group[0].has_cause_of(fault)) {
                Some(group) => group.push(fault),
                None => groups.push(vec![fault]),
            }
        }
        groups
    }
}

/// Displays as the word that scripts see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "kebab-case")]
#[allow(missing_docs)]
pub enum FaultKind {
    WronglyAccepted,
    WronglyRefused,
    Crash,
    NoErrorLine,
}

/// What the program did wrong with one map.
pub struct MapFault {
    /// The map.
    pub map: TestMap,
    /// The kind of fault.
    pub kind: FaultKind,
    /// What was seen, as a clause.
    pub message: String,
    trial: Trial,
}

impl MapFault {
    /// `None` if the program did right: it kept running on a valid map, or printed `Error` and exited on another.
    fn find(map: &TestMap, trial: &Trial) -> Option<Self> {
        let is_valid = map.fault.is_none();
        let (kind, message) = match &trial.exit {
            None if is_valid => return None,
            None if trial.printed_error() => {
                (FaultKind::WronglyAccepted, "it printed `Error`, but kept running".to_owned())
            }
            None => (FaultKind::WronglyAccepted, "it kept running on an invalid map".to_owned()),
            Some(crash @ Exit::Signal(_)) => (FaultKind::Crash, format!("it {crash}")),
            Some(exit) if is_valid => (FaultKind::WronglyRefused, format!("it {exit} on a valid map")),
            Some(_) if trial.printed_error() => return None,
            Some(exit) => (FaultKind::NoErrorLine, format!("it {exit}, but no line was just `Error`")),
        };
        Some(Self { map: map.clone(), kind, message, trial: trial.clone() })
    }

    /// The run that shows the fault.
    pub fn evidence(&self) -> Evidence {
        Evidence::new(Invocation::on(self.map.clone()), self.trial.lines.clone())
    }

    /// Each rule that is not checked is a cause of its own. Other faults tend to lie in code that all
    /// refusals share.
    fn has_cause_of(&self, other: &Self) -> bool {
        let is_unchecked_rule = self.kind == FaultKind::WronglyAccepted && !self.trial.printed_error();
        self.message == other.message && (!is_unchecked_rule || self.map.fault == other.map.fault)
    }
}

pub(crate) fn run(harness: &Harness) -> Result<(MapScore, Option<Quirk>)> {
    let maps = harness.suite();
    let mut score = MapScore::default();
    let mut quirk = None;
    // The valid maps come first, and the wide one last among them.
    for (index, map) in maps.iter().enumerate() {
        harness.supervisor.show(&format!("trying map {} of {}", index + 1, maps.len()));
        let trial = harness.trial(&Invocation::on(map.clone()))?;
        score.accepts_valid_map |= map.fault.is_none() && trial.exit.is_none();
        match MapFault::find(map, &trial) {
            None if score.accepts_valid_map => score.passed += 1,
            None => score.unknown += 1,
            Some(fault) if score.accepts_valid_map && is_size_limit(&fault) => {
                score.unknown += 1;
                quirk = Some(size_limit_quirk(&fault));
            }
            Some(fault) => score.faults.push(fault),
        }
    }
    Ok((score, quirk))
}

fn is_size_limit(fault: &MapFault) -> bool {
    fault.map.path == WIDE_MAP && fault.kind == FaultKind::WronglyRefused && !fault.trial.lines.is_empty()
}

fn size_limit_quirk(fault: &MapFault) -> Quirk {
    Quirk {
        kind: QuirkKind::SizeLimit,
        message: "it refuses a valid map that is wider than the screen; graders differ on that, so the map \
                  counts as unknown"
            .to_owned(),
        is_crash: false,
        evidence: fault.evidence(),
    }
}
