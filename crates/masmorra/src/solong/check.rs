//! `masmorra solong check`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use masmorra_solong::{Options, Report, Severity};
use rayon::prelude::*;
use serde_json::{Value, json};
use walkdir::WalkDir;

use super::diagnostics;
use super::maps::{self, ReadingArgs};
use crate::failure::{Failure, Result};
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

impl Args {
    pub(crate) fn run(self) -> Result {
        let options = self.reading.options(self.strict);
        let items: Vec<Item> = self.paths.iter().flat_map(|path| expand(path)).collect();
        let mut verdicts = Vec::new();
        for batch in items.chunks(BATCH) {
            let checked: Vec<_> = match batch {
                // Starting threads would take longer than a small map does.
                [item] => vec![self.check(item, &options)],
                _ => batch.par_iter().map(|item| self.check(item, &options)).collect(),
            };
            for (verdict, text) in checked {
                verdicts.push(verdict);
                writeln!(anstream::stdout().lock(), "{text}").map_err(Failure::output)?;
            }
        }
        if !self.json {
            result!("{}", summary(&verdicts))?;
        }
        if verdicts.contains(&Verdict::Invalid) { Err(Failure::Reported) } else { Ok(()) }
    }

    fn check(&self, item: &Item, options: &Options) -> (Verdict, String) {
        let (report, bytes) = match &item.unreadable {
            Some(error) => (maps::unread(error), Vec::new()),
            None => maps::judge(&item.path, options),
        };
        let verdict = match (report.is_valid(), report.problems()) {
            (true, []) => Verdict::Clean,
            (true, _) => Verdict::Warned,
            (false, _) => Verdict::Invalid,
        };
        let text = match report.level() {
            _ if self.json => to_json(&item.path, &report).to_string(),
            Some(level) if verdict == Verdict::Clean => {
                let contents =
                    [counted(level.pieces(), "piece"), counted(level.octoroks(), "Octorok")].join(", ");
                format!("\x1b[1;32mok\x1b[0m: {} ({}, {contents})", shown(&item.path), level.size())
            }
            _ => diagnostics::render(&item.path, &bytes, &report) + "\n",
        };
        (verdict, text)
    }
}

/// The path itself, or the maps in it if it is a folder.
fn expand(path: &Path) -> Vec<Item> {
    if !path.is_dir() {
        return vec![Item { path: path.to_owned(), unreadable: None }];
    }
    let is_map = |path: &Path| path.as_os_str().as_encoded_bytes().to_ascii_lowercase().ends_with(b".ber");
    // Links to folders are not followed, so there are no loops; pipes are skipped, because they may never end.
    let found = WalkDir::new(path).sort_by_file_name().into_iter().filter_map(|entry| match entry {
        Ok(entry) => {
            let path = entry.into_path();
            (is_map(&path) && (path.is_file() || !path.exists())).then_some(Item { path, unreadable: None })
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

fn to_json(path: &Path, report: &Report) -> Value {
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
