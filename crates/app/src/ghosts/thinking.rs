//! What the screens ask of the engine. Its limits are counted in positions, so no clock is needed.

use masmorra_core::{Game, Record};
use masmorra_ghosts::{Action, Engine, Ghosts, Judgement, Level, Limits};

use crate::job::{Job, Pending};

const TABLE_MEBIBYTES: usize = 4;
/// About a second's thought.
const NODES_AN_ACTION: u64 = 2_000_000;
const NODES_A_JUDGEMENT: u64 = 50_000;

pub(super) fn choose(game: &Ghosts, level: Level, seed: u64, jobs: &mut Vec<Job>) -> Pending<Option<Action>> {
    let only_one = game.legal_actions().len() == 1;
    let (game, limits) = (
        game.clone(),
        Limits { nodes: if only_one { 1 } else { NODES_AN_ACTION }, level, seed, ..Limits::default() },
    );
    Pending::start(jobs, move |stop| {
        Engine::new(TABLE_MEBIBYTES).search(&game, &limits, stop, &mut |_| {}).best()
    })
}

pub(super) fn review(record: &Record<Ghosts>, jobs: &mut Vec<Job>) -> Pending<Vec<Judgement>> {
    let record = record.clone();
    Pending::start(jobs, move |stop| {
        Engine::new(TABLE_MEBIBYTES).review(&record, NODES_A_JUDGEMENT, stop).collect()
    })
}
