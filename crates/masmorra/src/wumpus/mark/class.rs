//! The students of a class, from its folder.

use std::fmt;
use std::fs;
use std::path::{Path, PathBuf};

use masmorra_submission::{BuildError, FindError, Submission, is_litter};

use crate::failure::{Failure, Result};
use crate::output::{printable_path, warn};
use crate::wumpus::entrant::{Entrant, choice_among_several};
use crate::wumpus::world_set::resolve;

pub(super) struct Student {
    pub(super) name: String,
    pub(super) submission: std::result::Result<Submission, Problem>,
}

/// Why a submission played no game. Displays as what follows its name in a sentence.
#[derive(Debug)]
pub(super) enum Problem {
    Find(FindError),
    Build(BuildError),
    /// It is written for a course's shell, and the rules are `mine`.
    MineRules,
    /// The system's reason for not starting it.
    CannotStart(String),
}

impl Student {
    /// A submission that is marked alone.
    pub(super) fn only(path: &Path) -> Result<Self> {
        let found = match Submission::find(path) {
            Err(FindError::Unreadable(error)) => return Err(Failure::unreadable(path, &error)),
            found => found,
        };
        Ok(Self::new(&resolve(path).unwrap_or_default(), path, found))
    }

    fn new(named_by: &Path, path: &Path, found: std::result::Result<Submission, FindError>) -> Self {
        if let Some(choice) =
            found.as_ref().ok().and_then(|submission| choice_among_several(submission, path))
        {
            warn(&format!("{} {choice}; to take another, remove the rest", printable_path(path)));
        }
        let name = if path.is_dir() { named_by.file_name() } else { named_by.file_stem() };
        Self {
            name: name.unwrap_or_default().to_string_lossy().into_owned(),
            submission: found.map_err(Problem::Find),
        }
    }

    pub(super) fn entrant(&self) -> Option<Entrant> {
        let submission = self.submission.as_ref().ok()?.clone();
        Some(Entrant::Submission { name: self.name.clone(), submission })
    }

    pub(super) fn refuse_course_shell(&mut self) {
        if self.submission.as_ref().is_ok_and(|submission| submission.kind().course().is_some()) {
            self.submission = Err(Problem::MineRules);
        }
    }
}

/// A student for each folder, and for each file that holds an agent or may do so.
pub(super) fn read(class: &Path, passed_over: &[&Path]) -> Result<Vec<Student>> {
    if class.is_file() {
        let class = printable_path(class);
        return Err(Failure::Usage(format!("{class} is a file, but a class is a folder of submissions")));
    }
    let passed_over: Vec<_> = passed_over.iter().map(|path| resolve(path)).collect();
    let mut paths = list(class).map_err(|error| Failure::unreadable(class, &error))?;
    paths.retain(|path| !passed_over.contains(&resolve(path)));

    let mut students = Vec::new();
    let mut taken_paths = Vec::new();
    for path in paths {
        match Submission::find_in_class(&path) {
            Err(FindError::NoAgent) if !path.is_dir() && !is_source(&path) => {
                remark!("passed over {}, which is no agent", printable_path(&path));
            }
            found => {
                students.push(Student::new(&path, &path, found));
                taken_paths.push(path);
            }
        }
    }
    if students.is_empty() {
        return Err(Failure::Rejected(format!("{} holds no submissions", printable_path(class))));
    }
    tell_namesakes_apart(&mut students, &taken_paths);
    Ok(students)
}

fn list(class: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(class)? {
        let entry = entry?;
        if !is_litter(&entry.file_name()) {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

/// A source file with no agent in it is somebody's work all the same, and must not vanish from the marks.
fn is_source(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["py", "ipynb", "java", "cpp", "cc"].iter().any(|source| extension.eq_ignore_ascii_case(source))
}

/// `ana.py` and `ana.java` keep their extensions.
fn tell_namesakes_apart(students: &mut [Student], paths: &[PathBuf]) {
    let names: Vec<String> = students.iter().map(|student| student.name.clone()).collect();
    for (student, path) in students.iter_mut().zip(paths) {
        if names.iter().filter(|name| **name == student.name).count() > 1 {
            student.name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Find(error) => error.fmt(f),
            Self::Build(error) => error.fmt(f),
            Self::MineRules => f.write_str("is written for a course's shell, and cannot play the mine rules"),
            Self::CannotStart(reason) => write!(f, "cannot be started: {reason}"),
        }
    }
}
