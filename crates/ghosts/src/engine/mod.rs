//! The computer player: alpha-beta search over a small network that learnt from self-play.

mod level;
mod network;
mod review;
mod score;
mod search;
mod table;
#[cfg(feature = "training")]
pub mod training;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use masmorra_core::Game;

pub use self::level::Level;
use self::network::Network;
pub use self::review::{Judgement, Verdict};
pub use self::score::Score;
use self::search::{Search, Shared};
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
    network: Arc<Network>,
    table: Table,
}

/// How far to search. Time is not among them: it is for the caller's `stop` to watch a clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The deepest iteration, in actions. The first is always finished.
    pub depth: u32,
    /// About how many positions to visit at most, over all threads.
    pub nodes: u64,
    /// How many of the best actions to give lines for.
    pub lines: usize,
    /// With one thread and no stop, the same calls give the same results.
    pub threads: usize,
    /// Lower levels look less far, and misjudge positions.
    pub level: Level,
    /// Varies a lower level's misjudgements.
    pub seed: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { depth: u32::MAX, nodes: u64::MAX, lines: 1, threads: 1, level: Level::STRONGEST, seed: 0 }
    }
}

/// What a search has found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The last depth that was searched.
    pub depth: u32,
    /// The positions visited.
    pub nodes: u64,
    /// From the best. Empty only if the game is over.
    pub lines: Vec<Variation>,
}

/// How the engine expects the game to go on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    /// For the player who acts first.
    pub score: Score,
    /// At least one.
    pub actions: Vec<Action>,
}

impl Analysis {
    /// The action to play, unless the game is over.
    pub fn best(&self) -> Option<Action> {
        self.lines.first().map(|line| line.actions[0])
    }
}

impl Engine {
    /// An engine with a table of so many mebibytes, and at least a small one.
    pub fn new(mebibytes: usize) -> Self {
        Self { network: Network::trained(), table: Table::new(mebibytes << 20) }
    }

    /// Forgets all earlier searches.
    pub fn clear(&mut self) {
        self.table.clear();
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
        self.table.age();
        let shared = Shared {
            network: &self.network,
            table: &self.table,
            limits,
            stop,
            done: AtomicBool::new(false),
            nodes: AtomicU64::new(0),
        };
        let lead = |report| {
            let analysis = Search::new(&shared, game).deepen(1, report);
            shared.done.store(true, Relaxed);
            analysis
        };
        if limits.threads <= 1 {
            return lead(report);
        }
        // Lazy SMP: the helpers only fill the table, and start at other depths so as to differ.
        std::thread::scope(|scope| {
            for helper in 1..limits.threads as u32 {
                let shared = &shared;
                std::thread::Builder::new()
                    .spawn_scoped(scope, move || {
                        Search::new(shared, game).deepen(2 + helper % 3, &mut |_| {})
                    })
                    .ok();
            }
            lead(report)
        })
    }
}
