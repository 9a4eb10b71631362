//! Long thinking, which leaves the app so that the picture never freezes. Questions and answers are text,
//! so that they can cross to a web worker as well as to a thread.

use std::sync::{Arc, OnceLock, Weak};
use std::time::Duration;

use crate::motion::millis;
use crate::{ghosts, solong};

/// How often a screen looks for the result of a job.
pub(crate) const POLL: Duration = millis(30);

/// Work for the program around the app to run, on another thread if it can.
pub struct Job {
    question: String,
    asker: Weak<dyn Asker>,
}

/// Says whether an answer is no longer wanted.
pub(crate) type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

impl Job {
    /// Does the work, and hands its result to the screen that asked. It ends early if that screen has gone.
    pub fn run(self) {
        let answer = work(&self.question, &|| !self.is_wanted());
        self.answer(&answer);
    }

    /// For a program that has the work done elsewhere: what to pass to [`Job::think`] there.
    pub fn question(&self) -> &str {
        &self.question
    }

    /// Works out the answer to a job's question. The form of both is private to a build.
    pub fn think(question: &str) -> String {
        work(question, &|| false)
    }

    /// Hands what [`Job::think`] returned to the screen that asked.
    pub fn answer(self, answer: &str) {
        if let Some(asker) = self.asker.upgrade() {
            asker.hear(answer);
        }
    }

    /// Whether the screen that asked is still waiting.
    pub fn is_wanted(&self) -> bool {
        self.asker.strong_count() > 0
    }
}

/// A question is a line that says what is asked, and then the game or the map that it is about.
fn work(question: &str, stop: Stop) -> String {
    let (heading, subject) = question.split_once('\n').unwrap_or_default();
    let answer = match heading.split(' ').collect::<Vec<_>>()[..] {
        ["action", level, seed] => ghosts::find_action(level, seed, subject, stop),
        ["review"] => ghosts::find_mistakes(subject, stop),
        ["route"] => solong::find_route(subject, stop),
        _ => None,
    };
    answer.unwrap_or_default()
}

trait Asker: Send + Sync {
    fn hear(&self, answer: &str);
}

struct Slot<T> {
    read: fn(&str) -> T,
    result: OnceLock<T>,
}

impl<T: Send + Sync> Asker for Slot<T> {
    fn hear(&self, answer: &str) {
        self.result.get_or_init(|| (self.read)(answer));
    }
}

/// The result of a job, once it is there. Dropping this tells the job to stop.
pub(crate) struct Pending<T>(Arc<Slot<T>>);

impl<T: Send + Sync + 'static> Pending<T> {
    pub(crate) fn ask(question: String, read: fn(&str) -> T, jobs: &mut Vec<Job>) -> Self {
        let slot = Arc::new(Slot { read, result: OnceLock::new() });
        jobs.push(Job { question, asker: Arc::<Slot<T>>::downgrade(&slot) });
        Self(slot)
    }

    pub(crate) fn get(&self) -> Option<&T> {
        self.0.result.get()
    }
}
