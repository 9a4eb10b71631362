//! Running `make`, and running it again with help if that may yet give a program to grade.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;
use std::{env, fs};

use walkdir::WalkDir;

use super::compiler_calls::CompilerCall;
use super::library::{self, Kind, Library};
use super::makefile::Makefile;
use super::sources::{Sources, is_compiled};
use super::workspace::{Output, Workspace};
use super::{copy, diagnosis, library_places, shims};
use crate::error::Result;

pub(super) const PROGRAM_NAME: &str = "so_long";
pub(super) const FLAGS: [&str; 3] = ["-Wall", "-Wextra", "-Werror"];

/// What building a project came to.
pub(super) struct Build<'a> {
    workspace: &'a Workspace<'a>,
    pub(super) is_bonus: bool,
    /// What `make` was given, beyond what the user's would have.
    variables: Vec<(&'static str, OsString)>,
    pub(super) makefile: Makefile,
    pub(super) failure: Option<Failure>,
    /// The project's own library, if `make` failed until we had built that.
    pub(super) unbuilt_library: Option<Library>,
    /// The `make` that a warning stopped, if clang has none. It is `cc` at many schools.
    pub(super) gcc_warning: Option<Output>,
    /// Whether a `make` that a warning stopped ran to its end once warnings were no errors.
    is_made_past_warnings: bool,
    pub(super) calls: Vec<CompilerCall>,
    /// The program, by its path from the project's folder. A build that fails may make one too.
    pub(super) program: Option<PathBuf>,
}

/// A step that failed.
pub(super) enum Failure {
    Make(Output),
    Library(Kind, Output),
}

impl<'a> Build<'a> {
    pub(super) fn run(workspace: &'a Workspace, sources: &Sources, is_bonus: bool) -> Result<Self> {
        let mut build = Self {
            workspace,
            is_bonus,
            variables: Vec::new(),
            makefile: Makefile::read(workspace)?,
            failure: None,
            unbuilt_library: None,
            gcc_warning: None,
            is_made_past_warnings: false,
            calls: Vec::new(),
            program: None,
        };
        build.place_library(sources)?;
        build.failure = build.make_with_help(sources)?;
        build.calls = CompilerCall::all(workspace, sources);
        build.program = build.find_program();
        Ok(build)
    }

