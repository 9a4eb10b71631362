//! An agent in Java for UC Irvine's shell.

use super::builder::{Builder, Files, own, tool};
use crate::build_error::BuildError;
use crate::command::Invocation;
use crate::litter::OWN_FOLDER;

const JAVA_FILES: Files = adapter_files!("java": "MasmorraAdapter.java", "Agent.java");

pub(super) fn build(builder: &Builder) -> Result<Invocation, BuildError> {
    let javac = tool("javac")?;
    let java = tool("java")?;
    builder.add_own(JAVA_FILES)?;
    let sources = if cfg!(windows) { format!(".;{OWN_FOLDER}") } else { format!(".:{OWN_FOLDER}") };
    let adapter = own("MasmorraAdapter.java");
    let options =
        ["-nowarn", "-encoding", "UTF-8", "-d", OWN_FOLDER, "-cp", OWN_FOLDER, "-sourcepath", &sources];
    builder.compile(&javac, &[&options[..], &[builder.main_file, &adapter]].concat())?;
    // The virtual machine must print nothing among the answers, and a fault restarts it.
    let mut options = vec!["-XX:+DisplayVMOutputToStderr", "-XX:-UsePerfData", "-XX:+UseSerialGC"];
    let confined = builder.base.java_options();
    options.extend(confined.iter().map(String::as_str));
    Ok(builder.base.of(java, &[&options[..], &["-cp", OWN_FOLDER, "MasmorraAdapter"]].concat()))
}
