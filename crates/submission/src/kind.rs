//! The shells and languages that a submission may be written for, and how each is told.

use std::path::Path;

use crate::code::{CPP, Code, JAVA, PROLOG, PYTHON, RUST};
use crate::files::has_extension;

/// A course with a shell of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    /// UC Irvine's CS171.
    Irvine,
    /// Larry Holder's, at Washington State.
    Holder,
}

/// What a submission is written for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Kind {
    /// A program, or a script with a `#!` line, that speaks masmorra's own protocol.
    Executable,
    /// A Python script that speaks the protocol.
    ProtocolPython,
    /// The Rust source of a program that speaks the protocol.
    ProtocolRust,
    /// A function `act(view)`, or a class with that method.
    PlainPython,
    IrvinePython,
    IrvineJava,
    IrvineCpp,
    /// The five functions that Holder's simulator calls.
    HolderPythonFunctions,
    /// The class that those functions usually call.
    HolderPythonClass,
    HolderCpp,
    /// `init_agent/0` and `run_agent/2`, which Holder's Prolog simulator calls.
    HolderProlog,
}

/// The file names that speak for a kind. The first of each kind is the one that its shell wants.
const NAMES: [(&str, Kind); 10] = [
    ("agent", Kind::Executable),
    ("agent.exe", Kind::Executable),
    ("MyAI.py", Kind::IrvinePython),
    ("MyAI.java", Kind::IrvineJava),
    ("MyAI.cpp", Kind::IrvineCpp),
    ("PyAgent.py", Kind::HolderPythonFunctions),
    ("Agent.py", Kind::HolderPythonClass),
    ("Agent.cc", Kind::HolderCpp),
    ("Agent.cpp", Kind::HolderCpp),
    ("my_agent.pl", Kind::HolderProlog),
];

impl Kind {
    /// `None` for an agent that needs no shell.
    pub fn course(self) -> Option<Course> {
        match self {
            Self::Executable | Self::ProtocolPython | Self::ProtocolRust | Self::PlainPython => None,
            Self::IrvinePython | Self::IrvineJava | Self::IrvineCpp => Some(Course::Irvine),
            Self::HolderPythonFunctions | Self::HolderPythonClass | Self::HolderCpp | Self::HolderProlog => {
                Some(Course::Holder)
            }
        }
    }

    /// The name that a course's shell wants for the agent's file, if it wants one.
    pub(crate) fn shells_file_name(self) -> Option<&'static str> {
        if self.course().is_none() || self == Self::HolderProlog {
            return None;
        }
        NAMES.into_iter().find(|&(_, kind)| kind == self).map(|(name, _)| name)
    }

    /// Whether the file is in this kind's language.
    pub(crate) fn has_language_of(self, file: &Path) -> bool {
        let extensions = match self {
            Self::Executable => &[],
            Self::ProtocolPython
            | Self::PlainPython
            | Self::IrvinePython
            | Self::HolderPythonFunctions
            | Self::HolderPythonClass => PYTHON,
            Self::ProtocolRust => RUST,
            Self::IrvineJava => JAVA,
            Self::IrvineCpp | Self::HolderCpp => CPP,
            Self::HolderProlog => PROLOG,
        };
        has_extension(file, extensions)
    }

    /// The kind that a file's name speaks for, in any letter case.
    pub fn of_name(file: &Path) -> Option<Self> {
        let name = file.file_name()?;
        NAMES.into_iter().find(|(known, _)| name.eq_ignore_ascii_case(known)).map(|(_, kind)| kind)
    }

    /// The kind of agent that a file is, if it is one.
    pub(crate) fn of(file: &Path, code: &Code) -> Option<Self> {
        let named = Self::of_name(file);
        // UC Irvine's base class is named `Agent` too, and Holder's Prolog agent may be moved to another file.
        let is_name_enough =
            !matches!(named, Some(Self::HolderPythonClass | Self::HolderCpp | Self::HolderProlog));
        if named.is_some() && is_name_enough {
            return named;
        }
        Self::of_code(file, code).or_else(|| {
            let is_script = code.is_program() && (speaks_protocol(code) || file.ends_with("agent.py"));
            is_script.then_some(Self::Executable)
        })
    }

    /// The kind of a source file with any name, by what it defines.
    fn of_code(file: &Path, code: &Code) -> Option<Self> {
        let defines_method =
            |class, method| code.has_pair(class, method) && code.dense().contains(&format!("::{method}("));
        // Holder's `PyAgent.cc` defines the class too, and only calls Python.
        let is_cpp_source = has_extension(file, &["cpp", "cc"]) && !code.has_word("PyObject");
        if has_extension(file, PYTHON) {
            Self::of_python(code)
        } else if has_extension(file, JAVA) && code.has_pair("class", "MyAI") {
            Some(Self::IrvineJava)
        } else if is_cpp_source && defines_method("MyAI", "getAction") {
            Some(Self::IrvineCpp)
        } else if is_cpp_source && defines_method("Agent", "Process") {
            Some(Self::HolderCpp)
        } else if has_extension(file, PROLOG) && has_clause(code, "init_agent") {
            // Some courses keep `run_agent` in a file of their own.
            Some(Self::HolderProlog)
        } else if has_extension(file, RUST) && code.has_pair("fn", "main") && may_speak_protocol(file, code) {
            Some(Self::ProtocolRust)
        } else {
            None
        }
    }

    fn of_python(code: &Code) -> Option<Self> {
        let reads_input = ["stdin", "input", "fileinput"].iter().any(|name| code.has_word(name));
        if code.has_pair("class", "MyAI") {
            Some(Self::IrvinePython)
        } else if code.has_pair("def", "PyAgent_Process") {
            Some(Self::HolderPythonFunctions)
        } else if code.has_pair("class", "Agent") && code.has_pair("def", "Process") {
            Some(Self::HolderPythonClass)
        } else if reads_input && quotes_sense(code) {
            let line = code.interpreter.as_deref().unwrap_or("python3").trim();
            let wants_usual_python = line.ends_with("python3") || line.ends_with("python");
            Some(if wants_usual_python { Self::ProtocolPython } else { Self::Executable })
        } else if code.has_pair("def", "act")
            || code.lines().any(|line| line.starts_with("act = ")) && code.has_word("view")
        {
            Some(Self::PlainPython)
        } else {
            None
        }
    }
}

fn quotes_sense(code: &Code) -> bool {
    let mut strings = code.dense().split(['"', '\'']).skip(1);
    strings
        .any(|text| text.strip_prefix("sense").is_some_and(|rest| !rest.starts_with(char::is_alphanumeric)))
}

/// A Cargo project's `main.rs` may leave the protocol to a module.
fn may_speak_protocol(file: &Path, code: &Code) -> bool {
    quotes_sense(code) || file.ends_with("src/main.rs")
}

fn speaks_protocol(code: &Code) -> bool {
    if !code.is_binary {
        return code.has_word("sense");
    }
    let holds = |text: &&str| code.dense().contains(text);
    let is_built_shell = ["MyAI", "wumpsim", "-trials"].iter().any(holds);
    // A compiler may turn `sense` into numbers, but the answers stay text.
    !is_built_shell && holds(&"climb") && ["sense", "grab"].iter().any(holds)
}

/// Whether Prolog code defines the predicate. A simulator only calls it, in the body of another.
fn has_clause(code: &Code, predicate: &str) -> bool {
    let is_head = |clause: &str| {
        clause.strip_prefix(predicate).is_some_and(|rest| rest.is_empty() || rest.starts_with(['(', ':']))
    };
    code.dense().split('.').any(is_head)
}
