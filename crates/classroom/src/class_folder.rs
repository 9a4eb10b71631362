//! The students in one folder, and in the folders or archives that may be wrapped around it.

use std::collections::BTreeMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use masmorra_process::PrivateFolder;
use masmorra_submission::{
    FindError, HandIn, Kind, Limits, Submission, Unpacker, has_extension, is_archive, is_hidden, is_litter,
};

use crate::download::{Download, file_name};
use crate::student::Student;

/// The most folders and archives around a class.
const MAX_WRAPPERS: usize = 4;
/// A file of these kinds with no agent in it is somebody's work all the same, and must not vanish from the marks.
const SOURCE_EXTENSIONS: &[&str] = &["py", "ipynb", "java", "cpp", "cc", "c", "pl", "rs"];
const REPORT_EXTENSIONS: &[&str] = &["pdf", "doc", "docx", "odt"];

/// What a class's folder holds.
#[derive(Default)]
pub(crate) struct ClassFolder {
    pub(crate) students: Vec<Student>,
    /// The names of the files that are nobody's work.
    pub(crate) strays: Vec<String>,
    /// The name of an entry that makes it look like one student's folder.
    pub(crate) sign_of_one_student: Option<String>,
    /// The folders that the students' files lie in, if they came out of an archive.
    pub(crate) unpacked: Vec<PrivateFolder>,
    is_download: bool,
}

pub(crate) struct Reader<'a> {
    /// The canonical paths of the entries that are no part of the class.
    pub(crate) passed_over: Vec<PathBuf>,
    pub(crate) stop: &'a dyn Fn() -> bool,
}

impl Reader<'_> {
    /// `wrappers` is the number of folders and archives that were gone through to reach this one.
    pub(crate) fn read(&self, path: &Path, wrappers: usize) -> io::Result<ClassFolder> {
        let mut entries = self.list(path)?;
        let download = Download::take_from(&mut entries);
        let is_download = !download.is_empty();
        let (loose, others): (Vec<_>, Vec<_>) = entries.iter().partition(|entry| is_loose_file(entry));
        if let [only] = others[..]
            && !is_download
            && wrappers < MAX_WRAPPERS
            && !loose.iter().any(|file| has_extension(file, SOURCE_EXTENSIONS))
            && let Some(mut inner) = self.unwrap(only, wrappers + 1)
        {
            inner.strays.extend(loose.into_iter().map(|file| file_name(file)));
            return Ok(inner);
        }

        let mut folder = ClassFolder { is_download, ..ClassFolder::default() };
        folder.sign_of_one_student =
            entries.iter().find(|entry| is_part_of_a_shell(entry)).map(|entry| file_name(entry));
        let mut by_name: BTreeMap<String, Vec<&PathBuf>> = BTreeMap::new();
        for entry in &entries {
            // The download itself may lie beside what came out of it.
            if is_download && is_archive(entry) && self.unwrap(entry, MAX_WRAPPERS).is_some() {
                folder.strays.push(file_name(entry));
            } else {
                by_name.entry(name_of(entry)).or_default().push(entry);
            }
        }
        for (name, entries) in by_name.into_iter().take_while(|_| !(self.stop)()) {
            self.add_student(&name, entries, &mut folder);
        }
        folder.students.extend(download.students(self.stop));
        Ok(folder)
    }

    /// The class in a folder or an archive, unless that is one student's work.
    fn unwrap(&self, path: &Path, wrappers: usize) -> Option<ClassFolder> {
        let unpacked = if path.is_dir() {
            None
        } else {
            Some(Unpacker::new(Limits::CLASS, self.stop).unpack(path).ok()?)
        };
        let mut inner = self.read(unpacked.as_ref().map_or(path, PrivateFolder::path), wrappers).ok()?;
        inner.unpacked.extend(unpacked);
        let agents = inner.students.iter().filter(|student| student.submission.is_ok()).count();
        let is_class = inner.is_download || agents > 1 && inner.sign_of_one_student.is_none();
        is_class.then_some(inner)
    }

    /// Adds the student of the entries with one name, such as `ana`, `ana.zip` and `ana.pdf`. Two source files with
    /// agents are two students.
    fn add_student(&self, name: &str, mut entries: Vec<&PathBuf>, folder: &mut ClassFolder) {
        entries.sort_by_key(|entry| (!entry.is_dir(), has_extension(entry, REPORT_EXTENSIONS)));
        let mut students: Vec<Student> = Vec::new();
        let mut has_folder_with_agent = false;
        for entry in entries {
            if has_folder_with_agent && is_archive(entry) {
                folder.strays.push(file_name(entry));
                continue;
            }
            let found = HandIn::of(entry).and_then(|hand_in| Submission::choose(hand_in, self.stop));
            has_folder_with_agent |= entry.is_dir() && found.is_ok();
            let is_work = !is_loose_file(entry)
                || has_extension(entry, SOURCE_EXTENSIONS)
                || has_extension(entry, REPORT_EXTENSIONS) && !folder.is_download;
            match found {
                Err(FindError::NoAgent(_)) if !is_work => folder.strays.push(file_name(entry)),
                found => students.push(Student::new(name.to_owned(), file_name(entry), found)),
            }
        }
        if students.iter().any(|student| student.submission.is_ok()) {
            let (with_agent, without): (Vec<_>, _) =
                students.into_iter().partition(|student| student.submission.is_ok());
            folder.strays.extend(without.into_iter().map(|student| student.longer_name));
            folder.students.extend(with_agent);
        } else {
            folder.students.extend(students.into_iter().next());
        }
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let mut paths = Vec::new();
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            let is_passed_over = path.canonicalize().is_ok_and(|path| self.passed_over.contains(&path));
            if !is_passed_over && !is_hidden(&path) && !is_litter(&path, path.is_dir()) {
                paths.push(path);
            }
        }
        paths.sort();
        Ok(paths)
    }
}

fn is_loose_file(path: &Path) -> bool {
    !path.is_dir() && !is_archive(path)
}

fn is_part_of_a_shell(path: &Path) -> bool {
    let name = file_name(path);
    if path.is_dir() { name == "src" || name.ends_with("_Shell") } else { Kind::of_name(path).is_some() }
}

/// The name of the student whose folder, archive or file this is.
pub(crate) fn name_of(path: &Path) -> String {
    if path.is_dir() {
        return file_name(path);
    }
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    stem.strip_suffix(".tar").unwrap_or(&stem).to_owned()
}
