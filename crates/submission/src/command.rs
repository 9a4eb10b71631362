//! How somebody's agent is started.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use masmorra_arena::protocol::Adapter;
use masmorra_process::{ConfineError, ConfineOptions, Confinement, Exit, Rights, StartError, shell};

use crate::files::read_start;
use crate::litter::OWN_FOLDER;
use crate::scratch::Scratch;
use crate::tool::Tool;

const MIN_COMPILER_MEBIBYTES: u64 = 1024;
/// The folder of the file that every confined Python loads first, within the private folder.
const PYTHON_START_FOLDER: &str = ".python";
const SYSTEM_PATH: [&str; 3] = ["/usr/local/bin", "/usr/bin", "/bin"];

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
    pub(crate) variables: Vec<(&'static str, OsString)>,
    pub(crate) folder: PathBuf,
    pub(crate) rights: Rights,
    /// The installed programs that it was allowed, if it is confined.
    tools: Vec<PathBuf>,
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

    /// The user's own line keeps the user's rights.
    pub(crate) fn rights(&self) -> &Rights {
        self.invocation().map_or(&Rights::User, |invocation| &invocation.rights)
    }

    /// `None` for a line for the shell.
    pub(crate) fn invocation(&self) -> Option<&Invocation> {
        match self {
            Self::Shell(_) => None,
            Self::Program(invocation) | Self::ShellAdapter(invocation) | Self::ViewAdapter(invocation) => {
                Some(invocation)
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
    /// What all of a submission's programs have in common: its folder, and its rights. It names no program yet.
    pub(crate) fn base(scratch: &Scratch, options: Option<&ConfineOptions>) -> Result<Self, ConfineError> {
        let mut base = Self {
            program: PathBuf::new(),
            args: Vec::new(),
            variables: Vec::new(),
            folder: scratch.path().to_owned(),
            rights: Rights::User,
            tools: Vec::new(),
        };
        let Some(options) = options else { return Ok(base) };
        // A thread for each core would spin, and be charged for.
        base.variables.extend(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"].map(|name| (name, "1".into())));
        if cfg!(target_os = "linux") {
            let folder = scratch.root().join(PYTHON_START_FOLDER);
            fs::create_dir(&folder)?;
            fs::write(folder.join("sitecustomize.py"), include_str!("../adapters/python/sitecustomize.py"))?;
            base.variables.push(("PYTHONPATH", folder.into()));
        }
        base.rights = Rights::Confined(Confinement::new(scratch.root(), options)?);
        Ok(base)
    }

    /// Runs `program` in this one's folder and with its rights. It is a tool from the `PATH`, or lies in that folder.
    pub(crate) fn of(&self, program: PathBuf, args: &[&str]) -> Self {
        let mut invocation = Self { program, args: args.iter().map(Into::into).collect(), ..self.clone() };
        if matches!(self.rights, Rights::User) {
            return invocation;
        }
        if invocation.program.starts_with(&self.folder) {
            for tool in Tool::of_script(&read_start(&invocation.program).unwrap_or_default()) {
                invocation.allow(&tool);
            }
        } else {
            let tool = Tool::at(&invocation.program);
            invocation.allow(&tool);
            invocation.program = tool.program;
        }
        invocation
    }

    /// Lets a confined program use a tool and its libraries.
    pub(crate) fn allow(&mut self, tool: &Tool) {
        let Rights::Confined(confinement) = &mut self.rights else { return };
        confinement.allow_reading(&tool.readable);
        self.variables.extend_from_slice(&tool.variables);
        self.tools.push(tool.program.clone());
    }

    /// Gives a compiler the memory that it needs, however little the agent may have.
    pub(crate) fn for_compiler(mut self) -> Self {
        if let Rights::Confined(confinement) = &mut self.rights {
            confinement.allow_memory(MIN_COMPILER_MEBIBYTES);
        }
        self
    }

    /// The options that a confined Java needs. It would let garbage grow past the bound, and pays no heed to `TMPDIR`.
    pub(crate) fn java_options(&self) -> Vec<String> {
        let Rights::Confined(confinement) = &self.rights else { return Vec::new() };
        vec![
            format!("-Xmx{}m", confinement.max_mebibytes() * 3 / 4),
            format!("-Djava.io.tmpdir={OWN_FOLDER}"),
        ]
    }

    /// Says whether its tools can be run at all, so that the student is not blamed if they cannot.
    pub(crate) fn check_reach(&self) -> Result<(), ConfineError> {
        let Rights::Confined(confinement) = &self.rights else { return Ok(()) };
        self.tools.iter().try_for_each(|tool| confinement.check_reach(tool))
    }

    /// A command that is yet to be given its streams.
    pub(crate) fn to_command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.args).envs(self.variables.iter().cloned()).current_dir(&self.folder);
        if !self.tools.is_empty() {
            let folders =
                self.tools.iter().filter_map(|tool| tool.parent()).chain(SYSTEM_PATH.map(Path::new));
            command.envs(env::join_paths(folders).map(|path| ("PATH", path)));
        }
        command
    }
}
