//! Which of a student's files are agents, and which of those is most likely their work.

use std::cmp::Reverse;
use std::io;
use std::path::{Path, PathBuf};

use crate::find::{is_program, read_start};
use crate::{HandedIn, Kind};

/// What the agents that come with Holder's simulator ask the keyboard.
const KEYBOARD_PROMPT: &str = "\"Action? \"";

pub(crate) struct Candidate {
    pub(crate) kind: Kind,
    pub(crate) file: PathBuf,
    /// Whether it looks like one that came with a shell.
    is_placeholder: bool,
    is_renamed: bool,
    code_size: usize,
}

/// The likeliest comes first, and of equals the first by name.
pub(crate) fn ranked(files: &[HandedIn]) -> io::Result<Vec<Candidate>> {
    let mut candidates = Vec::new();
    for file in files {
        candidates.extend(match Kind::of_name(&file.name) {
            Some(kind) => named(kind, file, files)?,
            None => renamed(file)?,
        });
    }
    candidates.sort_by_key(|candidate| {
        let Candidate { kind, is_placeholder, is_renamed, code_size, .. } = *candidate;
        (is_placeholder, kind != Kind::Executable, is_renamed, Reverse(code_size))
    });
    Ok(candidates)
}

/// A file that has a name that some shell wants.
fn named(kind: Kind, file: &HandedIn, files: &[HandedIn]) -> io::Result<Option<Candidate>> {
    let beside = |wanted: Kind| {
        let mut in_folder = files.iter().filter(|other| other.name.parent() == file.name.parent());
        in_folder.find(|other| Kind::of_name(&other.name) == Some(wanted))
    };
    let mut source = read_start(&file.path)?;
    match kind {
        // UC Irvine's base class has the same name, and so may a script that speaks our protocol.
        Kind::HolderPythonClass if Kind::of_source(&file.name, &source) != Some(kind) => {
            let is_script = source.starts_with("#!") && file.name.ends_with("agent.py");
            return Ok(is_script.then(|| Candidate::new(Kind::Executable, &file.path, &source)));
        }
        Kind::HolderPythonClass if beside(Kind::HolderPythonFunctions).is_some() => return Ok(None),
        // The functions may only pass each call on to the class.
        Kind::HolderPythonFunctions if source.contains(".Process(") => {
            if let Some(class) = beside(Kind::HolderPythonClass) {
                source += &read_start(&class.path)?;
            }
        }
        _ => {}
    }
    Ok(Some(Candidate::new(kind, &file.path, &source)))
}

/// A course's web site often gives a file the student's name, or a number.
fn renamed(file: &HandedIn) -> io::Result<Option<Candidate>> {
    if ![Kind::IrvinePython, Kind::IrvineJava, Kind::HolderProlog]
        .iter()
        .any(|kind| kind.has_language_of(&file.name))
    {
        return Ok(None);
    }
    let source = read_start(&file.path)?;
    let kind = Kind::of_source(&file.name, &source);
    Ok(kind.map(|kind| Candidate { is_renamed: true, ..Candidate::new(kind, &file.path, &source) }))
}

impl Candidate {
    fn new(kind: Kind, file: &Path, source: &str) -> Self {
        let lines = source.lines().map(str::trim).filter(|line| !line.starts_with(['#', '/', '*']));
        let code: Vec<&str> = lines.flat_map(str::split_whitespace).collect();
        let is_placeholder = if kind == Kind::Executable {
            !is_program(file, source)
        } else if matches!(kind, Kind::PlainPython | Kind::HolderProlog) {
            false
        } else {
            // UC Irvine's agents only climb out.
            source.contains(KEYBOARD_PROMPT) || !code.iter().any(|word| word.contains("FORWARD"))
        };
        let code_size = code.iter().map(|word| word.len()).sum();
        Self { kind, file: file.to_owned(), is_placeholder, is_renamed: false, code_size }
    }
}
