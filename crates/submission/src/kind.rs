//! The shells and languages that a submission may be written for, and how each is told.

use std::path::Path;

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
    /// A program that speaks masmorra's own protocol.
    Executable,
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

impl Kind {
    const ALL: [Self; 7] = [
        Self::Executable,
        Self::IrvinePython,
        Self::IrvineJava,
        Self::IrvineCpp,
        Self::HolderPythonFunctions,
        Self::HolderPythonClass,
        Self::HolderCpp,
    ];

    /// `None` for a program that needs no shell.
    pub fn course(self) -> Option<Course> {
        match self {
            Self::Executable | Self::PlainPython => None,
            Self::IrvinePython | Self::IrvineJava | Self::IrvineCpp => Some(Course::Irvine),
            Self::HolderPythonFunctions | Self::HolderPythonClass | Self::HolderCpp | Self::HolderProlog => {
                Some(Course::Holder)
            }
        }
    }

    /// The name that the shell wants for the agent's file.
    pub(crate) fn file_name(self) -> &'static str {
        match self {
            Self::Executable if cfg!(windows) => "agent.exe",
            Self::Executable => "agent",
            Self::PlainPython => "agent.py",
            Self::IrvinePython => "MyAI.py",
            Self::IrvineJava => "MyAI.java",
            Self::IrvineCpp => "MyAI.cpp",
            Self::HolderPythonFunctions => "PyAgent.py",
            Self::HolderPythonClass => "Agent.py",
            Self::HolderCpp => "Agent.cc",
            Self::HolderProlog => "my_agent.pl",
        }
    }

    /// Whether the file is in this kind's language.
    pub(crate) fn has_language_of(self, file: &Path) -> bool {
        let extensions: &[&str] = match self {
            Self::Executable => &[],
            Self::PlainPython
            | Self::IrvinePython
            | Self::HolderPythonFunctions
            | Self::HolderPythonClass => &["py"],
            Self::HolderProlog => &["pl", "pro", "prolog"],
            Self::IrvineJava => &["java"],
            Self::IrvineCpp | Self::HolderCpp => &["cpp", "cc", "hpp", "h"],
        };
        let extension = file.extension().unwrap_or_default();
        extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
    }

    /// The kind whose shell wants a file of this name, in any letter case.
    pub fn of_name(file: &Path) -> Option<Self> {
        let name = file.file_name()?;
        Self::ALL.into_iter().find(|kind| name.eq_ignore_ascii_case(kind.file_name()))
    }

    /// The kind of a file with any name, by what it defines. A C++ agent is never one file.
    pub(crate) fn of_source(file: &Path, source: &str) -> Option<Self> {
        let is_separator = |letter: char| !letter.is_alphanumeric() && letter != '_';
        let words: Vec<&str> = source.split(is_separator).filter(|word| !word.is_empty()).collect();
        let defines = |keyword, name| words.windows(2).any(|pair| pair == [keyword, name]);
        let signs = [
            (Self::IrvinePython, "class", "MyAI"),
            (Self::IrvineJava, "class", "MyAI"),
            (Self::HolderPythonFunctions, "def", "PyAgent_Process"),
            (Self::HolderPythonClass, "def", "Process"),
            (Self::PlainPython, "act", "view"),
        ];
        if Self::HolderProlog.has_language_of(file)
            && ["init_agent", "run_agent"].iter().all(|name| words.contains(name))
        {
            return Some(Self::HolderProlog);
        }
        if Self::PlainPython.has_language_of(file)
            && words.windows(3).any(|three| three == ["act", "self", "view"])
        {
            return Some(Self::PlainPython);
        }
        let found = signs
            .into_iter()
            .find(|&(kind, keyword, name)| kind.has_language_of(file) && defines(keyword, name));
        found.map(|(kind, ..)| kind)
    }
}
