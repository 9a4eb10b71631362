//! Making the opening book, by a search of every position that an opening can end in.

use std::collections::BTreeMap;

use masmorra_core::{Game, Rng};
use rayon::prelude::*;

use crate::engine::book::{CASTLES, STEP, castle_number};
use crate::{Engine, Ghost, Ghosts, Limits, Position, Setup, Variant, random_opening};

/// The nodes of each search of a castle, which is made only if the score so far is within so many points of even.
/// Both players steer clear of lopsided castles, so those need no precision.
const SEARCHES: [(u64, i32); 3] = [(3000, i32::MAX), (30_000, 700), (300_000, 350)];
const TABLE_MEBIBYTES: usize = 2;

/// The contents of `book.bin`. They do not depend on the number of threads.
pub fn book() -> Vec<u8> {
    let castles = castles();
    let scores = |variant: Variant| -> Vec<u8> {
        let in_steps = |points: i32| (points as f32 / STEP as f32).round() as i8;
        castles
            .par_iter()
            .map(|&position| in_steps(score(Setup { position, variant })).cast_unsigned())
            .collect()
    };
    [scores(Variant::Standard), scores(Variant::Quick)].concat()
}

/// In the book's order. Random openings soon reach them all.
fn castles() -> Vec<Position> {
    let mut rng = Rng::new(0);
    let mut castles = BTreeMap::new();
    while castles.len() < CASTLES {
        let position = random_opening(Variant::Standard, Ghost::TOTAL as u32, &mut rng).game().position;
        castles.insert(castle_number(&position), position);
    }
    castles.into_values().collect()
}

fn score(setup: Setup) -> i32 {
    let game = &Ghosts::new(&setup);
    let mut engine = Engine::new(TABLE_MEBIBYTES);
    let mut score = 0i32;
    for (nodes, within) in SEARCHES {
        if score.abs() <= within {
            let analysis =
                engine.search(game, &Limits { nodes, ..Limits::default() }, &|| false, &mut |_| {});
            score = analysis.lines[0].score.points();
        }
    }
    score
}
