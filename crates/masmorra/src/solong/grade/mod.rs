//! `masmorra solong grade`.

mod items;
mod json;
mod page;
mod report;
mod report_folder;
mod text;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use indicatif::ProgressBar;
use masmorra_grader::{CheckVerdict, GradeError, Groups, Project, Request, Sheet, Supervisor, Target};

use self::report::Report;
use self::report_folder::ReportFolder;
use crate::failure::{Failure, Result};
use crate::interrupt;
use crate::limits::seconds;
use crate::output::{TICK_INTERVAL, print_json, printable_path, spinner, warn};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// What to check, separated by commas [default: all that this machine can run]
    #[arg(long, value_name = "GROUPS", value_delimiter = ',', ignore_case = true)]
    checks: Vec<Group>,
    /// Build the project with `make bonus`, and judge it as the bonus part
    #[arg(long)]
    bonus: bool,
    /// The sources of MiniLibX or MLX42, for a project that does not hold them; give it twice for both
    #[arg(long, value_name = "DIR")]
    mlx: Vec<PathBuf>,
    /// Where the game is played
    #[arg(long, value_name = "DISPLAY", default_value = "private", ignore_case = true)]
    display: Display,
    /// Build and run the project with all your rights; for work that you trust
    #[arg(long)]
    unconfined: bool,
    /// A program that is still running after SECONDS has accepted the map [default: 1, more for a slow starter]
    #[arg(long, value_name = "SECONDS", value_parser = seconds(0.01..=3600.0))]
    wait: Option<Duration>,
    /// Write the maps, the screenshots and report.html into this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    /// The project's folder; or a built program and its arguments, to which each map's path is added. Put `--` before
    /// a program that has options of its own
    #[arg(value_name = "FOLDER|PROGRAM", default_value = ".")]
    target: Vec<OsString>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Display {
    /// On a display with no screen (needs Xvfb)
    Private,
    /// On your own X display, which you must leave alone meanwhile
    Own,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Group {
    /// The build, relinking, the functions that it calls, and the Norm
    Project,
    /// Whether it accepts valid maps and refuses the others
    Maps,
    /// Play it: moves, walls, a win, ESC and more (Linux, with Xvfb)
    Play,
    /// Look for lost memory (Linux, with Xvfb and valgrind)
    Leaks,
    /// All four, or for a built program the last three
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
        let target = self.target()?;
        let folder = self.out.as_deref().map(ReportFolder::reserve).transpose()?;
        let sheet = self.grade(target)?;
        let report = Report::new(&sheet, target, self.bonus, folder.as_ref().map(ReportFolder::maps));

        // The files come first, so that a closed pipe does not lose them.
        let written = folder.as_ref().map(|folder| folder.write(&report)).transpose();
        if self.json {
            print_json(&json::to_value(&report))?;
        } else {
            text::print(&report)?;
        }
        if let Some(warning) = report.warning() {
            warn(warning);
        }
        if let Some(page) = written? {
            remark!("wrote {}", printable_path(&page));
        }
        match sheet.verdict() {
            CheckVerdict::Pass | CheckVerdict::Warn => Ok(()),
            CheckVerdict::Fail | CheckVerdict::Unknown => Err(Failure::Reported),
        }
    }

    fn target(&self) -> Result<Target<'_>> {
        let folder = Path::new(&self.target[0]);
        if !folder.is_dir() {
            if !self.mlx.is_empty() {
                return Err(Failure::usage(format!(
                    "--mlx is for a project's folder, and {} is none",
                    printable_path(folder)
                )));
            }
            return Ok(Target::Command(&self.target));
        }
        if self.target.len() > 1 {
            return Err(Failure::usage(format!(
                "{} is a folder; grade one folder at a time",
                printable_path(folder)
            )));
        }
        Ok(Target::Project(Project { folder, libraries: &self.mlx, is_confined: !self.unconfined }))
    }

    fn groups(&self, target: Target) -> Option<Groups> {
        let has_all = self.checks.contains(&Group::All);
        let has = |group| has_all || self.checks.contains(&group);
        let project =
            self.checks.contains(&Group::Project) || (has_all && matches!(target, Target::Project(_)));
        let groups =
            Groups { project, maps: has(Group::Maps), play: has(Group::Play), leaks: has(Group::Leaks) };
        (!self.checks.is_empty()).then_some(groups)
    }

    fn grade(&self, target: Target) -> Result<Sheet> {
        let spinner = Spinner(spinner("grading"));
        spinner.0.enable_steady_tick(TICK_INTERVAL);
        let request = Request {
            target,
            groups: self.groups(target),
            is_bonus: self.bonus,
            uses_own_display: self.display == Display::Own,
            wait: self.wait,
        };
        masmorra_grader::grade(&request, &spinner).map_err(|error| match error {
            GradeError::Stopped => Failure::Reported,
            error => Failure::usage(error),
        })
    }
}
