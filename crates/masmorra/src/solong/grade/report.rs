//! The words that the text, the JSON and the page have in common.

use std::path::{self, PathBuf};
use std::{env, fs};

use chrono::{DateTime, Local};
use masmorra_core::text::printable;
use masmorra_grader::{CheckVerdict, Evidence, FaultKind, Repeat, Sheet, Target};
use strum::IntoEnumIterator;

use crate::output::{counted, printable_path};

/// A sheet, whose it is, and what is needed to tell how to repeat its runs.
pub(super) struct Report<'a> {
    pub(super) sheet: &'a Sheet,
    /// The name of the project's folder, or the command. It is printable.
    pub(super) project: String,
    pub(super) is_bonus: bool,
    pub(super) date: DateTime<Local>,
    /// Where the maps are kept, if they are.
    maps_folder: Option<PathBuf>,
}

impl<'a> Report<'a> {
    pub(super) fn new(
        sheet: &'a Sheet,
        target: Target,
        is_bonus: bool,
        mut maps_folder: Option<PathBuf>,
    ) -> Self {
        let project = match target {
            Target::Command(words) => printable(&words.join(" ".as_ref()).to_string_lossy()),
            Target::Project(project) => {
                let folder = fs::canonicalize(project.folder).unwrap_or_else(|_| project.folder.to_owned());
                // The commands are for the project's folder, from which a relative path would lead elsewhere.
                if fs::canonicalize(".").ok().as_ref() != Some(&folder) {
                    maps_folder = maps_folder.map(|maps| path::absolute(&maps).unwrap_or(maps));
                }
                printable_path(folder.file_name().map_or(&*folder, AsRef::as_ref))
            }
        };
        Self { sheet, project, is_bonus, date: Local::now(), maps_folder }
    }

    /// "Grade of so_long, bonus part".
    pub(super) fn title(&self) -> String {
        format!("Grade of {}{}", self.project, if self.is_bonus { ", bonus part" } else { "" })
    }

    pub(super) fn printed_date(&self) -> String {
        self.date.format("%Y-%m-%d %H:%M").to_string()
    }

    /// All that the verdict counts: "17 checks: 1 fail, 16 pass; 2 of 57 maps wrong, with 1 crash".
    pub(super) fn tally(&self) -> String {
        let sheet = self.sheet;
        let mut parts = Vec::from_iter(self.checks_tally());
        if let Some(score) = &sheet.maps {
            let total = counted(score.total(), "map");
            parts.push(match score.faults.iter().filter(|fault| fault.kind == FaultKind::Crash).count() {
                _ if score.faults.is_empty() => format!("{} of {total} right", score.passed),
                0 => format!("{} of {total} wrong", score.faults.len()),
                crashes => format!("{} of {total} wrong, {crashes} with a crash", score.faults.len()),
            });
        }
        let crashes = sheet.quirks.iter().filter(|quirk| quirk.is_crash);
        parts.extend(crashes.map(|quirk| format!("a crash on {}", quirk.kind)));
        let left_out: Vec<_> = sheet.left_out.iter().flat_map(|left_out| left_out.names.clone()).collect();
        if !left_out.is_empty() {
            parts.push(format!("{} left out", left_out.join(", ")));
        }
        parts.join("; ")
    }

    fn checks_tally(&self) -> Option<String> {
        let results = &self.sheet.results;
        let tally = |verdict| {
            let count = results.iter().filter(|result| result.verdict == verdict).count();
            (count > 0).then(|| format!("{count} {verdict}"))
        };
        let tallies: Vec<_> = CheckVerdict::iter().filter_map(tally).collect();
        (!results.is_empty()).then(|| format!("{}: {}", counted(results.len(), "check"), tallies.join(", ")))
    }

    /// Why the whole grade says little, if it does.
    pub(super) fn warning(&self) -> Option<&'static str> {
        if !self.sheet.accepts_no_valid_map {
            return None;
        }
        let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
        let has_display =
            cfg!(any(target_os = "macos", windows)) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY");
        Some(if has_display || self.sheet.had_display {
            "no valid map was accepted, so this grade says little; check that the program can open its display, \
             and find its textures from this folder"
        } else {
            "no valid map was accepted, and there is no display to open a window on, so this grade says little; \
             set DISPLAY, or install Xvfb, which gives the grader a display of its own"
        })
    }

    /// Where the commands are to be run.
    pub(super) fn place(&self) -> &'static str {
        if self.sheet.build_command.is_some() {
            "the project's folder"
        } else {
            "the folder where the grade was run"
        }
    }

    pub(super) fn repeat_command(&self, evidence: &Evidence) -> String {
        let invocation = match &evidence.repeat {
            Repeat::Shell(line) => return line.clone(),
            Repeat::Program(invocation) => invocation,
        };
        let line = invocation.to_shell(&self.sheet.command, self.maps_folder.as_deref());
        // Only the copy was built.
        match &self.sheet.build_command {
            Some(build) => format!("{build}; {line}"),
            None => line,
        }
    }

    /// Lines that a tool or the program printed, made printable and with no path into the project's copy.
    pub(super) fn quoted_lines(&self, lines: &[String]) -> Vec<String> {
        let copy = self.sheet.copy_folder.as_ref().map(|folder| folder.to_string_lossy());
        let relative = |line: &String| match &copy {
            Some(copy) => printable(&line.replace(&format!("{copy}/"), "").replace(&**copy, ".")),
            None => printable(line),
        };
        lines.iter().map(relative).collect()
    }
}
