//! An agent in Java for UC Irvine's shell.

use std::path::Path;
use std::{fs, io};

use walkdir::WalkDir;

use super::builder::{Builder, Files, own, tool};
use crate::build_error::BuildError;
use crate::command::Invocation;
use crate::kind::Kind;
use crate::litter::OWN_FOLDER;

const JAVA_FILES: Files = adapter_files!("java": "MasmorraAdapter.java", "Agent.java", "SeededRandom.java");
/// The folder, within our own, for the sources as [`seeded`] has changed them.
const SEEDED_FOLDER: &str = "seeded";
const VM_OPTIONS: [&str; 6] = [
    // The virtual machine must print nothing among the answers, and a fault restarts it.
    "-XX:+DisplayVMOutputToStderr",
    "-XX:-UsePerfData",
    "-XX:+UseSerialGC",
    // `SeededRandom` reaches into these packages. Java 8 lets it, and does not know the option.
    "-XX:+IgnoreUnrecognizedVMOptions",
    "--add-opens=java.base/java.lang=ALL-UNNAMED",
    "--add-opens=java.base/java.util=ALL-UNNAMED",
];

pub(super) fn build(builder: &Builder) -> Result<Invocation, BuildError> {
    let javac = tool("javac")?;
    let java = tool("java")?;
    builder.add_own(JAVA_FILES)?;
    if write_seeded_sources(builder.scratch.path())? {
        match compile(builder, &javac, &own(SEEDED_FOLDER)) {
            // An error must quote the student's own line, and their `Random` may be a class of their own.
            Err(BuildError::Compile(_)) => compile(builder, &javac, ".")?,
            compiled => compiled?,
        }
    } else {
        compile(builder, &javac, ".")?;
    }
    let mut options = VM_OPTIONS.to_vec();
    let confined = builder.base.java_options();
    options.extend(confined.iter().map(String::as_str));
    Ok(builder.base.of(java, &[&options[..], &["-cp", OWN_FOLDER, "MasmorraAdapter"]].concat()))
}

/// Compiles the adapter with the agent's sources in `folder`.
fn compile(builder: &Builder, javac: &Path, folder: &str) -> Result<(), BuildError> {
    let sources = format!("{folder}{}{OWN_FOLDER}", if cfg!(windows) { ';' } else { ':' });
    let agent =
        if folder == "." { builder.main_file.to_owned() } else { format!("{folder}/{}", builder.main_file) };
    let options =
        ["-nowarn", "-encoding", "UTF-8", "-d", OWN_FOLDER, "-cp", OWN_FOLDER, "-sourcepath", &sources];
    let files: [&str; 3] = [&agent, &own("MasmorraAdapter.java"), &own("SeededRandom.java")];
    builder.compile(javac, &[&options[..], &files].concat())
}

/// Returns whether any of them differs from its original in `folder`.
fn write_seeded_sources(folder: &Path) -> io::Result<bool> {
    let mut has_changed = false;
    for entry in WalkDir::new(folder).into_iter().filter_entry(|entry| entry.file_name() != OWN_FOLDER) {
        let entry = entry?;
        if entry.file_type().is_file()
            && Kind::IrvineJava.has_language_of(entry.path())
            && let Ok(name) = entry.path().strip_prefix(folder)
        {
            let original = fs::read_to_string(entry.path())?;
            let source = seeded(&original);
            has_changed |= source != original;
            let copy = folder.join(own(SEEDED_FOLDER)).join(name);
            fs::create_dir_all(copy.parent().ok_or(io::ErrorKind::NotFound)?)?;
            fs::write(copy, source)?;
        }
    }
    Ok(has_changed)
}

/// The source with each `new Random()` made a `SeededRandom`, since Java seeds that from the clock and offers no way
/// to change it. The lines keep their numbers.
pub(super) fn seeded(source: &str) -> String {
    let mut changed = String::new();
    let mut copied = 0;
    for (start, name) in source.match_indices("Random") {
        let before = source[..start].strip_suffix("java.util.").unwrap_or(&source[..start]);
        let end = start + name.len();
        let is_new = before.ends_with(char::is_whitespace) && before.trim_end().ends_with("new");
        let arguments = source[end..].trim_start().strip_prefix('(');
        if is_new && arguments.is_some_and(|arguments| arguments.trim_start().starts_with(')')) {
            changed += &source[copied..before.len()];
            changed += "masmorra.SeededRandom";
            copied = end;
        }
    }
    changed + &source[copied..]
}

#[cfg(test)]
mod tests {
    use super::seeded;

    #[test]
    fn only_a_random_with_no_seed_is_replaced() {
        let source = "Random a = new Random(), b = new\njava.util.Random ( );";
        let expected = "Random a = new masmorra.SeededRandom(), b = new\nmasmorra.SeededRandom ( );";
        assert_eq!(seeded(source), expected);
        let others = "new Random(7); new SecureRandom(); new RandomAI(); newRandom(); new my.Random();";
        assert_eq!(seeded(others), others);
    }
}
