//! The private folder in which a project is built and run, and running tools there.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, iter};

use masmorra_process::{ConfineOptions, Confinement, Ending, Exit, Rights, clean, run_with_timeout};

use super::library::{Kind, Library};
use super::sources::Sources;
use super::{copy, shims};
use crate::display::Display;
use crate::error::{GradeError, Result, Tool};
use crate::request::Project;
use crate::supervisor::Supervisor;

pub(super) const TOOL_TIMEOUT: Duration = Duration::from_secs(300);
/// Enough for a game on a software renderer, under valgrind.
const MAX_MEBIBYTES: u64 = 2048;
/// The most that a tool may print, and the most of a file of the build's that is read.
const MAX_OUTPUT_BYTES: u64 = 64 << 20;
/// A confined build can run no other programs than the system's.
const SYSTEM_PATH: &str = "/usr/local/bin:/usr/bin:/bin";
/// The user's settings, which an evaluator's `make` would not have.
const MAKE_VARIABLES: [&str; 6] = ["MAKEFLAGS", "MAKELEVEL", "CC", "CFLAGS", "CPPFLAGS", "LDFLAGS"];

const SHIMS: &str = "shims";
const CALLS: &str = "compiler-calls";
const OBJECTS: &str = "objects";

pub(crate) struct Workspace<'a> {
    root: &'a Path,
    copy: PathBuf,
    /// A copy of the library that the project uses, outside the project's. `None` if nobody has supplied it.
    pub(super) library: Option<Library>,
    search_path: OsString,
    rights: Rights,
    pub(super) supervisor: &'a dyn Supervisor,
}

/// How a tool ended, and what it printed.
pub(super) struct Output {
    pub(super) ending: Ending,
    /// Printable lines, without colours.
    pub(super) text: String,
}

impl<'a> Workspace<'a> {
    /// Copies the project into `root`, all of which its build and its program may then write to.
    pub(crate) fn new(
        root: &'a Path,
        project: Project,
        sources: &Sources,
        display: Option<&Display>,
        supervisor: &'a dyn Supervisor,
    ) -> Result<Self> {
        if !cfg!(unix) {
            return Err(GradeError::NotLinux);
        }
        Tool::Make.require()?;
        Tool::Compiler.require()?;
        supervisor.show("copying the project");
        let library = copy_library(root, project, sources, supervisor)?;
        // It keeps its name, and a path that begins with `..` stays private.
        let copy = root.join("project").join(sources.folder.file_name().unwrap_or("so_long".as_ref()));
        copy::copy(sources, &copy, supervisor)?;

        let real_path =
            if project.is_confined { SYSTEM_PATH.into() } else { env::var_os("PATH").unwrap_or_default() };
        let library_path = library.as_ref().map(|library| library.path.as_path());
        fs::create_dir(root.join(OBJECTS))
            .and_then(|()| fs::create_dir(root.join(SHIMS)))
            .and_then(|()| shims::write(&root.join(SHIMS), &real_path, &root.join(CALLS), library_path))
            .map_err(GradeError::Scratch)?;
        let search_path = env::join_paths(iter::once(root.join(SHIMS)).chain(env::split_paths(&real_path)))
            .map_err(|error| GradeError::Scratch(io::Error::other(error)))?;

        let rights =
            if project.is_confined { Rights::Confined(confine(root, display)?) } else { Rights::User };
        Ok(Self { root, copy, library, search_path, rights, supervisor })
    }

    /// The copy of the project's folder.
    pub(super) fn copy(&self) -> &Path {
        &self.copy
    }

    pub(super) fn rights(&self) -> &Rights {
        &self.rights
    }

    /// A folder for objects that are no part of the build.
    pub(super) fn objects(&self) -> PathBuf {
        self.root.join(OBJECTS)
    }

    /// What the compilers' stand-ins have noted so far.
    pub(super) fn noted_calls(&self) -> Vec<u8> {
        read_built(&self.root.join(CALLS)).unwrap_or_default()
    }

    /// A tool of the build's, to be run in `folder`. It is found as a Makefile finds it.
    pub(super) fn command(&self, tool: &str, folder: &Path) -> Command {
        let mut command = Command::new("/usr/bin/env");
        command.arg(tool).current_dir(folder).env("PATH", &self.search_path);
        // The tools' messages are read, and a Makefile's `tput` or `clear` fails without a terminal's name.
        command.env("LC_ALL", "C").env("TERM", "xterm");
        for name in MAKE_VARIABLES {
            command.env_remove(name);
        }
        command
    }

    pub(super) fn run(&self, command: &mut Command) -> Result<Output> {
        let command = std::mem::replace(command, Command::new(""));
        Output::of(command, &self.rights, || self.supervisor.should_stop())
    }
}

impl Output {
    /// Runs a tool to its end. It is an error if `should_stop` ends it first.
    pub(super) fn of(command: Command, rights: &Rights, should_stop: impl Fn() -> bool) -> Result<Self> {
        let mut log = tempfile::tempfile().map_err(GradeError::Scratch)?;
        let is_flooded = || log.metadata().is_ok_and(|file| file.len() > MAX_OUTPUT_BYTES);
        let ending = log
            .try_clone()
            .and_then(|log| {
                run_with_timeout(command, rights, log, TOOL_TIMEOUT, || should_stop() || is_flooded())
            })
            .map_err(GradeError::Watch)?;
        if should_stop() {
            return Err(GradeError::Stopped);
        }
        let mut bytes = Vec::new();
        log.rewind()
            .and_then(|()| log.take(MAX_OUTPUT_BYTES).read_to_end(&mut bytes))
            .map_err(GradeError::Scratch)?;
        let mut text = String::new();
        for line in String::from_utf8_lossy(&bytes).split(['\n', '\r']) {
            text += &clean(line);
            text.push('\n');
        }
        Ok(Self { ending, text })
    }

    pub(super) fn has_succeeded(&self) -> bool {
        self.ending == Ending::Exited(Exit::Status(0))
    }
}

/// A file that the build has made. It may have made a pipe or a link in its place.
pub(super) fn read_built(path: &Path) -> Option<Vec<u8>> {
    if !fs::symlink_metadata(path).ok()?.is_file() {
        return None;
    }
    let mut bytes = Vec::new();
    File::open(path).ok()?.take(MAX_OUTPUT_BYTES).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}

/// The project's own library comes before one that the user gives.
fn copy_library(
    root: &Path,
    project: Project,
    sources: &Sources,
    supervisor: &dyn Supervisor,
) -> Result<Option<Library>> {
    let mut libraries: Vec<_> = sources.libraries.iter().map(|held| held.under(&sources.folder)).collect();
    for folder in project.libraries {
        libraries.push(Library::given(folder)?);
    }
    let used = Kind::used_by(sources);
    let Some(original) = libraries.iter().find(|library| Some(library.kind) == used) else { return Ok(None) };
    let path = root.join("library").join(original.kind.usual_folder());
    copy::copy(&Sources::list(&original.path)?, &path, supervisor)?;
    Ok(Some(Library { kind: original.kind, path }))
}

fn confine(root: &Path, display: Option<&Display>) -> Result<Confinement> {
    let options =
        ConfineOptions { max_mebibytes: MAX_MEBIBYTES, secrets: Vec::new(), has_secret_arguments: false };
    let mut confinement = Confinement::new(root, &options)?;
    confinement.allow_building()?;
    if let Some(display) = display {
        display.admit(&mut confinement)?;
    }
    Ok(confinement)
}
