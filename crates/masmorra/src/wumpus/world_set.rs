//! A set of worlds, each of which is made or read when its turn comes.

use std::fs;
use std::path::{Path, PathBuf};

use masmorra_core::Size;
use masmorra_wumpus::{Guarantee, Recipe, Rules, Scoring, Setup, Solver};

use super::entrant::Entrant;
use super::ruling::Ruling;
use super::worlds::{self, RANDOM_ONLY, RecipeArgs};
use crate::failure::{Failure, Result};
use crate::output::{TICK_INTERVAL, counted, printable_path, progress_bar, report_failure};

/// Within this, the sums of squared scores cannot overflow.
const MAX_WORLDS: u64 = 1_000_000_000;
/// Memory for the first worlds of a folder, which saves reading a tournament's files twice.
const CACHE_BYTES: usize = 8 << 20;
/// About what a world takes apart from its cells.
const WORLD_OVERHEAD_BYTES: usize = 128;
const MAX_REPORTED_BAD_FILES: usize = 10;

/// The options that choose many worlds. The command adds a `--size`.
#[derive(clap::Args)]
pub(crate) struct WorldSetArgs {
    /// Play the world files in this folder, instead of random worlds
    #[arg(long, value_name = "DIR", conflicts_with_all = RANDOM_ONLY, conflicts_with = "count")]
    pub(super) worlds: Option<PathBuf>,
    /// How many random worlds of each size
    #[arg(long, value_name = "K", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=MAX_WORLDS))]
    count: u64,
    #[command(flatten)]
    recipe: RecipeArgs,
    /// The seed of built-in agents' and submissions' own choices [default: 0, or --seed with --worlds]
    #[arg(long, value_name = "N")]
    agent_seed: Option<u64>,
}

pub(super) enum WorldSet {
    Random { recipe: Recipe, ruling: Ruling, size: Size, seed: u64, count: u64 },
    Folder { path: PathBuf, ruling: Ruling, files: Vec<PathBuf>, cache: Vec<Setup> },
}

impl WorldSetArgs {
    /// The folder's set, or one for each size. The entrants are prepared for them.
    pub(super) fn sets(
        &self,
        sizes: &[Size],
        entrants: &[Entrant],
        solver: &mut Solver,
    ) -> Result<Vec<WorldSet>> {
        let ruling = self.recipe.rules.ruling(entrants)?;
        if let Some(folder) = &self.worlds {
            return Ok(vec![WorldSet::folder(folder, ruling, entrants, solver)?]);
        }
        // Every size is checked before a seed is announced or an agent prepared.
        let mut recipes = Vec::new();
        for &size in sizes {
            recipes.push((size, self.recipe.recipe(ruling, size, Guarantee::None)?));
        }
        let seed = self.recipe.announced_seed();
        let mut sets = Vec::new();
        for (size, recipe) in recipes {
            let set = WorldSet::Random { recipe, ruling, size, seed, count: self.count };
            prepare_all(entrants, &set.setup(0)?, solver)?;
            sets.push(set);
        }
        Ok(sets)
    }

    pub(super) fn given_rules(&self) -> Option<Rules> {
        self.recipe.rules.rules
    }

    pub(super) fn agent_seed(&self) -> u64 {
        match (self.agent_seed, self.recipe.seed) {
            (Some(seed), _) => seed,
            // The worlds of a folder have no use for `--seed`.
            (None, Some(seed)) if self.worlds.is_some() => seed,
            (None, _) => 0,
        }
    }

    /// A result among the worlds could replace one, and would be taken for one the next time.
    pub(super) fn refuse_output_among_worlds<'a>(
        &self,
        folder: Option<&Path>,
        files: impl IntoIterator<Item = &'a PathBuf>,
    ) -> Result {
        let Some(worlds) = &self.worlds else { return Ok(()) };
        let mut output_folders: Vec<PathBuf> = folder.iter().map(|folder| folder.to_path_buf()).collect();
        for file in files {
            if let Some(file) = resolve(file)
                && let Some(folder) = file.parent()
            {
                output_folders.push(folder.to_owned());
            }
        }
        if output_folders.iter().any(|folder| resolve(folder) == resolve(worlds)) {
            return Err(Failure::Usage(format!(
                "{} is the folder being read; write to another",
                printable_path(worlds)
            )));
        }
        Ok(())
    }
}

