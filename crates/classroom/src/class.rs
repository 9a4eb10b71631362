//! The students of a class, from its folder or its archive.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use masmorra_core::text::printable;
use masmorra_process::PrivateFolder;
use masmorra_process::io_cause;
use masmorra_submission::{Course, FindError, Limits, Submission, UnpackError, Unpacker, is_archive};

use crate::class_folder::{ClassFolder, Reader, name_of};
use crate::student::Student;

/// The students whose work is in a folder or an archive.
pub struct Class {
    pub(crate) students: Vec<Student>,
    /// What the teacher should know of how the class was read.
    pub notices: Vec<Notice>,
    /// Whether work for a course's shell fails, since the rules are `mine`.
    pub refuses_course_shells: bool,
    /// What was unpacked, which is removed with the class.
    _unpacked: Vec<PrivateFolder>,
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
    /// It is a file that is neither an archive nor an agent.
    #[error("{0} is a file, but a class is a folder or an archive of submissions")]
    File(String),
    /// It is an archive that was not opened.
    #[error("{0} {1}")]
    Unopened(String, UnpackError),
    /// The system refused.
    #[error("cannot read {0}: {cause}", cause = io_cause(.1))]
    Unreadable(String, io::Error),
    /// Nothing in it is anybody's work.
    #[error("{0} holds no submissions")]
    Empty(String),
}

impl Class {
    /// The students in a folder or an archive: those whom a service has named, and one for each other folder, archive
    /// and file of work. A file with an agent is a class of one. After `stop` some students may be missing.
    pub fn read(path: &Path, passed_over: &[&Path], stop: &dyn Fn() -> bool) -> Result<Self, ClassError> {
        let mut unpacked = None;
        if path.is_file() && is_archive(path) {
            let folder = Unpacker::new(Limits::CLASS, stop).unpack(path);
            unpacked = Some(folder.map_err(|error| ClassError::Unopened(shown(path), error))?);
        } else if path.is_file() {
            let class = Self::of_one(path, stop)?;
            return if class.students[0].submission.is_ok() {
                Ok(class)
            } else {
                Err(ClassError::File(shown(path)))
            };
        }
        let passed_over = passed_over.iter().filter_map(|path| path.canonicalize().ok()).collect();
        let mut folder = Reader { passed_over, stop }
            .read(unpacked.as_ref().map_or(path, PrivateFolder::path), 0)
            .map_err(|error| ClassError::Unreadable(shown(path), error))?;
        if folder.students.is_empty() {
            return Err(ClassError::Empty(shown(path)));
        }
        folder.unpacked.extend(unpacked);
        Ok(Self::of_folder(folder))
    }

    /// A class of the one submission at `path`.
    pub fn of_one(path: &Path, stop: &dyn Fn() -> bool) -> Result<Self, ClassError> {
        let found = match Submission::find(path, stop) {
            Err(FindError::Unreadable(error)) => return Err(ClassError::Unreadable(shown(path), error)),
            found => found,
        };
        let name = name_of(&path.canonicalize().unwrap_or_default());
        let mut folder = ClassFolder::default();
        folder.students.push(Student::new(name.clone(), name, found));
        Ok(Self::of_folder(folder))
    }

    fn of_folder(folder: ClassFolder) -> Self {
        let ClassFolder { mut students, strays, sign_of_one_student, unpacked, .. } = folder;
        tell_namesakes_apart(&mut students);
        note_identical_agents(&mut students);

        let mut notices = Vec::new();
        if let Some(entry) = sign_of_one_student {
            let warning =
                format!("by {entry}, this looks like one student's folder; for that, use eval --submission");
            notices.push(Notice::Warning(printable(&warning)));
        }
        notices.extend(strays.iter().map(|name| Notice::Remark(format!("passed over {}", printable(name)))));
        for student in &students {
            for doubt in student.submission.iter().flat_map(Submission::doubts) {
                let name = printable(&student.name);
                notices.push(Notice::Warning(format!("{name} {doubt}")));
            }
        }
        Self { students, notices, refuses_course_shells: false, _unpacked: unpacked }
    }

    /// The number of students.
    pub fn size(&self) -> usize {
        self.students.len()
    }

    /// The name of each student whose work is to be played in a course's shell, with that course.
    pub fn courses(&self) -> impl Iterator<Item = (&str, Course)> {
        let students = if self.refuses_course_shells { &[] } else { &self.students[..] };
        students.iter().filter_map(|student| {
            Some((student.name.as_str(), student.submission.as_ref().ok()?.kind().course()?))
        })
    }
}

/// `ana.py` and `ana.java` keep their extensions, and a service's namesakes get their ids.
fn tell_namesakes_apart(students: &mut [Student]) {
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for student in &*students {
        *counts.entry(student.name.clone()).or_default() += 1;
    }
    for student in students.iter_mut().filter(|student| counts[&student.name] > 1) {
        student.name.clone_from(&student.longer_name);
    }
}

fn note_identical_agents(students: &mut [Student]) {
    let mut groups: BTreeMap<u64, Vec<usize>> = BTreeMap::new();
    for (index, student) in students.iter().enumerate() {
        if let Ok(submission) = &student.submission
            && !submission.is_stub()
        {
            groups.entry(submission.fingerprint()).or_default().push(index);
        }
    }
    for group in groups.values() {
        for &index in group {
            let others = group.iter().filter(|&&other| other != index);
            students[index].work.identical_to = others.map(|&other| students[other].name.clone()).collect();
        }
    }
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
