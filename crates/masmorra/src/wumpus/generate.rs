//! `masmorra wumpus generate`.

use std::path::PathBuf;

use masmorra_wumpus::{Guarantee, Rules, World};
use serde_json::json;

use super::worlds::RandomArgs;
use crate::failure::{Failure, Result};
use crate::files::{self, Target};
use crate::output::{counted, print_json, printable_path, progress_bar, warn};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    random: RandomArgs,
    /// How many worlds
    #[arg(long, value_name = "K", default_value_t = 1)]
    count: u64,
    /// Write a file for each world into this folder, instead of printing them
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Print a line of JSON for each world
    #[arg(long)]
    json: bool,
}

impl Args {
    pub(crate) fn run(self) -> Result {
        let resolved = self.random.kind.rules.resolve(&[])?;
        let recipe = self.random.recipe(resolved, Guarantee::None)?;
        let rules = resolved.rules();
        if resolved.scoring.is_some() {
            warn("these files keep no scoring; give --scoring again when they are played");
        }
        let seed = self.random.kind.announced_seed();
        if let Some(folder) = &self.out {
            files::create_folder(folder)?;
        }
        let prints_worlds = self.json || self.out.is_none();
        let bar = if prints_worlds { None } else { Some(progress_bar(self.count, "writing")) };
        // Padded, so that the files sort in the order of their making.
        let digits = self.count.to_string().len();

        for index in 0..self.count {
            let setup = recipe.generate(seed, index).map_err(Failure::usage)?;
            if let Some(folder) = &self.out {
                let path = folder.join(format!("world-{:0digits$}.txt", index + 1));
                Target::in_batch(&path).write(setup.world().to_text(rules))?;
            }
            match &bar {
                Some(bar) => bar.inc(1),
                None => self.print(index, setup.world(), rules)?,
            }
        }
        drop(bar);
        if let Some(folder) = &self.out {
            remark!("wrote {} to {}", counted(self.count, "world"), printable_path(folder));
        }
        Ok(())
    }

    fn print(&self, index: u64, world: &World, rules: Rules) -> Result {
        if self.json {
            let rows: Vec<_> = world.drawn_rows(rules).collect();
            return print_json(&json!({ "rows": rows }));
        }
        let separator = if index > 0 { "\n" } else { "" };
        result!("{separator}{}", world.to_text(rules).trim_end())
    }
}
