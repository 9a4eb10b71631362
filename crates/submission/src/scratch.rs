//! A copy of a submission, so that neither a compiler nor the agent writes to what was handed in.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use masmorra_core::text;
use tempfile::TempDir;

use crate::{BuildError, Kind, Submission};

pub(crate) const MAX_MEBIBYTES: u64 = 256;
/// The folder for the adapter and what is compiled. No hidden file is copied, so the name is free.
pub(crate) const OWN_FOLDER: &str = ".masmorra";

/// Where the hand-in lies within the scratch folder. An agent at its top that writes to `../` stays private.
const HAND_IN_FOLDER: &str = "course/student/work";

#[derive(Debug)]
pub(crate) struct Scratch {
    root: TempDir,
    agents_folder: PathBuf,
}

impl Scratch {
    pub(crate) fn with_copy_of(submission: &Submission) -> Result<Self, BuildError> {
        let mut bytes = 0;
        for entry in &submission.entries {
            bytes += entry.path.metadata()?.len();
        }
        if bytes > MAX_MEBIBYTES << 20 {
            return Err(BuildError::TooLarge);
        }

        let root = tempfile::Builder::new().prefix("masmorra-").tempdir()?;
        let hand_in = root.path().join(HAND_IN_FOLDER);
        let mut agents_folder = hand_in.join(&submission.main_file.name);
        agents_folder.pop();
        let scratch = Self { root, agents_folder };
        fs::create_dir_all(scratch.path().join(OWN_FOLDER))?;
        for entry in &submission.entries {
            copy(&entry.path, &hand_in.join(&entry.name), submission.kind)?;
        }
        copy(&submission.main_file.path, &scratch.path().join(submission.main_file_name()), submission.kind)?;

        if submission.kind == Kind::IrvineJava {
            scratch.leave_java_package()?;
        }
        if submission.kind == Kind::Executable {
            make_runnable(&scratch.path().join(submission.kind.file_name()))?;
        }
        Ok(scratch)
    }

    /// The private folder that holds the whole copy.
    #[allow(dead_code)]
    pub(crate) fn root(&self) -> &Path {
        self.root.path()
    }

    /// The folder of the agent's main file, within [`Self::root`].
    pub(crate) fn path(&self) -> &Path {
        &self.agents_folder
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.path().join(name).is_file()
    }

    /// Some editors put every class in a package, where the adapter would not find it. The lines keep their numbers.
    fn leave_java_package(&self) -> io::Result<()> {
        let agent = fs::read_to_string(self.path().join(Kind::IrvineJava.file_name()))?;
        let declaration = agent.lines().map(str::trim).find(|line| line.starts_with("package "));
        let Some(declaration) = declaration.and_then(|line| line.split_inclusive(';').next()) else {
            return Ok(());
        };
        for entry in fs::read_dir(self.path())? {
            let file = entry?.path();
            if file.is_file() && Kind::IrvineJava.has_language_of(&file) {
                fs::write(&file, fs::read_to_string(&file)?.replace(declaration, ""))?;
            }
        }
        Ok(())
    }

    /// Writes a file of ours beside the student's.
    pub(crate) fn add(&self, name: &str, text: &str) -> io::Result<()> {
        fs::write(self.path().join(name), text)
    }
}

/// Source becomes plain UTF-8, since compilers refuse what some editors save.
fn copy(from: &Path, to: &Path, kind: Kind) -> io::Result<()> {
    if from.is_dir() {
        return fs::create_dir_all(to);
    }
    fs::create_dir_all(to.parent().ok_or(io::ErrorKind::NotFound)?)?;
    if kind.has_language_of(from) {
        return fs::write(to, text::decode(&fs::read(from)?).as_bytes());
    }
    fs::copy(from, to).map(drop)
}

/// An archive may have lost the permission, and an editor may have put a CR in a script's first line.
#[cfg(unix)]
fn make_runnable(program: &Path) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;

    fs::set_permissions(program, fs::Permissions::from_mode(0o755))?;
    let bytes = fs::read(program)?;
    let script = text::decode(&bytes);
    if script.starts_with("#!") && script.contains("\r\n") {
        fs::write(program, script.replace("\r\n", "\n"))?;
    }
    Ok(())
}

#[cfg(not(unix))]
fn make_runnable(_program: &Path) -> io::Result<()> {
    Ok(())
}
