//! `masmorra ghosts bench`: a node count that changes only when the engine's play may, and the speed.

use std::time::{Duration, Instant};

use masmorra_core::Rng;
use masmorra_ghosts::{Engine, Limits, Variant};
use serde_json::json;

use super::{DEFAULT_HASH, opening, per_second};
use crate::failure::Result;

/// How many seeded random actions lead to each position, from the opening to a full dungeon.
const LENGTHS: [u32; 6] = [12, 18, 26, 40, 60, 80];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How deep to search each position, up to 60
    #[arg(long, value_name = "D", default_value_t = 9, value_parser = clap::value_parser!(u32).range(1..=60))]
    depth: u32,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub(super) fn run(self) -> Result {
        let Self { depth, json } = self;
        let (mut engine, limits) = (Engine::new(DEFAULT_HASH), Limits { depth, ..Limits::default() });
        let (mut positions, mut nodes, mut time) = (0, 0, Duration::ZERO);
        for variant in [Variant::Standard, Variant::Quick] {
            for length in LENGTHS {
                let session = opening::random(variant, length, &mut Rng::new(positions));
                engine.clear();
                let began = Instant::now();
                nodes += engine.search(session.game(), &limits, &|| false, &mut |_| {}).nodes;
                time += began.elapsed();
                positions += 1;
            }
        }
        let (nps, seconds) = (per_second(nodes, time), time.as_secs_f64());
        if json {
            result!(
                "{}",
                json!({ "positions": positions, "depth": depth, "nodes": nodes, "seconds": seconds, "nps": nps })
            )
        } else {
            result!("{positions} positions to depth {depth} in {seconds:.2} s\n{nodes} nodes {nps} nps")
        }
    }
}
