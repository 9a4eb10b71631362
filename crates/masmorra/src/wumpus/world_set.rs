//! The options that choose many worlds, and the words for those worlds.

use std::path::{Path, PathBuf};

use masmorra_arena::{CachedWorlds, RandomWorlds, WorldSet};
use masmorra_classroom::WorldsSummary;
use masmorra_core::Size;
use masmorra_submission::Course;
use masmorra_wumpus::{Guarantee, Rules, Scoring, Setup};

use super::agent_spec::AgentSpec;
use super::rules::ResolvedRules;
use super::world_folder::WorldFolder;
use super::worlds::{RANDOM_ONLY, RecipeArgs};
use crate::failure::{Failure, Result};
use crate::output::{counted, printable_path};

/// Within this, the sums of squared scores cannot overflow.
const MAX_WORLDS: u64 = 1_000_000_000;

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

/// Random worlds of one recipe, or a folder's.
pub(super) enum Worlds {
    Random(RandomWorlds, WorldsSummary),
    Folder(CachedWorlds<WorldFolder>, WorldsSummary),
}

impl WorldSetArgs {
    pub(super) fn resolved_rules(&self, courses: &[(&str, Course)]) -> Result<ResolvedRules> {
        self.recipe.rules.resolve(courses)
    }

    /// Chooses the tournament's worlds unless there is a folder.
    pub(super) fn default_to_tournament(&mut self) {
        self.recipe.tournament = self.worlds.is_none();
    }

    /// The folder's set, or one for each size. The agents are prepared for them.
    pub(super) fn sets(
        &self,
        sizes: &[Size],
        rules: ResolvedRules,
        agents: &mut [AgentSpec],
    ) -> Result<Vec<Worlds>> {
        let mut prepare =
            |setup: &Setup| agents.iter_mut().try_for_each(|agent| agent.prepare(setup.briefing()));
        if let Some(path) = &self.worlds {
            let mut has_holders_scoring = true;
            let folder = WorldFolder::read(path, rules, |setup| {
                has_holders_scoring &= setup.scoring() == Scoring::Holder;
                prepare(setup)
            })?;
            let summary = WorldsSummary {
                size: None,
                is_tournament: false,
                rules: rules.given_rules,
                has_holders_scoring,
                seed: None,
            };
            return Ok(vec![Worlds::Folder(folder, summary)]);
        }
        // Every size is checked before a seed is announced or an agent prepared.
        let mut recipes = Vec::new();
        for &size in sizes {
            recipes.push(self.recipe.recipe(rules, size, Guarantee::None)?);
        }
        let seed = self.recipe.announced_seed();
        let mut sets = Vec::new();
        for recipe in recipes {
            let worlds = RandomWorlds { recipe, seed, count: self.count };
            // All have the briefing of the first.
            let first = worlds.setup(0).map_err(Failure::Usage)?;
            prepare(&first)?;
            let has_holders_scoring = first.scoring() == Scoring::Holder;
            let summary = WorldsSummary {
                size: recipe.size(),
                is_tournament: recipe.is_tournament(),
                rules: Some(first.rules()),
                has_holders_scoring,
                seed: Some(seed),
            };
            sets.push(Worlds::Random(worlds, summary));
        }
        Ok(sets)
    }

    /// Whether every run plays the same worlds.
    pub(super) fn are_fixed(&self) -> bool {
        self.worlds.is_some() || self.recipe.seed.is_some()
    }

    pub(super) fn given_rules(&self) -> Option<Rules> {
        self.recipe.rules.rules
    }

    /// The seed of the random worlds, if one was given.
    pub(super) fn seed(&self) -> Option<u64> {
        if self.worlds.is_some() { None } else { self.recipe.seed }
    }

    pub(super) fn set_seed(&mut self, seed: u64) {
        self.recipe.seed = Some(seed);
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

impl Worlds {
    pub(super) fn set(&self) -> &dyn WorldSet {
        match self {
            Self::Random(worlds, _) => worlds,
            Self::Folder(folder, _) => folder,
        }
    }

    pub(super) fn summary(&self) -> WorldsSummary {
        match *self {
            Self::Random(_, summary) | Self::Folder(_, summary) => summary,
        }
    }

    /// Leaves the seed out of the title and the summary.
    pub(super) fn hide_seed(&mut self) {
        let (Self::Random(_, summary) | Self::Folder(_, summary)) = self;
        summary.seed = None;
    }

    /// Enough to find the world again.
    pub(super) fn location(&self, index: u64) -> String {
        match self {
            Self::Random(worlds, _) => {
                let kind = worlds.recipe.size().map_or("tournament".to_owned(), |size| size.to_string());
                format!("{kind} world {} of seed {}", index + 1, worlds.seed)
            }
            Self::Folder(folder, _) => printable_path(&folder.source().files[index as usize]),
        }
    }

    /// Says what was played: `played` of the worlds, with `tries` tries at each.
    pub(super) fn title(&self, played: u64, tries: u32) -> String {
        let played = counted(played, "world");
        let summary = self.summary();
        let mut parts = Vec::new();
        match self {
            Self::Random(RandomWorlds { recipe, .. }, _) => {
                parts.push(match recipe.size() {
                    Some(size) => format!("{played} of {size}"),
                    None => format!("{played} of the tournament's sizes"),
                });
                parts.extend(recipe.difficulty().map(|difficulty| difficulty.to_string()));
                parts.extend(recipe.has_empty_pits().then(|| "empty pits".to_owned()));
            }
            Self::Folder(folder, _) => {
                parts.push(format!("{played} in {}", printable_path(&folder.source().path)))
            }
        }
        parts.extend(summary.rules.map(|rules| format!("{rules} rules")));
        if summary.has_holders_scoring {
            parts.push("Holder's scoring".to_owned());
        }
        if tries > 1 {
            parts.push(format!("{tries} tries each"));
        }
        parts.extend(summary.seed.map(|seed| format!("seed {seed}")));
        parts.join(", ")
    }
}

/// The absolute path, through any links if it exists.
fn resolve(path: &Path) -> Option<PathBuf> {
    path.canonicalize().or_else(|_| std::path::absolute(path)).ok()
}
