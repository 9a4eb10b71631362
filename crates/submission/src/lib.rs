//! Runs other people's Wumpus World agents, also those that were written for other courses' shells, unchanged.
//!
//! [`Submission::find`] recognises one in a folder, an archive or a notebook. [`Submission::build`] copies it to a
//! scratch folder, puts an adapter beside it and compiles both. The adapters, in `adapters/`, call the student's code
//! as its own shell would, and speak masmorra's agent protocol.
//!
//! This crate is a part of masmorra's programs. It promises nothing: its interface may change in any release.

mod agent_process;
mod archive;
mod bounds;
mod build_error;
mod candidate;
mod code;
mod command;
mod export;
mod files;
mod find;
mod find_error;
mod hand_in;
mod kind;
mod limits;
mod litter;
mod notebook;
mod program;
mod scratch;
mod stub;
mod tool;
mod toolchain;

use std::path::Path;

use masmorra_arena::Entrant;
use masmorra_wumpus::Scoring;

pub use crate::archive::{Unpacker, is_archive};
pub use crate::build_error::BuildError;
use crate::candidate::Candidate;
use crate::command::{AgentCommand, Invocation};
pub use crate::export::{ExportedName, Receipt, Service};
pub use crate::files::has_extension;
pub use crate::find_error::{FindError, UnpackError, listed};
pub use crate::hand_in::HandIn;
pub use crate::kind::{Course, Kind};
pub use crate::limits::Limits;
pub use crate::litter::{is_hidden, is_litter};
use crate::program::AgentProgram;
pub use crate::program::ProgramOptions;
use crate::scratch::Scratch;
#[cfg(feature = "fuzzing")]
pub use crate::toolchain::read_as_build;

/// A student's agent, as it was handed in.
#[derive(Clone, Debug)]
pub struct Submission {
    agent: Candidate,
    hand_in: HandIn,
    /// The student's other agents, the likeliest first.
    others: Vec<Candidate>,
    /// Why an archive or a notebook that may hold later work was not opened.
    unopened: Option<String>,
}

impl Submission {
    /// The shell and the language that it is written for.
    pub fn kind(&self) -> Kind {
        self.agent.kind
    }

    /// The file that was taken for the agent, as the student knows it. The path may lead through archives.
    pub fn main_file(&self) -> &Path {
        &self.agent.file.label
    }

    /// Whether the agent is the one that came with a course's shell.
    pub fn is_stub(&self) -> bool {
        self.agent.is_stub
    }

    /// A number that two submissions share if their agents have the same code, apart from comments and white space. It
    /// holds for one run of the program.
    pub fn fingerprint(&self) -> u64 {
        self.agent.fingerprint
    }

    /// The reasons to doubt that the right agent was taken, each as what follows the student's name in a sentence.
    pub fn doubts(&self) -> Vec<String> {
        let taken = find_error::shown(self.main_file());
        let mut doubts = Vec::new();
        if !self.others.is_empty() {
            let others = Vec::from_iter(self.others.iter().map(|other| other.file.label.clone()));
            doubts.push(format!("holds several agents, and {taken} was taken, not {}", listed(&others)));
        }
        doubts.extend(self.unopened.iter().map(|unopened| format!("{unopened}; {taken} was taken")));
        doubts
    }

    /// The student's other agents that were handed in together with this one, and for the same course.
    pub fn alternatives(&self) -> impl Iterator<Item = Self> {
        let origin = |agent: &Candidate| (agent.file.upload, agent.file.container, agent.kind.course());
        let others = self.others.iter().filter(move |other| origin(other) == origin(&self.agent));
        others.map(|other| Self { agent: other.clone(), others: Vec::new(), ..self.clone() })
    }

    /// Copies it and compiles the copy, which is removed with the entrant.
    pub fn build(&self, name: &str, options: ProgramOptions) -> Result<Entrant, BuildError> {
        let scratch = Scratch::with_copy_of(&self.hand_in, &self.agent.file, self.kind())?;
        let base = Invocation::base(&scratch, options.confinement.as_ref())?;
        let command = toolchain::build(self.kind(), &scratch, base, &options.stop)?;
        command.invocation().map_or(Ok(()), Invocation::check_reach)?;
        let has_holders_scoring = options.keeps_own_scoring && self.kind().course() == Some(Course::Holder);
        let mut entrant = Entrant::new(name, move || {
            let _kept = &scratch;
            AgentProgram::new(command.clone(), options.clone())
        });
        entrant.scoring = has_holders_scoring.then_some(Scoring::Holder);
        entrant.is_size_hidden = self.kind().course().is_some();
        Ok(entrant)
    }
}

/// The entrant of a line for the shell that starts a program which speaks the agent protocol.
pub fn shell_entrant(line: &str, options: ProgramOptions) -> Entrant {
    let command = AgentCommand::Shell(line.to_owned());
    Entrant::new(line, move || AgentProgram::new(command.clone(), options.clone()))
}
