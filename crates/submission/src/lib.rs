//! Runs Wumpus World agents that were written for other courses' shells, unchanged.
//!
//! [`Submission::find`] recognises one, and [`Submission::build`] copies it to a scratch folder, puts an adapter
//! beside it and compiles both. The adapters, in `adapters/`, call the student's class as its own shell would, and
//! speak masmorra's agent protocol.
//!
//! This crate is a part of masmorra's programs. It promises nothing: its interface may change in any release.

mod agent_process;
mod candidate;
mod command;
mod export;
mod find;
mod hand_in;
mod kind;
mod program;
mod scratch;
mod toolchain;

use std::path::{Path, PathBuf};

use masmorra_arena::Entrant;
use masmorra_core::text::printable;
use masmorra_wumpus::Scoring;

use crate::command::AgentCommand;
pub use crate::export::ExportedFile;
pub use crate::find::FindError;
use crate::hand_in::HandedIn;
pub use crate::hand_in::is_litter;
pub use crate::kind::{Course, Kind};
use crate::program::AgentProgram;
pub use crate::program::ProgramOptions;
use crate::scratch::Scratch;
pub use crate::toolchain::BuildError;

/// A student's agent, as it was handed in.
#[derive(Clone, Debug)]
pub struct Submission {
    kind: Kind,
    main_file: HandedIn,
    /// All that was handed in, which includes the main file.
    entries: Vec<HandedIn>,
    others: Vec<PathBuf>,
}

impl Submission {
    /// The shell and the language that it is written for.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The file that was taken for the agent.
    pub fn main_file(&self) -> &Path {
        &self.main_file.path
    }

    /// The main file's name in the copy: that which its shell wants, or else its own.
    fn main_file_name(&self) -> String {
        match self.main_file.name.file_name().and_then(|name| name.to_str()) {
            Some(name) if matches!(self.kind, Kind::PlainPython | Kind::HolderProlog) => name.to_owned(),
            _ => self.kind.file_name().to_owned(),
        }
    }

    /// Which agent was taken from a `folder` that holds several, as what follows the folder's name.
    pub fn choice_among_several(&self, folder: &Path) -> Option<String> {
        const MAX_LISTED: usize = 5;

        if self.others.is_empty() {
            return None;
        }
        let within = |file: &Path| shown(file.strip_prefix(folder).unwrap_or(file));
        let others: Vec<String> = self.others.iter().take(MAX_LISTED).map(|file| within(file)).collect();
        Some(format!(
            "holds several agents, and {} was taken, not {}",
            within(&self.main_file.name),
            others.join(" or ")
        ))
    }

    /// Copies it and compiles the copy, which is removed with the entrant.
    pub fn build(&self, name: &str, options: ProgramOptions) -> Result<Entrant, BuildError> {
        let scratch = Scratch::with_copy_of(self)?;
        let command = toolchain::build(self.kind, &self.main_file_name(), &scratch, &options.stop)?;
        let has_holders_scoring = options.keeps_own_scoring && self.kind.course() == Some(Course::Holder);
        let mut entrant = Entrant::new(name, move || {
            let _kept = &scratch;
            AgentProgram::new(command.clone(), options.clone())
        });
        entrant.scoring = has_holders_scoring.then_some(Scoring::Holder);
        entrant.is_size_hidden = self.kind.course().is_some();
        Ok(entrant)
    }
}

/// The entrant of a line for the shell that starts a program which speaks the agent protocol.
pub fn shell_entrant(line: &str, options: ProgramOptions) -> Entrant {
    let command = AgentCommand::Shell(line.to_owned());
    Entrant::new(line, move || AgentProgram::new(command.clone(), options.clone()))
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
