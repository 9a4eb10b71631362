//! Finding the agent among what a student handed in.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use masmorra_core::text;
use masmorra_process::io_cause;
use walkdir::WalkDir;

use crate::candidate::{self, Candidate};
use crate::{ExportedFile, Extent, HandedIn, Kind, Submission, is_litter, shown};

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

    /// The same for one student's files among a whole class's.
    pub fn find_in_export(files: &[ExportedFile]) -> Result<Self, FindError> {
        let handed_in =
            |file: &ExportedFile| HandedIn { path: file.path.clone(), name: file.name.clone().into() };
        let files: Vec<HandedIn> = files.iter().map(handed_in).collect();
        choose(&files, Extent::Files(files.clone()))
    }

    fn find_with(path: &Path, extent_of_file: Extent) -> Result<Self, FindError> {
        let metadata = path.metadata()?;
        if metadata.is_dir() {
            return choose(&list_files(path)?, Extent::Folder);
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

fn choose(files: &[HandedIn], extent: Extent) -> Result<Submission, FindError> {
    let mut candidates = candidate::ranked(files)?.into_iter();
    let Some(Candidate { kind, file, .. }) = candidates.next() else {
        let archive = files.iter().find(|file| is_archive(&file.name));
        return Err(archive.map_or(FindError::NoAgent, |archive| FindError::Packed(archive.path.clone())));
    };
    let others = candidates.map(|other| other.file).collect();
    Ok(Submission { kind, main_file: file, extent, others })
}

fn list_files(folder: &Path) -> Result<Vec<HandedIn>, FindError> {
    let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    let mut files = Vec::new();
    for (count, entry) in walk.filter_entry(|entry| !is_litter(entry.file_name())).enumerate() {
        if count == MAX_ENTRIES_SEARCHED {
            return Err(FindError::TooManyEntries);
        }
        let path = entry.map_err(io::Error::from)?.into_path();
        if path.is_file() {
            files.push(HandedIn { name: path.clone(), path });
        }
    }
    Ok(files)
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
