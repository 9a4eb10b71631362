//! Why a build failed, and whether the project is to blame.

use std::path::Path;

use masmorra_process::{Bound, Ending};

use super::build::{Build, Failure};
use super::library::{self, Kind};
use super::sources::Sources;
use super::workspace::{Output, TOOL_TIMEOUT};
use super::{abridged, shown};
use crate::evidence::Evidence;
use crate::sheet::{Check, CheckResult};

const MAX_LINE_LENGTH: usize = 200;
/// What precedes the subject of a compiler's, a linker's or make's own complaint.
const FAULT_MARKS: [&str; 7] = [
    ": error:",
    ": fatal error:",
    "undefined reference to",
    "multiple definition of",
    "No rule to make target",
    "missing separator",
    "cannot find ",
];
/// What a tool says of something that is not there.
const ABSENCE_MARKS: [&str; 6] =
    ["No such file", "not found", "cannot find", "Could NOT find", "can't be found", "No rule to make"];
const NETWORK_MARKS: [&str; 5] =
    ["resolve host", "unable to access", "Could not read from remote", "Failed to clone", "name resolution"];
const REFUSAL_MARKS: [&str; 2] = ["Permission denied", "Operation not permitted"];
/// How the headers and libraries of a system's package are named in a message, and that package on Debian.
const PACKAGES: [(&[&str], &str); 9] = [
    (&["X11/extensions/", "-lXext"], "libxext-dev"),
    (&["X11/", "-lX11"], "libx11-dev"),
    (&["X11 include directory"], "libx11-dev libxext-dev"),
    (&["bsd/", "-lbsd"], "libbsd-dev"),
    (&["GLFW", "glfw"], "libglfw3-dev"),
    (&["GL/", "-lGL", "OpenGL"], "libgl-dev"),
    (&["zlib.h", "-lz"], "zlib1g-dev"),
    (&["SDL"], "libsdl2-dev libsdl2-mixer-dev"),
    (&["-lasan", "libclang_rt"], "libclang-rt-dev"),
];

/// Whether a tool ended by itself, and not well.
pub(super) fn has_failed(output: &Output) -> bool {
    matches!(output.ending, Ending::Exited(_)) && !output.has_succeeded()
}

/// Whether `make` may succeed once the library is built and installed.
pub(super) fn may_want_library(output: &Output) -> bool {
    has_failed(output) && own_fault(&output.text).is_none()
}

pub(super) fn has_compile_error(output: &Output) -> bool {
    output.text.lines().any(is_compile_error)
}

pub(super) fn is_stopped_by_warning(output: &Output) -> bool {
    has_failed(output) && output.text.contains("[-Werror")
}

/// The `build` check of a project that failed to build.
pub(super) fn result(sources: &Sources, build: &Build, failure: &Failure) -> CheckResult {
    let command = build.command();
    let (Failure::Make(output) | Failure::Library(_, output)) = failure;
    let result =
        if let Some(cause) = outside_cause(sources, output).or_else(|| absent_part(sources, build, output)) {
            CheckResult::unknown(Check::Build, cause)
        } else if let Failure::Library(kind, _) = failure {
            CheckResult::unknown(Check::Build, format!("{kind} itself does not build on this machine"))
        } else if let Some(kind) = mismatched_library(sources, build, output) {
            let message =
                format!("it does not build with the {kind} that was given; it may need another version");
            CheckResult::unknown(Check::Build, message)
        } else if let Some(folder) = sources.empty_folders().find(|folder| is_blamed(folder, output)) {
            CheckResult::fail(
                Check::Build,
                format!("`{command}` fails, and the folder {} is empty", shown(folder)),
            )
        } else if is_stopped_by_warning(output) {
            CheckResult::fail(Check::Build, format!("`{command}` fails on a warning"))
        } else {
            CheckResult::fail(Check::Build, format!("`{command}` fails"))
        };
    result.with_evidence(Evidence::of_tool(format!("make fclean; {command}"), telling_lines(&output.text)))
}

