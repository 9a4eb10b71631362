//! Trains the engine's network, and writes its weights to a file after each round. It goes on from the weights
//! that are there, if any. `docs/engine.md` has the stages that made the present ones.

use std::error::Error;
use std::time::Instant;

use masmorra_ghosts::training::Trainer;

const USAGE: &str = "usage: train FILE SEED ROUNDS:DEPTH:FIRST_RATE:LAST_RATE...";

struct Stage {
    rounds: u32,
    depth: u32,
    first_rate: f32,
    last_rate: f32,
}

fn parse_stage(text: &str) -> Option<Stage> {
    let [rounds, depth, first_rate, last_rate] = text.split(':').collect::<Vec<_>>()[..] else { return None };
    Some(Stage {
        rounds: rounds.parse().ok()?,
        depth: depth.parse().ok().filter(|&depth| depth > 0)?,
        first_rate: first_rate.parse().ok()?,
        last_rate: last_rate.parse().ok()?,
    })
}

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [path, seed, stages @ ..] = &args[..] else { return Err(USAGE.into()) };
    let stages: Vec<Stage> =
        stages.iter().map(|text| parse_stage(text)).collect::<Option<_>>().ok_or(USAGE)?;
    let mut trainer = Trainer::new(seed.parse()?);
    if std::fs::exists(path)? {
        trainer.set_weights(&std::fs::read(path)?)?;
    }

    let start = Instant::now();
    for Stage { rounds, depth, first_rate, last_rate } in stages {
        for round in 0..rounds {
            let rate = first_rate + (last_rate - first_rate) * round as f32 / rounds as f32;
            let progress = trainer.round(depth, rate);
            eprintln!("{:5} s  depth {depth}  round {round}  {progress:.5?}", start.elapsed().as_secs());
            // A run that is killed must leave whole weights to go on from.
            let partial = format!("{path}.partial");
            std::fs::write(&partial, trainer.weights())?;
            std::fs::rename(partial, path)?;
        }
    }
    Ok(())
}
