//! Long work, which leaves the app so that the picture never freezes. A thread takes it as it is, and a web
//! worker as JSON.

use std::sync::{Arc, OnceLock, Weak};
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::motion::millis;

/// How often a screen looks for the result of a job.
pub(crate) const POLL: Duration = millis(30);

/// Says whether a result is no longer wanted.
pub(crate) type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

/// Some work, with all that it needs.
pub(crate) trait Task: Serialize + DeserializeOwned + Send + 'static {
    /// Tells it from the other tasks in JSON.
    const NAME: &'static str;

    /// Its default stands in for a result that a worker failed to give.
    type Output: Serialize + DeserializeOwned + Default + Send + Sync;

    fn run(&self, stop: Stop) -> Self::Output;
}

/// Runs a task from its JSON, if it is of the kind that this runner knows.
pub(crate) type TaskRunner = fn(&str) -> Option<String>;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    name: String,
    task: T,
}

/// The [`TaskRunner`] for tasks of one type.
pub(crate) fn run_as<T: Task>(json: &str) -> Option<String> {
    let envelope: Envelope<T> = serde_json::from_str(json).ok()?;
    if envelope.name != T::NAME {
        return None;
    }
    serde_json::to_string(&envelope.task.run(&|| false)).ok()
}

/// A task for the program around the app to run, on another thread if it can.
pub struct Job(Box<dyn AnyOrder>);

/// The result of a job, once it is there. Dropping this tells the job to stop.
pub(crate) struct Pending<T: Task>(Arc<OnceLock<T::Output>>);

impl Job {
    pub(super) fn new<T: Task>(task: T) -> (Self, Pending<T>) {
        let result = Arc::new(OnceLock::new());
        (Self(Box::new(Order { task, result: Arc::downgrade(&result) })), Pending(result))
    }

    /// Does the work, and hands its result to the screen that asked. It ends early if that screen has gone.
    ///
    /// A page has no threads to do that on, and would have to download every solver before its first screen.
    #[cfg(not(target_family = "wasm"))]
    pub fn run(self) {
        self.0.run();
    }

    /// For a program that has the work done elsewhere: what to pass to [`Job::run_json`] there. The form is
    /// private to a build.
    pub fn to_json(&self) -> String {
        self.0.to_json()
    }

    /// Hands what [`Job::run_json`] returned to the screen that asked.
    pub fn finish(self, result: &str) {
        self.0.finish(result);
    }

    /// Whether the screen that asked is still waiting.
    pub fn is_wanted(&self) -> bool {
        self.0.is_wanted()
    }
}

impl<T: Task> Pending<T> {
    pub(crate) fn result(&self) -> Option<&T::Output> {
        self.0.get()
    }
}

/// A task, and where its result goes.
struct Order<T: Task> {
    task: T,
    result: Weak<OnceLock<T::Output>>,
}

trait AnyOrder: Send {
    #[cfg(not(target_family = "wasm"))]
    fn run(&self);
    fn to_json(&self) -> String;
    fn finish(&self, result: &str);
    fn is_wanted(&self) -> bool;
}

impl<T: Task> Order<T> {
    fn deliver(&self, output: T::Output) {
        if let Some(result) = self.result.upgrade() {
            result.get_or_init(|| output);
        }
    }
}

impl<T: Task> AnyOrder for Order<T> {
    #[cfg(not(target_family = "wasm"))]
    fn run(&self) {
        let result = &self.result;
        self.deliver(self.task.run(&|| result.strong_count() == 0));
    }

    fn to_json(&self) -> String {
        let envelope = Envelope { name: T::NAME.to_owned(), task: &self.task };
        serde_json::to_string(&envelope).expect("a task is plain data")
    }

    fn finish(&self, result: &str) {
        self.deliver(serde_json::from_str(result).unwrap_or_default());
    }

    fn is_wanted(&self) -> bool {
        self.result.strong_count() > 0
    }
}
