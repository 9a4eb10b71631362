//! The one thread that reads and writes games.
//!
//! The requests that have come in during one commit share the next, so that a slow disk costs time, but not
//! throughput. No game is kept in memory, where it could differ from the disk.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use masmorra_online::RefusalCode as Code;
use rusqlite::ErrorCode;
use tokio::sync::oneshot;

use crate::database::{self, CloseError, Database, LOCK_TIMEOUT, Transaction};
use crate::hub::Hub;
use crate::log::log;
use crate::refusal::Refusal;

const MAX_QUEUED: usize = 8192;
const MAX_BATCH: usize = 256;
/// The pause between two looks at another program's lock.
const LOCK_PAUSE: Duration = Duration::from_millis(10);
/// A full disk fails every write, and must not fill the log as well.
const LOG_INTERVAL: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub(crate) struct Store(SyncSender<Box<dyn AnyJob>>);

/// The store's thread, which closes the database once the last [`Store`] is gone. Dropping it waits for that.
pub(crate) struct StoreThread(Option<JoinHandle<Result<(), CloseError>>>);

impl StoreThread {
    pub(crate) fn join(&mut self) -> Result<(), CloseError> {
        self.0.take().map_or(Ok(()), |thread| thread.join().expect("a job's panic is caught"))
    }
}

impl Drop for StoreThread {
    fn drop(&mut self) {
        self.join().ok();
    }
}

impl Store {
    pub(crate) fn start(database: Database, hub: Arc<Hub>) -> std::io::Result<(Self, StoreThread)> {
        let (sender, jobs) = mpsc::sync_channel(MAX_QUEUED);
        let worker = Worker { database, hub, locked_out: Vec::new(), next_log: Instant::now() };
        let thread = std::thread::Builder::new().name("store".to_owned()).spawn(move || worker.run(&jobs))?;
        Ok((Self(sender), StoreThread(Some(thread))))
    }

    /// Gives the work's result once what it saved is on disk. The work may be run again, and must save nothing
    /// before it refuses.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: impl FnMut(&mut Transaction) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let (reply, answer) = oneshot::channel();
        let job =
            Job { work, result: Err(Refusal::UNAVAILABLE), reply, deadline: Instant::now() + LOCK_TIMEOUT };
        self.0.try_send(Box::new(job)).map_err(|_| Refusal::UNAVAILABLE)?;
        answer.await.unwrap_or(Err(Refusal::UNAVAILABLE))
    }
}

struct Job<T, F> {
    work: F,
    result: Result<T, Refusal>,
    reply: oneshot::Sender<Result<T, Refusal>>,
    deadline: Instant,
}

trait AnyJob: Send {
    fn run(&mut self, transaction: &mut Transaction);

    /// Whether it has waited for a lock as long as it may.
    fn is_overdue(&self) -> bool;

    fn answer(self: Box<Self>, commit: Result<(), Refusal>);
}

impl<T: Send, F: FnMut(&mut Transaction) -> Result<T, Refusal> + Send> AnyJob for Job<T, F> {
    fn run(&mut self, transaction: &mut Transaction) {
        // A fault in judging one game must not take all the other games down.
        let result = catch_unwind(AssertUnwindSafe(|| (self.work)(transaction)));
        self.result = result.unwrap_or(Err(Refusal::UNAVAILABLE));
    }

    fn is_overdue(&self) -> bool {
        Instant::now() >= self.deadline
    }

    fn answer(self: Box<Self>, commit: Result<(), Refusal>) {
        // The client may have gone.
        self.reply.send(commit.and(self.result)).ok();
    }
}

struct Worker {
    database: Database,
    hub: Arc<Hub>,
    /// The jobs that wait for another program's lock, the oldest first.
    locked_out: Vec<Box<dyn AnyJob>>,
    next_log: Instant,
}

impl Worker {
    fn run(mut self, jobs: &Receiver<Box<dyn AnyJob>>) -> Result<(), CloseError> {
        loop {
            let wait = if self.locked_out.is_empty() { Duration::MAX } else { LOCK_PAUSE };
            let next = jobs.recv_timeout(wait);
            self.retry_locked_out();
            match next {
                Ok(first) => {
                    self.commit([first].into_iter().chain(jobs.try_iter()).take(MAX_BATCH).collect())
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return self.database.close(),
            }
        }
    }

    /// Retries them all once the lock is gone, and until then those that are overdue, for the last time.
    fn retry_locked_out(&mut self) {
        if self.locked_out.is_empty() {
            return;
        }
        let is_locked = self.database.is_locked();
        let due: Vec<_> = self.locked_out.extract_if(.., |job| !is_locked || job.is_overdue()).collect();
        if !due.is_empty() {
            self.commit(due);
        }
    }

    fn commit(&mut self, mut batch: Vec<Box<dyn AnyJob>>) {
        let committed = self.database.transact(|transaction| {
            for job in &mut batch {
                job.run(transaction);
            }
        });
        let outcome = match committed {
            Ok(updates) => {
                for update in updates {
                    self.hub.publish(update);
                }
                Ok(())
            }
            // Alone, those that only read will succeed.
            Err(_) if batch.len() > 1 => {
                for job in batch {
                    self.commit(vec![job]);
                }
                return;
            }
            Err(error)
                if database::is_lock(&error)
                    && !batch[0].is_overdue()
                    && self.locked_out.len() < MAX_QUEUED =>
            {
                return self.locked_out.append(&mut batch);
            }
            Err(error) => {
                self.log(&error);
                Err(refusal(&error))
            }
        };
        for job in batch {
            job.answer(outcome.clone());
        }
    }

    fn log(&mut self, error: &rusqlite::Error) {
        if Instant::now() >= self.next_log {
            log(format_args!("the database failed: {error}"));
            self.next_log = Instant::now() + LOG_INTERVAL;
        }
    }
}

fn refusal(error: &rusqlite::Error) -> Refusal {
    if error.sqlite_error_code() == Some(ErrorCode::DiskFull) {
        Refusal::new(Code::DiskFull, "the server's disk is full, so this was not stored; try again later")
    } else {
        Refusal::UNAVAILABLE
    }
}
