//! A seeded random player uses two tabs of one browser, and after each step a simple model says what must be there.
//!
//! `player` chooses the steps. `browser`, `tab`, `store` and `network` are what it uses. Each other module has the
//! steps of one activity, and their part of the model.

mod browser;
mod daily;
mod maps;
mod network;
mod online;
mod player;
mod puzzles;
mod routes;
mod store;
mod tab;

use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Mutex;
use std::thread;

use self::player::Player;

/// One seed, such as `17`, or a range, such as `0..5000`.
const SEEDS_VARIABLE: &str = "MASMORRA_SEEDS";
const DEFAULT_SEEDS: Range<u64> = 0..300;
const STEPS: usize = 60;

struct Failure {
    seed: u64,
    steps: Vec<String>,
    cause: String,
}

fn seeds() -> Range<u64> {
    let Ok(text) = std::env::var(SEEDS_VARIABLE) else { return DEFAULT_SEEDS };
    let number = |digits: &str| -> u64 {
        digits.trim().parse().unwrap_or_else(|_| panic!("{SEEDS_VARIABLE} is like 17 or 0..5000"))
    };
    match text.split_once("..") {
        Some((first, end)) => number(first)..number(end),
        None => number(&text)..number(&text) + 1,
    }
}

/// Gives the steps that were taken.
fn play(seed: u64) -> Result<Vec<String>, Failure> {
    let mut player = Player::new(seed);
    let Err(panic) = catch_unwind(AssertUnwindSafe(|| player.play(STEPS))) else { return Ok(player.steps) };
    let literal = panic.downcast_ref::<&str>().map(|&cause| cause.to_owned());
    let cause = literal.or_else(|| panic.downcast_ref::<String>().cloned()).unwrap_or_default();
    Err(Failure { seed, steps: player.steps, cause })
}

/// A line for each failure, and then all the steps of the shortest.
fn report(failures: &[Failure]) -> String {
    let mut lines = Vec::new();
    for Failure { seed, steps, cause } in failures {
        lines.push(format!(
            "seed {seed}, step {}: {}",
            steps.len(),
            cause.lines().next().unwrap_or_default()
        ));
    }
    if let Some(shortest) = failures.iter().min_by_key(|failure| failure.steps.len()) {
        lines.push(format!("\n{SEEDS_VARIABLE}={} repeats these steps:", shortest.seed));
        lines.extend((1..).zip(&shortest.steps).map(|(number, step)| format!("{number:4}. {step}")));
        lines.push(shortest.cause.clone());
    }
    lines.join("\n")
}

#[test]
fn nothing_is_lost_stale_or_falsely_credited() {
    let seeds = Mutex::new(seeds());
    let next_seed = || seeds.lock().unwrap().next();
    let failures = Mutex::new(Vec::new());
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some(seed) = next_seed() {
                    if let Err(failure) = play(seed) {
                        failures.lock().unwrap().push(failure);
                    }
                }
            });
        }
    });
    let mut failures = failures.into_inner().unwrap();
    failures.sort_by_key(|failure| failure.seed);
    assert!(failures.is_empty(), "{} seeds fail\n{}", failures.len(), report(&failures));
}

#[test]
fn a_seed_gives_the_same_steps_every_time() {
    for seed in 0..4 {
        let steps = || play(seed).unwrap_or_else(|failure| failure.steps);
        assert_eq!(steps(), steps(), "seed {seed}");
    }
}
