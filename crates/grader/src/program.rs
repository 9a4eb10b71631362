//! The program under test, and the true cause when it cannot start.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use masmorra_core::text::{printable, quoted};
use masmorra_process::{Rights, io_cause};

use crate::error::{GradeError, Result};

/// Linux reads no more than this of a script's first line.
const MAX_SHEBANG_LENGTH: u64 = 256;

pub(crate) struct Program {
    pub(crate) name: PathBuf,
    pub(crate) arguments: Vec<OsString>,
    /// The folder in which it runs, and finds its textures.
    pub(crate) folder: PathBuf,
    pub(crate) rights: Rights,
    /// Whether it is the assignment's bonus part, which may count on the screen and have letters of its own.
    pub(crate) is_bonus: bool,
    /// Where `PATH` finds it.
    found_at: Option<PathBuf>,
}

impl Program {
    pub(crate) fn find(command: &[OsString], is_bonus: bool) -> Result<Self> {
        let name = Path::new(&command[0]);
        let program = Self {
            name: name.to_owned(),
            arguments: command[1..].to_vec(),
            folder: std::env::current_dir().map_err(GradeError::Scratch)?,
            rights: Rights::User,
            is_bonus,
            found_at: which::which(name).ok(),
        };
        // With `#!/usr/bin/env` such a script does start, so waiting for an error would miss it.
        if program.shebang().is_some_and(|line| line.ends_with("\r\n")) {
            return Err(program.error(
                "the script has Windows line endings (CRLF), so its `#!` line names no interpreter; \
                 save it with LF"
                    .to_owned(),
            ));
        }
        Ok(program)
    }

    /// The program that a build has made at `path` within `folder`.
    pub(crate) fn built(folder: &Path, path: &Path, rights: Rights, is_bonus: bool) -> Self {
        let name = folder.join(path);
        let found_at = Some(name.clone());
        Self { name, arguments: Vec::new(), folder: folder.to_owned(), rights, is_bonus, found_at }
    }

    /// A path that needs no `PATH`.
    pub(crate) fn full_path(&self) -> &Path {
        self.found_at.as_deref().unwrap_or(&self.name)
    }

    pub(crate) fn cannot_start(&self, error: &io::Error) -> GradeError {
        let cause = io_cause(error);
        if error.kind() != io::ErrorKind::NotFound {
            return self.error(cause);
        }
        if let Some(line) = self.shebang() {
            return self
                .error(format!("the interpreter in its first line, {}, is missing", quoted(line.trim())));
        }
        if self.found_at.is_some() {
            return self.error("it was built for another system; build it again here".to_owned());
        }
        if self.name.components().count() == 1 && self.name.is_file() {
            return self
                .error(format!("{cause}; for the one in this folder, write ./{}", self.printable_name()));
        }
        self.error(cause)
    }

    /// The first line with its ending, if the program is a script.
    fn shebang(&self) -> Option<String> {
        let file = File::open(self.found_at.as_ref()?).ok()?;
        let mut line = String::new();
        BufReader::new(file.take(MAX_SHEBANG_LENGTH)).read_line(&mut line).ok()?;
        line.starts_with("#!").then_some(line)
    }

    fn error(&self, cause: String) -> GradeError {
        GradeError::CannotStart { program: self.printable_name(), cause }
    }

    fn printable_name(&self) -> String {
        printable(&self.name.to_string_lossy())
    }
}
