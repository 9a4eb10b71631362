//! Handing jobs to the worker, one at a time.

use masmorra_app::Job;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::Game;

#[wasm_bindgen]
impl Game {
    /// Whether the worker's present task is no longer wanted, in which case it must be stopped.
    #[wasm_bindgen(js_name = withdrawTask)]
    pub fn withdraw_task(&mut self) -> bool {
        let queue = &mut self.queue;
        let is_withdrawn = queue.is_worker_busy && queue.jobs.front().is_some_and(|job| !job.is_wanted());
        if is_withdrawn {
            queue.is_worker_busy = false;
        }
        is_withdrawn
    }

    /// The next task for the worker, unless it has one.
    #[wasm_bindgen(js_name = takeTask)]
    pub fn take_task(&mut self) -> Option<String> {
        let queue = &mut self.queue;
        queue.jobs.extend(self.app.take_jobs());
        if queue.is_worker_busy {
            return None;
        }
        queue.jobs.retain(Job::is_wanted);
        queue.is_worker_busy = !queue.jobs.is_empty();
        queue.jobs.front().map(Job::to_json)
    }

    /// Takes the worker's result.
    #[wasm_bindgen(js_name = finishTask)]
    pub fn finish_task(&mut self, result: &str) {
        if self.queue.is_worker_busy
            && let Some(job) = self.queue.jobs.pop_front()
        {
            job.finish(result);
        }
        self.queue.is_worker_busy = false;
    }
}
