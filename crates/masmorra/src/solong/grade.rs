//! `masmorra solong grade`.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use masmorra_core::text::quoted;
use masmorra_solong::{Sample, samples};
use serde_json::{Value, json};

use super::suite;
use super::trial::Trial;
use crate::failure::{Failure, Result, io_cause};
use crate::output::{counted, progress_bar, shown};
use crate::{child, interrupt};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A program that is still running after so long has accepted the map
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = |text: &str| crate::limits::seconds_within(text, 0.01..=3600.0))]
    wait: Duration,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    /// The program and its arguments; each map's path is added at the end
    #[arg(required = true, trailing_var_arg = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

/// What a program did wrong with one map.
struct Fault<'a> {
    sample: &'a Sample,
    /// The word that scripts see.
    kind: &'static str,
    message: String,
    lines: Vec<String>,
}

const KINDS: [&str; 4] = ["wrongly-accepted", "wrongly-refused", "crash", "no-error-line"];

impl Args {
    pub(crate) fn run(self) -> Result {
        interrupt::defer();
        // No dot in the name: many programs take the first one in the path for the extension's.
        let folder = tempfile::Builder::new().prefix("masmorra-maps-").tempdir();
        let folder = folder.map_err(|error| {
            Failure::Usage(format!("cannot make a folder for the maps: {}", io_cause(&error)))
        })?;
        let samples = samples();
        suite::write(folder.path(), &samples)?;

        let (bar, mut faults) = (progress_bar(samples.len() as u64, "grading"), Vec::new());
        for sample in &samples {
            let mut command = Command::new(&self.command[0]);
            command.args(&self.command[1..]).arg(folder.path().join(&sample.path));
            let trial = Trial::run(&mut command, self.wait).map_err(|error| self.cannot_start(&error))?;
            if interrupt::requested() {
                return Err(Failure::Reported);
            }
            if let Some(fault) = Fault::find(sample, trial) {
                if !self.json {
                    bar.suspend(|| result!("{}", fault.to_text()))?;
                }
                faults.push(fault);
            }
            bar.inc(1);
        }
        drop(bar);
        self.report(&samples, &faults)
    }

    fn report(&self, samples: &[Sample], faults: &[Fault]) -> Result {
        let (maps, passed) = (samples.len(), samples.len() - faults.len());
        let valid = samples.iter().filter(|sample| sample.fault.is_none()).count();
        let accepted_none = faults.iter().filter(|fault| fault.sample.fault.is_none()).count() == valid;
        let note = accepted_none.then(why_none_was_accepted);
        if self.json {
            let faults: Value = faults.iter().map(Fault::to_json).collect();
            result!("{}", json!({ "maps": maps, "passed": passed, "faults": faults, "note": note }))?;
        } else {
            let counts = KINDS.map(|kind| (kind, faults.iter().filter(|fault| fault.kind == kind).count()));
            let counts = counts
                .iter()
                .filter(|(_, count)| *count > 0)
                .map(|(kind, count)| format!(", {count} {kind}"));
            result!("{} graded: {passed} right{}", counted(maps, "map"), counts.collect::<String>())?;
            if !faults.is_empty() {
                remark!("`masmorra solong suite DIR` writes these maps, to try one by hand");
            }
        }
        if let Some(note) = note {
            remark!("\x1b[1;33mwarning:\x1b[0m {note}");
        }
        if faults.is_empty() { Ok(()) } else { Err(Failure::Reported) }
    }

    fn cannot_start(&self, error: &io::Error) -> Failure {
        let program = Path::new(&self.command[0]);
        let is_here =
            error.kind() == io::ErrorKind::NotFound && program.components().count() == 1 && program.is_file();
        let hint = if is_here {
            format!("; for the one in this folder, write ./{}", shown(program))
        } else {
            String::new()
        };
        Failure::Usage(format!("cannot start {}: {}{hint}", shown(program), io_cause(error)))
    }
}

impl<'a> Fault<'a> {
    fn find(sample: &'a Sample, trial: Trial) -> Option<Self> {
        let [accepted, refused, crash, no_error_line] = KINDS;
        let (kind, message) = match (trial.status, sample.fault) {
            (None, None) => return None,
            (None, Some(_)) if trial.said_error => {
                (accepted, "it printed `Error`, but kept running".to_owned())
            }
            (None, Some(_)) => (accepted, "it kept running on an invalid map".to_owned()),
            (Some(status), fault) => {
                match (child::fatal_signal(status), fault, status.code().unwrap_or(-1)) {
                    (Some(signal), ..) => (crash, format!("it was ended by {signal}")),
                    (None, None, code) => (refused, format!("it exited with status {code} on a valid map")),
                    (None, Some(_), _) if trial.said_error => return None,
                    (None, Some(_), code) => {
                        (no_error_line, format!("it exited with status {code}, but no line was just `Error`"))
                    }
                }
            }
        };
        Some(Self { sample, kind, message, lines: trial.lines })
    }

    fn to_text(&self) -> String {
        let said: String = self.lines.iter().map(|line| format!("\n    it said {}", quoted(line))).collect();
        format!("{}: {}: {}{said}", self.kind, self.sample.path, self.message)
    }

    fn to_json(&self) -> Value {
        json!({
            "map": self.sample.path,
            "code": self.sample.fault.map(|code| code.name()),
            "fault": self.kind,
            "message": self.message,
            "output": self.lines.iter().map(|line| masmorra_core::text::printable(line)).collect::<Value>(),
        })
    }
}

fn why_none_was_accepted() -> &'static str {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(any(target_os = "macos", windows)) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY") {
        "no valid map was accepted, so this grade says little; check that the program can open its display, \
         and find its textures from this folder"
    } else {
        "no valid map was accepted, and there is no display to open a window on, so this grade says little; \
         set DISPLAY, or run `xvfb-run masmorra solong grade ...`"
    }
}
