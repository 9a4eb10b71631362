//! All that one student handed in.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use masmorra_process::PrivateFolder;
use walkdir::{DirEntry, WalkDir};

use crate::find_error::FindError;
use crate::limits::Limits;
use crate::litter::is_litter;

/// One student's files and folders, wherever they lie now.
#[derive(Clone, Debug, Default)]
pub struct HandIn {
    pub(crate) entries: Vec<HandedIn>,
    /// The folders that archives and notebooks were unpacked to.
    unpacked: Vec<Arc<PrivateFolder>>,
}

/// A file or a folder of a student's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct HandedIn {
    pub(crate) path: PathBuf,
    /// The relative path that it has for the agent.
    pub(crate) name: PathBuf,
    /// The relative path by which the student knows it, which may lead through archives.
    pub(crate) label: PathBuf,
    pub(crate) is_folder: bool,
    /// A number that is greater for a later upload.
    pub(crate) upload: u64,
    /// The number of the archive or notebook that it came out of, from 1, or else 0.
    pub(crate) container: usize,
    /// How many archives and notebooks it lay within.
    pub(crate) depth: usize,
}

impl HandIn {
    /// What lies in a folder, or a file alone.
    pub fn of(path: &Path) -> Result<Self, FindError> {
        let mut hand_in = Self::default();
        let name = Path::new(path.file_name().unwrap_or_default());
        hand_in.add(path, name, name, 0)?;
        Ok(hand_in)
    }

    /// Adds what lies in a folder, or a file that the agent knows as `name` and the student as `label`. `upload` is
    /// greater for a later one.
    pub fn add(&mut self, path: &Path, name: &Path, label: &Path, upload: u64) -> Result<(), FindError> {
        let metadata = path.metadata()?;
        if metadata.is_dir() {
            return self
                .extend(list(path, usize::MAX)?.into_iter().map(|entry| HandedIn { upload, ..entry }));
        }
        // A pipe would be waited on for ever.
        if !metadata.is_file() {
            return Ok(());
        }
        let file =
            HandedIn { label: label.to_owned(), upload, ..HandedIn::new(path.to_owned(), name, false) };
        // What looks like the number of a second upload may be a part of the name, as in `map-1.txt`.
        let as_labelled = (name != label).then(|| HandedIn { name: label.to_owned(), ..file.clone() });
        self.extend([file].into_iter().chain(as_labelled))
    }

    /// Adds what came out of `container`, as if it had been unpacked where it lies, and returns it.
    pub(crate) fn add_unpacked(
        &mut self,
        container: &HandedIn,
        folder: PrivateFolder,
    ) -> Result<&mut [HandedIn], FindError> {
        let mut entries = list(folder.path(), usize::MAX)?;
        self.unpacked.push(Arc::new(folder));
        for entry in &mut entries {
            entry.name = container.name.with_file_name(&entry.name);
            entry.label = container.label.join(&entry.label);
            entry.upload = container.upload;
            entry.container = self.unpacked.len();
            entry.depth = container.depth + 1;
        }
        let first = self.entries.len();
        self.extend(entries)?;
        Ok(&mut self.entries[first..])
    }

    fn extend(&mut self, entries: impl IntoIterator<Item = HandedIn>) -> Result<(), FindError> {
        self.entries.extend(entries);
        if self.entries.len() > Limits::STUDENT.max_entries { Err(FindError::TooManyEntries) } else { Ok(()) }
    }

    pub(crate) fn files(&self) -> impl Iterator<Item = &HandedIn> {
        self.entries.iter().filter(|entry| !entry.is_folder)
    }

    /// Keeps one entry of each name: that which came with `main_file`, or else the latest.
    pub(crate) fn settle_names(&mut self, main_file: &HandedIn) {
        self.entries.sort_by(|one, other| {
            one.name.cmp(&other.name).then(other.precedence(main_file).cmp(&one.precedence(main_file)))
        });
        self.entries.dedup_by(|later, first| later.name == first.name);
    }
}

impl HandedIn {
    fn new(path: PathBuf, name: &Path, is_folder: bool) -> Self {
        Self {
            path,
            name: name.to_owned(),
            label: name.to_owned(),
            is_folder,
            upload: 0,
            container: 0,
            depth: 0,
        }
    }

    /// Of the entries with one name, the agent in `main_file` gets that for which this is greatest.
    pub(crate) fn precedence(&self, main_file: &Self) -> (bool, bool, u64) {
        (self.path == main_file.path, self.container == main_file.container, self.upload)
    }
}

/// What lies in `folder`, down to `depth`, without litter. A link that leads out of the folder is left out, since
/// it could name a classmate's work or the teacher's files.
pub(crate) fn list(folder: &Path, depth: usize) -> Result<Vec<HandedIn>, FindError> {
    let folder = folder.canonicalize()?;
    let belongs = |entry: &DirEntry| {
        let leads_out = entry.path_is_symlink()
            && !entry.path().canonicalize().is_ok_and(|target| target.starts_with(&folder));
        !leads_out && !is_litter(entry.path(), entry.file_type().is_dir())
    };
    let walk = WalkDir::new(&folder).min_depth(1).max_depth(depth).follow_links(true).sort_by_file_name();
    let mut entries = Vec::new();
    for entry in walk.into_iter().filter_entry(belongs) {
        let entry = match entry {
            Ok(entry) => entry,
            // The link is broken, or leads in a circle.
            Err(error) if error.path().is_none_or(Path::is_symlink) => continue,
            Err(error) => return Err(io::Error::from(error).into()),
        };
        if entries.len() == Limits::STUDENT.max_entries {
            return Err(FindError::TooManyEntries);
        }
        let file_type = entry.file_type();
        if file_type.is_file() || file_type.is_dir() {
            let name = entry.path().strip_prefix(&folder).map_err(io::Error::other)?;
            entries.push(HandedIn::new(entry.path().to_owned(), name, file_type.is_dir()));
        }
    }
    Ok(entries)
}
