//! The thread that owns the engine. It does its jobs in order, so a script may send many searches at once.

use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use masmorra_ghosts::{Analysis, Engine};

use super::go::Go;
use crate::failure::{Failure, Result, io_cause};
use crate::ghosts::{DEFAULT_HASH, per_second, spaced};

const BACKLOG: usize = 1024;

pub(super) enum Job {
    Go(Box<Go>),
    Clear,
    Resize(usize),
    /// Dropped when all earlier jobs are done.
    Mark(SyncSender<()>),
}

/// Searches are numbered from 1, so that a `stop` can never reach a later one.
#[derive(Default)]
struct Counts {
    stopped: AtomicU64,
    answered: AtomicU64,
}

pub(super) struct Thinker {
    jobs: SyncSender<Job>,
    thread: JoinHandle<Result>,
    counts: Arc<Counts>,
    asked: u64,
    /// Whether the last search waits for `stop`.
    infinite: bool,
}

impl Thinker {
    pub(super) fn start() -> Result<Self> {
        let (jobs, queue) = mpsc::sync_channel(BACKLOG);
        let (engine, counts) = (Engine::new(DEFAULT_HASH), Arc::<Counts>::default());
        let shared = Arc::clone(&counts);
        let thread = thread::Builder::new()
            .spawn(move || work(engine, queue, &shared))
            .map_err(|error| Failure::Usage(format!("cannot start a thread: {}", io_cause(&error))))?;
        Ok(Self { jobs, thread, counts, asked: 0, infinite: false })
    }

    pub(super) fn send(&mut self, job: Job) -> std::result::Result<(), String> {
        if self.infinite {
            return Err("an infinite search is running; send `stop` first".to_owned());
        }
        if let Job::Go(go) = &job {
            (self.asked, self.infinite) = (self.asked + 1, go.infinite);
        }
        self.jobs.send(job).ok();
        Ok(())
    }

    /// Ends every search that has been asked for, and waits for their answers.
    pub(super) fn stop(&mut self) {
        self.infinite = false;
        self.counts.stopped.store(self.asked, SeqCst);
        self.thread.thread().unpark();
        self.wait();
    }

    /// Waits for the table to be ready, but never for a search.
    pub(super) fn catch_up(&self) {
        if self.counts.answered.load(SeqCst) == self.asked {
            self.wait();
        }
    }

    fn wait(&self) {
        let (mark, reached) = mpsc::sync_channel(0);
        self.jobs.send(Job::Mark(mark)).ok();
        reached.recv().ok();
    }

    pub(super) fn has_failed(&self) -> bool {
        self.thread.is_finished()
    }

    /// Lets limited searches run to their ends. An infinite one is stopped, as nobody is left to do it.
    pub(super) fn finish(mut self) -> Result {
        if self.infinite {
            while self.counts.answered.load(SeqCst) + 1 < self.asked && !self.has_failed() {
                thread::sleep(Duration::from_millis(1));
            }
            self.stop();
        }
        drop(self.jobs);
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

fn work(mut engine: Engine, queue: Receiver<Job>, counts: &Counts) -> Result {
    let mut free_since = Instant::now();
    for job in queue {
        match job {
            Job::Clear => engine.clear(),
            Job::Resize(mebibytes) => {
                // The old table goes first, so that the two never add up.
                drop(engine);
                engine = Engine::new(mebibytes);
            }
            Job::Mark(mark) => drop(mark),
            Job::Go(go) => {
                let number = counts.answered.load(SeqCst) + 1;
                let stopped = || counts.stopped.load(SeqCst) >= number;
                let analysis = search(&mut engine, &go, go.asked.max(free_since), &stopped)?;
                while go.infinite && !stopped() {
                    thread::park();
                }
                counts.answered.store(number, SeqCst);
                free_since = Instant::now();
                result!("bestmove {}", analysis.best().map_or("none".to_owned(), |best| best.to_string()))?;
            }
        }
    }
    Ok(())
}

fn search(
    engine: &mut Engine,
    go: &Go,
    began: Instant,
    stopped: &(dyn Fn() -> bool + Sync),
) -> Result<Analysis> {
    let (enough, mut printed, mut reported) = (AtomicBool::new(false), Ok(()), None);
    let stop = || enough.load(SeqCst) || stopped() || began.elapsed() >= go.hard;
    let analysis = engine.search(&go.game, &go.limits, &stop, &mut |analysis| {
        (printed, reported) = (inform(analysis, began.elapsed()), Some(analysis.nodes));
        enough.fetch_or(printed.is_err() || began.elapsed() >= go.soft, SeqCst);
    });
    printed?;
    if reported != Some(analysis.nodes) {
        inform(&analysis, began.elapsed())?;
    }
    Ok(analysis)
}

fn inform(analysis: &Analysis, time: Duration) -> Result {
    let Some(line) = analysis.lines.first() else { return result!("info string the game is over") };
    let score =
        line.score.forced().map_or_else(|| format!("cp {}", line.score.points()), |n| format!("mate {n}"));
    let Analysis { depth, nodes, .. } = *analysis;
    let (nps, time, pv) = (per_second(nodes, time), time.as_millis(), spaced(&line.actions));
    result!("info depth {depth} score {score} nodes {nodes} nps {nps} time {time} pv {pv}")
}
