//! A copy of a hand-in, so that neither a compiler nor the agent writes to the original.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use masmorra_core::text;
use masmorra_process::PrivateFolder;

use crate::build_error::BuildError;
use crate::files::{is_executable, make_executable};
use crate::hand_in::{HandIn, HandedIn};
use crate::kind::Kind;
use crate::limits::Limits;
use crate::litter::OWN_FOLDER;

/// Where the hand-in lies within the scratch folder. An agent at its top that writes to `../` stays private.
const HAND_IN_FOLDER: &str = "course/student/work";

#[derive(Debug)]
pub(crate) struct Scratch {
    root: PrivateFolder,
    agents_folder: PathBuf,
    main_file: String,
}

impl Scratch {
    pub(crate) fn with_copy_of(
        hand_in: &HandIn,
        main_file: &HandedIn,
        kind: Kind,
    ) -> Result<Self, BuildError> {
        let mut bytes: u64 = 0;
        for file in hand_in.files() {
            bytes = bytes.saturating_add(file.path.metadata()?.len());
        }
        if bytes > Limits::STUDENT.max_bytes() {
            return Err(BuildError::TooLarge);
        }

        let root = PrivateFolder::new(&std::env::temp_dir())?;
        let copy_folder = root.path().join(HAND_IN_FOLDER);
        let mut agents_folder = copy_folder.join(&main_file.name);
        agents_folder.pop();
        let scratch = Self { root, agents_folder, main_file: name_in_copy(main_file, kind) };
        fs::create_dir_all(scratch.path().join(OWN_FOLDER))?;
        for entry in &hand_in.entries {
            copy(entry, &copy_folder.join(&entry.name), kind)?;
        }
        copy(main_file, &scratch.path().join(&scratch.main_file), kind)?;

        match kind {
            Kind::Executable => make_runnable(&scratch.path().join(&scratch.main_file))?,
            Kind::IrvineJava => scratch.leave_java_package()?,
            // It was not taken for the agent, so it does not call this class.
            Kind::HolderPythonClass => scratch.remove("PyAgent.py")?,
            Kind::HolderCpp => scratch.use_holders_names()?,
            _ => {}
        }
        Ok(scratch)
    }

    /// The private folder that holds the whole copy.
    pub(crate) fn root(&self) -> &Path {
        self.root.path()
    }

    /// The folder of the agent's main file, within [`Self::root`].
    pub(crate) fn path(&self) -> &Path {
        &self.agents_folder
    }

    /// The name of the agent's main file in [`Self::path`]. No program takes it for an option.
    pub(crate) fn main_file(&self) -> &str {
        &self.main_file
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.path().join(name).is_file()
    }

    /// Writes a file of ours beside the student's.
    pub(crate) fn add(&self, name: &str, text: &str) -> io::Result<()> {
        fs::write(self.path().join(name), text)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        if self.has(name) { fs::remove_file(self.path().join(name)) } else { Ok(()) }
    }

    /// Some editors put every class in a package, where the adapter would not find it. The lines keep their numbers.
    fn leave_java_package(&self) -> io::Result<()> {
        let agent = fs::read_to_string(self.path().join(&self.main_file))?;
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

    /// Visual Studio wants `.cpp` where Holder's simulator has `.cc`, and a file must not be compiled under both.
    fn use_holders_names(&self) -> io::Result<()> {
        self.remove("Agent.cpp")?;
        for stem in ["Action", "Location", "Orientation", "Percept", "wumpsim"] {
            let source = format!("{stem}.cpp");
            if self.has(&source) {
                fs::rename(self.path().join(source), self.path().join(format!("{stem}.cc")))?;
            }
        }
        if !self.has("Agent.h") && self.has("Agent.hpp") {
            self.add("Agent.h", "#include \"Agent.hpp\"\n")?;
        }
        Ok(())
    }
}

fn name_in_copy(main_file: &HandedIn, kind: Kind) -> String {
    let own_name = main_file.name.file_name().unwrap_or_default().to_string_lossy();
    match kind.shells_file_name() {
        Some(name) => name.to_owned(),
        None if own_name.starts_with(['-', '@']) => format!("_{own_name}"),
        None => own_name.into_owned(),
    }
}

/// Source becomes plain UTF-8, since compilers refuse what some editors save. The copy of a read-only file can be
/// written.
fn copy(entry: &HandedIn, to: &Path, kind: Kind) -> io::Result<()> {
    if entry.is_folder {
        return fs::create_dir_all(to);
    }
    fs::create_dir_all(to.parent().ok_or(io::ErrorKind::NotFound)?)?;
    if kind.has_language_of(&entry.name) {
        fs::write(to, text::decode(&fs::read(&entry.path)?).as_bytes())?;
    } else {
        io::copy(&mut File::open(&entry.path)?, &mut File::create(to)?)?;
    }
    if is_executable(&entry.path)? { make_executable(to) } else { Ok(()) }
}

/// An archive may have lost the permission, and an editor may have put a mark before a script's first line, or a CR
/// in it.
pub(crate) fn make_runnable(program: &Path) -> io::Result<()> {
    make_executable(program)?;
    let bytes = fs::read(program)?;
    let script = text::decode(&bytes);
    if script.starts_with("#!") && (script.contains("\r\n") || !bytes.starts_with(b"#!")) {
        fs::write(program, script.replace("\r\n", "\n"))?;
    }
    Ok(())
}
