//! How long a mine of each difficulty takes to appear.

use anyhow::Result;
use masmorra_core::Size;
use masmorra_wumpus::{Difficulty, Recipe, RecipeOptions};
use strum::VariantArray;

use super::common::{millis, timed};

const MINES: u64 = 1000;

pub(super) fn run() -> Result<()> {
    for side in Difficulty::SIDES {
        for &difficulty in Difficulty::VARIANTS {
            let recipe = Recipe::new(RecipeOptions {
                size: Size::new(side, side),
                difficulty: Some(difficulty),
                ..RecipeOptions::default()
            })?;
            // A seed's work is always the same, so the faster of two runs leaves out the machine's stalls.
            let run = |seed| timed(|| recipe.generate(seed, 0).expect("every seed has a mine"));
            let mut times: Vec<_> = (0..MINES).map(|seed| run(seed).min(run(seed))).collect();
            times.sort();
            println!(
                "  {side:2}x{side:<2} {:8}median {:5.2} ms, slowest of {MINES} {:5.1} ms",
                difficulty,
                millis(times[times.len() / 2]),
                millis(times[times.len() - 1])
            );
        }
    }
    Ok(())
}
