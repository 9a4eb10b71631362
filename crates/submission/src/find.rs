//! Finding the agent among what a student handed in.

use std::cmp::Reverse;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use masmorra_core::text;
use masmorra_referee::io_cause;
use walkdir::WalkDir;

use crate::{Extent, Kind, Submission, is_litter, shown};

const MAX_ENTRIES_SEARCHED: usize = 20_000;
/// Only so much of a file is read to tell what it is.
const MAX_BYTES_READ: u64 = 1 << 20;
const ARCHIVE_EXTENSIONS: [&str; 6] = ["zip", "gz", "tgz", "tar", "rar", "7z"];

/// Why a path gives no submission. Displays as what follows the path in a sentence.
#[derive(Debug, thiserror::Error)]
pub enum FindError {
    /// Nothing there is an agent.
    #[error(
        "holds no agent: that is UC Irvine's MyAI.py, MyAI.java or MyAI.cpp; Holder's PyAgent.py, Agent.py or \
        Agent.cc; or a program named `agent`"
    )]
    NoAgent,
    /// The agent may be in an archive.
    #[error("is packed; unpack {} first", shown(.0))]
    Packed(PathBuf),
    /// The search was given up.
    #[error("holds more than {MAX_ENTRIES_SEARCHED} files and folders")]
    TooManyEntries,
    /// The system refused.
    #[error("cannot be read: {}", io_cause(.0))]
    Unreadable(#[from] io::Error),
}

struct Candidate {
    kind: Kind,
    file: PathBuf,
    code_size: usize,
}

impl Submission {
    /// The agent in a folder at any depth, or in a file, which may use the source files beside it.
    pub fn find(path: &Path) -> Result<Self, FindError> {
        let extent = if Kind::of_name(path).is_some() { Extent::SourcesBeside } else { Extent::FileAlone };
        Self::find_with(path, extent)
    }

    /// The same for an entry of a class's folder, where a file stands alone.
    pub fn find_in_class(path: &Path) -> Result<Self, FindError> {
        Self::find_with(path, Extent::FileAlone)
    }

    fn find_with(path: &Path, extent_of_file: Extent) -> Result<Self, FindError> {
        let metadata = path.metadata()?;
        if metadata.is_dir() {
            return search(path);
        }
        if is_archive(path) {
            return Err(FindError::Packed(path.to_owned()));
        }
        // A pipe would be waited on for ever.
        if !metadata.is_file() {
            return Err(FindError::NoAgent);
        }
        let source = read_start(path)?;
        let kind = match Kind::of_name(path).or_else(|| Kind::of_source(path, &source)) {
            Some(kind) => kind,
            None if is_program(path, &source) => Kind::Executable,
            None => return Err(FindError::NoAgent),
        };
        Ok(Self { kind, main_file: path.to_owned(), extent: extent_of_file, others: Vec::new() })
    }
}

/// Of several agents the longest is taken, since the others tend to be a shell's own untouched ones.
fn search(folder: &Path) -> Result<Submission, FindError> {
    let files = list_files(folder)?;
    let mut candidates = named_candidates(&files)?;
    if candidates.is_empty() {
        candidates = renamed_candidates(&files)?;
    }
    // A stable sort, so that of equals the first by name is taken.
    candidates.sort_by_key(|candidate| (candidate.kind != Kind::Executable, Reverse(candidate.code_size)));
    let mut candidates = candidates.into_iter();
    let Some(Candidate { kind, file, .. }) = candidates.next() else {
        let archive = files.into_iter().find(|file| is_archive(file));
        return Err(archive.map_or(FindError::NoAgent, FindError::Packed));
    };
    let others = candidates.map(|other| other.file).collect();
    Ok(Submission { kind, main_file: file, extent: Extent::Folder, others })
}

fn list_files(folder: &Path) -> Result<Vec<PathBuf>, FindError> {
    let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    let mut files = Vec::new();
    for (count, entry) in walk.filter_entry(|entry| !is_litter(entry.file_name())).enumerate() {
        if count == MAX_ENTRIES_SEARCHED {
            return Err(FindError::TooManyEntries);
        }
        let path = entry.map_err(io::Error::from)?.into_path();
        if path.is_file() {
            files.push(path);
        }
    }
    Ok(files)
}

/// The files that have a name that some shell wants.
fn named_candidates(files: &[PathBuf]) -> io::Result<Vec<Candidate>> {
    let named: Vec<(Kind, &PathBuf)> =
        files.iter().filter_map(|file| Some((Kind::of_name(file)?, file))).collect();
    let beside = |file: &Path, wanted: Kind| {
        named.iter().find(|&&(kind, other)| kind == wanted && other.parent() == file.parent())
    };
    let mut candidates = Vec::new();
    for &(kind, file) in &named {
        let source = read_start(file)?;
        if kind == Kind::HolderPythonClass {
            // UC Irvine's base class has the same name.
            let is_holders = Kind::of_source(file, &source) == Some(kind);
            if !is_holders || beside(file, Kind::HolderPythonFunctions).is_some() {
                continue;
            }
        }
        let mut size = code_size(&source);
        // The functions may only pass each call on to the class.
        if kind == Kind::HolderPythonFunctions
            && let Some((_, class)) = beside(file, Kind::HolderPythonClass)
        {
            size = size.max(code_size(&read_start(class)?));
        }
        candidates.push(Candidate { kind, file: file.clone(), code_size: size });
    }
    Ok(candidates)
}

/// A course's web site often gives a file the student's name.
fn renamed_candidates(files: &[PathBuf]) -> io::Result<Vec<Candidate>> {
    let mut candidates = Vec::new();
    for file in files {
        if !Kind::IrvinePython.has_language_of(file) && !Kind::IrvineJava.has_language_of(file) {
            continue;
        }
        let source = read_start(file)?;
        if let Some(kind) = Kind::of_source(file, &source) {
            candidates.push(Candidate { kind, file: file.clone(), code_size: code_size(&source) });
        }
    }
    Ok(candidates)
}

/// The bytes that are neither white space nor in a line of comment.
fn code_size(source: &str) -> usize {
    let code = source.lines().map(str::trim).filter(|line| !line.starts_with(['#', '/', '*']));
    code.flat_map(str::split_whitespace).map(str::len).sum()
}

pub(crate) fn read_start(file: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(file)?.take(MAX_BYTES_READ).read_to_end(&mut bytes)?;
    Ok(text::decode(&bytes).into_owned())
}

fn is_archive(file: &Path) -> bool {
    let extension = file.extension().unwrap_or_default();
    ARCHIVE_EXTENSIONS.iter().any(|archive| extension.eq_ignore_ascii_case(archive))
}

/// On some disks every file is marked as executable, so it is the content that tells.
fn is_program(file: &Path, start: &str) -> bool {
    let is_exe = file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("exe"));
    start.starts_with("#!") || start.starts_with("\x7fELF") || is_exe
}
