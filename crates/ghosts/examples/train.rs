//! Trains the engine's networks, and writes them to a folder after each round. It goes on from the weights
//! that are there, if any. `docs/engine.md` has the stages that made the present ones.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::time::Instant;

use masmorra_ghosts::training::{Trainer, Weights};

const USAGE: &str = "usage: train FOLDER SEED ROUNDS:DEPTH:FIRST_RATE:LAST_RATE...";

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [folder, seed, stages @ ..] = &args[..] else { return Err(USAGE.into()) };
    let value_path = Path::new(folder).join("value.bin");
    let policy_path = Path::new(folder).join("policy.bin");
    let mut trainer = Trainer::new(seed.parse()?);
    if value_path.exists() {
        trainer.set_weights(&Weights { value: fs::read(&value_path)?, policy: fs::read(&policy_path)? });
    }

    let start = Instant::now();
    for stage in stages {
        let numbers: Vec<f32> = stage.split(':').map(str::parse).collect::<Result<_, _>>()?;
        let [rounds, depth, first_rate, last_rate] = numbers[..] else { return Err(USAGE.into()) };
        for round in 0..rounds as u32 {
            let rate = first_rate + (last_rate - first_rate) * round as f32 / rounds;
            let progress = trainer.round(depth as u32, rate);
            eprintln!("{:5} s  depth {depth}  round {round}  {progress:.5?}", start.elapsed().as_secs());
            let weights = trainer.weights();
            fs::write(&value_path, weights.value)?;
            fs::write(&policy_path, weights.policy)?;
        }
    }
    Ok(())
}
