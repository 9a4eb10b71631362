//! `masmorra solong generate`.

use std::path::PathBuf;

use masmorra_core::Size;
use masmorra_solong::{Recipe, RecipeError};
use serde_json::json;

use crate::failure::{Failure, Result};
use crate::files::Target;
use crate::output::{print_json, printable_path};
use crate::seed;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The map's width and height, walls included
    #[arg(long, value_name = "WxH")]
    size: Size,
    /// The number of pieces [default: 3, or as many as fit]
    #[arg(long, value_name = "K")]
    pieces: Option<usize>,
    /// The number of Octoroks
    #[arg(long, value_name = "K", default_value_t = 0)]
    enemies: usize,
    /// A seed gives the same map everywhere [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Write the map to this file, instead of printing it
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Print the map and its seed as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub(crate) fn run(self) -> Result {
        let recipe = self.recipe().map_err(Failure::usage)?;
        let target = Target::reserve(self.out.as_deref(), None)?;
        let seed = seed::or_announced(self.seed);
        let level = recipe.generate(seed, 0);
        let map = level.to_ber();
        if let Some(target) = target
            && let Some(path) = &self.out
        {
            target.write(&map)?;
            remark!("wrote {}", printable_path(path));
        }
        if self.json {
            let rows: Vec<_> = map.lines().collect();
            let json =
                json!({ "rows": rows, "pieces": level.pieces(), "enemies": level.octoroks(), "seed": seed });
            print_json(&json)?;
        } else if self.out.is_none() {
            result!("{}", map.trim_end())?;
        }
        Ok(())
    }

    fn recipe(&self) -> std::result::Result<Recipe, RecipeError> {
        let with_pieces = |pieces| Recipe::new(self.size, pieces, self.enemies);
        match self.pieces {
            Some(pieces) => with_pieces(pieces),
            None => with_pieces(3).or_else(|_| with_pieces(2)).or_else(|_| with_pieces(1)),
        }
    }
}
