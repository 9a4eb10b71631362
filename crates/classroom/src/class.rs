//! The students of a class, from its folder.

use std::collections::BTreeMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use masmorra_core::text::printable;
use masmorra_process::io_cause;
use masmorra_submission::{Course, ExportedFile, FindError, Kind, Submission, is_litter};

use crate::mark::Problem;

/// The students whose work is in a folder.
#[derive(Default)]
pub struct Class {
    pub(crate) students: Vec<Student>,
    /// What the teacher should know of how the folder was read.
    pub notices: Vec<Notice>,
}

pub(crate) struct Student {
    pub(crate) name: String,
    pub(crate) submission: Result<Submission, Problem>,
}

/// A printable sentence for the teacher.
#[derive(Debug)]
pub enum Notice {
    /// A mark may not be of what the teacher expects.
    Warning(String),
    /// Something was passed over that is nobody's work.
    Remark(String),
}

/// Why a path gives no class. The path in each is printable.
#[derive(Debug, thiserror::Error)]
pub enum ClassError {
    /// It is no folder.
    #[error("{0} is a file, but a class is a folder of submissions")]
    File(String),
    /// The system refused.
    #[error("cannot read {0}: {cause}", cause = io_cause(.1))]
    Unreadable(String, io::Error),
    /// Nothing in it is anybody's work.
    #[error("{0} holds no submissions")]
    Empty(String),
}

impl Class {
    /// A student for each folder in `path`, and for each file that holds an agent or may do so.
    pub fn read(path: &Path, passed_over: &[&Path]) -> Result<Self, ClassError> {
        if path.is_file() {
            return Err(ClassError::File(shown(path)));
        }
        let passed_over: Vec<_> = passed_over.iter().filter_map(|path| path.canonicalize().ok()).collect();
        let mut entries = list(path).map_err(|error| ClassError::Unreadable(shown(path), error))?;
        entries.retain(|entry| !entry.canonicalize().is_ok_and(|entry| passed_over.contains(&entry)));

        let mut class = Self::default();
        if let Some(agent) = entries.iter().find(|entry| entry.is_file() && Kind::of_name(entry).is_some()) {
            class.notices.push(Notice::Warning(format!(
                "by {}, this looks like one student's folder; for that, use eval --submission",
                shown(agent)
            )));
        }

        // Each student comes with a longer name, which no other has.
        let mut longer_names = Vec::new();
        let mut exports: BTreeMap<String, Vec<ExportedFile>> = BTreeMap::new();
        for entry in entries {
            if entry.is_file()
                && let Some(file) = ExportedFile::of(&entry)
            {
                exports.entry(format!("{}_{}", file.student, file.student_id)).or_default().push(file);
                continue;
            }
            match Submission::find_in_class(&entry) {
                Err(FindError::NoAgent) if !entry.is_dir() && !is_source(&entry) => {
                    class
                        .notices
                        .push(Notice::Remark(format!("passed over {}, which is no agent", shown(&entry))));
                }
                found => {
                    longer_names.push(entry.file_name().unwrap_or_default().to_string_lossy().into_owned());
                    class.add(name_of(&entry), &entry, found);
                }
            }
        }
        for (name_with_id, files) in exports {
            longer_names.push(name_with_id);
            class.add(files[0].student.clone(), path, Submission::find_in_export(&files));
        }
        if class.students.is_empty() {
            return Err(ClassError::Empty(shown(path)));
        }
        class.tell_namesakes_apart(longer_names);
        Ok(class)
    }

    /// A class of the one submission at `path`.
    pub fn of_one(path: &Path) -> Result<Self, ClassError> {
        let found = match Submission::find(path) {
            Err(FindError::Unreadable(error)) => return Err(ClassError::Unreadable(shown(path), error)),
            found => found,
        };
        let mut class = Self::default();
        class.add(name_of(&path.canonicalize().unwrap_or_default()), path, found);
        Ok(class)
    }

    /// The number of students.
    pub fn size(&self) -> usize {
        self.students.len()
    }

    /// The name of each student whose work is written for a course's shell, with that course.
    pub fn courses(&self) -> impl Iterator<Item = (&str, Course)> {
        self.students.iter().filter_map(|student| {
            Some((student.name.as_str(), student.submission.as_ref().ok()?.kind().course()?))
        })
    }

    /// Fails the work that is written for a course's shell, which cannot play the `mine` rules.
    pub fn refuse_course_shells(&mut self) {
        for student in &mut self.students {
            if student.submission.as_ref().is_ok_and(|submission| submission.kind().course().is_some()) {
                student.submission = Err(Problem::MineRules);
            }
        }
    }

    fn add(&mut self, name: String, path: &Path, found: Result<Submission, FindError>) {
        if let Some(choice) = found.as_ref().ok().and_then(|submission| submission.choice_among_several(path))
        {
            let warning = format!("{} {choice}; to take another, remove the rest", printable(&name));
            self.notices.push(Notice::Warning(warning));
        }
        self.students.push(Student { name, submission: found.map_err(Problem::Find) });
    }

    /// `ana.py` and `ana.java` keep their extensions.
    fn tell_namesakes_apart(&mut self, longer_names: Vec<String>) {
        let names: Vec<String> = self.students.iter().map(|student| student.name.clone()).collect();
        for (student, longer_name) in self.students.iter_mut().zip(longer_names) {
            if names.iter().filter(|name| **name == student.name).count() > 1 {
                student.name = longer_name;
            }
        }
    }
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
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
