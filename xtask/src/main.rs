//! Developer chores. Run them as `cargo xtask CHORE`.

mod bench;
mod parts;
mod pictures;
mod programs;
mod puzzles;
mod site_pictures;
mod systems;
mod workspace;

use anyhow::{Result, bail};

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    match args.split_first() {
        Some((chore, parts)) if chore == "bench" => bench::run(parts),
        Some((chore, [])) if chore == "pictures" => pictures::draw().and_then(|()| site_pictures::draw()),
        Some((chore, [])) if chore == "puzzles" => {
            puzzles::run(&workspace::root().join("crates/ghosts/src/puzzle"))
        }
        Some((chore, parts)) if chore == "systems" => systems::run(parts),
        _ => bail!("usage: cargo xtask bench [PART...] | pictures | puzzles | systems [PART...]"),
    }
}
