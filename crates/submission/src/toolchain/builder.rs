//! What the languages share: running a compiler in the scratch folder, and reading what it says.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use masmorra_process::{Ending, Exit, clean, run_with_timeout};

use crate::bounds;
use crate::build_error::{BuildError, COMPILE_TIMEOUT};
use crate::command::Invocation;
use crate::files::read_start;
use crate::litter::OWN_FOLDER;
use crate::scratch::{Scratch, make_runnable};
use crate::tool::Tool;

const MAX_MESSAGE_LINES: usize = 30;
const MAX_MESSAGE_LINE_LENGTH: usize = 300;

/// Names and texts of files in `adapters/`.
macro_rules! adapter_files {
    ($folder:literal: $($name:literal),+) => {
        &[$(($name, include_str!(concat!("../../adapters/", $folder, "/", $name)))),+]
    };
}

pub(super) type Files = &'static [(&'static str, &'static str)];

pub(super) struct Builder<'a> {
    pub(super) scratch: &'a Scratch,
    pub(super) base: Invocation,
    pub(super) main_file: &'a str,
    pub(super) stop: &'a dyn Fn() -> bool,
}

impl Builder<'_> {
    pub(super) fn add_own(&self, files: Files) -> io::Result<()> {
        for (name, text) in files {
            self.scratch.add(&own(name), text)?;
        }
        Ok(())
    }

    pub(super) fn compile(&self, compiler: &Path, args: &[&str]) -> Result<(), BuildError> {
        match self.run_tool(compiler, args)? {
            (0, _) => Ok(()),
            (_, log) => Err(compile_error(&log)),
        }
    }

    /// Returns the tool's exit status, and the start of what it printed.
    pub(super) fn run_tool(&self, tool: &Path, args: &[&str]) -> Result<(i32, String), BuildError> {
        let log_path = self.scratch.path().join(own("compiler.log"));
        let log = File::create(&log_path)?;
        let tool = self.base.of(tool.to_owned(), args).for_compiler();
        tool.check_reach()?;
        let status = match run_with_timeout(tool.to_command(), &tool.rights, log, COMPILE_TIMEOUT, self.stop)?
        {
            Ending::Exited(Exit::Status(status)) => status,
            Ending::Exited(_) => -1,
            Ending::PassedBound(bound) => return Err(BuildError::PassedBound(bounds::fault_of(bound))),
            Ending::Stopped => return Err(BuildError::CompileTimeout),
        };
        Ok((status, read_start(&log_path)?))
    }

    /// Runs a program that `compiler` has made, which may need that one's libraries.
    pub(super) fn compiled(&self, program: &str, compiler: &Path) -> Result<Invocation, BuildError> {
        let program = self.scratch.path().join(program);
        // A confined linker cannot change a file's mode.
        make_runnable(&program)?;
        let mut agent = self.base.of(program, &[]);
        agent.allow(&Tool::at(compiler));
        Ok(agent)
    }
}

pub(super) fn tool(name: &'static str) -> Result<PathBuf, BuildError> {
    which::which(name).map_err(|_| BuildError::MissingTool(name))
}

pub(super) fn own(name: &str) -> String {
    format!("{OWN_FOLDER}/{name}")
}

pub(super) fn compile_error(log: &str) -> BuildError {
    if let Some(package) = missing_package(log) {
        return BuildError::MissingPackage(package.to_owned());
    }
    let shorten = |line: &str| clean(line).chars().take(MAX_MESSAGE_LINE_LENGTH).collect();
    BuildError::Compile(log.trim_end().lines().take(MAX_MESSAGE_LINES).map(shorten).collect())
}

/// The library that a Java `import` or a C++ `#include <...>` did not find. Compilers quote the line under the error.
fn missing_package(log: &str) -> Option<&str> {
    let mut errors = log.lines().zip(log.lines().skip(1));
    errors.find_map(|(error, source)| {
        if let Some((_, rest)) = error.split_once("error: package ")
            && source.trim_start().starts_with("import ")
        {
            return rest.strip_suffix(" does not exist");
        }
        if !error.ends_with("No such file or directory") && !error.ends_with("file not found") {
            return None;
        }
        let (_, header) = source.split_once("include")?.1.split_once('<')?;
        Some(header.split_once('>')?.0)
    })
}
