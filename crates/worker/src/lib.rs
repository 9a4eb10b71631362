//! The site's second module, which runs the app's tasks. The first screen does not wait for it, nor for the
//! engine's network in it.

use masmorra_app::Job;
use wasm_bindgen::prelude::wasm_bindgen;

/// Runs a task, and gives its result.
#[wasm_bindgen(js_name = runTask)]
pub fn run_task(task: &str) -> String {
    Job::run_json(task)
}
