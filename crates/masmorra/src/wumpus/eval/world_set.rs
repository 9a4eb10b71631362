//! A set of worlds, each of which is made or read when its turn comes.

use std::fs;
use std::path::{Path, PathBuf};

use masmorra_core::Size;
use masmorra_wumpus::{Recipe, Rules, Setup};

use crate::failure::{Failure, Result};
use crate::output::{TICK_INTERVAL, counted, printable_path, progress_bar};
use crate::wumpus::entrant::{Entrant, thinking};
use crate::wumpus::worlds;

/// Memory for the first worlds of a folder, which saves reading a tournament's files twice.
const CACHE_BYTES: usize = 8 << 20;
/// About what a world takes apart from its cells.
const WORLD_OVERHEAD_BYTES: usize = 128;
const MAX_REPORTED_BAD_FILES: usize = 10;

pub(super) enum WorldSet {
    Random { recipe: Recipe, rules: Rules, size: Size, seed: u64, count: u64 },
    Folder { path: PathBuf, rules: Option<Rules>, files: Vec<PathBuf>, cache: Vec<Setup> },
}

impl WorldSet {
    /// Reads every file now, so that a bad one is named before any time is spent on the others.
    pub(super) fn folder(path: &Path, rules: Option<Rules>, entrants: &[Entrant]) -> Result<Self> {
        let files = list_files(path).map_err(|error| Failure::unreadable(path, &error))?;
        if files.is_empty() {
            return Err(Failure::Rejected(format!("{} holds no world files", printable_path(path))));
        }
        let bar = progress_bar(files.len() as u64, "preparing");
        bar.enable_steady_tick(TICK_INTERVAL);
        let mut cache = Vec::new();
        let mut total_bytes = 0;
        let mut bad_files = 0;
        for file in &files {
            match worlds::load(file, rules) {
                Ok(setup) => {
                    prepare_all(entrants, &setup)?;
                    total_bytes += setup.world().size().area() + WORLD_OVERHEAD_BYTES;
                    if total_bytes <= CACHE_BYTES {
                        cache.push(setup);
                    }
                }
                Err(failure) => {
                    bad_files += 1;
                    if bad_files <= MAX_REPORTED_BAD_FILES {
                        bar.suspend(|| failure.report());
                    }
                }
            }
            bar.inc(1);
        }
        if bad_files > 0 {
            return Err(Failure::Rejected(format!(
                "{} holds {}",
                printable_path(path),
                counted(bad_files, "bad file")
            )));
        }
        Ok(Self::Folder { path: path.to_owned(), rules, files, cache })
    }

    /// Prepares the agents for random worlds, which all have the briefing of the first.
    pub(super) fn prepare(&self, entrants: &[Entrant]) -> Result {
        let setup = self.setup(0)?;
        thinking(|| prepare_all(entrants, &setup))
    }

    pub(super) fn count(&self) -> u64 {
        match self {
            Self::Random { count, .. } => *count,
            Self::Folder { files, .. } => files.len() as u64,
        }
    }

    /// A folder may mix sizes, and so has none.
    pub(super) fn size(&self) -> Option<Size> {
        match self {
            Self::Random { size, .. } => Some(*size),
            Self::Folder { .. } => None,
        }
    }

    pub(super) fn setup(&self, index: u64) -> Result<Setup> {
        match self {
            Self::Random { recipe, seed, .. } => recipe.generate(*seed, index).map_err(Failure::usage),
            Self::Folder { rules, files, cache, .. } => match cache.get(index as usize) {
                Some(setup) => Ok(setup.clone()),
                None => worlds::load(&files[index as usize], *rules),
            },
        }
    }

    /// A file's name, or the number that `generate` gives the world.
    pub(super) fn world_name(&self, index: u64) -> String {
        match self {
            Self::Random { .. } => (index + 1).to_string(),
            Self::Folder { files, .. } => {
                printable_path(Path::new(files[index as usize].file_name().unwrap_or_default()))
            }
        }
    }

    /// Enough to find the world again.
    pub(super) fn world_location(&self, index: u64) -> String {
        match self {
            Self::Random { size, seed, .. } => format!("{size} world {} of seed {seed}", index + 1),
            Self::Folder { files, .. } => printable_path(&files[index as usize]),
        }
    }

    pub(super) fn title(&self) -> String {
        let worlds = counted(self.count(), "world");
        match self {
            Self::Random { recipe, rules, size, seed, .. } => match recipe.difficulty() {
                Some(difficulty) => format!("{worlds} of {size}, {difficulty}, {rules} rules, seed {seed}"),
                None => format!("{worlds} of {size}, {rules} rules, seed {seed}"),
            },
            Self::Folder { path, rules: Some(rules), .. } => {
                format!("{worlds} in {}, {rules} rules", printable_path(path))
            }
            Self::Folder { path, .. } => format!("{worlds} in {}", printable_path(path)),
        }
    }
}

fn prepare_all(entrants: &[Entrant], setup: &Setup) -> Result {
    for entrant in entrants {
        entrant.prepare(setup.briefing())?;
    }
    Ok(())
}

/// The folder's files by name, without the hidden ones.
fn list_files(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        // A link that leads nowhere stays in, to be named as a bad file. A pipe would be waited on for ever.
        let is_file =
            entry.file_type()?.is_file() || entry.path().metadata().map_or(true, |target| target.is_file());
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        if is_file && !is_hidden {
            files.push(entry.path());
        }
    }
    files.sort_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
    Ok(files)
}
