//! `masmorra solong grade`.

mod json;
mod page;
mod report;
mod report_folder;
mod text;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use indicatif::ProgressBar;
use masmorra_grader::{GradeError, Groups, Request, Sheet, Supervisor};

use self::report::Report;
use self::report_folder::ReportFolder;
use crate::failure::{Failure, Result};
use crate::interrupt;
use crate::limits::seconds;
use crate::output::{TICK_INTERVAL, print_json, printable_path, spinner, warn};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// What to check, separated by commas
    #[arg(long, value_name = "GROUPS", value_delimiter = ',', default_value = "maps", ignore_case = true)]
    checks: Vec<Group>,
    /// A program that is still running after SECONDS has accepted the map [default: 1, more for a slow starter]
    #[arg(long, value_name = "SECONDS", value_parser = seconds(0.01..=3600.0))]
    wait: Option<Duration>,
    /// Write the maps, the screenshots and report.html into this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    /// The program and its arguments; each map's path is added at the end
    #[arg(required = true, trailing_var_arg = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Group {
    /// Whether it accepts valid maps and refuses the others
    Maps,
    /// Play it on a private display: moves, walls, a win, ESC and more (Linux, with Xvfb)
    Play,
    /// Look for lost memory (Linux, with Xvfb and valgrind)
    Leaks,
    /// All three
    All,
}

struct Spinner(ProgressBar);

impl Supervisor for Spinner {
    fn show(&self, activity: &str) {
        self.0.set_message(activity.to_owned());
    }

    fn should_stop(&self) -> bool {
        interrupt::requested()
    }
}

impl Args {
    pub(crate) fn run(self) -> Result {
        interrupt::defer();
        let folder = self.out.as_deref().map(ReportFolder::reserve).transpose()?;
        let sheet = self.grade()?;
        let report = Report {
            sheet: &sheet,
            command: &self.command,
            maps_folder: folder.as_ref().map(ReportFolder::maps),
            warning: sheet.accepts_no_valid_map.then(|| why_none_was_accepted(self.groups())),
        };

        // The files come first, so that a closed pipe does not lose them.
        let written = folder.as_ref().map(|folder| folder.write(&report)).transpose();
        if self.json {
            print_json(&json::to_value(&report))?;
        } else {
            text::print(&report)?;
        }
        if let Some(warning) = report.warning {
            warn(warning);
        }
        if let Some(page) = written? {
            remark!("wrote {}", printable_path(&page));
        }
        if !self.json && !self.groups().need_display() {
            remark!(
                "only maps were tried; to play the game and look for leaks too, put `--checks all` before the program"
            );
        }
        if sheet.is_clean() { Ok(()) } else { Err(Failure::Reported) }
    }

    fn groups(&self) -> Groups {
        let has = |group| self.checks.contains(&group) || self.checks.contains(&Group::All);
        Groups { maps: has(Group::Maps), play: has(Group::Play), leaks: has(Group::Leaks) }
    }

    fn grade(&self) -> Result<Sheet> {
        let spinner = Spinner(spinner("grading"));
        spinner.0.enable_steady_tick(TICK_INTERVAL);
        let request = Request { command: &self.command, groups: self.groups(), wait: self.wait };
        masmorra_grader::grade(&request, &spinner).map_err(|error| match error {
            GradeError::Stopped => Failure::Reported,
            error => Failure::usage(error),
        })
    }
}

fn why_none_was_accepted(groups: Groups) -> &'static str {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let has_display =
        cfg!(any(target_os = "macos", windows)) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY");
    if has_display || groups.need_display() {
        "no valid map was accepted, so this grade says little; check that the program can open its display, \
         and find its textures from this folder"
    } else {
        "no valid map was accepted, and there is no display to open a window on, so this grade says little; \
         set DISPLAY, or use `--checks maps,play`, which brings a display of its own"
    }
}
