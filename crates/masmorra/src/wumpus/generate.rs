//! `masmorra wumpus generate`.

use std::path::{Path, PathBuf};

use masmorra_arena::{RandomWorlds, WorldSet};
use masmorra_core::text;
use masmorra_wumpus::{Guarantee, Rules, Setup, WorldFile};
use serde_json::json;
use strum::VariantArray;

use super::world_folder::list_files;
use super::worlds::RandomArgs;
use crate::failure::{Failure, Result};
use crate::files::{self, Target};
use crate::output::{counted, print_json, printable_path, progress_bar};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    random: RandomArgs,
    /// How many worlds
    #[arg(long, value_name = "K", default_value_t = 1)]
    count: u64,
    /// Write a file for each world into this folder, which must hold no other worlds, instead of printing them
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
        let set = RandomWorlds { recipe, seed: self.random.kind.announced_seed(), count: self.count };
        if let Some(folder) = &self.out {
            files::create_folder(folder)?;
            refuse_other_worlds(folder, &set)?;
        }
        let prints_worlds = self.json || self.out.is_none();
        let bar = if prints_worlds { None } else { Some(progress_bar(self.count, "writing")) };

        for index in 0..self.count {
            let setup = set.setup(index).map_err(Failure::Usage)?;
            if let Some(folder) = &self.out {
                Target::in_batch(&folder.join(file_name(index, self.count))).write(setup.to_world_file())?;
            }
            match &bar {
                Some(bar) => bar.inc(1),
                None => self.print(index, &setup)?,
            }
        }
        drop(bar);
        if let Some(folder) = &self.out {
            remark!("wrote {} to {}", counted(self.count, "world"), printable_path(folder));
        }
        Ok(())
    }

    fn print(&self, index: u64, setup: &Setup) -> Result {
        if self.json {
            let rows: Vec<_> = setup.world().drawn_rows(setup.rules()).collect();
            return print_json(&json!({ "rows": rows }));
        }
        let separator = if index > 0 { "\n" } else { "" };
        result!("{separator}{}", setup.to_world_file().trim_end())
    }
}

/// The number is padded, so that the files sort in the order of their making.
fn file_name(index: u64, count: u64) -> String {
    let digits = count.to_string().len();
    format!("world-{:0digits$}.txt", index + 1)
}

/// The index of the world, among `count`, that gets this file's name.
fn index_of(file: &Path, count: u64) -> Option<u64> {
    let name = file.file_name()?.to_str()?.to_ascii_lowercase();
    let number: u64 = name.strip_prefix("world-")?.strip_suffix(".txt")?.parse().ok()?;
    number.checked_sub(1).filter(|&index| index < count && file_name(index, count) == name)
}

/// Refuses a folder in which the set would replace anything else, or would be played along with other worlds.
/// Nothing tells an earlier set from files that somebody has written or changed since, so none is deleted.
fn refuse_other_worlds(folder: &Path, set: &RandomWorlds) -> Result {
    for file in list_files(folder).map_err(|error| Failure::unreadable(folder, &error))? {
        let bytes = files::read(&file).unwrap_or_default();
        let is_in_the_way = match index_of(&file, set.count) {
            Some(index) => bytes != set.setup(index).map_err(Failure::Usage)?.to_world_file().as_bytes(),
            None => {
                let text = text::decode(&bytes);
                Rules::VARIANTS.iter().any(|&rules| WorldFile::parse(&text, Some(rules)).is_ok())
            }
        };
        if is_in_the_way {
            return Err(Failure::Usage(format!(
                "{} is not of this set; write to another folder, or remove the worlds from this one",
                printable_path(&file)
            )));
        }
    }
    Ok(())
}
