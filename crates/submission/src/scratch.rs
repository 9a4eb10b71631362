//! A copy of a submission, so that neither a compiler nor the agent writes to what was handed in.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use masmorra_core::text;
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::{BuildError, Extent, Kind, Submission, is_litter};

pub(crate) const MAX_MEBIBYTES: u64 = 256;
/// The folder for the adapter and what is compiled. No hidden file is copied, so the name is free.
pub(crate) const OWN_FOLDER: &str = ".masmorra";

#[derive(Debug)]
pub(crate) struct Scratch(TempDir);

impl Scratch {
    pub(crate) fn with_copy_of(submission: &Submission) -> Result<Self, BuildError> {
        let scratch = Self(tempfile::Builder::new().prefix("masmorra-").tempdir()?);
        fs::create_dir(scratch.path().join(OWN_FOLDER))?;

        let mut files = companions(submission)?;
        files.push((submission.main_file.clone(), submission.kind.file_name().into()));
        let mut bytes = 0;
        for (file, _) in &files {
            bytes += file.metadata()?.len();
        }
        if bytes > MAX_MEBIBYTES << 20 {
            return Err(BuildError::TooLarge);
        }
        for (file, name) in files {
            copy(&file, &scratch.path().join(name), submission.kind)?;
        }
        if submission.kind == Kind::IrvineJava {
            scratch.leave_java_package()?;
        }
        if submission.kind == Kind::Executable {
            make_runnable(&scratch.path().join(submission.kind.file_name()))?;
        }
        Ok(scratch)
    }

    pub(crate) fn path(&self) -> &Path {
        self.0.path()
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

/// The files besides the main one, each with its path in the copy.
fn companions(submission: &Submission) -> io::Result<Vec<(PathBuf, PathBuf)>> {
    let depth = match &submission.extent {
        Extent::Files(files) => {
            let others = files.iter().filter(|file| file.path != submission.main_file);
            return Ok(others.map(|file| (file.path.clone(), file.name.clone())).collect());
        }
        Extent::FileAlone => return Ok(Vec::new()),
        Extent::SourcesBeside => 1,
        Extent::Folder => usize::MAX,
    };
    let main_file = std::path::absolute(&submission.main_file)?;
    let folder = main_file.parent().ok_or(io::ErrorKind::NotFound)?;
    let walk = WalkDir::new(folder).min_depth(1).max_depth(depth).into_iter();
    let mut files = Vec::new();
    for entry in walk.filter_entry(|entry| !is_litter(entry.file_name())) {
        let file = entry?.into_path();
        let belongs = submission.extent == Extent::Folder || submission.kind.has_language_of(&file);
        if belongs && file.is_file() && file != main_file {
            let name = file.strip_prefix(folder).map_err(io::Error::other)?.to_owned();
            files.push((file, name));
        }
    }
    Ok(files)
}

/// Source becomes plain UTF-8, since compilers refuse what some editors save.
fn copy(from: &Path, to: &Path, kind: Kind) -> io::Result<()> {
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
