//! The one thread that reads and writes games.
//!
//! The requests that have come in during one commit share the next, so that a slow disk costs time, but not
//! throughput. No game is kept in memory, where it could differ from the disk.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use crate::database::{self, Database, Transaction};
use crate::hub::{Hub, Update};
use crate::log::log;
use crate::refusal::Refusal;

const MAX_QUEUED: usize = 8192;
const MAX_BATCH: usize = 256;
const EXPIRY_INTERVAL: Duration = Duration::from_secs(3600);
/// A full disk fails every write, and must not fill the log as well.
const LOG_INTERVAL: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub(crate) struct Store(SyncSender<Box<dyn AnyJob>>);

impl Store {
    /// The thread ends with the last clone.
    pub(crate) fn start(database: Database, hub: Arc<Hub>) -> std::io::Result<Self> {
        let (sender, jobs) = mpsc::sync_channel(MAX_QUEUED);
        let worker = Worker { database, hub, next_expiry: Instant::now(), next_log: Instant::now() };
        std::thread::Builder::new().name("store".to_owned()).spawn(move || worker.run(&jobs))?;
        Ok(Self(sender))
    }

    /// Gives the work's result once what it saved is on disk. The work may be run twice, and must save nothing
    /// before it refuses.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: impl FnMut(&mut Transaction) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let (reply, answer) = oneshot::channel();
        let job = Job { work, result: Err(Refusal::UNAVAILABLE), reply };
        self.0.try_send(Box::new(job)).map_err(|_| Refusal::UNAVAILABLE)?;
        answer.await.unwrap_or(Err(Refusal::UNAVAILABLE))
    }
}

struct Job<T, F> {
    work: F,
    result: Result<T, Refusal>,
    reply: oneshot::Sender<Result<T, Refusal>>,
}

trait AnyJob: Send {
    fn run(&mut self, transaction: &mut Transaction);

    fn answer(self: Box<Self>, commit: Result<(), Refusal>);
}

impl<T: Send, F: FnMut(&mut Transaction) -> Result<T, Refusal> + Send> AnyJob for Job<T, F> {
    fn run(&mut self, transaction: &mut Transaction) {
        // A row with an illegal action in it must not take all the other games down.
        let result = catch_unwind(AssertUnwindSafe(|| (self.work)(transaction)));
        self.result = result.unwrap_or(Err(Refusal::UNAVAILABLE));
    }

    fn answer(self: Box<Self>, commit: Result<(), Refusal>) {
        // The client may have gone.
        self.reply.send(commit.and(self.result)).ok();
    }
}

struct Worker {
    database: Database,
    hub: Arc<Hub>,
    next_expiry: Instant,
    next_log: Instant,
}

impl Worker {
    fn run(mut self, jobs: &Receiver<Box<dyn AnyJob>>) {
        loop {
            self.expire_if_due();
            match jobs.recv_timeout(self.next_expiry.saturating_duration_since(Instant::now())) {
                Ok(first) => {
                    self.commit([first].into_iter().chain(jobs.try_iter()).take(MAX_BATCH).collect())
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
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
            Err(error) => {
                self.log(&error);
                Err(database::refusal(&error))
            }
        };
        for job in batch {
            job.answer(outcome.clone());
        }
    }

    fn expire_if_due(&mut self) {
        if Instant::now() < self.next_expiry {
            return;
        }
        let deleted = self.database.delete_idle().inspect_err(|error| self.log(error)).unwrap_or_default();
        for &id in &deleted {
            self.hub.publish(Update::Missing(id));
        }
        if deleted.is_empty() {
            self.next_expiry = Instant::now() + EXPIRY_INTERVAL;
        }
    }

    fn log(&mut self, error: &rusqlite::Error) {
        if Instant::now() >= self.next_log {
            log(format_args!("the database failed: {error}"));
            self.next_log = Instant::now() + LOG_INTERVAL;
        }
    }
}
