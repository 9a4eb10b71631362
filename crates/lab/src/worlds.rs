//! The worlds that a student plays, as the page and its address have them.

use masmorra_app::say;
use masmorra_arena::RandomWorlds;
use masmorra_core::Size;
use masmorra_wumpus::Recipe;
use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::from_json;
use crate::words::Words;

/// A larger board has no room for labels.
const MAX_SIDE: i32 = 16;
/// The reach of a board that shows any of the lab's mines whole, wherever the explorer is.
pub(crate) const REACH: Size = Size::new(2 * MAX_SIDE, 2 * MAX_SIDE);
const MAX_COUNT: u64 = 100_000;

/// Each part is as it was typed.
#[derive(Deserialize)]
struct Fields {
    recipe: String,
    seed: String,
    count: String,
}

/// What is wrong with these worlds, if anything is.
#[wasm_bindgen(js_name = checkWorlds)]
pub fn check_worlds(json: &str, words: &Words) -> Option<String> {
    parse(json, words).err()
}

pub(crate) fn parse(json: &str, words: &Words) -> Result<RandomWorlds, String> {
    let fields: Fields = from_json(json)?;
    let texts = &words.texts;
    let recipe: Recipe =
        fields.recipe.parse().map_err(|cause: String| say!(texts, "lab-bad-recipe", cause = cause))?;
    let size = recipe.max_size();
    if size.width.max(size.height) > MAX_SIDE {
        return Err(say!(texts, "lab-large-recipe", limit = MAX_SIDE));
    }
    let seed = fields.seed.trim().parse().map_err(|_| say!(texts, "lab-bad-seed"))?;
    match fields.count.trim().parse() {
        Ok(count @ 1..=MAX_COUNT) => Ok(RandomWorlds { recipe, seed, count }),
        _ => Err(say!(texts, "lab-bad-count", limit = MAX_COUNT)),
    }
}
