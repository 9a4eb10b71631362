//! The site in Chromium, and the same thinking natively.

use std::time::Duration;

use anyhow::{Context, Result};
use masmorra_app::{App, Input, Job, Key, Launch, Recording};

use super::{call, median, millis, timed};

pub(super) fn run() -> Result<()> {
    let record =
        std::fs::read_to_string(crate::root().join("crates/masmorra/tests/fixtures/ghosts-v1.record"))?;
    let mut app = App::launch(Launch::Resume(Recording::load(&record)?.at(18)));
    app.input(Input::Press(Key::letter('h')), Duration::ZERO);
    let hint = app.take_jobs().pop().context("no hint was asked for")?;

    let web = crate::root().join("crates/web");
    call(&web, "cargo", &["site", "--build"])?;
    call(&web, "npm", &["ci", "--silent"])?;
    call(&web, "node", &["tests/bench.js", hint.question()])?;
    let native = median(5, || Ok(timed(|| drop(Job::think(hint.question())))))?;
    println!("  {:36}{:.0} ms", "the same, natively", millis(native));
    Ok(())
}
