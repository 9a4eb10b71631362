//! How somebody's agent is started.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

use masmorra_arena::protocol::Adapter;
use masmorra_process::{Exit, Rights, StartError, shell};

/// A way to start an agent, as often as it takes.
#[derive(Clone, Debug)]
pub(crate) enum AgentCommand {
    /// A line for the shell.
    Shell(String),
    /// A program that speaks the protocol itself.
    Program(Invocation),
    /// A program of masmorra's that calls a student's code as a course's shell would. Asked to end, it may print
    /// where that code was.
    ShellAdapter(Invocation),
    /// A program of masmorra's that calls a student's `act(view)`.
    ViewAdapter(Invocation),
}

/// A program with its arguments, and the folder to run it in.
#[derive(Clone, Debug)]
pub(crate) struct Invocation {
    pub(crate) program: PathBuf,
    pub(crate) args: Vec<OsString>,
    pub(crate) variables: Vec<(&'static str, &'static str)>,
    pub(crate) folder: PathBuf,
    pub(crate) rights: Rights,
}

impl AgentCommand {
    pub(crate) fn is_adapter(&self) -> bool {
        matches!(self, Self::ShellAdapter(_) | Self::ViewAdapter(_))
    }

    pub(crate) fn adapter(&self, is_live: bool) -> Option<Adapter> {
        self.is_adapter().then_some(Adapter { has_view: matches!(self, Self::ViewAdapter(_)), is_live })
    }

    /// Why the agent never ran, if that is what this exit means.
    pub(crate) fn start_error(&self, exit: &Exit) -> Option<StartError> {
        match self {
            Self::Shell(line) => shell::start_error(line, exit),
            // It may be a script whose interpreter is missing.
            Self::Program(_) => exit.start_error(),
            Self::ShellAdapter(_) | Self::ViewAdapter(_) => None,
        }
    }

    pub(crate) fn rights(&self) -> &Rights {
        match self {
            Self::Shell(_) => &Rights::User,
            Self::Program(invocation) | Self::ShellAdapter(invocation) | Self::ViewAdapter(invocation) => {
                &invocation.rights
            }
        }
    }

    pub(crate) fn to_command(&self) -> Command {
        match self {
            Self::Shell(line) => shell::command(line),
            Self::Program(invocation) | Self::ShellAdapter(invocation) | Self::ViewAdapter(invocation) => {
                invocation.to_command()
            }
        }
    }
}

impl Invocation {
    /// A command that is yet to be given its streams.
    pub(crate) fn to_command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.args).envs(self.variables.iter().copied()).current_dir(&self.folder);
        command
    }
}
