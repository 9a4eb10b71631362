//! A program in Rust that speaks the protocol.

use super::builder::{Builder, compile_error, own, tool};
use crate::build_error::BuildError;
use crate::command::Invocation;
use crate::files::read_start;

/// Cargo is not run, since it would fetch crates. A project that needs one lacks a package.
pub(super) fn build(builder: &Builder) -> Result<Invocation, BuildError> {
    let manifest = read_start(&builder.scratch.path().join("../Cargo.toml")).unwrap_or_default();
    let edition = if manifest.contains("\"2024\"") { "2024" } else { "2021" };
    let program = own(&format!("agent{}", std::env::consts::EXE_SUFFIX));
    let options = ["--edition", edition, "--crate-name", "agent", "-O", "-A", "warnings", "-o", &program];
    let rustc = tool("rustc")?;
    match builder.run_tool(&rustc, &[&options[..], &[builder.main_file]].concat())? {
        (0, _) => builder.compiled(&program, &rustc),
        (_, log) => Err(missing_crate(&manifest, &log).unwrap_or_else(|| compile_error(&log))),
    }
}

/// The error for the first of a Cargo project's dependencies that the compiler names.
pub(super) fn missing_crate(manifest: &str, log: &str) -> Option<BuildError> {
    let (_, section) = manifest.split_once("[dependencies]")?;
    let lines = section.lines().take_while(|line| !line.starts_with('['));
    let mut names = lines.filter_map(|line| Some(line.split_once('=')?.0.trim().replace('-', "_")));
    names.find(|name| log.contains(&format!("`{name}`"))).map(BuildError::MissingPackage)
}
