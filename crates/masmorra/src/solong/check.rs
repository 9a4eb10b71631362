//! `masmorra solong check`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use masmorra_solong::{Code, Options, Report, Severity};
use rayon::prelude::*;
use serde_json::{Value, json};
use walkdir::WalkDir;

use super::maps::{self, ReadingArgs};
use super::{diagnostics, fix};
use crate::failure::{Failure, Result};
use crate::files::Target;
use crate::output::{counted, shown};

/// Files are checked so many at a time, so that results appear in order and soon.
const BATCH: usize = 64;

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

/// A file to check, or a part of a folder that could not be searched.
struct Item {
    path: PathBuf,
    unreadable: Option<io::Error>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Clean,
    Warned,
    Invalid,
}

/// What became of one file.
struct Checked {
    verdict: Verdict,
    text: String,
    /// `None` if `--fix` has nothing to do here.
    mending: Option<Mending>,
}

enum Mending {
    Possible,
    Done,
    Failed(Failure),
}

impl Args {
    pub(crate) fn run(self) -> Result {
        let options = self.reading.options(self.strict);
        let items: Vec<Item> = self.paths.iter().flat_map(|path| expand(path)).collect();
        let (mut verdicts, mut mendable, mut mended, mut unwritten) = (Vec::new(), 0, 0, 0);
        for batch in items.chunks(BATCH) {
            let checked: Vec<_> = match batch {
                // Starting threads would take longer than a small map does.
                [item] => vec![self.check(item, &options)],
                _ => batch.par_iter().map(|item| self.check(item, &options)).collect(),
            };
            for Checked { verdict, text, mending } in checked {
                match mending {
                    Some(Mending::Possible) => mendable += 1,
                    Some(Mending::Done) => mended += 1,
                    Some(Mending::Failed(failure)) => {
                        failure.report();
                        unwritten += 1;
                    }
                    None => {}
                }
                verdicts.push(verdict);
                writeln!(anstream::stdout().lock(), "{text}").map_err(Failure::output)?;
            }
        }
        if !self.json {
            let mending = match (mended, mendable) {
                (0, 0) => String::new(),
                (0, _) => format!("; --fix would mend the form of {}", counted(mendable, "map")),
                _ => format!("; {mended} fixed"),
            };
            result!("{}{mending}", summary(&verdicts))?;
        }
        if unwritten > 0 {
            return Err(Failure::Usage(format!("{} could not be fixed", counted(unwritten, "map"))));
        }
        if verdicts.contains(&Verdict::Invalid) { Err(Failure::Reported) } else { Ok(()) }
    }

    fn check(&self, item: &Item, options: &Options) -> Checked {
        let (mut report, mut bytes) = match &item.unreadable {
            Some(error) => (maps::unread(error), Vec::new()),
            None => maps::judge(&item.path, options),
        };
        let mut fixed = Vec::new();
        let mending = fix::mended(&item.path, &bytes, &report, options).map(|mended| {
            if !self.fix {
                return Mending::Possible;
            }
            if let Err(failure) = Target::new(&item.path).write(&mended.bytes) {
                return Mending::Failed(failure);
            }
            fixed = mended.counts;
            (report, bytes) = maps::judge(&item.path, options);
            Mending::Done
        });
        let verdict = match (report.is_valid(), report.problems()) {
            (true, []) => Verdict::Clean,
            (true, _) => Verdict::Warned,
            (false, _) => Verdict::Invalid,
        };
        let mut text = match report.level() {
            _ if self.json => to_json(&item.path, &report, &fixed).to_string(),
            Some(level) if verdict == Verdict::Clean => {
                let contents =
                    [counted(level.pieces(), "piece"), counted(level.octoroks(), "Octorok")].join(", ");
                format!("\x1b[1;32mok\x1b[0m: {} ({}, {contents})", shown(&item.path), level.size())
            }
            _ => diagnostics::render(&item.path, &bytes, &report) + "\n",
        };
        if !self.json && !fixed.is_empty() {
            text = format!("\x1b[1;32mfixed\x1b[0m: {}: {}\n{text}", shown(&item.path), fix::to_text(&fixed));
        }
        Checked { verdict, text, mending }
    }
}

/// The path itself, or the maps in it if it is a folder.
fn expand(path: &Path) -> Vec<Item> {
    if !path.is_dir() {
        return vec![Item { path: path.to_owned(), unreadable: None }];
    }
    // Links to folders are not followed, so there are no loops; pipes are skipped, because they may never end.
    let found = WalkDir::new(path).sort_by_file_name().into_iter().filter_map(|entry| match entry {
        Ok(entry) => {
            let path = entry.into_path();
            (maps::has_map_name(&path) && (path.is_file() || !path.exists()))
                .then_some(Item { path, unreadable: None })
        }
        Err(error) => {
            Some(Item { path: error.path().unwrap_or(path).to_owned(), unreadable: error.into_io_error() })
        }
    });
    let mut items: Vec<Item> = found.collect();
    if items.is_empty() {
        items.push(Item {
            path: path.to_owned(),
            unreadable: Some(io::Error::other("this folder holds no .ber file")),
        });
    }
    items
}

fn to_json(path: &Path, report: &Report, fixed: &[(Code, usize)]) -> Value {
    let problems = report.problems().iter().map(|problem| {
        json!({
            "code": problem.code.name(),
            "severity": if problem.severity == Severity::Error { "error" } else { "warning" },
            "message": problem.message(),
            "line": problem.place.map(|place| place.line),
            "column": problem.place.map(|place| place.column),
            "cure": problem.cure,
        })
    });
    json!({
        "file": path.to_string_lossy(),
        "valid": report.is_valid(),
        "problems": problems.collect::<Value>(),
        "omitted": report.omitted().map(|(_, count)| count).sum::<usize>(),
        "fixed": fix::to_json(fixed),
    })
}

fn summary(verdicts: &[Verdict]) -> String {
    let count = |wanted| verdicts.iter().filter(|&&verdict| verdict == wanted).count();
    let (warned, invalid) = (count(Verdict::Warned), count(Verdict::Invalid));
    let warned = if warned > 0 { format!(" ({warned} with warnings)") } else { String::new() };
    format!(
        "{} checked: {} valid{warned}, {invalid} invalid",
        counted(verdicts.len(), "map"),
        verdicts.len() - invalid
    )
}
