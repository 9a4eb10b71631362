//! The students of a class, from its folder.

use std::collections::BTreeMap;
use std::fmt;
use std::fs;
use std::path::{Path, PathBuf};

use masmorra_core::text::printable;
use masmorra_submission::{BuildError, ExportedFile, FindError, Kind, Submission, is_litter};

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
        Ok(Self::new(name_of(&resolve(path).unwrap_or_default()), path, found))
    }

    fn new(name: String, path: &Path, found: std::result::Result<Submission, FindError>) -> Self {
        if let Some(choice) =
            found.as_ref().ok().and_then(|submission| choice_among_several(submission, path))
        {
            warn(&format!("{} {choice}; to take another, remove the rest", printable(&name)));
        }
        Self { name, submission: found.map_err(Problem::Find) }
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

    if let Some(agent) = paths.iter().find(|path| path.is_file() && Kind::of_name(path).is_some()) {
        let agent = printable_path(agent);
        warn(&format!("by {agent}, this looks like one student's folder; for that, use eval --submission"));
    }

    // Each comes with a longer name, which no other has.
    let mut students: Vec<(Student, String)> = Vec::new();
    let mut exports: BTreeMap<String, Vec<ExportedFile>> = BTreeMap::new();
    for path in paths {
        if let Some(file) = ExportedFile::of(&path).filter(|_| path.is_file()) {
            exports.entry(format!("{}_{}", file.student, file.student_id)).or_default().push(file);
            continue;
        }
        match Submission::find_in_class(&path) {
            Err(FindError::NoAgent) if !path.is_dir() && !is_source(&path) => {
                remark!("passed over {}, which is no agent", printable_path(&path));
            }
            found => {
                let file_name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
                students.push((Student::new(name_of(&path), &path, found), file_name));
            }
        }
    }
    for (name_with_id, files) in exports {
        let student = Student::new(files[0].student.clone(), class, Submission::find_in_export(&files));
        students.push((student, name_with_id));
    }
    if students.is_empty() {
        return Err(Failure::Rejected(format!("{} holds no submissions", printable_path(class))));
    }
    Ok(tell_namesakes_apart(students))
}

fn name_of(path: &Path) -> String {
    let name = if path.is_dir() { path.file_name() } else { path.file_stem() };
    name.unwrap_or_default().to_string_lossy().into_owned()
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
fn tell_namesakes_apart(students: Vec<(Student, String)>) -> Vec<Student> {
    let names: Vec<String> = students.iter().map(|(student, _)| student.name.clone()).collect();
    let is_shared = |name: &String| names.iter().filter(|other| *other == name).count() > 1;
    let named_apart = |(student, longer_name): (Student, String)| {
        if is_shared(&student.name) { Student { name: longer_name, ..student } } else { student }
    };
    students.into_iter().map(named_apart).collect()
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