/// What this machine or the confinement lacks.
pub(super) fn outside_cause(sources: &Sources, output: &Output) -> Option<String> {
    let text = &output.text;
    match output.ending {
        Ending::Stopped => {
            return Some(format!(
                "the build was stopped, after {} s or too much output",
                TOOL_TIMEOUT.as_secs()
            ));
        }
        Ending::PassedBound(bound) => return Some(format!("the build {}; {UNCONFINED}", passed(bound))),
        Ending::Exited(_) => {}
    }
    if !cfg!(target_os = "macos") && (is_for_macos_only(sources) || text.lines().any(is_about_macos)) {
        return Some("the project is written for macOS, and cannot be built here".to_owned());
    }
    if let Some(package) = text.lines().find_map(missing_package) {
        return Some(format!(
            "this machine lacks a library: `sudo apt install {package}` on Debian or Ubuntu"
        ));
    }
    if own_fault(text).is_some() {
        return None;
    }
    let tool = text.lines().rev().find_map(missing_tool)?;
    Some(format!("the build runs `{tool}`, which is not among this machine's own programs; install it"))
}

const UNCONFINED: &str = "a project that you trust can be built with `--unconfined`";

/// What the project counts on, and its folder does not hold.
fn absent_part(sources: &Sources, build: &Build, output: &Output) -> Option<String> {
    let says = |marks: &[&str]| marks.iter().any(|mark| output.text.contains(mark));
    let is_other = |path: &&Path| !library::is_mentioned(path);
    let is_needed =
        |path: &&Path| own_fault(&output.text).is_none() || says(&ABSENCE_MARKS) && is_other(path);
    let submodules = sources.absent_submodules();
    if let Some(submodule) = submodules.iter().map(AsRef::as_ref).filter(is_other).find(is_needed) {
        return Some(format!(
            "the submodule {} is absent; run `git submodule update --init`",
            shown(submodule)
        ));
    }
    if let Some(link) = sources.outward_links.iter().map(AsRef::as_ref).filter(is_other).find(is_needed) {
        return Some(format!(
            "{} is a link that leads out of the project, so it was not copied",
            shown(link)
        ));
    }
    if own_fault(&output.text).is_some() {
        return None;
    }
    if !build.has_library()
        && let Some(kind) = Kind::used_by(sources)
    {
        let mut folders = sources.empty_folders().chain(submodules.iter().map(AsRef::as_ref));
        let lack = match folders.find(|folder| library::is_mentioned(folder)) {
            Some(submodule) => format!("the submodule {} is absent", shown(submodule)),
            None => format!("the project does not hold {kind}"),
        };
        return Some(format!("{lack}; give a folder of {kind}'s sources with `--mlx DIR`"));
    }
    if says(&NETWORK_MARKS) {
        return Some(format!("the build needs the network; {UNCONFINED}"));
    }
    says(&REFUSAL_MARKS).then(|| format!("the build was refused something; {UNCONFINED}"))
}

/// The first complaint that is about neither the library nor an earlier complaint.
fn own_fault(text: &str) -> Option<&str> {
    text.lines().find(|line| {
        let Some((place, subject)) = FAULT_MARKS.iter().find_map(|mark| line.split_once(mark)) else {
            return false;
        };
        let is_summary = place.ends_with("collect2") || subject.contains("linker command failed");
        let subject = subject.split(", needed by").next().unwrap_or_default();
        // A source of the student's may be named after the library too.
        let is_source = subject.contains(".c'") || subject.contains(".o'");
        !is_summary && (is_compile_error(line) || is_source || !library::is_mentioned(subject))
    })
}

/// Whether it is "FILE:LINE:COLUMN: error: ...".
fn is_compile_error(line: &str) -> bool {
    line.split_once(": error:")
        .is_some_and(|(place, _)| place.ends_with(|letter: char| letter.is_ascii_digit()))
}

