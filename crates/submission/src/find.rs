//! Finding the agent among what a student handed in.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use masmorra_core::text;
use masmorra_process::io_cause;

use crate::candidate;
use crate::hand_in::{self, HandedIn, MAX_ENTRIES};
use crate::{ExportedFile, Kind, Submission, shown};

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
    #[error("holds more than {MAX_ENTRIES} files and folders")]
    TooManyEntries,
    /// The system refused.
    #[error("cannot be read: {}", io_cause(.0))]
    Unreadable(#[from] io::Error),
}

impl Submission {
    /// The agent in a folder at any depth, or in a file, which may use the source files beside it.
    pub fn find(path: &Path) -> Result<Self, FindError> {
        let mut submission = Self::find_in_class(path)?;
        if path.is_file() && Kind::of_name(path).is_some() {
            let beside = hand_in::list(&std::path::absolute(path)?.with_file_name(""), 1)?;
            let sources = beside.into_iter().filter(|file| submission.kind.has_language_of(&file.name));
            submission.entries.extend(sources);
        }
        Ok(submission)
    }

    /// The same for one student's files among a whole class's.
    pub fn find_in_export(files: &[ExportedFile]) -> Result<Self, FindError> {
        let handed_in =
            |file: &ExportedFile| HandedIn { path: file.path.clone(), name: file.name.clone().into() };
        let files: Vec<HandedIn> = files.iter().map(handed_in).collect();
        choose(files)
    }

    /// The agent in an entry of a class's folder, where a file stands alone.
    pub fn find_in_class(path: &Path) -> Result<Self, FindError> {
        let metadata = path.metadata()?;
        if metadata.is_dir() {
            return choose(hand_in::list(path, usize::MAX)?);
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
        let main_file = HandedIn { path: path.to_owned(), name: path.file_name().unwrap_or_default().into() };
        Ok(Self { kind, entries: vec![main_file.clone()], main_file, others: Vec::new() })
    }
}

fn choose(entries: Vec<HandedIn>) -> Result<Submission, FindError> {
    let files: Vec<HandedIn> = entries.iter().filter(|entry| entry.path.is_file()).cloned().collect();
    let mut candidates = candidate::ranked(&files)?.into_iter().filter_map(|candidate| {
        Some((candidate.kind, files.iter().find(|file| file.path == candidate.file)?.clone()))
    });
    let Some((kind, main_file)) = candidates.next() else {
        let archive = files.iter().find(|file| is_archive(&file.name));
        return Err(archive.map_or(FindError::NoAgent, |archive| FindError::Packed(archive.path.clone())));
    };
    let others = candidates.map(|(_, other)| other.name).collect();
    Ok(Submission { kind, main_file, entries, others })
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
pub(crate) fn is_program(file: &Path, start: &str) -> bool {
    let is_exe = file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("exe"));
    start.starts_with("#!") || start.starts_with("\x7fELF") || is_exe
}
