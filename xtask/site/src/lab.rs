//! The lab's scripts, which need packages from npm.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

pub(crate) const NEEDS: &str = "The agent lab was left out: it needs Node.js 20 or later, with npm. \
    Install that, and run `cargo site` again.";
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

pub(crate) fn has_node() -> bool {
    let runs =
        |program| Command::new(program).arg("--version").output().is_ok_and(|run| run.status.success());
    runs("node") && runs(NPM)
}

/// What the Wumpus menu leads to in a site that has no lab.
pub(crate) fn page_without_node() -> String {
    format!(
        "<!doctype html><html lang=en><meta charset=utf-8><title>masmorra</title><p>{NEEDS}\
         <p lang=pt>O laboratório ficou de fora: ele precisa do Node.js 20 ou mais novo, com o npm."
    )
}

/// Returns the folder with the lab's files. `bindings` is the folder with its module.
pub(crate) fn bundle(root: &Path, bindings: &Path) -> Result<PathBuf> {
    let lab = root.join("crates/lab");
    install_packages(&lab)?;
    let out = root.join("target/lab-bundle");
    let bundled = Command::new("node").arg(lab.join("bundle.js")).args([bindings, &out]).status()?;
    ensure!(bundled.success(), "the lab's scripts could not be bundled");
    Ok(out)
}

/// Asks npm only if the lock file has changed, so that a later build needs no network.
fn install_packages(lab: &Path) -> Result<()> {
    let lock = fs::read(lab.join("package-lock.json"))?;
    let stamp = lab.join("node_modules/.installed-lock");
    if fs::read(&stamp).is_ok_and(|installed| installed == lock) {
        return Ok(());
    }
    let installed = Command::new(NPM)
        .args(["ci", "--ignore-scripts", "--no-audit", "--no-fund"])
        .current_dir(lab)
        .status()?;
    ensure!(installed.success(), "npm could not get the lab's packages; the games are built");
    Ok(fs::write(stamp, lock)?)
}