/// The library that was given with `--mlx`, if the project calls something that it lacks.
fn mismatched_library(sources: &Sources, build: &Build, output: &Output) -> Option<Kind> {
    let kind =
        Kind::used_by(sources).filter(|kind| sources.libraries.iter().all(|held| held.kind != *kind))?;
    let complaint =
        output.text.lines().find_map(|line| FAULT_MARKS.iter().find_map(|mark| line.split_once(mark)))?.1;
    let names_function =
        ["'mlx_", "`mlx_"].iter().any(|start| complaint.contains(start)) && !complaint.contains(".c'");
    (build.has_library() && names_function).then_some(kind)
}

/// Such a project may fail here long before it links, on a header that macOS includes by the way.
fn is_for_macos_only(sources: &Sources) -> bool {
    let makefile = sources.text(Path::new("Makefile"));
    let has = |word: &str| {
        makefile.lines().any(|line| line.split('#').next().is_some_and(|code| code.contains(word)))
    };
    has("-framework") && !["X11", "-ldl", "uname"].into_iter().any(has)
}

fn is_about_macos(line: &str) -> bool {
    let is_complaint = line.contains("error") || line.contains("not found") || line.contains("No such file");
    is_complaint
        && ["-framework", "OpenGL/", "Cocoa/", "AppKit", "swiftc", "cc1obj"]
            .iter()
            .any(|mark| line.contains(mark))
}

fn missing_package(line: &str) -> Option<&'static str> {
    if !ABSENCE_MARKS.iter().chain(&["Can't find"]).any(|mark| line.contains(mark)) {
        return None;
    }
    // The file that includes a header is named first, and may be called anything.
    let subject = line.split_once("error:").map_or(line, |(_, subject)| subject);
    PACKAGES
        .iter()
        .find(|(names, _)| names.iter().any(|name| subject.contains(name)))
        .map(|(_, package)| *package)
}

/// The program of "make: cmake: No such file or directory", or of a shell's like message.
fn missing_tool(line: &str) -> Option<&str> {
    let by_shell = line.strip_suffix(": not found").or(line.strip_suffix(": command not found"));
    let is_starter = line.starts_with("make") || line.starts_with("/usr/bin/env");
    let by_starter =
        line.strip_suffix(": No such file or directory").or(line.strip_suffix(": Command not found"));
    let start = by_shell.or(by_starter.filter(|start| is_starter && start.matches(':').count() == 1))?;
    let tool = start.rsplit(": ").next()?.trim_matches('\'');
    tool.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_+".contains(letter)).then_some(tool)
}

fn is_blamed(folder: &Path, output: &Output) -> bool {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    !library::is_mentioned(folder) && telling_lines(&output.text).iter().any(|line| line.contains(&*name))
}

fn passed(bound: Bound) -> String {
    match bound {
        Bound::Memory(mebibytes) => format!("used more than {mebibytes} MiB of memory"),
        Bound::FileBytes(mebibytes) => format!("wrote more than {mebibytes} MiB"),
        Bound::FileCount(count) => format!("made more than {count} files"),
        Bound::Processes(count) => format!("ran more than {count} processes at once"),
    }
}

/// The complaints in a build's output, or else its last lines.
pub(super) fn telling_lines(text: &str) -> Vec<String> {
    let marks =
        [&FAULT_MARKS[..], &ABSENCE_MARKS, &NETWORK_MARKS, &REFUSAL_MARKS, &["***", "CMake Error"]].concat();
    let mut lines: Vec<_> =
        text.lines().filter(|line| marks.iter().any(|mark| line.contains(mark))).collect();
    if lines.is_empty() {
        lines = text.lines().rev().filter(|line| !line.trim().is_empty()).take(3).collect();
        lines.reverse();
    }
    lines.dedup();
    abridged(lines.iter().map(|line| line.trim().chars().take(MAX_LINE_LENGTH).collect()).collect())
}