impl WorldSet {
    /// Reads every file now, so that a bad one is named before any time is spent on the others.
    fn folder(path: &Path, ruling: Ruling, entrants: &[Entrant], solver: &mut Solver) -> Result<Self> {
        let mut files = list_files(path).map_err(|error| Failure::unreadable(path, &error))?;
        for file in
            files.extract_if(.., |file| is_named_as_document(file) && worlds::load(file, ruling).is_err())
        {
            remark!("note: {} is no world, and is passed over", printable_path(&file));
        }
        if files.is_empty() {
            return Err(Failure::Rejected(format!("{} holds no world files", printable_path(path))));
        }
        let bar = progress_bar(files.len() as u64, "preparing");
        bar.enable_steady_tick(TICK_INTERVAL);
        let mut cache = Vec::new();
        let mut total_bytes = 0;
        let mut bad_files = 0;
        for file in &files {
            match worlds::load(file, ruling) {
                Ok(setup) => {
                    prepare_all(entrants, &setup, solver)?;
                    total_bytes += setup.world().size().area() + WORLD_OVERHEAD_BYTES;
                    if total_bytes <= CACHE_BYTES {
                        cache.push(setup);
                    }
                }
                Err(failure) => {
                    bad_files += 1;
                    if bad_files <= MAX_REPORTED_BAD_FILES {
                        bar.suspend(|| report_failure(failure));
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
        Ok(Self::Folder { path: path.to_owned(), ruling, files, cache })
    }

    pub(super) fn ruling(&self) -> Ruling {
        match self {
            Self::Random { ruling, .. } | Self::Folder { ruling, .. } => *ruling,
        }
    }

    /// The rules of all the worlds, unless each file has its own.
    pub(super) fn rules(&self) -> Option<Rules> {
        match self {
            Self::Random { ruling, .. } => Some(ruling.rules()),
            Self::Folder { ruling, .. } => ruling.given_rules,
        }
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
            Self::Folder { ruling, files, cache, .. } => match cache.get(index as usize) {
                Some(setup) => Ok(setup.clone()),
                None => worlds::load(&files[index as usize], *ruling),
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

    /// Says what was played: so many of the worlds, with so many tries at each.
    pub(super) fn title(&self, worlds: u64, tries: u32) -> String {
        let worlds = counted(worlds, "world");
        let mut parts = Vec::new();
        match self {
            Self::Random { recipe, size, .. } => {
                parts.push(format!("{worlds} of {size}"));
                parts.extend(recipe.difficulty().map(|difficulty| difficulty.to_string()));
                parts.extend(recipe.has_empty_pits().then(|| "empty pits".to_owned()));
            }
            Self::Folder { path, .. } => {
                parts.push(format!("{worlds} in {}", printable_path(path)));
            }
        }
        parts.extend(self.rules().map(|rules| format!("{rules} rules")));
        if self.has_holders_scoring() {
            parts.push("Holder's scoring".to_owned());
        }
        if tries > 1 {
            parts.push(format!("{tries} tries each"));
        }
        if let Self::Random { seed, .. } = self {
            parts.push(format!("seed {seed}"));
        }
        parts.join(", ")
    }

    /// Of a large folder, only the first files are asked.
    pub(super) fn has_holders_scoring(&self) -> bool {
        match self {
            Self::Folder { cache, .. } if !cache.is_empty() => {
                cache.iter().all(|setup| setup.scoring() == Scoring::Holder)
            }
            _ => self.ruling().scoring == Some(Scoring::Holder),
        }
    }
}

/// The absolute path, through any links if it exists.
pub(super) fn resolve(path: &Path) -> Option<PathBuf> {
    path.canonicalize().or_else(|_| std::path::absolute(path)).ok()
}

fn prepare_all(entrants: &[Entrant], setup: &Setup, solver: &mut Solver) -> Result {
    for entrant in entrants {
        entrant.prepare(setup.briefing(), solver)?;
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

/// Whether it is something that people and systems leave beside their data. Any other file that is no world is an
/// error, since leaving it out would change the scores.
fn is_named_as_document(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    ["readme", "leiame", "leia-me", "licence", "license", "notes"].iter().any(|start| name.starts_with(start))
        || [".md", ".pdf", "desktop.ini", "thumbs.db"].iter().any(|end| name.ends_with(end))
}
