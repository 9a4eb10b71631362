//! For each language: the adapter's files, the compiler's command, and what then runs.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use masmorra_arena::FaultCause;
use masmorra_core::text::quoted;
use masmorra_process::{ConfineError, Ending, Exit, clean, io_cause, run_with_timeout};

use crate::Kind;
use crate::bounds;
use crate::command::{AgentCommand, Invocation};
use crate::files::read_start;
use crate::scratch::{MAX_MEBIBYTES, OWN_FOLDER, Scratch, make_runnable};
use crate::tool::Tool;

const COMPILE_TIMEOUT: Duration = Duration::from_secs(120);
/// The status with which `masmorra_check.py` says that the code is plainly written for Python 2.
const PYTHON_2_STATUS: i32 = 3;
const MAX_MESSAGE_LINES: usize = 30;
const MAX_MESSAGE_LINE_LENGTH: usize = 300;

/// Names and texts of files in `adapters/`.
macro_rules! adapter_files {
    ($folder:literal: $($name:literal),+) => {
        &[$(($name, include_str!(concat!("../adapters/", $folder, "/", $name)))),+]
    };
}

type Files = &'static [(&'static str, &'static str)];

const PYTHON_FILES: Files = adapter_files!("python":
    "adapter.py", "masmorra_check.py", "masmorra_referee.py", "masmorra_plain.py", "masmorra_view.py"
);
const PYTHON_SHELL_FILES: Files = adapter_files!("python":
    "masmorra_shells.py", "Agent.py", "PyAgent.py", "Action.py", "Orientation.py", "Percept.py"
);
const PROLOG_FILES: Files = adapter_files!("prolog": "masmorra_adapter.pl");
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
    /// It imports or includes this library, which is missing. That is not the student's fault either.
    #[error("needs {}, which is not installed", quoted(.0))]
    MissingPackage(String),
    /// The compiler said this. The lines are printable.
    #[error("does not compile")]
    Compile(Vec<String>),
    /// The compiler was stopped.
    #[error("did not compile within {} s", COMPILE_TIMEOUT.as_secs())]
    CompileTimeout,
    /// The compiler passed a bound of its confinement.
    #[error("does not compile: {0}")]
    PassedBound(FaultCause),
    /// This system cannot confine it, which is not the student's fault.
    #[error("cannot be confined: {0}")]
    Unconfinable(#[from] ConfineError),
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
    base: Invocation,
    stop: &dyn Fn() -> bool,
) -> Result<AgentCommand, BuildError> {
    let builder = Builder { scratch, base, main_file: scratch.main_file(), stop };
    let adapter = match kind {
        Kind::Executable => {
            return Ok(AgentCommand::Program(builder.base.of(scratch.path().join(scratch.main_file()), &[])));
        }
        Kind::ProtocolPython => return Ok(AgentCommand::Program(builder.protocol_python()?)),
        Kind::ProtocolRust => return Ok(AgentCommand::Program(builder.rust()?)),
        Kind::PlainPython => return Ok(AgentCommand::ViewAdapter(builder.plain_python()?)),
        Kind::IrvinePython => builder.shell_python("irvine")?,
        Kind::HolderPythonFunctions | Kind::HolderPythonClass => builder.shell_python("holder")?,
        Kind::HolderProlog => builder.prolog()?,
        Kind::IrvineJava => builder.java()?,
        Kind::IrvineCpp => builder.irvine_cpp()?,
        Kind::HolderCpp => builder.holder_cpp()?,
    };
    Ok(AgentCommand::ShellAdapter(adapter))
}

struct Builder<'a> {
    scratch: &'a Scratch,
    base: Invocation,
    main_file: &'a str,
    stop: &'a dyn Fn() -> bool,
}

