//! Iterative deepening, which ranks as many of the root's actions as lines are wanted.

use super::analysis::{Analysis, Variation};
use super::exhaustive::Exhaustive;
use super::history::History;
use super::root::{RootAction, root_actions, search_root};
use super::score::{Score, is_forced};
use super::search::{Search, Shared};
use crate::Ghosts;

const MAX_DEPTH: u32 = 60;

/// One thread's whole search. `report` is told of each finished depth.
pub(super) fn iterative_deepening(
    shared: &Shared,
    history: &mut History,
    game: &Ghosts,
    first_depth: u32,
    report: &mut dyn FnMut(&Analysis),
) -> Analysis {
    let root = &game.position;
    let mut search = Search::new(shared, history, game);
    let mut actions = root_actions(&search, root);
    let lines = shared.limits.lines.clamp(1, actions.len());
    let last_depth = shared.limits.depth.min(shared.limits.level.max_depth()).clamp(1, MAX_DEPTH);

    let mut analysis = Analysis::default();
    // How many of the first lines are forced, so that no deeper search can change them.
    let mut settled = 0;
    let mut exhaustive = Exhaustive::new(&search, &actions, last_depth);
    for depth in first_depth..=last_depth {
        search.may_stop = depth > 1;
        for line in settled..lines {
            search_root(&mut search, root, &mut actions[line..], depth);
        }
        let is_finished = !search.stopped;
        if is_finished {
            actions[settled..lines].sort_by_key(|candidate| -candidate.score);
            analysis.depth = depth;
        }
        while settled < lines && !search.stopped {
            let is_idle =
                depth == last_depth || actions[settled..lines].iter().all(|line| is_forced(line.score));
            if !exhaustive.deepen(&mut search, root, &mut actions[settled..], is_idle) {
                break;
            }
            settled += 1;
            exhaustive = Exhaustive::new(&search, &actions[settled..], last_depth);
        }

        let variation = |candidate: &RootAction| {
            let length = candidate.forced_length().unwrap_or(depth);
            Variation {
                score: Score(candidate.score),
                actions: search.principal_variation(root, candidate.action, length),
            }
        };
        analysis.lines = actions[..lines].iter().map(variation).collect();
        analysis.nodes = search.total_nodes();
        if is_finished {
            report(&analysis);
        }
        if search.stopped || settled == lines {
            break;
        }
    }
    analysis
}
