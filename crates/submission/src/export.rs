//! Canvas gives a class's work as one flat folder, with the student in each file's name.

use std::path::{Path, PathBuf};

/// A file named like `silvaana_LATE_4821_90211_MyAI-2.py`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExportedFile {
    /// `silvaana`, which two students may share.
    pub student: String,
    /// `4821`.
    pub student_id: String,
    /// `MyAI.py`, without the number that a second attempt gets.
    pub(crate) name: String,
    pub(crate) path: PathBuf,
}

impl ExportedFile {
    /// `None` for a file with a name of any other form.
    pub fn of(path: &Path) -> Option<Self> {
        let (student, rest) = path.file_name()?.to_str()?.split_once('_')?;
        let rest = rest.strip_prefix("LATE_").or(rest.strip_prefix("late_")).unwrap_or(rest);
        let (student_id, rest) = rest.split_once('_')?;
        let (file_id, name) = rest.split_once('_')?;
        if !is_number(student_id) || !is_number(file_id) {
            return None;
        }
        let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
        let stem =
            stem.rsplit_once('-').filter(|(_, attempt)| is_number(attempt)).map_or(stem, |(stem, _)| stem);
        let is_hidden = stem.is_empty() || stem.starts_with('.');
        (!is_hidden).then(|| Self {
            student: student.to_owned(),
            student_id: student_id.to_owned(),
            name: format!("{stem}{extension}"),
            path: path.to_owned(),
        })
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
