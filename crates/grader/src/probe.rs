//! Finding out how fast the program starts and how it reads the format, before anything is held against it.

use std::time::{Duration, Instant};

use masmorra_process::Exit;
use masmorra_solong::Content;

use crate::error::Result;
use crate::evidence::Evidence;
use crate::harness::Harness;
use crate::invocation::Invocation;
use crate::test_map::{FileForm, TestMap};
use crate::trial::Trial;

/// A program that takes longer over a missing file is taken to hang on it.
const MAX_START_UP: Duration = Duration::from_secs(10);

const PIECE_BEHIND_DOOR: &str = "\
11111111
1P00E0C1
10001001
11111111
";

/// A point on which the assignment is silent, and the program differs from us. It is no fault, unless it
/// is a crash.
pub struct Quirk {
    /// Which point.
    pub kind: QuirkKind,
    /// What the program does, and what that meant for the grade.
    pub message: String,
    /// Whether the program crashes where it might have refused.
    pub is_crash: bool,
    /// The run that shows it.
    pub evidence: Evidence,
}

/// Displays as the word that scripts see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
#[allow(missing_docs)]
pub enum QuirkKind {
    LineEndings,
    WalkableExit,
    SizeLimit,
}

/// What the probes have to put on the sheet.
pub(crate) struct ProbeReport {
    pub(crate) quirks: Vec<Quirk>,
    /// What it did with the plain map, if it accepted that in no form.
    pub(crate) refusal: Option<Trial>,
}

/// Fills in the harness's `probe_results`.
pub(crate) fn run(harness: &mut Harness) -> Result<ProbeReport> {
    harness.supervisor.show("finding how it reads maps");
    if harness.fixed_wait.is_none() {
        harness.probe_results.start_up = measure_start_up(harness)?;
    }

    let mut quirks = Vec::new();
    let usual = harness.trial(&Invocation::on(TestMap::plain(FileForm::USUAL)))?;
    if usual.exit.is_some() {
        let Some(form) = find_unusual_form(harness)? else {
            return Ok(ProbeReport { quirks, refusal: Some(usual) });
        };
        harness.probe_results.form = form;
        quirks.push(line_endings_quirk(form, usual));
    }
    if harness.display().is_some() {
        let draws =
            harness.start(&Invocation::on(harness.plain_map()))?.wait_for_picture(harness.timeout())?;
        harness.probe_results.draws = draws;
    }
    quirks.extend(probe_door(harness)?);
    Ok(ProbeReport { quirks, refusal: None })
}

fn measure_start_up(harness: &Harness) -> Result<Duration> {
    let missing = harness.suite().into_iter().find(|map| map.content == Content::Nothing);
    let invocation = Invocation::with_maps(Vec::from_iter(missing));
    let started = Instant::now();
    let mut attempt = harness.start(&invocation)?;
    attempt.wait_for_picture(MAX_START_UP)?;
    let elapsed = started.elapsed();

    // A program that ends in silence, like `sleep 2`, has refused nothing.
    let trial = attempt.finish()?;
    let has_refused = match trial.exit {
        None => false,
        Some(Exit::Status(0)) => !trial.lines.is_empty(),
        Some(_) => true,
    };
    Ok(if has_refused { elapsed } else { Duration::ZERO })
}

fn find_unusual_form(harness: &Harness) -> Result<Option<FileForm>> {
    for form in FileForm::UNUSUAL {
        if harness.trial(&Invocation::on(TestMap::plain(form)))?.exit.is_none() {
            return Ok(Some(form));
        }
    }
    Ok(None)
}

fn line_endings_quirk(form: FileForm, usual: Trial) -> Quirk {
    let needs = match (form.has_crlf, form.has_final_newline) {
        (false, _) => "no newline after the last row",
        (true, true) => "Windows line endings (CRLF)",
        (true, false) => "Windows line endings (CRLF) and none after the last row",
    };
    let reaction = if usual.crashed() { "crashes on" } else { "refuses" };
    Quirk {
        kind: QuirkKind::LineEndings,
        message: format!(
            "it {reaction} a map as most editors save it, and needs {needs}; it was graded on maps in that form"
        ),
        is_crash: usual.crashed(),
        evidence: Evidence::new(Invocation::on(TestMap::plain(FileForm::USUAL)), usual.lines),
    }
}

/// No other map depends on the answer, so it is only reported.
fn probe_door(harness: &Harness) -> Result<Option<Quirk>> {
    let invocation =
        Invocation::on(TestMap::valid("piece-behind-door", PIECE_BEHIND_DOOR, harness.probe_results.form));
    let trial = harness.trial(&invocation)?;
    if trial.exit.is_some() {
        return Ok(None);
    }
    Ok(Some(Quirk {
        kind: QuirkKind::WalkableExit,
        message: "it accepts a map whose only way to a piece leads over the closed door; graders differ on \
                  that, so no other map asks it"
            .to_owned(),
        is_crash: false,
        evidence: Evidence::new(invocation, Vec::new()),
    }))
}
