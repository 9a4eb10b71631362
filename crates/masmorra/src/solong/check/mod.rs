//! `masmorra solong check`.

mod json;
mod walk;

use std::io::Write;
use std::path::{Path, PathBuf};

use masmorra_solong::{Code, Dialect, Report};
use rayon::prelude::*;

use self::walk::{FoundPath, find_maps};
use super::maps::{self, ReadingArgs};
use super::{diagnostics, fix};
use crate::failure::{Failure, Result};
use crate::files::Target;
use crate::output::{counted, printable_path, report_failure};
use crate::style::SUCCESS;

/// The number of files that are checked at a time, so that results appear in order and soon.
const BATCH_SIZE: usize = 64;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Maps, and folders to search for .ber files
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Refuse blank lines, spaces around rows and small letters, as graders do
    #[arg(long)]
    strict: bool,
    /// Mend blank lines, spaces around rows and small letters in place, then report what remains
    #[arg(long)]
    fix: bool,
    #[command(flatten)]
    reading: ReadingArgs,
    /// Print a line of JSON for each file
    #[arg(long)]
    json: bool,
}

/// What became of one file.
struct CheckedFile {
    validity: Validity,
    fix: FixStatus,
    /// What to print.
    text: String,
}

enum Validity {
    Valid,
    ValidWithWarnings,
    Invalid,
}

enum FixStatus {
    NothingToFix,
    /// `--fix` was not given.
    Fixable,
    /// How many problems of each kind were fixed.
    Fixed(Vec<(Code, usize)>),
    Failed(Failure),
}

/// Counts of files.
#[derive(Default)]
struct Totals {
    checked: usize,
    with_warnings: usize,
    invalid: usize,
    fixable: usize,
    fixed: usize,
    failed_fixes: usize,
}

impl Args {
    pub(crate) fn run(self) -> Result {
        let dialect = self.reading.dialect(self.strict);
        let paths: Vec<_> = self.paths.iter().flat_map(|path| find_maps(path)).collect();
        let mut totals = Totals::default();
        for batch in paths.chunks(BATCH_SIZE) {
            let files: Vec<_> = match batch {
                // Starting threads would take longer than a small map does.
                [found] => vec![self.check(found, &dialect)],
                _ => batch.par_iter().map(|found| self.check(found, &dialect)).collect(),
            };
            for file in files {
                totals.add(&file);
                if let FixStatus::Failed(failure) = file.fix {
                    report_failure(failure);
                }
                writeln!(anstream::stdout().lock(), "{}", file.text).map_err(Failure::output)?;
            }
        }

        if !self.json {
            result!("{}", totals.to_text())?;
        }
        if totals.failed_fixes > 0 {
            return Err(Failure::Usage(format!(
                "{} could not be fixed",
                counted(totals.failed_fixes, "map")
            )));
        }
        if totals.invalid > 0 { Err(Failure::Reported) } else { Ok(()) }
    }

    fn check(&self, found: &FoundPath, dialect: &Dialect) -> CheckedFile {
        let path = &found.path;
        let (mut report, mut bytes) = match &found.error {
            Some(error) => (maps::unreadable(error), Vec::new()),
            None => maps::check_file(path, dialect),
        };
        let fix = self.fix_file(path, &bytes, &report, dialect);
        let mut fixed = &[][..];
        if let FixStatus::Fixed(counts) = &fix {
            fixed = counts;
            (report, bytes) = maps::check_file(path, dialect);
        }

        let validity = if !report.is_valid() {
            Validity::Invalid
        } else if report.problems().is_empty() {
            Validity::Valid
        } else {
            Validity::ValidWithWarnings
        };
        let text = if self.json {
            json::render(path, &report, fixed)
        } else {
            render_text(path, &bytes, &report, fixed)
        };
        CheckedFile { validity, fix, text }
    }

    fn fix_file(&self, path: &Path, bytes: &[u8], report: &Report, dialect: &Dialect) -> FixStatus {
        let Some(fixed) = fix::fixed_file(path, bytes, report, dialect) else {
            return FixStatus::NothingToFix;
        };
        if !self.fix {
            return FixStatus::Fixable;
        }
        match Target::new(path).write(&fixed.bytes) {
            Ok(()) => FixStatus::Fixed(fixed.counts),
            Err(failure) => FixStatus::Failed(failure),
        }
    }
}

fn render_text(path: &Path, bytes: &[u8], report: &Report, fixed: &[(Code, usize)]) -> String {
    let mut text = String::new();
    if !fixed.is_empty() {
        text += &format!("{SUCCESS}fixed{SUCCESS:#}: {}: {}\n", printable_path(path), fix::describe(fixed));
    }
    if let Some(level) = report.level()
        && report.problems().is_empty()
    {
        let pieces = counted(level.pieces(), "piece");
        let octoroks = counted(level.octoroks(), "Octorok");
        text += &format!(
            "{SUCCESS}ok{SUCCESS:#}: {} ({}, {pieces}, {octoroks})",
            printable_path(path),
            level.size()
        );
    } else {
        text += &diagnostics::render(path, bytes, report);
        text.push('\n');
    }
    text
}

impl Totals {
    fn add(&mut self, file: &CheckedFile) {
        self.checked += 1;
        match file.validity {
            Validity::Valid => {}
            Validity::ValidWithWarnings => self.with_warnings += 1,
            Validity::Invalid => self.invalid += 1,
        }
        match file.fix {
            FixStatus::NothingToFix => {}
            FixStatus::Fixable => self.fixable += 1,
            FixStatus::Fixed(_) => self.fixed += 1,
            FixStatus::Failed(_) => self.failed_fixes += 1,
        }
    }

    fn to_text(&self) -> String {
        let mut text =
            format!("{} checked: {} valid", counted(self.checked, "map"), self.checked - self.invalid);
        if self.with_warnings > 0 {
            text += &format!(" ({} with warnings)", self.with_warnings);
        }
        text += &format!(", {} invalid", self.invalid);
        if self.fixed > 0 {
            text += &format!("; {} fixed", self.fixed);
        } else if self.fixable > 0 {
            text += &format!("; --fix would mend the form of {}", counted(self.fixable, "map"));
        }
        text
    }
}
