//! `masmorra wumpus generate`.

use std::path::PathBuf;

use masmorra_wumpus::Guarantee;
use serde_json::json;

use super::worlds::RandomArgs;
use crate::failure::{Failure, Result};
use crate::files::{self, Target};
use crate::output::{counted, progress_bar, shown};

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
        let (recipe, rules) = (self.random.recipe(Guarantee::None)?, self.random.kind.rules());
        let seed = self.random.kind.announced_seed();
        if let Some(folder) = &self.out {
            files::create_folder(folder)?;
        }
        let bar = self.out.as_ref().filter(|_| !self.json).map(|_| progress_bar(self.count, "writing"));
        // Padded, so that the files sort in the order of their making.
        let digits = self.count.to_string().len();

        for index in 0..self.count {
            let setup = recipe.generate(seed, index).map_err(Failure::usage)?;
            if let Some(folder) = &self.out {
                Target::in_batch(&folder.join(format!("world-{:0digits$}.txt", index + 1)))
                    .write(setup.world().to_text(rules))?;
            }
            match &bar {
                Some(bar) => bar.inc(1),
                None if self.json => {
                    result!("{}", json!({ "rows": setup.world().drawn_rows(rules).collect::<Vec<_>>() }))?
                }
                None => result!(
                    "{}{}",
                    if index > 0 { "\n" } else { "" },
                    setup.world().to_text(rules).trim_end()
                )?,
            }
        }
        drop(bar);
        if let Some(folder) = &self.out {
            remark!("wrote {} to {}", counted(self.count, "world"), shown(folder));
        }
        Ok(())
    }
}