impl Builder<'_> {
    fn protocol_python(&self) -> Result<Invocation, BuildError> {
        let python = python_3()?;
        self.compile(&python, &["-I", "-X", "utf8", "-m", "py_compile", self.main_file])?;
        let mut script = self.base.of(python, &["-X", "utf8", self.main_file]);
        script.variables.push(("PYTHONHASHSEED", "0".into()));
        Ok(script)
    }

    /// Cargo is not run, since it would fetch crates. A project that needs one lacks a package.
    fn rust(&self) -> Result<Invocation, BuildError> {
        let manifest = read_start(&self.scratch.path().join("../Cargo.toml")).unwrap_or_default();
        let edition = if manifest.contains("\"2024\"") { "2024" } else { "2021" };
        let program = own(&format!("agent{}", std::env::consts::EXE_SUFFIX));
        let options = ["--edition", edition, "--crate-name", "agent", "-O", "-A", "warnings", "-o", &program];
        let rustc = tool("rustc")?;
        match self.run_tool(&rustc, &[&options[..], &[self.main_file]].concat())? {
            (0, _) => self.compiled(&program, &rustc),
            (_, log) => Err(missing_crate(&manifest, &log).unwrap_or_else(|| compile_error(&log))),
        }
    }

    fn plain_python(&self) -> Result<Invocation, BuildError> {
        let python = python_3()?;
        match self.check_python(&python, "-I")? {
            (0, _) => {}
            // It may only name what Python 2 has.
            (PYTHON_2_STATUS, log) if log.is_empty() => {}
            (_, log) => return Err(compile_error(&log)),
        }
        Ok(self.python_adapter(python, &["-X", "utf8"], "plain"))
    }

    /// Code for the shells goes back to the days of Python 2.
    fn shell_python(&self, shell: &str) -> Result<Invocation, BuildError> {
        self.add_own(PYTHON_SHELL_FILES)?;
        let python = python_3()?;
        let (status, log) = self.check_python(&python, "-I")?;
        if status != 0 {
            // A version manager may have a `python2` that only says that there is none.
            let python_2 =
                tool("python2").ok().map(|python_2| (self.check_python(&python_2, "-E"), python_2));
            match python_2 {
                Some((Ok((0, _)), python_2)) => return Ok(self.python_adapter(python_2, &[], shell)),
                Some((Err(error), _)) => return Err(error),
                // It compiles in Python 3, and may never reach the name that only Python 2 has.
                _ if log.is_empty() => {}
                Some((Ok((1, log_2)), _)) if status == PYTHON_2_STATUS => return Err(compile_error(&log_2)),
                _ if status == PYTHON_2_STATUS => return Err(BuildError::MissingTool("python2")),
                _ => return Err(compile_error(&log)),
            }
        }
        Ok(self.python_adapter(python, &["-X", "utf8"], shell))
    }

    /// `isolation` is the option by which no file of the student's takes the place of a module that the check needs.
    fn check_python(&self, python: &Path, isolation: &str) -> Result<(i32, String), BuildError> {
        self.add_own(PYTHON_FILES)?;
        self.run_tool(python, &[isolation, "-S", "-W", "ignore", &own("masmorra_check.py"), self.main_file])
    }

    fn python_adapter(&self, python: PathBuf, options: &[&str], interface: &str) -> Invocation {
        let script = own("adapter.py");
        let mut adapter = self.base.of(python, &[options, &[&script, interface, self.main_file]].concat());
        // The order of a set of strings would differ from run to run.
        adapter.variables.push(("PYTHONHASHSEED", "0".into()));
        adapter
    }

    /// There is no step that compiles. As in the simulator, a clause with a syntax error is reported and left out.
    fn prolog(&self) -> Result<Invocation, BuildError> {
        let swipl = tool("swipl")?;
        self.add_own(PROLOG_FILES)?;
        let adapter = own("masmorra_adapter.pl");
        Ok(self
            .base
            .of(swipl, &["-q", "-f", "none", "--no-tty", "--no-threads", &adapter, "--", self.main_file]))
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
        let mut options = vec!["-XX:+DisplayVMOutputToStderr", "-XX:-UsePerfData", "-XX:+UseSerialGC"];
        let confined = self.base.java_options();
        options.extend(confined.iter().map(String::as_str));
        Ok(self.base.of(java, &[&options[..], &["-cp", OWN_FOLDER, "MasmorraAdapter"]].concat()))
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
        self.compiled(&program, &compiler)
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
        match self.run_tool(compiler, args)? {
            (0, _) => Ok(()),
            (_, log) => Err(compile_error(&log)),
        }
    }

    /// Returns the tool's exit status, and the start of what it printed.
    fn run_tool(&self, tool: &Path, args: &[&str]) -> Result<(i32, String), BuildError> {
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
    fn compiled(&self, program: &str, compiler: &Path) -> Result<Invocation, BuildError> {
        let program = self.scratch.path().join(program);
        // A confined linker cannot change a file's mode.
        make_runnable(&program)?;
        let mut agent = self.base.of(program, &[]);
        agent.allow(&Tool::at(compiler));
        Ok(agent)
    }
}

fn tool(name: &'static str) -> Result<PathBuf, BuildError> {
    which::which(name).map_err(|_| BuildError::MissingTool(name))
}

fn python_3() -> Result<PathBuf, BuildError> {
    tool(if cfg!(windows) { "python" } else { "python3" })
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

fn compile_error(log: &str) -> BuildError {
    if let Some(package) = missing_package(log) {
        return BuildError::MissingPackage(package.to_owned());
    }
    let shorten = |line: &str| clean(line).chars().take(MAX_MESSAGE_LINE_LENGTH).collect();
    BuildError::Compile(log.trim_end().lines().take(MAX_MESSAGE_LINES).map(shorten).collect())
}

/// The error for the first of a Cargo project's dependencies that the compiler names.
fn missing_crate(manifest: &str, log: &str) -> Option<BuildError> {
    let (_, section) = manifest.split_once("[dependencies]")?;
    let lines = section.lines().take_while(|line| !line.starts_with('['));
    let mut names = lines.filter_map(|line| Some(line.split_once('=')?.0.trim().replace('-', "_")));
    names.find(|name| log.contains(&format!("`{name}`"))).map(BuildError::MissingPackage)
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
