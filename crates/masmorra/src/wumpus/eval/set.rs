//! A set of worlds, each of which is made or read when its turn comes.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use masmorra_core::Size;
use masmorra_wumpus::{Recipe, Rules, Setup};

use crate::failure::{Failure, Result, io_cause};
use crate::output::{counted, progress_bar, shown};
use crate::wumpus::player::{Entrant, thinking};
use crate::wumpus::worlds;

/// Memory for the first worlds of a folder, which spares a tournament's files a second reading.
const KEPT_BYTES: usize = 8 << 20;
const BYTES_BESIDE_CELLS: usize = 128;
const MOST_BAD_FILES: usize = 10;

pub(super) enum Set {
    Random { recipe: Recipe, rules: Rules, size: Size, seed: u64, count: u64 },
    Folder { path: PathBuf, rules: Option<Rules>, files: Vec<PathBuf>, kept: Vec<Setup> },
}

impl Set {
    /// Reads every file now, so that a bad one is named before any time is spent on the others.
    pub(super) fn folder(path: &Path, rules: Option<Rules>, entrants: &[Entrant]) -> Result<Self> {
        let files = list(path).map_err(|error| {
            Failure::Rejected(format!("cannot read {}: {}", shown(path), io_cause(&error)))
        })?;
        if files.is_empty() {
            return Err(Failure::Rejected(format!("{} holds no world files", shown(path))));
        }
        let bar = progress_bar(files.len() as u64, "preparing");
        bar.enable_steady_tick(Duration::from_millis(100));
        let (mut kept, mut bytes, mut bad) = (Vec::new(), 0, 0);
        for file in &files {
            match worlds::load(file, rules) {
                Ok(setup) => {
                    entrants.iter().try_for_each(|entrant| entrant.prepare(setup.briefing()))?;
                    bytes += setup.world().size().area() + BYTES_BESIDE_CELLS;
                    kept.extend((bytes <= KEPT_BYTES).then_some(setup));
                }
                Err(failure) => {
                    bad += 1;
                    if bad <= MOST_BAD_FILES {
                        bar.suspend(|| failure.report());
                    }
                }
            }
            bar.inc(1);
        }
        if bad > 0 {
            return Err(Failure::Rejected(format!("{} holds {}", shown(path), counted(bad, "bad file"))));
        }
        Ok(Self::Folder { path: path.to_owned(), rules, files, kept })
    }

    /// Prepares the agents for random worlds, of which the first speaks for all.
    pub(super) fn prepared(self, entrants: &[Entrant]) -> Result<Self> {
        let briefing = self.setup(0)?.briefing();
        thinking(|| entrants.iter().try_for_each(|entrant| entrant.prepare(briefing)))?;
        Ok(self)
    }

    pub(super) fn count(&self) -> u64 {
        match self {
            Self::Random { count, .. } => *count,
            Self::Folder { files, .. } => files.len() as u64,
        }
    }

    /// A folder may mix sizes, and so has none.
    pub(super) fn size(&self) -> Option<Size> {
        if let Self::Random { size, .. } = self { Some(*size) } else { None }
    }

    pub(super) fn setup(&self, index: u64) -> Result<Setup> {
        match self {
            Self::Random { recipe, seed, .. } => recipe.generate(*seed, index).map_err(Failure::usage),
            Self::Folder { rules, files, kept, .. } => match kept.get(index as usize) {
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
                shown(Path::new(files[index as usize].file_name().unwrap_or_default()))
            }
        }
    }

    /// Enough to find the world again.
    pub(super) fn world_place(&self, index: u64) -> String {
        match self {
            Self::Random { size, seed, .. } => format!("{size} world {} of seed {seed}", index + 1),
            Self::Folder { files, .. } => shown(&files[index as usize]),
        }
    }

    pub(super) fn title(&self) -> String {
        let worlds = counted(self.count(), "world");
        match self {
            Self::Random { rules, size, seed, .. } => {
                format!("{worlds} of {size}, {rules} rules, seed {seed}")
            }
            Self::Folder { path, rules: Some(rules), .. } => {
                format!("{worlds} in {}, {rules} rules", shown(path))
            }
            Self::Folder { path, .. } => format!("{worlds} in {}", shown(path)),
        }
    }
}

fn list(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        // A link that leads nowhere stays in, to be named as a bad file. A pipe would be waited on for ever.
        let is_file = entry.file_type()?.is_file() || entry.path().metadata().map_or(true, |to| to.is_file());
        if is_file && !entry.file_name().as_encoded_bytes().starts_with(b".") {
            files.push(entry.path());
        }
    }
    files.sort_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
    Ok(files)
}
