//! Runs Wumpus World agents that were written for other courses' shells, unchanged.
//!
//! [`Submission::find`] recognises one, and [`Submission::build`] copies it to a scratch folder, puts an adapter
//! beside it and compiles both. The adapters, in `adapters/`, call the student's class as its own shell would, and
//! speak masmorra's agent protocol.
//!
//! This crate is a part of masmorra's programs. It promises nothing: its interface may change in any release.

mod candidate;
mod export;
mod find;
mod kind;
mod scratch;
mod toolchain;

use std::path::{Path, PathBuf};

use masmorra_arena::agent::AgentCommand;
use masmorra_core::text::printable;

pub use crate::export::ExportedFile;
pub use crate::find::FindError;
pub use crate::kind::{Course, Kind};
use crate::scratch::Scratch;
pub use crate::toolchain::BuildError;

/// A student's agent, as it was handed in.
#[derive(Clone, Debug)]
pub struct Submission {
    kind: Kind,
    main_file: PathBuf,
    extent: Extent,
    others: Vec<PathBuf>,
}

/// What belongs to the agent besides its main file.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Extent {
    /// Nothing. What lies beside it may be other students'.
    FileAlone,
    /// The files of the same language beside it.
    SourcesBeside,
    /// Its whole folder.
    Folder,
    /// These, which lie among other students'.
    Files(Vec<HandedIn>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct HandedIn {
    path: PathBuf,
    /// The path that the student gave it.
    name: PathBuf,
}

/// A submission that is ready to run. Dropping it removes its scratch folder.
#[derive(Debug)]
pub struct Built {
    /// What starts it.
    pub command: AgentCommand,
    _scratch: Scratch,
}

impl Submission {
    /// The shell and the language that it is written for.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The file that was taken for the agent.
    pub fn main_file(&self) -> &Path {
        &self.main_file
    }

    /// The other agents in its folder, which were not taken.
    pub fn others(&self) -> &[PathBuf] {
        &self.others
    }

    /// Copies it and compiles the copy. A compiler is killed if `stop` says so.
    pub fn build(&self, stop: impl Fn() -> bool) -> Result<Built, BuildError> {
        let scratch = Scratch::with_copy_of(self)?;
        let command = toolchain::build(self.kind, &scratch, &stop)?;
        Ok(Built { command, _scratch: scratch })
    }
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// Whether a file or folder was left by a tool, and is no part of anybody's work.
pub fn is_litter(name: &std::ffi::OsStr) -> bool {
    let is_hidden = name.as_encoded_bytes().starts_with(b".");
    is_hidden
        || ["__MACOSX", "__pycache__", "node_modules", "site-packages"].iter().any(|litter| name == *litter)
}
