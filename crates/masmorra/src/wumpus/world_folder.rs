//! A folder of world files.

use std::fs;
use std::path::{Path, PathBuf};

use masmorra_arena::{CachedWorlds, WorldSet};
use masmorra_wumpus::Setup;

use super::rules::ResolvedRules;
use super::worlds;
use crate::failure::{Failure, Result};
use crate::output::{TICK_INTERVAL, counted, printable_path, progress_bar, report_failure};

const MAX_REPORTED_BAD_FILES: usize = 10;

pub(super) struct WorldFolder {
    pub(super) path: PathBuf,
    pub(super) files: Vec<PathBuf>,
    rules: ResolvedRules,
}

impl WorldFolder {
    /// Reads every file now, and shows each world to `inspect`, so that a bad one is named before any time is spent
    /// on the others.
    pub(super) fn read(
        path: &Path,
        rules: ResolvedRules,
        mut inspect: impl FnMut(&Setup) -> Result,
    ) -> Result<CachedWorlds<Self>> {
        let mut files = list_files(path).map_err(|error| Failure::unreadable(path, &error))?;
        for file in
            files.extract_if(.., |file| is_named_as_document(file) && worlds::load(file, rules).is_err())
        {
            remark!("note: {} is no world, and is passed over", printable_path(&file));
        }
        if files.is_empty() {
            return Err(Failure::Rejected(format!("{} holds no world files", printable_path(path))));
        }
        let folder = CachedWorlds::new(Self { path: path.to_owned(), files, rules });
        let bar = progress_bar(folder.count(), "preparing");
        bar.enable_steady_tick(TICK_INTERVAL);
        let mut bad_files = 0;
        for index in 0..folder.count() {
            match folder.setup(index) {
                Ok(setup) => inspect(&setup)?,
                Err(message) => {
                    bad_files += 1;
                    if bad_files <= MAX_REPORTED_BAD_FILES {
                        bar.suspend(|| report_failure(Failure::Rejected(message)));
                    }
                }
            }
            bar.inc(1);
        }
        if bad_files > 0 {
            let bad_files = counted(bad_files, "bad file");
            return Err(Failure::Rejected(format!("{} holds {bad_files}", printable_path(path))));
        }
        Ok(folder)
    }
}

impl WorldSet for WorldFolder {
    fn count(&self) -> u64 {
        self.files.len() as u64
    }

    fn setup(&self, index: u64) -> std::result::Result<Setup, String> {
        worlds::load(&self.files[index as usize], self.rules)
            .map_err(|failure| failure.message().unwrap_or_default().to_owned())
    }

    fn name(&self, index: u64) -> String {
        printable_path(Path::new(self.files[index as usize].file_name().unwrap_or_default()))
    }
}

/// The folder's files by name, without the hidden ones.
pub(super) fn list_files(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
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

/// Whether it is something that people and systems leave beside their data. Any other file that is no world is an
/// error, since leaving it out would change the scores.
fn is_named_as_document(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    ["readme", "leiame", "leia-me", "licence", "license", "notes"].iter().any(|start| name.starts_with(start))
        || [".md", ".pdf", "desktop.ini", "thumbs.db"].iter().any(|end| name.ends_with(end))
}