    /// The shell's line for it.
    pub(super) fn command(&self) -> &'static str {
        if self.is_bonus { "make bonus" } else { "make" }
    }

    pub(super) fn has_library(&self) -> bool {
        self.workspace.library.is_some()
    }

    /// A tool with the variables that the build had.
    pub(super) fn tool(&self, name: &str, folder: &Path) -> Command {
        let mut command = self.workspace.command(name, folder);
        command.envs(self.variables.iter().map(|(name, value)| (name, value)));
        command
    }

    /// Runs the build's own `make` again.
    pub(super) fn make(&self) -> Result<Output> {
        self.make_goal(self.is_bonus.then_some("bonus").as_slice())
    }

    pub(super) fn make_goal(&self, arguments: &[&str]) -> Result<Output> {
        self.workspace.supervisor.show(format!("running make {}", arguments.join(" ")).trim_end());
        self.workspace.run(self.tool("make", self.workspace.copy()).args(arguments))
    }

    /// When each of the project's own objects, archives and programs was last written.
    pub(super) fn products(&self) -> BTreeMap<PathBuf, SystemTime> {
        let copy = self.workspace.copy();
        let is_library = |folder: &Path| Kind::of(folder).is_some() || folder.join("CMakeCache.txt").exists();
        let entries = WalkDir::new(copy).min_depth(1).into_iter();
        let own = entries.filter_entry(|entry| !entry.file_type().is_dir() || !is_library(entry.path()));
        let mut products = BTreeMap::new();
        for file in own.flatten().filter(|entry| entry.file_type().is_file()) {
            if let Ok(path) = file.path().strip_prefix(copy)
                && !library::is_archive(path)
                && (path == Path::new(PROGRAM_NAME) || is_compiled(file.path()))
                && let Ok(written) = fs::metadata(file.path()).and_then(|file| file.modified())
            {
                products.insert(path.to_owned(), written);
            }
        }
        products
    }

    /// Puts the library where a project that does not hold it looks for it.
    fn place_library(&self, sources: &Sources) -> Result<()> {
        let Some(library) = &self.workspace.library else { return Ok(()) };
        if sources.libraries.iter().any(|held| held.kind == library.kind) {
            return Ok(());
        }
        // It is listed before any of the project's code has had the chance to change it.
        let library_sources = Sources::list(&library.path)?;
        let mut arguments = vec!["--dry-run", "--keep-going"];
        arguments.extend(self.is_bonus.then_some("bonus"));
        let dry_run = self.make_goal(&arguments)?;
        for place in library_places::find(sources, self.workspace.copy(), &dry_run.text) {
            copy::copy(&library_sources, &place, self.workspace.supervisor)?;
        }
        Ok(())
    }

    fn make_with_help(&mut self, sources: &Sources) -> Result<Option<Failure>> {
        let mut output = self.make()?;
        if self.has_library() && diagnosis::may_want_library(&output) {
            if let Some(failure) = self.install_library(sources)? {
                return Ok(Some(failure));
            }
            output = self.make()?;
        }
        if self.is_bonus && diagnosis::has_failed(&output) && self.makefile.has_rule("bonus") {
            // An evaluator has made the mandatory part by then, on which some Makefiles count.
            self.make_goal(&[])?;
            output = self.make()?;
        }
        if output.has_succeeded() {
            return Ok(None);
        }
        let library = self.library_that_failed(sources, &output);
        self.is_made_past_warnings =
            diagnosis::is_stopped_by_warning(&output) && self.make_past_warnings(sources)?;
        if let Some(kind) = library {
            return Ok(Some(Failure::Library(kind, output)));
        }
        if self.is_made_past_warnings && self.clang_accepts(sources)? {
            self.gcc_warning = Some(output);
            return Ok(None);
        }
        Ok(Some(Failure::Make(output)))
    }

    /// The library whose own code did not compile.
    fn library_that_failed(&self, sources: &Sources, output: &Output) -> Option<Kind> {
        let last = CompilerCall::all(self.workspace, sources).pop()?;
        if !last.own_sources.is_empty() || !diagnosis::has_compile_error(output) {
            return None;
        }
        let source = last.inputs(".c").next()?;
        source.ancestors().skip(1).take_while(|folder| *folder != self.workspace.copy()).find_map(Kind::of)
    }

    /// Whether the build succeeds once warnings are no errors.
    fn make_past_warnings(&mut self, sources: &Sources) -> Result<bool> {
        self.variables.push((shims::LAST_FLAGS, "-Wno-error".into()));
        let mut output = self.make()?;
        if diagnosis::may_want_library(&output) && self.install_library(sources)?.is_none() {
            output = self.make()?;
        }
        Ok(output.has_succeeded())
    }

    /// Whether `cc` was asked for, and clang is installed and has no warning on the student's sources.
    fn clang_accepts(&self, sources: &Sources) -> Result<bool> {
        let calls = CompilerCall::all(self.workspace, sources);
        for call in calls.iter().filter(|call| !call.own_sources.is_empty()) {
            let mut clang = self.tool("clang", &call.folder);
            clang
                .env_remove(shims::LAST_FLAGS)
                .arg("-fsyntax-only")
                .args(FLAGS)
                .args(call.preprocessor_arguments());
            clang.args(call.own_sources.iter().map(|source| self.workspace.copy().join(source)));
            if call.compiler != "cc" || !self.workspace.run(&mut clang)?.has_succeeded() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Builds the library, and lets the compiler find it as on a school's computer, where it is installed.
    fn install_library(&mut self, sources: &Sources) -> Result<Option<Failure>> {
        let Some(spare) = &self.workspace.library else { return Ok(None) };
        let mut libraries = self.libraries_in_copy(spare.kind);
        if libraries.is_empty() {
            libraries.push(spare.clone());
        }
        for library in libraries.iter().filter(|library| !library.is_built()) {
            let output = library.build(self.workspace)?;
            if !library.is_built() {
                return Ok(Some(Failure::Library(library.kind, output)));
            }
        }
        let mut held = sources.libraries.iter().filter(|held| held.kind == spare.kind);
        self.unbuilt_library = held.find(|held| !held.under(&sources.folder).is_built()).cloned();

        let headers = env::join_paths(libraries.iter().flat_map(Library::header_folders));
        let archives = env::join_paths(libraries.iter().flat_map(Library::archive_folders));
        self.variables.extend(headers.map(|folders| ("C_INCLUDE_PATH", folders)));
        self.variables.extend(archives.map(|folders| ("LIBRARY_PATH", folders)));
        Ok(None)
    }

    fn libraries_in_copy(&self, kind: Kind) -> Vec<Library> {
        let entries = WalkDir::new(self.workspace.copy()).sort_by_file_name().into_iter().flatten();
        let folders =
            entries.filter(|entry| entry.file_type().is_dir() && Kind::of(entry.path()) == Some(kind));
        folders.map(|folder| Library { kind, path: folder.into_path() }).collect()
    }

    /// The one with the right name, or else the last to be made.
    fn find_program(&self) -> Option<PathBuf> {
        let is_named_right = |path: &Path| {
            if self.is_bonus {
                path.to_string_lossy().contains("bonus")
            } else {
                path == Path::new(PROGRAM_NAME)
            }
        };
        let is_program = |path: &Path| {
            let extension = path.extension().unwrap_or_default();
            !["o", "so", "dylib"].iter().any(|other| extension == *other)
                && which::which(self.workspace.copy().join(path)).is_ok()
        };
        // What a failed `make bonus` leaves under the usual name may be the mandatory part.
        let is_unfinished = self.failure.is_some() && !self.is_made_past_warnings;
        let is_doubtful = |path: &Path| self.is_bonus && is_unfinished && !is_named_right(path);
        let programs = self.products().into_iter().filter(|(path, _)| is_program(path) && !is_doubtful(path));
        programs.max_by_key(|(path, written)| (is_named_right(path), *written)).map(|(path, _)| path)
    }
}
