//! `masmorra solong grade`.

mod fault;

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use masmorra_referee::process::Trial;
use masmorra_solong::{Sample, samples};
use serde::Serialize;
use serde_json::json;
use strum::IntoEnumIterator;

use self::fault::{FaultKind, MapFault, MapFaultJson};
use super::suite;
use crate::failure::{Failure, Result, io_cause};
use crate::interrupt;
use crate::limits::seconds;
use crate::output::{counted, printable_path, progress_bar, warn};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A program that is still running after so long has accepted the map
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = seconds(0.01..=3600.0))]
    wait: Duration,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    /// The program and its arguments; each map's path is added at the end
    #[arg(required = true, trailing_var_arg = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

#[derive(Serialize)]
struct GradeJson<'a> {
    maps: usize,
    passed: usize,
    faults: Vec<MapFaultJson<'a>>,
    note: Option<&'static str>,
}

impl Args {
    pub(crate) fn run(self) -> Result {
        interrupt::defer();
        // No dot in the name: many programs take the first one in the path for the extension's.
        let folder = tempfile::Builder::new().prefix("masmorra-maps-").tempdir().map_err(|error| {
            Failure::Usage(format!("cannot make a folder for the maps: {}", io_cause(&error)))
        })?;
        let samples = samples();
        suite::write(folder.path(), &samples)?;
        let faults = self.find_faults(folder.path(), &samples)?;
        self.report(&samples, &faults)?;
        if faults.is_empty() { Ok(()) } else { Err(Failure::Reported) }
    }

    /// Runs the program on each map. Without `--json`, prints each fault as it is found.
    fn find_faults<'a>(&self, folder: &Path, samples: &'a [Sample]) -> Result<Vec<MapFault<'a>>> {
        let bar = progress_bar(samples.len() as u64, "grading");
        let mut faults = Vec::new();
        for sample in samples {
            let mut command = Command::new(&self.command[0]);
            command.args(&self.command[1..]).arg(folder.join(&sample.path));
            let trial = Trial::run(command, self.wait, interrupt::requested)
                .map_err(|error| self.cannot_start(&error))?;
            if interrupt::requested() {
                return Err(Failure::Reported);
            }
            if let Some(fault) = MapFault::find(sample, trial) {
                if !self.json {
                    bar.suspend(|| result!("{}", fault.to_text()))?;
                }
                faults.push(fault);
            }
            bar.inc(1);
        }
        Ok(faults)
    }

    fn report(&self, samples: &[Sample], faults: &[MapFault]) -> Result {
        let maps = samples.len();
        let passed = maps - faults.len();
        let valid_maps = samples.iter().filter(|sample| sample.fault.is_none()).count();
        let failed_valid_maps = faults.iter().filter(|fault| fault.sample.fault.is_none()).count();
        let note = if failed_valid_maps == valid_maps { Some(why_none_was_accepted()) } else { None };

        if self.json {
            let faults = faults.iter().map(MapFault::to_json).collect();
            result!("{}", json!(GradeJson { maps, passed, faults, note }))?;
        } else {
            let mut line = format!("{} graded: {passed} right", counted(maps, "map"));
            for kind in FaultKind::iter() {
                let count = faults.iter().filter(|fault| fault.kind == kind).count();
                if count > 0 {
                    line += &format!(", {count} {kind}");
                }
            }
            result!("{line}")?;
            if !faults.is_empty() {
                remark!("`masmorra solong suite DIR` writes these maps, to try one by hand");
            }
        }
        if let Some(note) = note {
            warn(note);
        }
        Ok(())
    }

    fn cannot_start(&self, error: &io::Error) -> Failure {
        let program = Path::new(&self.command[0]);
        let mut message = format!("cannot start {}: {}", printable_path(program), io_cause(error));
        let is_bare_name = program.components().count() == 1;
        if error.kind() == io::ErrorKind::NotFound && is_bare_name && program.is_file() {
            message += &format!("; for the one in this folder, write ./{}", printable_path(program));
        }
        Failure::Usage(message)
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
