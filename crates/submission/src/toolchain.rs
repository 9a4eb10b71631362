//! For each language: the adapter's files, the compiler's command, and what then runs.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use masmorra_process::{Exit, Rights, clean, io_cause, run_with_timeout};

use crate::Kind;
use crate::command::{AgentCommand, Invocation};
use crate::find::read_start;
use crate::scratch::{MAX_MEBIBYTES, OWN_FOLDER, Scratch};

const COMPILE_TIMEOUT: Duration = Duration::from_secs(120);
const MAX_MESSAGE_LINES: usize = 30;
const MAX_MESSAGE_LINE_LENGTH: usize = 300;

/// Names and texts of files in `adapters/`.
macro_rules! adapter_files {
    ($folder:literal: $($name:literal),+) => {
        &[$(($name, include_str!(concat!("../adapters/", $folder, "/", $name)))),+]
    };
}

type Files = &'static [(&'static str, &'static str)];

const PYTHON_FILES: Files = adapter_files!("python": "adapter.py", "Agent.py", "PyAgent.py", "Action.py", "Orientation.py", "Percept.py");
const JAVA_FILES: Files = adapter_files!("java": "MasmorraAdapter.java", "Agent.java");
const IRVINE_CPP_FILES: Files =
    adapter_files!("cpp": "masmorra_referee.hpp", "masmorra_irvine.cpp", "Agent.hpp");
const HOLDER_CPP_FILES: Files = adapter_files!("cpp": "masmorra_referee.hpp", "masmorra_holder.cpp");
/// In the simulator each of these has its code in a `.cc` file.
const HOLDER_HEADERS: Files = adapter_files!("cpp": "Action.h", "Location.h", "Orientation.h", "Percept.h");

/// Why a submission cannot run. Displays as what follows its name in a sentence.
#[derive(Debug, thiserror::Error)]
pub enum BuildError {
    /// This program is missing, which is not the student's fault.
    #[error("needs `{0}`, which is not installed or not on the PATH")]
    MissingTool(&'static str),
    /// The compiler said this. The lines are printable.
    #[error("does not compile")]
    Compile(Vec<String>),
    /// The compiler was stopped.
    #[error("did not compile within {} s", COMPILE_TIMEOUT.as_secs())]
    CompileTimeout,
    /// It was not copied.
    #[error("is larger than {MAX_MEBIBYTES} MiB")]
    TooLarge,
    /// The system refused.
    #[error("cannot be copied and compiled: {}", io_cause(.0))]
    System(#[from] io::Error),
}

pub(crate) fn build(
    kind: Kind,
    scratch: &Scratch,
    stop: &dyn Fn() -> bool,
) -> Result<AgentCommand, BuildError> {
    let builder = Builder { scratch, main_file: kind.file_name(), stop };
    let adapter = match kind {
        Kind::Executable => {
            return Ok(AgentCommand::Program(builder.invocation(scratch.path().join(kind.file_name()), &[])));
        }
        Kind::IrvinePython | Kind::HolderPythonFunctions | Kind::HolderPythonClass => builder.python()?,
        Kind::IrvineJava => builder.java()?,
        Kind::IrvineCpp => builder.irvine_cpp()?,
        Kind::HolderCpp => builder.holder_cpp()?,
    };
    Ok(AgentCommand::Adapter(adapter))
}

struct Builder<'a> {
    scratch: &'a Scratch,
    main_file: &'static str,
    stop: &'a dyn Fn() -> bool,
}

impl Builder<'_> {
    fn python(&self) -> Result<Invocation, BuildError> {
        let python = tool(if cfg!(windows) { "python" } else { "python3" })?;
        self.add_own(PYTHON_FILES)?;
        // With -I, no file of the student's can take the place of a module that the compiler needs.
        self.compile(&python, &["-I", "-X", "utf8", "-m", "py_compile", self.main_file])?;
        let mut adapter = self.invocation(python, &["-X", "utf8", &own("adapter.py"), self.main_file]);
        // The order of a set of strings would differ from run to run.
        adapter.variables.push(("PYTHONHASHSEED", "0"));
        Ok(adapter)
    }

    fn java(&self) -> Result<Invocation, BuildError> {
        let javac = tool("javac")?;
        let java = tool("java")?;
        self.add_own(JAVA_FILES)?;
        let sources = if cfg!(windows) { format!(".;{OWN_FOLDER}") } else { format!(".:{OWN_FOLDER}") };
        let adapter = own("MasmorraAdapter.java");
        let options =
            ["-nowarn", "-encoding", "UTF-8", "-d", OWN_FOLDER, "-cp", OWN_FOLDER, "-sourcepath", &sources];
        self.compile(&javac, &[&options[..], &[self.main_file, &adapter]].concat())?;
        // The virtual machine must print nothing among the answers, and a fault restarts it.
        let options = ["-XX:+DisplayVMOutputToStderr", "-XX:-UsePerfData", "-XX:+UseSerialGC"];
        Ok(self.invocation(java, &[&options[..], &["-cp", OWN_FOLDER, "MasmorraAdapter"]].concat()))
    }

