//! Trains the engine's network from nothing, and writes it to the given file:
//!
//!     cargo run --release -p masmorra-ghosts -F training --example train crates/ghosts/src/engine/network.bin

use std::error::Error;
use std::time::Instant;

use masmorra_ghosts::training::Trainer;

const SEED: u64 = 1;
/// The rounds, the games in each, the search depth, and the learning rate.
const STAGES: [(u32, u64, u32, f32); 4] =
    [(20, 2000, 1, 0.02), (24, 2000, 2, 0.012), (12, 2000, 3, 0.005), (4, 2000, 3, 0.0015)];

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("name the file to write")?;
    let mut trainer = Trainer::new(SEED);
    let start = Instant::now();
    for (rounds, games, depth, rate) in STAGES {
        for _ in 0..rounds {
            let error = trainer.round(games, depth, rate);
            eprintln!("{:4} s  depth {depth}  error {error:.5}", start.elapsed().as_secs());
        }
        std::fs::write(&path, trainer.to_bytes())?;
    }
    Ok(())
}
