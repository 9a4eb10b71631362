//! The figures in docs/benchmarks.md.

mod agents;
mod common;
mod frames;
mod ghosts;
mod grading;
mod maps;
mod marking;
mod mines;
mod online;
mod python;
mod routes;
mod web;
mod window;

use std::process::Command;

use anyhow::{Result, ensure};

use crate::parts::{self, Part};
use crate::workspace;

const PARTS: &[Part] = &[
    ("frames", frames::run),
    ("window", window::run),
    ("web", web::run),
    ("waits", web::waits),
    ("python", python::run),
    ("calls", python::calls),
    ("check", maps::check),
    ("grade", grading::run),
    ("solve", routes::run),
    ("peers", python::peers),
    ("mines", mines::run),
    ("agents", agents::run),
    ("mark", marking::run),
    ("ghosts", ghosts::run),
    ("online", online::run),
    ("matches", ghosts::matches),
    ("learning", python::learning),
];

pub(crate) fn run(wanted: &[String]) -> Result<()> {
    let parts = parts::chosen(PARTS, wanted)?;
    let built = Command::new(env!("CARGO"))
        .args(["build", "--quiet", "--release"])
        .current_dir(workspace::root())
        .status()?;
    ensure!(built.success(), "the build failed");
    for (name, part) in parts {
        println!("\n{name}");
        part()?;
    }
    Ok(())
}
