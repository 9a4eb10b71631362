//! Judging a record's actions on several threads.

use std::collections::BTreeMap;
use std::io;

use masmorra_core::Session;
use masmorra_ghosts::{Engine, Ghosts, Judgement};
use masmorra_ugi::DEFAULT_HASH;
use rayon::prelude::*;

use crate::failure::{Failure, Result};
use crate::interrupt;
use crate::output::progress_bar;

/// The actions that one engine judges. It is fixed, so that the judgements do not depend on the number of threads.
const BATCH_ACTIONS: usize = 8;

/// A judgement for each action or, after Ctrl-C, for the first ones.
pub(super) fn judge(session: &Session<Ghosts>, nodes: u64, threads: usize) -> Result<Vec<Judgement>> {
    let actions = &session.record().actions;
    let bar = progress_bar(actions.len() as u64, "reviewing");
    let judge_batch = |(index, batch)| {
        let mut before = session.clone();
        before.seek(index * BATCH_ACTIONS);
        let mut engine = Engine::new(DEFAULT_HASH);
        let judgements = engine.review(before.game().clone(), batch, nodes, &interrupt::requested);
        (index, judgements.inspect(|_| bar.inc(1)).collect())
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    let pool = pool.map_err(|error| Failure::thread(io::Error::other(error)))?;
    // The bridge hands the batches out in order, so those that an interrupt leaves are the last.
    let batches = actions.chunks(BATCH_ACTIONS).enumerate().par_bridge();
    let judged: BTreeMap<usize, Vec<Judgement>> = pool.install(|| batches.map(judge_batch).collect());

    let mut judgements = Vec::new();
    for (index, batch) in judged {
        if judgements.len() == index * BATCH_ACTIONS {
            judgements.extend(batch);
        }
    }
    Ok(judgements)
}
