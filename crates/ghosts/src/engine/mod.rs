//! The computer player: alpha-beta search over a small network that learnt from self-play.

mod action_code;
mod analysis;
mod book;
mod deepening;
mod eval_cache;
mod exhaustive;
mod glance;
mod history;
mod level;
mod limits;
mod network;
mod node;
mod noise;
mod ordering;
mod path;
mod reductions;
mod review;
mod root;
mod score;
mod search;
mod table;
#[cfg(feature = "training")]
pub mod training;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use masmorra_core::Game;

pub use self::analysis::{Analysis, Variation};
use self::deepening::iterative_deepening;
use self::eval_cache::EvalCache;
use self::history::History;
pub use self::level::Level;
pub use self::limits::Limits;
use self::network::Network;
pub use self::review::{Judgement, Verdict};
pub use self::score::Score;
use self::search::Shared;
use self::table::Table;
use crate::{Action, Ghosts};

/// A player that keeps what it has learnt about positions from one search to the next.
///
/// ```
/// # use masmorra_ghosts::{Engine, Ghosts, Limits, Setup};
/// # use masmorra_core::Game;
/// let position = "..#.R/...../....#/...../..#.y 100 RRBBYYrrrbbbyy BY A -".parse()?;
/// let game = Ghosts::new(&Setup { position, ..Setup::default() });
/// let analysis = Engine::new(1).search(&game, &Limits { depth: 3, ..Limits::default() }, &|| false, &mut |_| {});
/// assert_eq!(analysis.lines[0].actions[0].to_string(), "e1d1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Engine {
    table: Table,
    eval_cache: EvalCache,
    history: History,
}

impl Engine {
    /// An engine whose table takes `mebibytes`, and is at least a small one.
    pub fn new(mebibytes: usize) -> Self {
        let table = Table::new(mebibytes << 20);
        Self { eval_cache: EvalCache::new(table.entries()), table, history: History::new() }
    }

    /// Forgets all earlier searches.
    pub fn clear(&mut self) {
        self.table.clear();
        self.history = History::new();
    }

    /// Searches until a limit is reached, the result is certain, or `stop` says so, which is asked about
    /// every hundred microseconds. `report` is told of each finished depth.
    pub fn search(
        &mut self,
        game: &Ghosts,
        limits: &Limits,
        stop: &(dyn Fn() -> bool + Sync),
        report: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        if game.status().is_over() {
            return Analysis::default();
        }
        if !limits.level.searches() {
            let analysis = glance::analyse(game, limits);
            report(&analysis);
            return analysis;
        }
        self.table.new_search();
        let shared = Shared {
            network: Network::trained(),
            table: &self.table,
            eval_cache: &self.eval_cache,
            limits,
            stop,
            done: AtomicBool::new(false),
            nodes: AtomicU64::new(0),
        };
        let mut main_search = |report| {
            let analysis = iterative_deepening(&shared, &mut self.history, game, 1, report);
            shared.done.store(true, Relaxed);
            analysis
        };
        if limits.threads <= 1 {
            return main_search(report);
        }
        // Lazy SMP: the other threads only fill the table, and start at other depths so as to differ.
        std::thread::scope(|scope| {
            for thread in 1..limits.threads as u32 {
                let shared = &shared;
                let first_depth = 2 + thread % 3;
                let fill_table =
                    move || iterative_deepening(shared, &mut History::new(), game, first_depth, &mut |_| {});
                // If the system refuses a thread, the search goes on with fewer.
                std::thread::Builder::new().spawn_scoped(scope, fill_table).ok();
            }
            main_search(report)
        })
    }
}

/// The action that a new engine with the smallest table plays, unless the game is over. It depends on nothing but the
/// game and the limits. At levels 1 and 2 it need not make that engine, and is several times as fast.
pub fn best_action(game: &Ghosts, limits: &Limits, stop: &(dyn Fn() -> bool + Sync)) -> Option<Action> {
    if !limits.level.searches() && !game.status().is_over() {
        return Some(glance::best_action(game, limits));
    }
    Engine::new(0).search(game, limits, stop, &mut |_| {}).best()
}

/// The engine's first impression of a game, with no search, for the player who acts next or would.
pub fn evaluate(game: &Ghosts) -> Score {
    match game.status().outcome() {
        Some(outcome) => Score::of_outcome(outcome, game.position.mover),
        None => Score(Network::trained().evaluate(&game.position, game.variant)),
    }
}
