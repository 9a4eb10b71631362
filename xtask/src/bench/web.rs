//! The site in Chromium, and the same search natively.

use std::time::Duration;

use anyhow::{Context, Result};
use masmorra_app::{App, Host, Job, Recording};
use masmorra_scene::{Application, Key};

use super::common::{call, median, millis, timed};
use crate::workspace;

pub(super) fn run() -> Result<()> {
    let record =
        std::fs::read_to_string(workspace::root().join("crates/app/tests/fixtures/ghosts-v1.record"))?;
    let mut app = App::open(Recording::load(&record)?.at(18).open(), Host::default());
    app.press(Key::letter('h'), false, Duration::ZERO);
    let hint = app.take_jobs().pop().context("no hint was asked for")?.to_json();

    on_site(&["tests/bench.js", &hint])?;
    let native = median(5, || Ok(timed(|| drop(Job::run_json(&hint)))))?;
    println!("  {:36}{:.0} ms", "the same, natively", millis(native));
    Ok(())
}

pub(super) fn waits() -> Result<()> {
    on_site(&["tests/waits.js"])
}

/// Builds the site, and runs a script with its arguments.
fn on_site(script: &[&str]) -> Result<()> {
    let web = workspace::root().join("crates/web");
    call(&web, "cargo", &["site", "--build"])?;
    call(&web, "npm", &["ci", "--silent"])?;
    call(&web, "node", script)
}
