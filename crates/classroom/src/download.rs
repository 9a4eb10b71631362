//! The students in a download from Canvas, Moodle or Blackboard, which puts each one's name in those of their files.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use masmorra_core::text;
use masmorra_submission::{ExportedName, FindError, HandIn, Receipt, Service, Submission};

use crate::student::Student;

const MAX_RECEIPT_BYTES: u64 = 1 << 20;

/// A file or a folder of a download.
struct Upload {
    path: PathBuf,
    name: ExportedName,
}

/// The entries of a class's folder that a service has named, by student.
pub(crate) struct Download(BTreeMap<(Service, String, Option<String>), Vec<Upload>>);

impl Download {
    /// Takes such entries out of `entries`.
    pub(crate) fn take_from(entries: &mut Vec<PathBuf>) -> Self {
        let readings: Vec<Vec<ExportedName>> =
            entries.iter().map(|path| ExportedName::readings(&file_name(path))).collect();
        let usual_number = usual_file_number(&readings);
        let mut uploads = Vec::new();
        for (path, readings) in std::mem::take(entries).into_iter().zip(readings) {
            // Canvas numbers files as they come, so those of one assignment are of one magnitude.
            let distance = |name: &ExportedName| match usual_number {
                Some(usual) if name.upload > 0 => name.upload.max(usual) / name.upload.min(usual),
                _ => 0,
            };
            match readings.into_iter().min_by_key(distance) {
                Some(name) => uploads.push(Upload { path, name }),
                None => entries.push(path),
            }
        }

        let shared_numbers = shared_file_numbers(&uploads);
        let mut students: BTreeMap<_, Vec<Upload>> = BTreeMap::new();
        for upload in uploads {
            let ExportedName { service, student, id, .. } = upload.name.clone();
            if service == Service::Canvas && shared_numbers.contains(&upload.name.upload) {
                entries.push(upload.path);
            } else {
                students.entry((service, student, id)).or_default().push(upload);
            }
        }
        Self(students)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn students(self, stop: &dyn Fn() -> bool) -> impl Iterator<Item = Student> {
        self.0.into_values().take_while(move |_| !stop()).map(move |uploads| student(&uploads, stop))
    }
}

/// The median of Canvas's file numbers, in the names that can be read in only one way.
fn usual_file_number(readings: &[Vec<ExportedName>]) -> Option<u64> {
    let certain = readings.iter().filter(|readings| readings.len() == 1).flatten();
    let mut numbers: Vec<u64> =
        certain.filter(|name| has_file_number(name)).map(|name| name.upload).collect();
    numbers.sort_unstable();
    numbers.get(numbers.len() / 2).copied()
}

/// No two of a student's files have one number in Canvas, so `lab_3_2027_ana.py` and `lab_3_2027_rui.py` are not from
/// there. A folder may be an archive that the teacher has unpacked beside it.
fn shared_file_numbers(uploads: &[Upload]) -> BTreeSet<u64> {
    let mut seen = BTreeSet::new();
    let mut is_first =
        |upload: &Upload| seen.insert((upload.name.id.clone(), upload.name.upload, upload.path.is_dir()));
    let numbered = uploads.iter().filter(|upload| has_file_number(&upload.name));
    numbered.filter(|upload| !is_first(upload)).map(|upload| upload.name.upload).collect()
}

fn has_file_number(name: &ExportedName) -> bool {
    name.service == Service::Canvas && name.upload > 0
}

fn student(uploads: &[Upload], stop: &dyn Fn() -> bool) -> Student {
    let receipt_texts: Vec<String> =
        uploads.iter().filter(|upload| upload.is_receipt()).map(Upload::text).collect();
    let receipts: Vec<Receipt> = receipt_texts.iter().map(|text| Receipt::parse(text)).collect();
    let exported = &uploads[0].name;
    let (name, id) = match exported.service {
        Service::Blackboard => blackboard_user(&exported.student, receipts.first()),
        Service::Canvas | Service::Moodle => (exported.student.clone(), exported.id.clone()),
    };
    let longer_name = id.as_ref().map_or(exported.student.clone(), |id| format!("{name}_{id}"));

    let submission = hand_in(uploads, &receipts).and_then(|hand_in| Submission::choose(hand_in, stop));
    let mut student = Student::new(name, longer_name, submission);
    if id.is_some() && !exported.is_anonymous {
        student.work.gradebook = Some(exported.service);
    }
    student.work.id = id;
    student.work.is_late =
        uploads.iter().max_by_key(|upload| upload.name.upload).and_then(|last| last.name.is_late);
    student
}

/// The name and the user name in `TITLE_USER`. Either part may hold a `_`, so only a receipt tells for sure. A
/// group's has no user name.
fn blackboard_user(title_and_user: &str, receipt: Option<&Receipt>) -> (String, Option<String>) {
    let last_part = title_and_user.rsplit('_').next().unwrap_or_default();
    let Some(Receipt { student: Some(student), user, .. }) = receipt else {
        return (last_part.to_owned(), Some(last_part.to_owned()));
    };
    // The name becomes that of a page's file.
    (student.replace(['/', '\\', ':'], "-"), user.map(str::to_owned))
}

fn hand_in(uploads: &[Upload], receipts: &[Receipt]) -> Result<HandIn, FindError> {
    let mut hand_in = HandIn::default();
    for upload in uploads.iter().filter(|upload| !upload.is_receipt()) {
        let exported = file_name(&upload.path);
        let from_receipt = receipts.iter().find_map(|receipt| receipt.original_file(&exported));
        let (name, label) = match from_receipt {
            Some(original) => (original.to_owned(), original),
            None if upload.name.file.trim_matches('.').is_empty() => (exported.clone(), exported.as_str()),
            None => (upload.name.original_file(), upload.name.file.as_str()),
        };
        hand_in.add(&upload.path, Path::new(&name), Path::new(label), upload.name.upload)?;
    }
    Ok(hand_in)
}

impl Upload {
    fn is_receipt(&self) -> bool {
        self.name.service == Service::Blackboard && self.name.file.is_empty() && self.path.is_file()
    }

    /// A receipt that cannot be read counts as empty, since the files' names tell nearly as much.
    fn text(&self) -> String {
        let mut bytes = Vec::new();
        File::open(&self.path).and_then(|file| file.take(MAX_RECEIPT_BYTES).read_to_end(&mut bytes)).ok();
        text::decode(&bytes).into_owned()
    }
}

pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
