//! The Python environments, in a virtual environment of their own.

use anyhow::Result;

use super::call;

pub(super) fn run() -> Result<()> {
    example(&["minigrid", "pgx"], &["python/examples/benchmark.py"])?;
    example(&[], &["python/examples/mcts.py"])
}

pub(super) fn learning() -> Result<()> {
    example(
        &["stable-baselines3", "matplotlib"],
        &["python/examples/learn.py", "--out", "docs/pictures/learning.png"],
    )
}

fn example(packages: &[&str], args: &[&str]) -> Result<()> {
    let root = crate::root();
    let python = root.join("target/bench-venv/bin/python").to_string_lossy().into_owned();
    call(&root, "python3", &["-m", "venv", "target/bench-venv"])?;
    call(
        &root,
        &python,
        &[&["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "."], packages].concat(),
    )?;
    call(&root, &python, args)
}
