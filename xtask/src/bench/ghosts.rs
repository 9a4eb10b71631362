//! The speed of the rules of 18 Ghosts, and of its engine, on one thread.

use anyhow::Result;
use masmorra_core::Rng;
use masmorra_ghosts::{Setup, perft, playout};

use super::common::{measure, median, timed};
use crate::workspace;

pub(super) fn run() -> Result<()> {
    let full = Setup { position: "Br#Br/y.Y.y/RbRB#/b.Y.r/yR#bY 000 - - A -".parse()?, ..Setup::default() };
    let playouts = || {
        let mut rng = Rng::new(1);
        (0..50_000).map(|_| playout(&Setup::default(), &mut rng).1).sum()
    };
    let works: [(&str, &dyn Fn() -> u64); 2] =
        [("perft leaves", &|| perft(&full, 6)), ("playout actions", &playouts)];
    for (unit, work) in works {
        println!(
            "  {:6.1} million {unit} a second",
            work() as f64 / median(3, || Ok(timed(work)))?.as_secs_f64() / 1e6
        );
    }
    let (said, _, memory) = measure("ghosts bench", &workspace::root(), 0)?;
    println!("  {}; {memory:.0} MB", said.trim().replace('\n', "; "));
    Ok(())
}

/// The levels against each other, and the first player's share in self-play.
pub(super) fn matches() -> Result<()> {
    let ladder = ["2 1", "3 2", "4 3"].map(|pair| format!("{pair} --games 400 --nodes 100000"));
    let self_play =
        ["", " --quick"].map(|variant| format!("5 5 --games 1000 --opening 4 --nodes 2000{variant}"));
    for options in ladder.into_iter().chain(["5 4 --games 100 --movetime 10".to_owned()]).chain(self_play) {
        println!("  {options}");
        measure(&format!("ghosts match {options} --seed 1"), &workspace::root(), 0)?
            .0
            .lines()
            .for_each(|line| println!("    {line}"));
    }
    Ok(())
}