    fn irvine_cpp(&self) -> Result<Invocation, BuildError> {
        self.add_own(IRVINE_CPP_FILES)?;
        // The course uses C++11, whose programs often clash with the names that C++17 adds to `std`.
        self.cpp("masmorra_irvine.cpp", "-std=gnu++14")
    }

    fn holder_cpp(&self) -> Result<Invocation, BuildError> {
        self.add_own(HOLDER_CPP_FILES)?;
        for &(header, text) in HOLDER_HEADERS {
            let has_both = self.scratch.has(header) && self.scratch.has(&header.replace(".h", ".cc"));
            if !has_both {
                self.scratch.add(header, text)?;
                self.scratch.add(&header.replace(".h", ".cc"), "")?;
            }
        }
        if !self.scratch.has("WorldState.h") {
            self.scratch.add("WorldState.h", include_str!("../adapters/cpp/WorldState.h"))?;
        }
        // The simulator's `main` must not come in with its header.
        self.scratch.add("wumpsim.cc", "")?;
        self.cpp("masmorra_holder.cpp", "-std=gnu++17")
    }

    /// Nothing is optimised, as in the shells' own makefiles: it would turn a missing `return` into a crash.
    fn cpp(&self, adapter: &str, standard: &str) -> Result<Invocation, BuildError> {
        let compiler = tool("c++")?;
        let program = own(&format!("agent{}", std::env::consts::EXE_SUFFIX));
        let sources = self.cpp_sources(own(adapter))?;
        let mut args = vec![standard, "-w", "-iquote", ".", "-iquote", OWN_FOLDER, "-o", &program];
        args.extend(sources.iter().map(String::as_str));
        self.compile(&compiler, &args)?;
        Ok(self.invocation(self.scratch.path().join(&program), &[]))
    }

    /// The agent, the adapter, and the source file beside each header that they come to include. Any other
    /// may be the shell's own `main`, or an old draft.
    fn cpp_sources(&self, adapter: String) -> io::Result<Vec<String>> {
        let mut sources = vec![self.main_file.to_owned(), adapter];
        let mut included: Vec<String> = Vec::new();
        let mut unread = sources.clone();
        while let Some(file) = unread.pop() {
            for name in quoted_includes(&read_start(&self.scratch.path().join(file))?) {
                if !self.scratch.has(name) || included.iter().any(|known| known == name) {
                    continue;
                }
                included.push(name.to_owned());
                unread.push(name.to_owned());
                for extension in ["cpp", "cc"] {
                    let source = Path::new(name).with_extension(extension).to_string_lossy().into_owned();
                    if self.scratch.has(&source)
                        && !sources.contains(&source)
                        && !source.starts_with(['-', '@'])
                    {
                        sources.push(source.clone());
                        unread.push(source);
                    }
                }
            }
        }
        // A source file that is itself included is compiled with the one that includes it.
        sources.retain(|source| source == self.main_file || !included.contains(source));
        Ok(sources)
    }

    fn add_own(&self, files: Files) -> io::Result<()> {
        for (name, text) in files {
            self.scratch.add(&own(name), text)?;
        }
        Ok(())
    }

    fn compile(&self, compiler: &Path, args: &[&str]) -> Result<(), BuildError> {
        let log_path = self.scratch.path().join(own("compiler.log"));
        let log = File::create(&log_path)?;
        let compiler = self.invocation(compiler.to_owned(), args);
        match run_with_timeout(compiler.to_command(), &compiler.rights, log, COMPILE_TIMEOUT, self.stop)? {
            Some(Exit::Status(0)) => Ok(()),
            Some(_) => Err(BuildError::Compile(first_lines(&read_start(&log_path)?))),
            None => Err(BuildError::CompileTimeout),
        }
    }

    fn invocation(&self, program: PathBuf, args: &[&str]) -> Invocation {
        let args = args.iter().map(Into::into).collect();
        Invocation {
            program,
            args,
            variables: Vec::new(),
            folder: self.scratch.path().to_owned(),
            rights: Rights::User,
        }
    }
}

fn tool(name: &'static str) -> Result<PathBuf, BuildError> {
    which::which(name).map_err(|_| BuildError::MissingTool(name))
}

fn own(name: &str) -> String {
    format!("{OWN_FOLDER}/{name}")
}

/// The names in a file's `#include "..."` lines.
fn quoted_includes(source: &str) -> impl Iterator<Item = &str> {
    source.lines().filter_map(|line| {
        let directive = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
        let (name, _) = directive.trim_start().strip_prefix('"')?.split_once('"')?;
        Some(name.trim_start_matches("./"))
    })
}

fn first_lines(log: &str) -> Vec<String> {
    let shorten = |line: &str| clean(line).chars().take(MAX_MESSAGE_LINE_LENGTH).collect();
    log.trim_end().lines().take(MAX_MESSAGE_LINES).map(shorten).collect()
}
