//! The options that choose a world, or a kind of random world.

use std::path::{Path, PathBuf};

use masmorra_app::wumpus::Mines;
use masmorra_core::Size;
use masmorra_wumpus::{Difficulty, Guarantee, Recipe, RecipeOptions, Setup, World, WorldFile};

use super::agent_spec::AgentSpec;
use super::options::one_of;
use super::rules::{ResolvedRules, RulesArgs};
use crate::failure::{Failure, Result};
use crate::output::printable_path;
use crate::{files, seed};

pub(super) const RANDOM_ONLY: [&str; 9] = [
    "size",
    "tournament",
    "guarantee",
    "difficulty",
    "proportional",
    "pits",
    "wumpuses",
    "gold",
    "empty_pits",
];

/// One world: from a file, the fixed one, or a random one.
#[derive(clap::Args)]
pub(crate) struct WorldArgs {
    /// Read the world from this file: native, UC Irvine or Holder
    #[arg(long, value_name = "FILE", conflicts_with_all = RANDOM_ONLY, conflicts_with = "fixed")]
    world: Option<PathBuf>,
    /// Use the fixed 4x4 world
    #[arg(long, conflicts_with_all = RANDOM_ONLY)]
    fixed: bool,
    #[command(flatten)]
    random: RandomArgs,
}

/// A kind of random world, and a seed.
#[derive(clap::Args)]
pub(crate) struct RandomArgs {
    /// The size of a random world [default: 4]
    #[arg(long, value_name = "N|WxH")]
    size: Option<Size>,
    #[command(flatten)]
    pub(super) kind: RecipeArgs,
}

/// A kind of random world apart from its size, of which `eval` takes several.
#[derive(clap::Args)]
pub(crate) struct RecipeArgs {
    #[command(flatten)]
    pub(super) rules: RulesArgs,
    /// Draw the worlds as UC Irvine's tournament does: under uci, with sides from 4 to 7
    #[arg(long, conflicts_with_all = ["size", "difficulty", "proportional", "pits", "wumpuses", "gold"])]
    pub(super) tournament: bool,
    /// What a random world is sure to allow [default: none; for a person, no-guess]
    #[arg(long, value_name = "G", ignore_case = true, value_parser = one_of::<Guarantee>())]
    guarantee: Option<Guarantee>,
    /// A no-guess world that needs this much thought; for the mine rules, with sides from 4 to 10
    #[arg(long, value_name = "D", ignore_case = true, value_parser = one_of::<Difficulty>())]
    #[arg(conflicts_with_all = ["guarantee", "proportional", "pits", "wumpuses", "gold"])]
    difficulty: Option<Difficulty>,
    /// A Wumpus and a heap of gold for every 16 cells, instead of one of each
    #[arg(long)]
    proportional: bool,
    /// The number of pits [default: 3/16 of the cells]
    #[arg(long, value_name = "K")]
    pits: Option<usize>,
    /// The number of Wumpuses
    #[arg(long, value_name = "K")]
    wumpuses: Option<usize>,
    /// The number of heaps of gold
    #[arg(long, value_name = "K")]
    gold: Option<usize>,
    /// Keep gold and Wumpuses out of pits
    #[arg(long)]
    empty_pits: bool,
    /// A seed gives the same worlds everywhere [default: a new one each time]
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
}

impl WorldArgs {
    pub(crate) fn file(&self) -> Option<&Path> {
        self.world.as_deref()
    }

    /// The seed, if the world has no use for it.
    pub(crate) fn unused_seed(&self) -> Option<u64> {
        let is_random = !self.fixed && self.world.is_none();
        if is_random { None } else { self.random.kind.seed }
    }

    /// The world for written actions, or for this agent.
    pub(super) fn setup(&self, agent: Option<&AgentSpec>) -> Result<Setup> {
        let resolved = self.resolved_rules(agent)?;
        if let Some(setup) = self.given(resolved)? {
            return Ok(setup);
        }
        let recipe = self.random.recipe(resolved, Guarantee::None)?;
        recipe.generate(self.random.kind.announced_seed(), 0).map_err(Failure::usage)
    }

    /// The worlds for a screen, which shows their seeds itself.
    pub(super) fn mines(&self, agent: Option<&AgentSpec>) -> Result<Mines> {
        let resolved = self.resolved_rules(agent)?;
        if let Some(setup) = self.given(resolved)? {
            return Ok(Mines::given(setup));
        }
        let seed = self.random.kind.seed.unwrap_or_else(seed::fresh);
        let is_puzzle = agent.is_none() && !self.random.kind.tournament;
        let recipe =
            self.random.recipe(resolved, if is_puzzle { Guarantee::NoGuess } else { Guarantee::None })?;
        Mines::random(recipe, seed).map_err(Failure::usage)
    }

    pub(super) fn resolved_rules(&self, agent: Option<&AgentSpec>) -> Result<ResolvedRules> {
        self.random.kind.rules.resolve(agent.and_then(AgentSpec::course).as_slice())
    }

    /// The world, unless it is to be random.
    fn given(&self, resolved: ResolvedRules) -> Result<Option<Setup>> {
        if let Some(path) = &self.world {
            return Ok(Some(load(path, resolved)?));
        }
        if self.fixed {
            let setup = Setup::new(resolved.rules(), World::fixed()).map_err(Failure::usage)?;
            return Ok(Some(resolved.scored(setup)));
        }
        Ok(None)
    }
}

pub(super) fn load(path: &Path, resolved: ResolvedRules) -> Result<Setup> {
    let file = files::parse(path, |text| Ok(WorldFile::parse(text, resolved.given_rules)?))?;
    resolved.setup(file).map_err(|refused| Failure::Rejected(format!("{}: {refused}", printable_path(path))))
}

impl RandomArgs {
    pub(super) fn recipe(&self, resolved: ResolvedRules, default_guarantee: Guarantee) -> Result<Recipe> {
        self.kind.recipe(resolved, self.size.unwrap_or(RecipeOptions::default().size), default_guarantee)
    }
}

impl RecipeArgs {
    /// The seed. One that had to be made up is printed, so that the run can be repeated.
    pub(crate) fn announced_seed(&self) -> u64 {
        seed::or_announced(self.seed)
    }

    pub(super) fn recipe(
        &self,
        resolved: ResolvedRules,
        size: Size,
        default_guarantee: Guarantee,
    ) -> Result<Recipe> {
        let guarantee =
            if self.difficulty.is_some() { None } else { self.guarantee.or(Some(default_guarantee)) };
        let options = RecipeOptions {
            rules: resolved.rules(),
            scoring: resolved.scoring,
            size,
            is_tournament: self.tournament,
            is_proportional: self.proportional,
            pits: self.pits,
            wumpuses: self.wumpuses,
            gold: self.gold,
            guarantee,
            difficulty: self.difficulty,
            has_empty_pits: self.empty_pits,
        };
        Recipe::new(options).map_err(Failure::usage)
    }
}
