//! The Python package, in a virtual environment of its own.

use anyhow::Result;

use super::common::call;
use crate::workspace;

pub(super) fn run() -> Result<()> {
    install(&["envpool", "pgx"])?;
    python(&["python/examples/benchmark.py"])?;
    python(&["python/examples/mcts.py"])
}

pub(super) fn calls() -> Result<()> {
    install(&[])?;
    python(&["xtask/src/bench/calls.py"])
}

pub(super) fn peers() -> Result<()> {
    install(&["elkai", "ortools", "python-sat"])?;
    python(&["xtask/src/bench/peers.py"])
}

pub(super) fn learning() -> Result<()> {
    install(&["torch", "matplotlib"])?;
    python(&["python/examples/learn.py", "--out", "docs/pictures/learning.png"])
}

/// Installs this project and these packages.
fn install(packages: &[&str]) -> Result<()> {
    call(&workspace::root(), "python3", &["-m", "venv", "target/bench-venv"])?;
    python(&[&["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "."], packages].concat())
}

fn python(args: &[&str]) -> Result<()> {
    let root = workspace::root();
    call(&root, &root.join("target/bench-venv/bin/python").to_string_lossy(), args)
}
